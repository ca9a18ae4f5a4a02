"""The commands' warning about an ambiguous list, and the options that settle it."""

import pytest

from trainer.lessons import Lesson


@pytest.fixture
def make(wordspot, tmp_path):
    def run(text, *options):
        listed, made = tmp_path / "list.txt", tmp_path / "made.wordspot"
        listed.write_text(text, encoding="utf-8")
        status, _, err = wordspot("lesson", "farm", "--words", listed, "--lang", "fr", "-o", made, *options)
        return err, [] if status else [(word.text, word.translation) for word in Lesson.load(made).words]

    return run


def test_a_guess_is_named_with_the_options_that_override_it(make):
    err, _ = make("cow,farm,la vache\nhorse,farm,le cheval")
    assert "read as word,translation,note. If that is wrong, give --columns, --separator" in err


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("cow,farm,la vache", ["--columns", "Translation, ignore, word"]),
        ("la vache\ncow", ["--separator", "line"]),
        ("la vache\tcow", ["--separator", r"\t"]),
        ("le chat is cat\nla vache is cow", ["--separator", " is ", "--header"]),
    ],
)
def test_options_settle_the_layout(make, text, options):
    err, words = make(text, *options)
    assert (words, "If that is wrong" in err) == ([("vache", "cow")], False)


def test_a_wrong_column_or_a_layout_with_no_list_is_refused(make, wordspot, tmp_path):
    assert "A column cannot be 'verb'. Choose among: word," in make("vache", "--columns", "verb")[0]
    status, _, err = wordspot("lesson", "farm", "--header", "-o", tmp_path / "other.wordspot")
    assert status == 1 and "Give one with --words" in err
