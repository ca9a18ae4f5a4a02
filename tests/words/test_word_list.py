import io
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer import WordspotError, read_word_list
from trainer.documents.decoding import decode_text
from trainer.i18n import say
from trainer.words import LANGUAGES, WordListError, load_lexicon, parse_word_list

WORDS = ["pomme", "œuf", "éléphant", "pomme de terre"]
TRANSLATIONS = ["apple", "egg", "elephant", "potato"]
PAIRS = list(zip(WORDS, TRANSLATIONS, strict=True))


def words(data, **options):
    return [entry.word for entry in parse_word_list(data, **options)]


def pairs(data, **options):
    return [(entry.word, entry.translation) for entry in parse_word_list(data, **options)]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_end_gives_the_same_words(tmp_path, encoding, line_end):
    file = tmp_path / "list.txt"
    file.write_bytes(line_end.join(WORDS).encode(encoding))
    assert [entry.word for entry in read_word_list(file)] == WORDS


def test_a_dash_saved_by_windows_is_not_taken_for_a_mac_letter():
    assert pairs("château – castle".encode("cp1252")) == [("château", "castle")]


@pytest.mark.parametrize("text", ["☐ cat", "−3 cases", "✓ é", "★★★", "🐱 cat\n🐶 dog", "½ → ¼", "é"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_tiny_unicode_list_is_read_as_it_was_written(text, encoding):
    assert decode_text(text.encode(encoding), "list.txt") == text


@given(st.text(st.characters(codec="utf-8", min_codepoint=9, exclude_characters="\ufeff")))
def test_valid_utf_8_is_always_read_as_utf_8(text):
    assert decode_text(text.encode(), "list.txt") == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(
            (text, "cp1252")
            for text in ("bébé", "île", "niño", "l’œuf", "• café", "árbol;tree", "clé\nforêt")
        ),
        *((text, "mac_roman") for text in ("gâteau\nfenêtre", "éléphant,elephant")),
    ],
)
def test_a_short_list_in_a_code_page_keeps_its_accents(text, encoding):
    assert decode_text(text.encode(encoding), "list.txt") == text


def test_remarks_and_errors_are_translated():
    read = parse_word_list("word\ncow\ncow\nsheep", language="es")
    assert [say(remark, "es") for remark in (*read.skipped, *read.warnings)] == [
        "Se ha omitido la fila 1 (word): da nombre a las columnas.",
        "La fila 3 repite «cow», de la fila 2.",
        "Las palabras parecen estar en inglés, no en español.",
    ]
    with pytest.raises(WordListError) as caught:
        parse_word_list("word,translation")
    assert say(caught.value, "fr").startswith("La liste ne contient aucun mot. La ligne 1")


@pytest.mark.parametrize(
    "separator",
    [",", ";", "\t", "|", " , ", " = ", " - ", " : ", ": ", " → ", " / ", "/", "    ", "~", " ... "],
)
@pytest.mark.parametrize(
    "header", [[], [("mot", "traduction")], [("French", "English")], [("Food", "Translation")]]
)
@pytest.mark.parametrize(
    "title", ["", "Vocabulaire, semaine 3\n", "À la ferme\n\n", "Unit 4: food\nMrs Lee\n\n"]
)
def test_every_separator_header_and_title_gives_the_same_pairs(separator, header, title):
    assert pairs(title + "\n".join(separator.join(row) for row in header + PAIRS)) == PAIRS


@pytest.mark.parametrize(
    "pattern",
    [
        "{n}. {w}",
        "{n}) {w}",
        "{n} {w}",
        "{n} - {w}",
        "({n}) {w}",
        "{n}.{w}",
        "{n},{w}",
        "{n}.\t{w}",
        "- {w}",
        "•\t{w}",
        "  {w}\u00a0 ",
        "\n{w}\n",
        "{w},,",
        "{w};",
        '"{w}"',
        ",{w}",
        "| {w} |",
        "[ ] {w}",
        "🍎 {w}",
        "{w} n.m.",
    ],
)
def test_numbering_and_stray_marks_are_not_part_of_the_word(pattern):
    assert words("\n".join(pattern.format(n=n, w=word) for n, word in enumerate(WORDS, 9))) == WORDS


