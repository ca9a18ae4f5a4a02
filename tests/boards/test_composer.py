import re
from pathlib import Path

import pytest

from tools.boards import __main__ as command
from tools.boards.checks import hard_to_see, unknown_words
from tools.boards.emoji import SceneError, describe, table
from tools.boards.output import write_board
from trainer.boards.engine.keying import meanings
from trainer.boards.engine.placement import along, heap, scatter
from trainer.boards.engine.shapes import rect, text
from trainer.boards.kit.nature import tree
from trainer.game import Referee
from trainer.key import AnswerKey


def words(key):
    return {thing.word for thing in key.things}


def pixels(box):
    return [round(edge * side) for edge, side in zip(box, (2400, 1600) * 2, strict=True)]


@pytest.mark.parametrize(
    ("pose", "box"),
    [("stand", [450, 300, 550, 400]), ("hang", [450, 400, 550, 500]), ("fly", [450, 350, 550, 450])],
)
def test_a_box_is_where_the_pose_puts_the_pixels(scene, key_of, paint, pose, box):
    getattr(scene, pose)("cat", 500, 400, 100)
    assert pixels(key_of(scene).thing("cat.n.01").boxes[0]) == box
    assert paint(scene).image.getpixel((box[0] + 3, box[1] + 3)) == (255, 0, 0)


def test_k13_a_mostly_hidden_thing_is_left_out_and_reported(scene, key_of, paint):
    scene.fly("cat", 500, 400, 100)
    scene.fly("dog", 900, 400, 100)
    scene.add(rect(400, 390, 200, 100, "blue"), rect(800, 410, 200, 100, "blue"))
    key = key_of(scene)
    assert words(key) == {"dog", "puppy"}
    assert pixels(key.thing("dog.n.01").boxes[0]) == [850, 350, 950, 410]
    assert [note.split()[0] for note in hard_to_see(paint(scene).sightings)] == ["cat"]


def test_k13_the_edge_of_the_board_and_of_a_window_hide_too(scene, key_of):
    scene.fly("cat", -20, 400, 100)
    scene.fly("dog", 900, 400, 100, inside=(800, 300, 1000, 380))
    scene.fly("pear", 5000, 5000, 100)
    assert words(key_of(scene)) == set()


def test_k15_a_part_that_the_scene_is_without_does_not_count(scene, key_of):
    scene.fly("cat", 500, 400, 100)
    scene.without("whisker")
    key = key_of(scene)
    assert [r.word for r in Referee(key).judge(None, ["whisker", "tail"]) if r.accepted] == ["tail"]
    assert "whisker" not in key.thing("cat.n.01").parts


def test_a_loose_name_counts_but_is_never_suggested_and_has_no_parts(scene, key_of):
    scene.fly("pear", 500, 400, 100, also="~pine tree")
    referee = Referee(key_of(scene))
    assert [r.word for r in referee.judge("P", ["pine tree", "pine cone"]) if r.accepted] == ["pine tree"]
    assert "pine tree" not in [answer.word for answer in referee.answers("P")]


def test_a_thing_that_is_drawn_is_not_shown_at_its_look_alike(scene, key_of):
    scene.fly("cat", 500, 400, 100, also="~dog")
    scene.fly("dog", 900, 400, 100)
    dog = next(answer for answer in Referee(key_of(scene)).answers("D") if answer.word == "dog")
    assert [pixels(box) for box in dog.boxes] == [[850, 350, 950, 450]]


def test_glass_hides_nothing(scene, key_of):
    scene.fly("cat", 500, 400, 100)
    scene.add(rect(400, 300, 200, 200, "blue").faded(0.4))
    assert "cat" in words(key_of(scene))


def test_k15_shoes_behind_a_wall_are_not_keyed(scene, key_of):
    scene.fly("woman-walking-dark", 500, 400, 100)
    assert {"woman", "T-shirt", "shoe"} <= words(key_of(scene))
    scene.add(rect(400, 412, 200, 100, "blue"))
    assert words(key_of(scene)) == {"woman", "pedestrian", "T-shirt"}


def test_a_large_wall_counts_though_most_of_it_is_covered(scene, key_of):
    scene.draw("wall", rect(0, 0, 600, 600, "grey") + rect(300, 300, 50, 50, "blue").named("window"))
    scene.add(rect(100, 0, 600, 600, "green"))
    assert words(key_of(scene)) == {"wall"}


def test_named_parts_move_with_their_drawing(scene, key_of):
    scene.add(rect(0, 0, 50, 20, "blue", 0).named("door").at(1000, 500, 2, flip=True))
    assert pixels(key_of(scene).things[0].boxes[0]) == [900, 500, 1000, 540]


def test_a_place_is_keyed_but_draws_nothing(scene, key_of, paint):
    scene.place("bedroom", (100, 200, 500, 400))
    assert pixels(key_of(scene).things[0].boxes[0]) == [100, 200, 500, 400]
    assert paint(scene).image.getcolors() == [(2400 * 1600, (255, 255, 255))]


