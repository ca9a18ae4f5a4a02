import json

import pytest

from trainer.key import AnswerKey, Thing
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
