import pytest

from tests.lessons.samples import room_lesson
from tests.store.lesson_samples import concept, kept_lesson, model_key, own_picture
from tests.store.samples import box_of
from trainer.key import Outcome, Request, edits
from trainer.lessons.corrections import corrected, edited, with_findings, with_pictures
from trainer.lessons.exports import is_empty
from trainer.lessons.key_rows import key_rows
from trainer.store import lesson_pictures
from trainer.words import parse_word_list

BOX = (0.3, 0.3, 0.4, 0.4)


def act(lesson, type, **fields):
    return corrected(lesson, 0, {"type": type, **fields})


def states(lesson, listed=True):
    return {
        row["word"]: row["state"] for row in key_rows(lesson, 0, "en") if row.get("listed", False) == listed
    }


def texts(lesson):
    return [word.text for word in lesson.words]


def test_the_teachers_words_come_first_each_with_its_outcome():
    key = model_key(requests=[Request(word="zorb", concept="own:zorb", outcome=Outcome.UNKNOWN)])
    lesson = with_findings(kept_lesson(["zorb", "cat", "bus", "horse"], picture=own_picture()), 0, key)
    assert states(lesson) == {"zorb": "unknown", "cat": "unsure", "bus": "found", "horse": "not_found"}
    assert [row["word"] for row in key_rows(lesson, 0, "en")[:5]] == ["zorb", "cat", "bus", "horse", "cup"]


def test_with_no_model_every_word_waits_for_its_box_even_one_outside_the_lexicon():
    lesson = kept_lesson(["la vache", "schmilblick"], "fr", picture=own_picture())
    assert set(states(lesson).values()) == {"unplaced"}
    for word in lesson.words:
        lesson = act(lesson, "place", id=word.concept, box=BOX)
    assert states(lesson) == {"vache": "found", "schmilblick": "found"}
    assert [place.label for place in lesson.places()] == ["la vache / schmilblick"]
    lesson = act(lesson, "move", id="own:schmilblick", index=0, box=(0.6, 0.3, 0.7, 0.4))
    assert [place.word.label for place in lesson.places()] == ["la vache", "schmilblick"]


def test_accepting_a_suggestion_lengthens_only_a_lesson_that_has_no_list():
    assert texts(act(kept_lesson(["bus"]), "accept", ids=[concept("cup")])) == ["bus"]
    assert "cup" in texts(act(kept_lesson(), "accept", ids=[concept("cup")]))


def test_a_rejected_word_stays_on_the_list_and_can_be_restored():
    lesson = act(kept_lesson(["bus"]), "reject", ids=[concept("bus")])
    assert states(lesson) == {"bus": "rejected"}
    assert act(lesson, "accept", ids=[concept("bus")]).locate(concept("bus")) == (0, box_of("bus"))


def test_a_slip_in_the_list_is_corrected_in_its_place_and_keeps_its_translation():
    lesson = kept_lesson(parse_word_list("bannanna = le fruit\nbus = le car"))
    lesson = act(lesson, "rename", id="own:bannanna", word="banana")
    assert states(lesson) == {"banana": "found", "bus": "found"}
    assert [word.translation for word in lesson.words] == ["le fruit", "le car"]


def test_correcting_a_word_that_is_nowhere_does_not_put_it_in_the_key():
    lesson = act(kept_lesson(["hrose"]), "rename", id="own:hrose", word="horse")
    assert states(lesson) == {"horse": "not_found"}


def test_renaming_a_listed_word_teaches_the_new_word_at_its_place():
    lesson = kept_lesson(parse_word_list("word;translation;note\nbus;le bus;Unit 2\nbanana;la banane;"))
    lesson = act(lesson, "rename", id=concept("bus"), word="truck")
    assert states(lesson) == {"truck": "found", "banana": "found"}
    assert (lesson.words[0].translation, lesson.words[0].note) == ("", "Unit 2")
    assert edits.find(lesson.pictures[0].key, "truck").boxes == (box_of("bus"),)


def test_renaming_an_unsure_word_to_a_synonym_confirms_it():
    lesson = kept_lesson(["bicycle"])
    assert states(act(lesson, "rename", id=concept("bicycle"), word="bike")) == {"bike": "found"}
    assert "mug" in texts(act(kept_lesson(), "rename", id=concept("cup"), word="mug"))


@pytest.mark.parametrize("placed", [True, False])
def test_picking_the_meaning_changes_the_word_and_not_its_place(placed):
    lesson = kept_lesson(["bat"])
    first, second, *_ = (sense.id for sense in edits.meanings("bat"))
    lesson = act(lesson, "place", id=first, box=BOX) if placed else lesson
    lesson = act(lesson, "meaning", id=first, meaning=second)
    assert lesson.concepts == (second,)
    assert lesson.locate(second) == ((0, BOX) if placed else None)
    assert key_rows(lesson, 0, "en")[0]["meanings"][0][0] == second


def test_a_general_word_can_move_off_the_place_it_borrowed():
    lesson = kept_lesson(["fruit"])
    (fruit,) = lesson.concepts
    assert lesson.locate(fruit) == (0, box_of("banana"))
    lesson = act(lesson, "move", id=fruit, index=0, box=BOX)
    assert [lesson.locate(name)[1] for name in (fruit, concept("banana"))] == [BOX, box_of("banana")]


def test_a_pictures_words_come_and_go_with_it():
    lesson = kept_lesson()
    second = lesson_pictures.for_lesson(own_picture("pink", model_key(["dog"])), "en")
    both = with_pictures(lesson, [*lesson.pictures, second])
    assert set(texts(both)) == {*texts(lesson), "dog"}
    assert texts(with_pictures(both, [second])) == ["dog"]


def test_the_title_and_the_languages_are_edited_and_an_empty_title_is_ignored():
    lesson = room_lesson("fr")
    assert edited(lesson, {"type": "title", "value": " Our \n room "}, 5).title == "Our r"
    assert edited(lesson, {"type": "title", "value": " "}, 5) == lesson
    assert edited(lesson, {"type": "language", "value": "es"}, 5) == lesson.in_language("es")
    assert edited(lesson, {"type": "translation", "value": ""}, 5).translation_language is None


def test_with_no_word_in_a_picture_moodle_is_empty_and_anki_needs_a_meaning():
    unpictured = room_lesson("fr").only([]).add_words(["zorb"])
    assert [is_empty(unpictured, format) for format in ("moodle", "anki", "csv")] == [True, True, False]
    assert not is_empty(unpictured.edit_word("own:zorb", translation="blob"), "anki")
    assert not is_empty(room_lesson("fr"), "moodle")
