import pytest

from tests.store.samples import sample_key, solo_game
from trainer.game import Phase
from trainer.ui.solo.sheet import RECONNECT_SECONDS, Collector, TypedSheet

START, DEADLINE = 1000, 1060


@pytest.fixture
def saved():
    saved = solo_game(seconds=60)
    return saved.changed(saved.game.choose_picture().start_turn(sample_key(), START))


def sent(saved, *words, **fields):
    return {
        "turn": TypedSheet.of(saved).turn,
        "lines": [{"id": word, "text": word} for word in words],
        **fields,
    }


def test_a_stale_copy_neither_loses_a_word_nor_brings_a_struck_one_back(saved):
    collector = Collector(running_since=0)
    saved = collector.receive(saved, sent(saved, "bus", "book", struck=["bug"]), START + 1)
    saved = collector.receive(saved, sent(saved, "bug", "bed"), START + 2)
    assert saved.game.words("You") == ("bus", "book", "bed")


def test_the_half_typed_word_counts_even_if_the_browser_is_never_heard_again_k4(saved):
    collector = Collector(running_since=0)
    saved = collector.receive(saved, sent(saved, "bus", half_typed="book"), START + 1)
    saved = collector.receive(saved, None, DEADLINE + 60)
    assert (saved.game.phase, saved.game.words("You")) == (Phase.COLLECTING, ("bus", "book"))


@pytest.mark.parametrize(("late", "expected"), [(1, ("bus",)), (5, ())])
def test_a_list_may_take_a_moment_to_arrive_but_no_longer_k4(saved, late, expected):
    saved = Collector(running_since=0).receive(saved, sent(saved, "bus", done=True), DEADLINE + late)
    assert (saved.game.phase, saved.game.words("You")) == (Phase.COLLECTING, expected)


@pytest.mark.parametrize(("wait", "expected"), [(1, ("bus",)), (RECONNECT_SECONDS + 1, ())])
def test_a_server_that_was_away_waits_a_little_for_the_list(saved, wait, expected):
    back = DEADLINE + 300
    collector = Collector(running_since=back)
    saved = collector.receive(saved, None, back)
    saved = collector.receive(saved, sent(saved, "bus", done=True), back + wait)
    assert (saved.game.phase, saved.game.words("You")) == (Phase.COLLECTING, expected)


def test_the_list_of_another_turn_is_ignored(saved):
    other = {**sent(saved, "bus", done=True), "turn": "another/1"}
    assert Collector(running_since=0).receive(saved, other, START + 1) == saved
