import csv
import io
from dataclasses import replace

import pypdfium2
import pytest

from tests.lessons.samples import id_of, room_image, room_key, room_lesson, saved
from trainer import WordspotError
from trainer.key import AnswerKey, PictureInfo, Source, Status
from trainer.lessons import LessonPicture, export_key, export_lesson
from trainer.lessons.exports.key import export_picture_key
from trainer.lessons.key_import import planned_for, spelt_key, with_import
from trainer.words import parse_word_list


def picture(width, title):
    return LessonPicture.of(saved(room_image((width, width * 2 // 3))), room_key(), title)


def two_pictures():
    return replace(room_lesson(), pictures=(picture(600, "room"), picture(300, "hall")))


def without_the_cat(table):
    return b"\n".join(row for row in table.splitlines() if b"cat.n.01" not in row)


def test_a_table_goes_to_the_picture_that_it_names_whichever_is_chosen():
    lesson = two_pictures()
    index, plan = planned_for(lesson, 0, without_the_cat(export_picture_key(lesson, 1, "csv")), "t.csv")
    assert (index, plan.doubts, plan.change_count) == (1, [], 1)
    statuses = [shown.key.thing(id_of("cat")).status for shown in with_import(lesson, index, plan).pictures]
    assert statuses == [Status.SURE, Status.REJECTED]


def test_a_table_from_the_command_line_finds_the_picture_made_from_its_file():
    lesson = two_pictures()
    key = room_key().replace(picture=PictureInfo(sha256=lesson.pictures[1].origin, width=300, height=200))
    index, plan = planned_for(lesson, 0, export_key(key, None, "xlsx"), "t.xlsx")
    assert (index, plan.doubts) == (1, [])


def test_the_table_of_a_picture_outside_the_lesson_is_refused_by_name():
    with pytest.raises(WordspotError, match="another picture, hall"):
        planned_for(room_lesson(), 0, export_picture_key(two_pictures(), 1, "csv"), "t.csv")


def test_a_json_key_of_another_shape_is_refused_and_of_the_same_shape_is_doubted():
    def key(width):
        return room_key().replace(picture=PictureInfo(sha256="0", width=width, height=400)).to_json().encode()

    with pytest.raises(WordspotError, match="another picture"):
        planned_for(room_lesson(), 0, key(100), "key.json")
    assert [doubt.code for doubt in planned_for(room_lesson(), 0, key(600), "key.json")[1].doubts] == [
        "key_import.unproven"
    ]


def test_an_accepted_doubt_joins_a_lesson_that_has_no_list():
    lesson = room_lesson()
    table = without_the_cat(export_picture_key(lesson, 0, "csv")).replace(b"maybe", b"sure")
    texts = [word.text for word in with_import(lesson, *planned_for(lesson, 0, table, "t.csv")).words]
    assert "bat" in texts and "cat" not in texts


def test_the_exports_of_a_key_use_the_lessons_words():
    lesson = room_lesson(entries=["couch"])
    rows = csv.DictReader(io.StringIO(export_picture_key(lesson, 0, "csv").decode("utf-8-sig")))
    sofa = next(row for row in rows if row["concept"] == id_of("sofa"))
    assert (sofa["word"], sofa["synonyms"].split(", ")[0]) == ("couch", "sofa")
    assert AnswerKey.from_json(export_picture_key(lesson, 0, "json")).thing(id_of("sofa")).name() == "couch"
    printed = pypdfium2.PdfDocument(export_picture_key(lesson, 0, "pdf"))[0].get_textpage().get_text_range()
    assert "couch" in printed and "sofa" not in printed


def test_the_printed_key_has_each_of_two_words_for_one_thing():
    pdf = export_picture_key(room_lesson("fr", entries=["le divan", "le sofa"]), 0, "pdf")
    printed = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert "le divan" in printed and "le sofa" in printed and "canapé" not in printed


@pytest.mark.parametrize("format", ["csv", "xlsx", "json"])
@pytest.mark.parametrize(
    ("language", "words"), [("en", "couch"), ("fr", "le divan\nle sofa"), ("en", "die Katze = cat")]
)
def test_a_lessons_word_that_comes_back_untouched_is_no_correction(format, language, words):
    lesson = room_lesson(language, entries=parse_word_list(words))
    assert spelt_key(lesson, 0).thing(lesson.words[0].concept).word == lesson.words[0].text
    index, plan = planned_for(lesson, 0, export_picture_key(lesson, 0, format), f"t.{format}")
    assert (plan.change_count, plan.doubts) == (0, [])
    assert with_import(lesson, index, plan) is lesson


def test_moving_a_lessons_word_in_the_table_does_not_rename_the_thing():
    lesson = room_lesson(entries=["couch"])
    table = export_picture_key(lesson, 0, "csv").replace(b"0.5 0.55 0.9 0.9", b"0.5 0.5 0.9 0.9")
    (sofa,) = planned_for(lesson, 0, table, "t.csv")[1].changed
    assert (sofa.name(), sofa.source, sofa.boxes) == ("sofa", Source.PERSON, ((0.5, 0.5, 0.9, 0.9),))


def test_a_lessons_csv_with_semicolons_reads_back_as_the_same_list():
    lesson = room_lesson(
        "fr", entries=parse_word_list("mot\ttraduction\nle chat\tcat; puss, kitty\nl'œuf\tegg")
    )
    commas, semicolons = (export_lesson(lesson, "csv", semicolons=wanted) for wanted in (False, True))
    assert semicolons.startswith(b"\xef\xbb\xbfword;translation;")
    read = [
        [(entry.word, entry.translation) for entry in parse_word_list(data)] for data in (commas, semicolons)
    ]
    assert read[0] == read[1] == [("chat", "cat; puss, kitty"), ("œuf", "egg")]
