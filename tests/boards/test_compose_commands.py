import hashlib

import pytest

from trainer.key import AnswerKey
from trainer.lessons import Lesson


@pytest.fixture(autouse=True)
def _in_a_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_compose_writes_each_page_with_its_key_and_names_what_it_cannot_draw(wordspot, tmp_path):
    (tmp_path / "list.txt").write_text(
        "le nez\nla bouche\nle genou\nla pomme\nle bonheur\n", encoding="utf-8"
    )
    status, _, said = wordspot("compose", "--words", "list.txt", "--style", "chart", "-o", "a.jpg")
    assert status == 0 and "No drawing: bonheur." in said
    for name, words in (("a", ["nez", "bouche", "genou"]), ("a-2", ["pomme"])):
        key = AnswerKey.load(f"{name}.json")
        assert key.picture.sha256 == hashlib.sha256((tmp_path / f"{name}.jpg").read_bytes()).hexdigest()
        assert (key.language, [request.word for request in key.requests]) == ("fr", words)


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (("compose", "-o", "a.png"), 2, ".jpg"),
        (("compose", "--words", "list.txt", "-o", "a.jpg"), 1, "no drawing for any"),
        (("lesson", "--words", "list.txt", "-o", "a.wordspot"), 1, "no drawing for any"),
        (("lesson", "-o", "a.wordspot"), 2, "--words"),
    ],
)
def test_a_refusal_writes_nothing(wordspot, tmp_path, arguments, code, said):
    (tmp_path / "list.txt").write_text("zorblette\nhappiness\n")
    status, _, error = wordspot(*arguments)
    assert status == code and said in error
    assert [file.name for file in tmp_path.iterdir()] == ["list.txt"]


def test_a_list_alone_makes_a_lesson_even_in_a_language_that_the_lexicon_lacks(wordspot, tmp_path):
    rows = "der Hund,dog\ndie Kuh,cow\ndas Pferd,horse\nrot,red\ndas Glück,happiness\n"
    (tmp_path / "list.csv").write_text(rows, encoding="utf-8")
    status, _, said = wordspot("lesson", "--words", "list.csv", "--lang", "de", "-o", "a.wordspot")
    lesson = Lesson.load("a.wordspot")
    assert status == 0 and "Glück" in said
    assert [word.text for word in lesson.unpictured] == ["Glück"]
    assert len({lesson.locate(word.id) for word in lesson.words[:4]}) == 4
