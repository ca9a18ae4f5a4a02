"""A table names its picture, and `wordspot import` asks before it does much harm."""

import io
import sys
from pathlib import Path

import openpyxl
import pytest

from tests.lessons.samples import id_of, room_key
from trainer import WordspotError
from trainer.key import AnswerKey, PictureInfo, Status, edits
from trainer.lessons import export_key, import_key


def key_of(digit):
    return room_key().replace(picture=PictureInfo(sha256=digit * 64, width=600, height=400))


def rows_of(key, **options):
    return export_key(key, None, "csv", title="The room", **options).decode("utf-8-sig").splitlines()


def unnamed(rows):
    return [row.rpartition(",")[0] for row in rows]


@pytest.fixture
def imported(wordspot, tmp_path, monkeypatch):
    """Imports rows onto key.json, in a script or at a terminal where someone gives this answer."""
    monkeypatch.chdir(tmp_path)
    key_of("1").save("key.json")

    def run(rows, *flags, answer=None):
        Path("t.csv").write_text("\n".join(rows), encoding="utf-8")
        monkeypatch.setattr(sys, "stdin", io.StringIO(f"{answer}\n"))
        monkeypatch.setattr(sys.stdin, "isatty", lambda: answer is not None)
        status, _, err = wordspot("import", "t.csv", "--onto", "key.json", "-o", "key.json", *flags)
        return status, err, AnswerKey.load("key.json")

    return run


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_a_table_goes_onto_its_own_picture_and_no_other(format):
    data = export_key(key_of("1"), None, format, title="=Farm, [big]")
    assert import_key(data, onto=key_of("1")) == key_of("1")
    with pytest.raises(WordspotError, match=r"another picture, =Farm, \[big\]\."):
        import_key(data, onto=key_of("2"))


def test_the_name_outlasts_deleted_added_and_sorted_rows():
    book = openpyxl.load_workbook(io.BytesIO(export_key(key_of("1"), None, "xlsx")))
    book.active.delete_rows(2, 5)
    book.active.insert_rows(2)
    book.active["A2"] = "horse"
    book.save(file := io.BytesIO())
    with pytest.raises(WordspotError, match=r"another picture, \[111111111111\]"):
        import_key(file.getvalue(), onto=key_of("2"))


def test_the_tables_of_two_pictures_are_not_mixed():
    rows = [*rows_of(key_of("1")), *rows_of(key_of("2"))[1:]]
    with pytest.raises(WordspotError, match="row 9: it names another picture than row 2"):
        import_key("\n".join(rows).encode(), onto=key_of("1"))


def test_a_teachers_own_column_called_picture_names_none():
    assert import_key(b"word,status,picture\ncat,sure,on the left", onto=key_of("1")).thing(id_of("cat"))


@pytest.mark.parametrize("language", ["en", "fr", "es"])
def test_semicolons_come_with_decimal_commas_and_read_back(language):
    key = edits.add(key_of("1"), 'a;b, "c"', (0.6, 0.3, 0.7, 0.4))
    data = export_key(key, None, "csv", language, semicolons=True)
    assert data.startswith(b"\xef\xbb\xbfword;status;") and b";sure;0,9;0.1 0.1 0.3 0.4;" in data
    assert import_key(data, onto=key) == key
    assert [thing.confidence for thing in import_key(data).things] == [t.confidence for t in key.things]


def test_not_even_yes_imports_another_pictures_table(imported):
    status, err, key = imported(rows_of(key_of("2")), "--yes")
    assert (status, key) == (1, key_of("1")) and "another picture, The room" in err


@pytest.mark.parametrize(
    ("flags", "answer", "agreed"),
    [((), None, False), ((), "n", False), ((), "y", True), (("-y",), None, True)],
)
def test_rejecting_much_of_a_key_needs_a_yes(imported, flags, answer, agreed):
    status, err, key = imported(rows_of(key_of("1"))[:3], *flags, answer=answer)
    assert "3 of the key's 5 words out of play (egg, dalmatian, sofa)" in err
    assert (status, len(key.sure_things)) == ((0, 2) if agreed else (1, 5))


@pytest.mark.parametrize(("answer", "agreed"), [(None, True), ("n", False), ("y", True)])
def test_an_older_table_is_asked_about_at_a_terminal_and_warned_of_in_a_script(imported, answer, agreed):
    rows = [row.replace("cat,sure", "cat,rejected") for row in unnamed(rows_of(key_of("1")))]
    status, err, key = imported(rows, answer=answer)
    assert "Nothing in t.csv shows" in err
    assert (status, key.thing(id_of("cat")).status) == ((0, Status.REJECTED) if agreed else (1, Status.SURE))


def test_a_small_change_to_the_right_table_asks_nothing_and_can_be_undone(imported, wordspot):
    rows = [row for row in rows_of(key_of("1")) if not row.startswith("cat,")]
    status, err, key = imported(rows, answer="n")
    assert (status, key) == (0, edits.reject(key_of("1"), id_of("cat")))
    assert 'To undo: wordspot import "key.json.bak" -o "key.json"' in err
    imported(rows)
    assert wordspot("import", "key.json.bak", "-o", "key.json")[0] == 0
    assert AnswerKey.load("key.json") == key_of("1")