def test_the_boxes_of_emoji_come_before_those_of_scenery(scene, key_of):
    scene.draw("cat", rect(0, 0, 600, 600, "grey"))
    scene.fly("cat", 900, 400, 100)
    cat = key_of(scene).thing("cat.n.01")
    assert (cat.role, cat.objects, cat.source) == ("object", 1, "drawn")
    assert [pixels(box)[0] for box in cat.boxes] == [850, 0]


def test_k18_lettering_is_an_inscription_and_not_a_thing(scene, key_of):
    scene.add(text("BREAD & <JAM>", 600, 400, 60))
    key = key_of(scene)
    assert [inscription.text for inscription in key.inscriptions] == ["BREAD & <JAM>"]
    assert Referee(key).judge("B", ["bread"])[0].verdict == "inscription"


def test_a_board_is_the_same_with_and_without_the_cache(scene, paint):
    scene.add(tree(300, 500, 300))
    scene.heap("pear", 700, 500, 200)
    scene.fly("bat", 1100, 200, 60, turn=12)
    first, cached, afresh = paint(scene), paint(scene), paint(scene, cache="other")
    assert first == cached == afresh


def test_a_rebuild_keeps_the_models_findings_only_for_the_same_picture(scene, paint, tmp_path):
    scene.stand("cat", 500, 400, 100)
    seen = AnswerKey.from_names(["tiger"]).things
    key = write_board("test", scene.titles, paint(scene), tmp_path)
    key.replace(model="pocket", seen=seen).save(tmp_path / "test.json")

    scene.place("bedroom", (0, 0, 900, 900))
    same = write_board("test", scene.titles, paint(scene), tmp_path)
    assert (same.model, same.seen, "bedroom" in words(same)) == ("pocket", seen, True)

    scene.stand("dog", 900, 400, 100)
    changed = write_board("test", scene.titles, paint(scene), tmp_path)
    assert (changed.model, changed.seen) == (None, None)


def test_words_that_cannot_be_played_in_every_language_are_reported(scene, paint):
    scene.draw("zorblax, entelechy.n.01, wall", rect(0, 0, 200, 200, "grey"))
    assert unknown_words(paint(scene).sightings) == ["entelechy.n.01", "zorblax"]


def test_every_word_of_the_emoji_table_is_in_the_lexicon():
    used = {word.lstrip("^_") for entry in table().values() for word in (entry.word, *entry.details)}
    assert sorted(word for word in used if not meanings(word)) == []


def test_people_are_found_in_any_tone_as_men_or_women():
    assert describe("woman-walking-medium-dark").word == "woman"
    assert describe("man-farmer-light").word == "farmer"
    assert "man" in describe("man-farmer-light").details
    assert describe("vertical-traffic-light").word == "traffic light"


def test_a_misspelt_emoji_gets_a_suggestion():
    with pytest.raises(SceneError, match="Close names: giraffe"):
        describe("girafe")


def test_placement_keeps_to_the_room_it_is_given():
    row = [spot.x for spot in along((100, 0), (400, 0), [50, 100, 50])]
    assert 100 < row[0] < row[1] < row[2] < 400
    assert all(abs(spot.x - 500) + 30 <= 105 for spot in heap(500, 300, 200, 60))
    spots = scatter((10, 20, 300, 200), 30)
    assert len(spots) == 30
    assert all(10 <= spot.x <= 300 and 20 <= spot.y <= 200 for spot in spots)
    assert [spot.y for spot in spots] == sorted(spot.y for spot in spots)


def test_the_manuals_example_draws(key_of, icons):
    manual = (Path(__file__).parents[2] / "docs" / "boards.md").read_text(encoding="utf-8")
    icons.write_text(icons.read_text().replace('"pear"', '"balloon"'))
    example = {}
    exec(re.search(r"```python\n(.*?)```", manual.partition("## Drawing a board")[2], re.S)[1], example)
    assert {"sky", "tree", "grass", "dog", "girl", "balloon"} <= words(key_of(example["compose"]()))


def test_a_thin_board_is_written_but_fails(scene, icons, tmp_path, monkeypatch, capsys):
    scene.stand("cat", 500, 400, 100)
    monkeypatch.setattr(command, "load_scene", lambda name: scene)
    folders = [f"--{option}={tmp_path / option}" for option in ("out", "cache", "proofs")]
    assert command.main([str(icons), "thin", *folders]) == 1
    report = capsys.readouterr().err
    assert "only 1 different objects" in report
    assert "playable letters in fr" in report
    assert (tmp_path / "out" / "thin.jpg").exists()
    assert (tmp_path / "proofs" / "thin-grid.png").exists()


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [("[]", "farm", "is not the icons.json"), ('{"icons": {}}', "moon", "no scene called 'moon'")],
)
def test_bad_arguments_get_one_line(tmp_path, capsys, content, name, cause):
    (tmp_path / "icons.json").write_text(content)
    assert command.main([str(tmp_path / "icons.json"), name, "--out", str(tmp_path)]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message
