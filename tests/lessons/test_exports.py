import base64
import html
import io
import re
import tempfile
import time
import zipfile
from dataclasses import replace

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest
from PIL import Image

from tests.lessons.samples import (
    BOXES,
    SECRET,
    colour_at,
    id_of,
    photo_with_metadata,
    room_key,
    room_lesson,
)
from trainer.key import edits
from trainer.lessons import (
    EXPORT_FORMATS,
    KEY_FORMATS,
    LessonError,
    LessonPicture,
    export_key,
    export_lesson,
    export_warnings,
    make_lesson,
)
from trainer.words import Entry, parse_word_list

MARKUP = "<script>x</script> & [sound:x]"


@pytest.fixture
def anki(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def import_deck(collection, lesson, folder):
    (path := folder / "deck.apkg").write_bytes(export_lesson(lesson, "anki"))
    return collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(path))).log


def test_anki_imports_a_card_per_word_with_its_crop(anki, tmp_path):
    import_deck(anki, room_lesson(), tmp_path)
    cards = [anki.get_card(card) for card in anki.find_cards('"deck:Wordspot::The room"')]
    for card in cards:
        word = card.note()["Word"]
        with Image.open(
            f"{anki.media.dir()}/{re.search(r'wordspot-[0-9a-f]+.jpg', card.question())[0]}"
        ) as crop:
            assert colour_at(crop) == word
        assert f">{word}<" in card.answer() and f">{word}<" not in card.question()
    assert len(cards) == len(BOXES)


def test_exporting_again_updates_cards_and_keeps_their_progress(anki, tmp_path, monkeypatch):
    import_deck(anki, room_lesson("fr"), tmp_path)
    [card] = anki.find_cards("Word:*chat")
    anki.sched.set_due_date([card], "5")
    later = time.time() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    remade = room_lesson("fr", key=edits.accept(room_key(), id_of("bat")))
    log = import_deck(anki, replace(remade, title="Renamed").edit_word(id_of("cat"), text="minou"), tmp_path)
    assert (len(log.new), anki.card_count()) == (1, len(BOXES) + 1)
    assert anki.get_card(card).note()["Word"] == "le minou"
    assert anki.find_cards("is:review") == [card]


def test_anki_shows_users_text_as_text_and_asks_unpictured_words_by_their_meaning(anki, tmp_path):
    lesson = room_lesson(entries=[Entry("zorblet", MARKUP), "zorblat"])
    import_deck(anki, lesson, tmp_path)
    [card] = map(anki.get_card, anki.find_cards(""))
    assert "&lt;script&gt;" in card.question() and not card.question_av_tags()
    assert "zorblat" in export_warnings(lesson, "anki")[0]


def test_anki_keeps_a_card_for_each_synonym_and_shows_a_colour(anki, tmp_path):
    lesson = room_lesson(entries=["sofa", "couch", "red"])
    import_deck(anki, lesson, tmp_path)
    fronts = {card.note()["Word"]: card.question() for card in map(anki.get_card, anki.find_cards(""))}
    assert "(s…)" in fronts["sofa"] and "(c…)" in fronts["couch"] and "<img" in fronts["red"]
    assert export_warnings(lesson, "anki") == []


def test_anki_leaves_no_delimiter_for_mathjax_in_one_run_of_text(anki, tmp_path):
    written = r"\(x\) or \[y\] or [$]z[/$]"
    import_deck(anki, room_lesson(entries=[Entry("zorblet", written)]), tmp_path)
    [card] = map(anki.get_card, anki.find_cards(""))
    runs = [html.unescape(run) for run in re.split("<[^>]*>", card.question())]
    assert written in "".join(runs)
    assert not any(delimiter in run for run in runs for delimiter in (r"\(", r"\["))


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_an_export_leaves_no_temporary_file(format, tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    assert export_lesson(room_lesson(), format)
    assert list(folder.iterdir()) == []


def test_quizlet_gets_one_line_and_one_tab_per_word():
    lesson = room_lesson("fr", entries=["œuf", Entry("chat", "a\tpet\nthat purrs"), "zorblette"])
    assert export_lesson(lesson, "quizlet").decode() == "l'œuf\tegg\nle chat\ta pet that purrs\nzorblette\t\n"
    assert "zorblette" in export_warnings(lesson, "quizlet")[0]


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_a_lessons_table_reads_back_as_its_word_list(format):
    egg = Entry("œuf", "=egg", "un, deux", definition="La poule le pond.")
    lesson = room_lesson("fr", entries=[egg, Entry("zorblette", article="la"), Entry("=zorb")])
    assert lesson.words[0].definition == egg.definition
    assert room_lesson("fr", entries=parse_word_list(export_lesson(lesson, format))).words == lesson.words


def unpacked(data):
    """Everything in a file, with archives opened and base64 decoded."""
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return b"".join(archive.read(name) for name in archive.namelist())
    return data + b"".join(map(base64.b64decode, re.findall(rb'encoding="base64">([^<]+)', data)))


def test_no_export_or_lesson_carries_the_pictures_metadata():
    photo = photo_with_metadata()
    lesson = make_lesson("Room", [LessonPicture.of(photo, room_key())])
    assert colour_at(lesson.pictures[0].thumbnail(id_of("egg"))) == "egg"
    files = [lesson.to_bytes(), *(export_lesson(lesson, format) for format in EXPORT_FORMATS)]
    files += [export_key(room_key(), Image.open(io.BytesIO(photo)), format) for format in KEY_FORMATS]
    marks = (SECRET.encode(), b"Exif\0\0")
    assert all(mark in photo for mark in marks)
    assert not any(mark in unpacked(data) for data in files for mark in marks)


def test_unknown_choices_list_the_known_ones():
    with pytest.raises(LessonError, match="Choose from pdf, xlsx"):
        export_lesson(room_lesson(), "docx")
    with pytest.raises(LessonError, match="a4, letter"):
        export_lesson(room_lesson(), "pdf", paper="a3")
    with pytest.raises(LessonError, match="Give the picture"):
        export_key(room_key(), None, "png")
