import hashlib
import json
from pathlib import Path

import pytest
from PIL import Image

from tools.boards.__main__ import load_scene, scene_names
from tools.boards.checks import shortfalls
from trainer.boards.bundled import Board, bundled_boards
from trainer.game import Referee
from trainer.words import LANGUAGES, load_lexicon

BOARDS = {board.name: board for board in bundled_boards()}
each_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)


def test_every_scene_is_bundled():
    assert list(BOARDS) == scene_names()


@each_board
def test_the_key_belongs_to_a_large_light_picture(board):
    data, info = board.picture.read_bytes(), board.load_key().picture
    assert len(data) <= 1_500_000
    assert info.sha256 == hashlib.sha256(data).hexdigest()
    with Image.open(board.picture) as image:
        assert image.size == (info.width, info.height)
    assert info.width >= 2400


@each_board
def test_k6_a_board_has_enough_things_and_letters(board):
    assert list(shortfalls(board.load_key())) == []


@each_board
def test_k20_every_drawn_thing_has_a_place_and_a_name_in_each_language(board):
    known = {concept.id for concept in load_lexicon()}
    things = board.load_key().things
    assert [t.concept for t in things if t.concept not in known or not t.boxes or t.source != "drawn"] == []


@each_board
def test_the_ai_has_a_models_findings_to_play(board):
    key = board.load_key()
    assert key.model
    assert len(key.seen) >= 50
    assert {thing.source for thing in key.seen} == {"model"}


@each_board
def test_a_board_has_its_scenes_titles(board):
    assert {language: board.title(language) for language in LANGUAGES} == load_scene(board.name).titles


@pytest.mark.parametrize(("name", "word"), [("farm", "bat"), ("harbour", "crane"), ("harbour", "trunk")])
def test_k17_a_homonym_counts_once_for_each_meaning(name, word):
    rulings = Referee(BOARDS[name].load_key()).judge(word[0], [word, word])
    assert [ruling.verdict for ruling in rulings] == ["accepted", "accepted"]


def test_k18_a_word_only_on_a_sign_is_refused():
    holiday, hotel = Referee(BOARDS["harbour"].load_key()).judge("H", ["holidays", "hotel"])
    assert (holiday.verdict, hotel.verdict) == ("inscription", "accepted")


@pytest.mark.parametrize(
    ("name", "language", "words"),
    [
        ("farm", "en", "sky, shop, stump, shadow, smile, pen, pebble, pigtail, apple tree, bedroom, field"),
        ("farm", "fr", "campagne, champ, clôture, corde à linge, pommier"),
        ("harbour", "en", "cargo, cocktail, clam, counter, cellar, balcony, shoal, reef, tourist"),
        ("harbour", "es", "puerto, playa, polea, pirata, pescadería"),
    ],
)
def test_k13_scenery_and_small_details_count(name, language, words):
    rulings = Referee(BOARDS[name].load_key(), language=language).judge(None, words.split(", "))
    assert [ruling.word for ruling in rulings if not ruling.accepted] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [("attic", "sword, cash register"), ("harbour", "sword, cannon"), ("farm", "nappy"), ("street", "apron")],
)
def test_k15_a_usual_part_that_is_not_drawn_is_refused(name, words):
    rulings = Referee(BOARDS[name].load_key()).judge(None, words.split(", "))
    assert {ruling.verdict for ruling in rulings} == {"not_in_picture"}


def test_a_board_with_a_damaged_key_still_has_a_title(tmp_path):
    (tmp_path / "moon.json").write_text("{")
    assert Board("moon", tmp_path / "moon.jpg", tmp_path / "moon.json").title("fr") == "Moon"


def test_the_command_lists_every_board(wordspot):
    status, out, _ = wordspot("boards")
    assert status == 0
    assert [row.split()[0] for row in out.splitlines()] == ["Name", *BOARDS]
    assert "The harbour" in out


def test_the_command_gives_paths_as_json(wordspot):
    listed = json.loads(wordspot("boards", "--json")[1])
    assert [entry["name"] for entry in listed] == list(BOARDS)
    assert all(Path(entry[field]).is_file() for entry in listed for field in ("picture", "key"))