def test_articles_are_kept_apart_from_the_word():
    entries = parse_word_list(
        "la pomme\nl’œuf\nThe cat\nel águila\nlapin\nchat (le)\nLa Rochelle\ndés à coudre"
    )
    assert [(entry.article, entry.word) for entry in entries] == [
        ("la", "pomme"),
        ("l’", "œuf"),
        ("The", "cat"),
        ("el", "águila"),
        ("", "lapin"),
        ("le", "chat"),
        ("", "La Rochelle"),
        ("", "dés à coudre"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "cat, dog, cow",
        "cat; dog; cow",
        "cat dog cow",
        "```csv\ncat\n**dog**\ncow\n```",
        "cat, dog,\ncow",
        "cat\n\ndog\ncow",
        "Words\ncat\ndog\ncow",
        "Farm animals\ncat\ndog\ncow",
        "Animals\n\ncat\ndog\ncow",
        "Pets:\ncat\ndog\nFarm:\ncow",
        "sep=;\ncat\ndog\ncow",
        "My list\n\nword\ncat\ndog\ncow",
        "cat\n\tdog\ncow",
        '"cat\ndog\ncow',
        "At home\n1. cat\n2. dog\n3. cow",
        "1) cat 2) dog 3) cow",
        "A. cat\nB. dog\nC. cow",
        "II. cat\nIII. dog\nIV. cow",
        "A,cat\nB,dog\nC,cow",
        "cat/dog/cow",
        "cat • dog • cow",
        "cat - dog - cow",
        "cat, dog and cow.",
        "cat, dog, and cow",
        "Pets: cat, dog\nFarm:\ncow",
        "Name: ______ Date: ____\n\nWeek 3 spelling\n1. cat\n2. dog\n3. cow",
        "Column1\ncat\ndog\ncow",
    ],
)
def test_pasted_lists_give_their_words(text):
    assert words(text) == ["cat", "dog", "cow"]


@pytest.mark.parametrize(
    "listed",
    [
        ["French horn", "cat"],
        ["cat", "word", "name"],
        ["3D printer", "4x4"],
        ["T-shirt", "X-ray"],
        ["note", "piano"],
        ["Christmas tree", "star", "bell"],
        ["quokka", "cat"],
        ["Cat", "Dog"],
        ["name tag", "cat"],
        ["shopping list", "egg"],
        ["T. rex", "cat", "egg"],
        ["red apple", "black cat"],
        ["man with a red hat", "cat"],
    ],
)
def test_words_that_look_like_headers_or_numbers_are_kept(listed):
    assert words("\n".join(listed)) == listed


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_name_of_the_lexicon_is_taken_apart(language):
    names = [name.text for concept in load_lexicon() for name in concept.names.get(language, ())]
    several = [name for name in names if re.fullmatch(r"[^\W\d]+([ -][^\W\d]+)+", name)][:4000]
    entries = parse_word_list("\n".join(["word", *several]))
    assert [f"{entry.article} {entry.word}".strip() for entry in entries] == several


def test_a_title_that_names_the_kind_of_the_words_is_left_out():
    assert words("Farm Animals\nCow\nPig\nSheep") == ["Cow", "Pig", "Sheep"]
    assert words("Dog\nPoodle\nDalmatian") == ["Dog", "Poodle", "Dalmatian"]


@pytest.mark.parametrize(
    "text",
    [
        "pomme,apple,œuf,egg\néléphant,elephant,pomme de terre,potato",
        "pomme\tapple\nœuf,egg\néléphant\telephant\npomme de terre;potato",
        "pomme,la,apple\nœuf,l',egg\néléphant,l',elephant\npomme de terre,la,potato",
        "pomme;f;apple\nœuf;m;egg\néléphant;m;elephant\npomme de terre;f;potato",
        "1. pomme = apple 2. œuf = egg\n3. éléphant = elephant 4. pomme de terre = potato",
    ],
)
def test_other_layouts_give_the_same_pairs(text):
    assert pairs(text) == PAIRS


@pytest.mark.parametrize("separator", [",", "\t", " = ", " / ", "    "])
@pytest.mark.parametrize(
    "marks", [["A. ", "B. ", "C. ", "D. "], ["i) ", "ii) ", "iii) ", "iv) "], ["1.  "] * 4]
)
def test_numbering_articles_a_title_and_a_separator_can_come_together(separator, marks):
    rows = zip(marks, ["la ", "l'", "l'", "la "], PAIRS, strict=True)
    assert pairs("Au marché\n\n" + "\n".join(m + a + separator.join(p) for m, a, p in rows)) == PAIRS


def test_doubled_spaces_inside_words_do_not_make_columns():
    assert pairs("la  pomme\npomme  de  terre") == [("pomme", ""), ("pomme de terre", "")]


def test_a_feminine_ending_is_not_an_article():
    (entry,) = parse_word_list("el profesor(a)")
    assert (entry.article, entry.word, entry.alternatives[0].word) == ("el", "profesor", "profesora")


def test_stray_control_characters_are_no_part_of_a_word():
    assert words(b"\x1b[1mcaterpillar\x1b[0m\nhippopotamus\x00\nstrawberry\nhelicopter") == [
        "caterpillar",
        "hippopotamus",
        "strawberry",
        "helicopter",
    ]


