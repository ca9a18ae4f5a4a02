from trainer.undo import MOST_STEPS, Trail


def test_steps_go_back_and_forth_and_a_new_one_ends_redo():
    trail = Trail().did("a").did("b").undid("c")
    assert trail == Trail(["a"], ["c"])
    assert trail.redid("b") == Trail(["a", "b"], [])
    assert not trail.did("d").undone


def test_the_oldest_steps_are_forgotten():
    assert Trail(range(MOST_STEPS)).did(MOST_STEPS).past == list(range(1, MOST_STEPS + 1))
