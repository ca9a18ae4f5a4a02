import hashlib
import json

import pytest

from tests.game.fake_model import FakeModel, unchecked_key
from tests.store.samples import picture_bytes
from trainer import vision
from trainer.boards.bundled import bundled_boards
from trainer.key import AnswerKey, PictureInfo, Thing
from trainer.words import load_lexicon


@pytest.fixture
def key_file(tmp_path):
    dog = Thing.of(load_lexicon().resolve("dog"), boxes=[(0.2, 0.4, 0.4, 0.8)])
    AnswerKey(things=(dog,)).save(tmp_path / "key.json")
    return tmp_path / "key.json"


def test_each_word_gets_a_line_with_its_verdict_reason_and_place(wordspot, key_file):
    assert wordspot("judge", key_file, "--letter", "T", "tail", "tails", "dog") == (
        0,
        "tail   accepted        A tail is part of the dog.  [x 30%, y 60%]\n"
        "tails  repeat          Same word as “tail”.\n"
        "dog    wrong_letter    This word does not start with T.\n",
        "",
    )


def test_rulings_print_as_json_in_the_language_asked(wordspot, key_file):
    _, out, _ = wordspot("judge", key_file, "--lang", "fr", "--strict-spelling", "--json", "chien", "chiien")
    assert [(ruling["verdict"], ruling["concept"]) for ruling in json.loads(out)] == [
        ("accepted", "dog.n.01"),
        ("unknown_word", "dog.n.01"),
    ]


def test_a_missing_key_or_a_bad_letter_is_one_line(wordspot, key_file):
    for arguments, cause in [
        (["nowhere.json"], "does not exist"),
        ([key_file, "--letter", "3"], "not a letter"),
    ]:
        status, out, err = wordspot("judge", *arguments, "dog")
        assert (status, out, err.count("\n")) == (1, "", 1)
        assert cause in err


def test_an_unknown_language_is_a_usage_error(wordspot, key_file):
    assert wordspot("judge", key_file, "--lang", "de", "Hund")[0] == 2


@pytest.fixture
def model(monkeypatch, tmp_path):
    """With picture.png and its unchecked key.json in the current folder."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "picture.png").write_bytes(data := picture_bytes(size=(60, 40)))
    picture = PictureInfo(sha256=hashlib.sha256(data).hexdigest(), width=60, height=40)
    unchecked_key(picture=picture).save("key.json")
    monkeypatch.setattr(vision, "build_key", fake := FakeModel())
    return fake


def test_with_the_picture_the_model_is_asked_about_what_the_key_lacks_k23(wordspot, model):
    command = ("judge", "key.json", "--picture", "picture.png", "--letter", "B", "bisons", "boat", "dog")
    status, out, err = wordspot(*command)
    assert (status, err) == (0, "")
    assert out.startswith("bisons  accepted        Found by a second look at the picture.  [x 70%, y 75%]\n")
    rulings = json.loads(wordspot(*command, "--json", "--model", "large")[1])
    assert [ruling["reason"] for ruling in rulings] == ["second_look", "absent", "wrong_letter"]
    assert (model.asked, model.models) == ([["bison", "boat"]] * 2, ["pocket", "large"])


def test_another_picture_is_refused_unless_the_key_is_made_from_names_k23(wordspot, model, tmp_path):
    (tmp_path / "other.png").write_bytes(picture_bytes("pink", (60, 40)))
    status, out, err = wordspot("judge", "key.json", "--picture", "other.png", "bison")
    assert (status, out, model.asked) == (1, "", [])
    assert "other.png is not the picture" in err
    AnswerKey.from_names(["bee"]).save("names.json")
    assert "second look" in wordspot("judge", "names.json", "--picture", "other.png", "bison")[1]


def test_a_bundled_board_gets_no_second_look_k23(wordspot, model):
    board = bundled_boards()[0]
    status, _, err = wordspot("judge", board.name, "--picture", board.picture, "bison")
    assert (status, model.asked) == (0, [])
    assert "not asked" in err


def test_with_no_model_the_command_says_so_and_judges_by_the_key_k23(wordspot, model, monkeypatch):
    def build_key(*_, **__):
        raise vision.ModelError("No network.")

    monkeypatch.setattr(vision, "build_key", build_key)
    status, out, err = wordspot("judge", "key.json", "--picture", "picture.png", "--json", "bison", "bee")
    assert (status, [ruling["reason"] for ruling in json.loads(out)]) == (0, ["absent", "pictured"])
    assert "key alone. No network." in err