def test_a_rare_comma_in_a_plain_list_is_pointed_out():
    entries = parse_word_list("cat\ndog\nbig, red bus\ncow")
    assert entries.warnings == ["Only a few rows have a second cell, read as a translation: 3."]


def test_columns_are_found_by_their_headings():
    entries = parse_word_list('N°;Nota;Traducción;Palabra;Nivel\n1;"de agua;\ndulce";fish;el pez;A1')
    assert [(e.word, e.translation, e.note, e.row) for e in entries] == [("pez", "fish", "de agua; dulce", 2)]
    assert entries.warnings == ["Columns that were not used: 'Nivel'."]


def test_the_language_chooses_between_columns_headed_by_language():
    assert pairs("English,French\ncat,chat", language="fr") == [("chat", "cat")]
    assert pairs("English,French\ncat,chat") == [("cat", "chat")]


def test_further_cells_and_brackets_become_the_note():
    entries = parse_word_list("chat,cat,small,furry\nbat (animal),chauve-souris")
    assert [(entry.word, entry.note) for entry in entries] == [("chat", "small, furry"), ("bat", "animal")]


def test_every_row_is_an_entry_or_is_reported():
    entries = parse_word_list(f"Week 3\nword,translation\ncat,chat\n,chien\n---\n{'x' * 101},y\ncat,chat")
    assert [entry.row for entry in entries] == [3, 7]
    assert [skipped.row for skipped in entries.skipped] == [1, 2, 4, 5, 6]
    assert str(entries.skipped[2]) == "Row 4 (chien) was left out: its word is missing."
    assert entries.warnings == ["Row 7 repeats 'cat' from row 3."]


def test_a_list_in_another_language_than_asked_is_pointed_out():
    entries = parse_word_list("\n".join(WORDS), language="en")
    assert (entries.language, entries.warnings) == ("fr", ["The words look French, not English."])


def test_the_language_of_the_translations_is_recognised():
    assert parse_word_list("vache;vaca\nœuf;huevo\nchat").translation_language == "es"
    assert parse_word_list("vache\nœuf").translation_language is None


def test_a_workbook_is_read_past_its_cover_title_and_margin():
    rows = [
        [None, "Les courses"],
        [],
        [None, "#", "Mot", "Anglais"],
        *([None, n, *p] for n, p in enumerate(PAIRS)),
    ]
    data = workbook(Cover=[["Made for class 4B"]], List=rows)
    assert pairs(data) == PAIRS
    assert parse_word_list(data).warnings == ["Only the sheet 'List' was read, not 'Cover'."]


def test_5000_rows_are_read_and_one_more_is_refused():
    rows = ["word", *(f"cat{n}" for n in range(5000))]
    assert len(words("\n".join(rows))) == 5000
    with pytest.raises(WordListError, match="limit of 5,000 rows"):
        parse_word_list("\n".join([*rows, "dog"]))


def zipped(name, size):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, bytes(size))
    return saved.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "is empty"),
        (lambda: b" \n,,\n", "is empty"),
        (lambda: b"word,translation\n", "holds no words"),
        (lambda: b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a text file"),
        (lambda: b"%PDF-1.7", "is a PDF"),
        (lambda: b"\xd0\xcf\x11\xe0", "older or password-protected"),
        (lambda: "cat".encode("utf-16")[:-1], "cut off"),
        (lambda: workbook(List=[["cat"]])[:-200], "damaged or cut-off"),
        (lambda: zipped("ppt/presentation.xml", 10), "not an Excel workbook"),
        (lambda: zipped("word/document.xml", 10), "damaged or cut-off Word document"),
        (lambda: zipped("xl/workbook.xml", 101 * 2**20), "limit of 100 MB"),
        (lambda: b"cat\n" * 3_000_000, "limit of 10 MB"),
        (lambda: b"cat" + b"\n" * 9_000_000, "5,000 rows, empty ones included"),
        (lambda: b"cat,chat\r\n" + b",\r\n" * 6000, "5,000 rows, empty ones included"),
        (lambda: workbook(List=[["cat"], *[[]] * 6000, ["dog"]]), "5,000 rows, empty ones included"),
        (lambda: b"cat " * 30_000, "row 1 is longer than the limit"),
    ],
)
def test_an_unusable_file_gets_one_line_that_says_why(make, message):
    with pytest.raises(WordListError, match=message):
        parse_word_list(make(), "list.csv")


@given(st.one_of(st.binary(), st.text(), st.text(',;\t\n"|:=-#1. ()/•Acatword')))
def test_any_input_gives_words_or_a_clear_error(data):
    try:
        entries = parse_word_list(data)
    except WordspotError as error:
        assert "\n" not in str(error)
    else:
        assert all(entry.word == entry.word.strip() != "" for entry in entries)
