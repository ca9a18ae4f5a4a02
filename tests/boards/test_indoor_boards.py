import pytest

from trainer.boards.bundled import bundled_boards
from trainer.game import Referee


def verdicts(name, words, language="en"):
    key = next(board for board in bundled_boards() if board.name == name).load_key()
    return {ruling.verdict for ruling in Referee(key, language=language).judge(None, words.split(", "))}


@pytest.mark.parametrize(
    ("name", "word"), [("classroom", "mouse"), ("house", "mouse"), ("house", "bat"), ("attic", "trunk")]
)
def test_k17_both_meanings_count(name, word):
    assert verdicts(name, f"{word}, {word}") == {"accepted"}


@pytest.mark.parametrize(
    ("name", "words"), [("classroom", "zebra, shark"), ("house", "tiger, zoo"), ("attic", "unicorn, dragon")]
)
def test_k18_what_is_only_written_is_refused(name, words):
    assert verdicts(name, words) == {"inscription"}


@pytest.mark.parametrize(
    ("name", "language", "words"),
    [
        ("classroom", "en", "classroom, bars, baseball cap, cricket ball, coat hook, saucer, painter"),
        ("classroom", "fr", "carrelage, craie, chevalet"),
        ("house", "en", "sleigh, saucepan, spot, teacup, toy box, family, landing, leak"),
        ("attic", "en", "museum, money bag, moai, model, magician, Statue of Liberty, display case"),
    ],
)
def test_k13_scenery_and_small_details_count(name, language, words):
    assert verdicts(name, words, language) == {"accepted"}
