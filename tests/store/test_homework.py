import io
from dataclasses import replace

import openpyxl

from tests.lessons.homework.pupils import code, grid
from tests.lessons.samples import room_lesson
from trainer.lessons import export_lesson
from trainer.lessons.homework.deliveries import read_delivery
from trainer.store import homework, lessons
from trainer.store.database import database_path

WORDS = ["chat", "pomme", "œuf", "canapé"]


def french():
    return room_lesson("fr", entries=WORDS)


def paste(lesson, *codes):
    return homework.collect(lesson, [read_delivery("\n".join(codes), "Pasted")])


def with_class():
    lesson = french()
    paste(
        lesson,
        code(lesson, "Zoé", "kkkk"),
        code(lesson, "Émile", "kmmn"),
        code(lesson, "Ana", "kkm-", done=2),
    )
    return lesson, homework.record(lesson)


def test_the_record_has_pupils_by_words_the_hardest_words_and_who_needs_help():
    _, record = with_class()
    assert list(grid(record).items()) == [("Ana", "kkm-"), ("Émile", "kmmn"), ("Zoé", "kkkk")]
    assert [(pupil.score, pupil.activities) for pupil in record.pupils] == [
        (67, "2/5"),
        (38, "5/5"),
        (100, "5/5"),
    ]
    hardest = [(hard.word.label, hard.missed_by, hard.out_of) for hard in record.hardest()]
    assert hardest == [("l'œuf", 2, 3), ("le canapé", 1, 2), ("la pomme", 1, 3)]
    assert [pupil.name for pupil in record.needing_help] == ["Émile"]


def test_a_review_lesson_has_the_misses_of_the_class_or_of_one_pupil():
    lesson, record = with_class()
    ana, _, zoe = record.pupils
    assert [word.text for word in record.review(lesson).words] == ["œuf", "canapé", "pomme"]
    assert [word.text for word in record.review(lesson, ana).words] == ["œuf"]
    assert "Ana" not in record.review(lesson, ana).title
    assert record.to_review(lesson, zoe) == []


def test_a_code_given_twice_counts_once():
    lesson = french()
    one = code(lesson, "Ana", "kkmm")
    first, second = paste(lesson, one, f"> {one.lower()}"), paste(lesson, one)
    assert (first.added, first.repeated, second.added, second.repeated) == (["Ana"], ["Ana"], [], ["Ana"])
    assert [len(pupil.results) for pupil in homework.record(lesson).pupils] == [1]


def test_a_pupils_later_try_wins_in_any_order_and_a_namesake_keeps_her_own_row():
    lesson = french()
    paste(lesson, code(lesson, "léa", "kk--", time=20), code(lesson, "Léa", "mmmn", time=10))
    paste(lesson, code(lesson, "Léa", "nnnn", tag=2))
    assert grid(homework.record(lesson)) == {"Léa": "kkmn", "Léa (2)": "nnnn"}


def test_each_bad_code_is_named_and_the_good_ones_are_kept():
    lesson, other, unseen = french(), replace(french(), title="Other"), french()
    homework.hand_out(other)
    good = code(lesson, "Ana", "kkkk")
    bad = [
        f"Tom: {good[:-9]}.",
        code(other, "Bo", "kkkk"),
        code(unseen, "Cy", "kkkk"),
        good.replace("WSP1", "WSP2"),
    ]
    receipt = paste(lesson, *bad, code(lesson, "Di", "k" * 9), good)
    kinds = ["damaged_code", "other_lesson", "unknown_lesson", "newer_code", "damaged_code"]
    assert [problem.code.split(".")[1] for problem in receipt.problems] == kinds
    assert "line 1: the code “Tom: WSP1-" in receipt.problems[0]
    assert "Bo is for another lesson, “Other”" in receipt.problems[1]
    assert grid(homework.record(lesson)) == {"Ana": "kkkk"}
    assert homework.record(other).pupils == ()
    assert "no code found" in paste(lesson, "Sorry, I forgot.").problems[0]


def test_editing_the_lesson_does_not_shift_results_that_are_in_or_still_to_come():
    lesson = french()
    homework.hand_out(lesson)
    paste(lesson, code(lesson, "Ana", "kmnk"))
    _, apple, egg, sofa = lesson.words
    edited = replace(lesson, words=(sofa, egg, apple)).edit_word(sofa.id, text="divan")
    paste(edited, code(lesson, "Bo", "mkkn"), code(edited, "Cy", "mnk"))
    record = homework.record(edited)
    assert [word.label for word in record.words] == ["le divan", "l'œuf", "la pomme", "le chat", "le canapé"]
    assert grid(record) == {"Ana": "-nmkk", "Bo": "-kkmn", "Cy": "mnk--"}
    assert {word.text for word in record.review(edited).words} == {"divan", "œuf", "pomme"}


def test_homework_exported_elsewhere_is_read_once_its_file_is_dropped():
    lesson = french()
    edited, theirs = replace(lesson, words=lesson.words[1:]), code(lesson, "Ana", "mkkk")
    assert "exported elsewhere" in paste(edited, theirs).problems[0]
    package = read_delivery(export_lesson(lesson, "scorm"), "homework.zip")
    assert homework.collect(edited, [read_delivery(theirs, "Pasted"), package]).problems == []
    assert grid(homework.record(edited)) == {"Ana": "kkkm"}


def test_the_command_notes_what_it_hands_out(wordspot, tmp_path):
    lesson = french()
    lesson.save(tmp_path / "a.wordspot")
    assert wordspot("export", tmp_path / "a.wordspot", "-o", tmp_path / "a.html")[0] == 0
    assert paste(replace(lesson, words=lesson.words[1:]), code(lesson, "Ana", "mkkk")).added == ["Ana"]


def test_a_name_stays_text_in_the_spreadsheet():
    lesson = french()
    paste(lesson, code(lesson, "=1+1\x07", "knm-"))
    sheet = openpyxl.load_workbook(io.BytesIO(homework.record(lesson).to_xlsx("en"))).active
    assert list(sheet.values) == [
        ("Pupil", "Words, out of 100", "Activities done", "le chat", "la pomme", "l'œuf"),
        ("=1+1", 50, "5/5", "known", "nearly", "missed"),
        ("Whole class", None, None, 100, 50, 0),
    ]
    assert sheet["A2"].data_type == "s"


def test_a_deleted_name_is_gone_from_the_file_and_a_deleted_lesson_takes_its_pupils():
    lesson = lessons.add(french())
    paste(lesson, code(lesson, "Philomène", "kkkk"), code(lesson, "Barnaby", "mmmm"))
    homework.forget_pupils(homework.record(lesson).pupils[:1])
    assert grid(homework.record(lesson)) == {"Philomène": "kkkk"}
    assert b"Philom" in database_path().read_bytes() and b"Barnaby" not in database_path().read_bytes()
    lessons.remove(lesson.id)
    assert b"Philom" not in database_path().read_bytes()
