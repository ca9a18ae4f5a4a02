import csv
import io
from pathlib import Path

import openpyxl
import pytest

from tests.lessons.samples import BOXES, id_of, room_key
from trainer import WordspotError
from trainer.key import AnswerKey, Source, Status, edits
from trainer.lessons import export_key, import_key

FIXTURES = Path(__file__).parents[1] / "fixtures"


def edited_key():
    key = edits.add(room_key(), '=zorblet, "le vrai"', (0.6, 0.3, 0.7, 0.4))
    key = edits.rename(key, id_of("cat"), "Zorblat", keep_meaning=True)
    return edits.add(edits.reject(key, id_of("egg")), "apple", (0, 0, 0.0625, 1))


def table(language="en"):
    return export_key(room_key(), None, "csv", language).decode("utf-8-sig")


def summary(key):
    things = [(t.concept, t.word, t.status, t.confidence, t.boxes, t.source) for t in key.things]
    return things, key.inscriptions


@pytest.mark.parametrize("format", ["csv", "xlsx", "json"])
def test_a_key_comes_back_as_it_left(format):
    key = edited_key()
    data = export_key(key, None, format)
    assert import_key(data, onto=key) == key
    assert summary(import_key(data)) == summary(key)


@pytest.mark.parametrize("language", ["fr", "es"])
def test_an_untouched_table_in_another_language_changes_nothing(language):
    key = edited_key()
    assert import_key(export_key(key, None, "csv", language), onto=key) == key


def test_changed_added_and_deleted_rows_become_a_persons_edits():
    book = openpyxl.load_workbook(io.BytesIO(export_key(room_key(), None, "xlsx", "fr")))
    sheet = book.active
    sheet["A2"], sheet["D3"], sheet["B7"], sheet["A8"] = "lapin", "0,1 0,1 0,2 0,2", "Sure", "MAISON"
    sheet.delete_rows(4)
    sheet.append(["cheval", None, None, "0.6 0.3 0.7 0.4"])
    book.save(file := io.BytesIO())
    key = import_key(file.getvalue(), onto=room_key())
    assert {t.word for t in key.sure_things} == {"rabbit", "apple", "dalmatian", "sofa", "bat", "horse"}
    assert {t.word for t in key.things if t.status is Status.REJECTED} == {"cat", "egg"}
    assert {t.word for t in key.things if t.source is Source.MODEL} == {"dalmatian", "sofa"}
    assert key.thing(id_of("rabbit")).boxes == (BOXES["cat"],)
    assert key.thing(id_of("apple")).boxes == ((0.1, 0.1, 0.2, 0.2),)
    assert [inscription.text for inscription in key.inscriptions] == ["MAISON"]
    assert key.model_things == room_key().things


def test_a_table_cut_down_to_a_few_columns_changes_nothing():
    rows = csv.reader(io.StringIO(table("fr")))
    few = "\n".join(f"{word},{status},{boxes}" for word, status, _, boxes, *_ in rows)
    french = room_key().in_language("fr")
    assert import_key(few.encode(), onto=french) == french


def test_two_words_can_change_places():
    swapped = table().replace("\ncat,", "\nAPPLE,").replace("\napple,", "\ncat,")
    key = import_key(swapped.encode(), onto=room_key())
    assert (key.thing(id_of("cat")).boxes, key.thing(id_of("apple")).boxes) == (
        (BOXES["apple"],),
        (BOXES["cat"],),
    )


def test_a_row_given_a_word_outside_the_lexicon_stops_being_the_old_thing():
    key = import_key(table().replace("\ncat,", "\nzorblet,").encode(), onto=room_key())
    assert key.thing("own:zorblet").boxes == (BOXES["cat"],)
    assert key.thing(id_of("cat")).status is Status.REJECTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [";", "\t"])
def test_a_table_reads_the_same_however_excel_saved_it(encoding, separator):
    text = "My key\r\n\r\n" + table("fr").replace(",", separator).replace("0.9", "0,9")
    assert import_key(text.encode(encoding), onto=room_key()) == room_key()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cat,sure", "cat,perhaps", 'row 2: "perhaps" is not a status'),
        ("cat,sure", ",sure", "row 2: the word is empty"),
        ("0.1 0.1 0.3 0.4", "10 10 30 40", "row 2: .* is not a box"),
        ("cat,sure,0.9", "cat,sure,high", "row 2: the confidence"),
        ("word,status", "mot,status", "is not a key"),
        ("model,en", "model,de", "row 2: the language"),
        ("confidence", "status", "two columns"),
    ],
)
def test_a_bad_cell_is_named_with_its_row(old, new, message):
    with pytest.raises(WordspotError, match=message):
        import_key(table().replace(old, new).encode(), "key.csv")


def test_a_table_with_only_headings_does_not_reject_everything():
    with pytest.raises(WordspotError, match="no rows"):
        import_key(table().splitlines()[0].encode(), onto=room_key())


def test_lines_of_punctuation_are_not_words():
    assert import_key(f"```\n{table()}```\n".encode(), onto=room_key()) == room_key()


def test_a_mistyped_concept_is_not_taken_for_a_new_thing():
    with pytest.raises(WordspotError, match="not a known concept"):
        import_key(table().replace("cat.n.01", "cat.n.99").encode(), onto=room_key())


@pytest.mark.parametrize("suffix", ["json", "csv", "xlsx"])
def test_keys_of_format_1_still_open(suffix):
    key = import_key((FIXTURES / f"key-format-1.{suffix}").read_bytes())
    assert {t.word for t in key.sure_things} == {"chat", "pomme", "dalmatien", "canapé", "zorblette"}
    assert key.thing("cat.n.01").boxes == (BOXES["cat"],)
    assert [inscription.text for inscription in key.inscriptions] == ["HOME"]


def test_the_command_imports_onto_a_key_and_says_what_changed(wordspot, tmp_path):
    room_key().save(path := tmp_path / "key.json")
    (tmp_path / "key.csv").write_text(table().replace("cat,sure", "cat,rejected"), encoding="utf-8")
    status, _, err = wordspot("import", tmp_path / "key.csv", "--onto", path, "-o", path)
    assert (status, err.splitlines()[0]) == (0, "cat: rejected")
    assert AnswerKey.load(path) == edits.reject(room_key(), id_of("cat"))


def test_a_totals_row_is_not_a_word():
    assert import_key(f"{table()}Total,,4.9\r\n".encode(), onto=room_key()) == room_key()


def test_a_broken_json_key_is_not_blamed_for_lacking_headings():
    with pytest.raises(WordspotError, match="JSON breaks at line 1"):
        import_key(b"// checked\n" + room_key().to_json().encode(), "key.json")
