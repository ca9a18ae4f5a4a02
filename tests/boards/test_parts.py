import pytest
from PIL import Image

from tools.boards.lacks import read_lacks, with_lacks
from tools.boards.output import write_board
from tools.boards.parts.__main__ import main
from tools.boards.parts.claims import claims
from trainer.boards.bundled import bundled_boards
from trainer.game import Referee
from trainer.words import load_lexicon

BOARDS = {board.name: board for board in bundled_boards()}


def ruling(board, word):
    return Referee(BOARDS[board].load_key()).judge(None, [word])[0]


@pytest.mark.parametrize("name", BOARDS)
def test_the_key_and_the_table_of_lacks_agree(name):
    key, lexicon = BOARDS[name].load_key(), load_lexicon()
    lacks = [lack for lack in read_lacks() if name in lack.boards]
    assert len({lack.thing for lack in lacks}) == len(lacks) > 0
    for lack in lacks:
        assert set(lack.parts) <= {lexicon[part].word() for part in key.thing(lack.thing).lacks}


def test_k15_a_rebuild_keeps_what_a_thing_lacks_on_that_board_only(scene, paint, tmp_path):
    scene.fly("cat", 500, 400, 100)
    for name, counted in (("farm", ["tail"]), ("moon", ["whisker", "tail"])):
        key = write_board(name, scene.titles, paint(scene), tmp_path)
        assert [r.word for r in Referee(key).judge(None, ["whisker", "tail"]) if r.accepted] == counted


def test_the_table_adds_to_what_the_scene_is_without(scene, key_of):
    scene.fly("cat", 500, 400, 100)
    scene.without("tail")
    assert not {"tail", "whisker"} & {*with_lacks(key_of(scene), "farm").thing("cat.n.01").parts}


@pytest.mark.parametrize(("name", "word"), [("market", "udder"), ("classroom", "hoof"), ("farm", "fang")])
def test_k15_a_head_alone_gives_no_part_that_it_does_not_show(name, word):
    assert ruling(name, word).verdict == "not_in_picture"


@pytest.mark.parametrize(
    ("name", "word", "thing"),
    [
        ("farm", "whiskers", "whisker.n.02"),
        ("harbour", "sucker", "sucker.n.06"),
        ("winter", "knee", "skier.n.01"),
    ],
)
def test_k15_a_part_counts_where_it_is_drawn(name, word, thing):
    found = ruling(name, word)
    assert (found.accepted, found.thing) == (True, thing)


def test_the_sheets_show_the_place_that_the_referee_shows():
    board = BOARDS["farm"]
    (claim,) = (c for c in claims(board, board.load_key()) if load_lexicon()[c.part].word() == "udder")
    found = ruling("farm", "udder")
    assert (claim.thing, claim.boxes[0]) == (found.thing, found.boxes[0])


def test_a_sample_is_drawn_on_a_sheet(tmp_path):
    main([str(tmp_path), "--sample", "3"])
    (file,) = tmp_path.iterdir()
    with Image.open(file) as sheet:
        assert sheet.getcolors(1000) is None  # there are crops on it, and not only captions
