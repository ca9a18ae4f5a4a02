from dataclasses import replace

import pytest

from tests.lessons.samples import (
    BOXES,
    colour_at,
    crowded_key,
    id_of,
    room_image,
    room_key,
    room_lesson,
    saved,
    thing,
)
from trainer import Referee
from trainer.game import Game, Options, Player, Round
from trainer.key import AnswerKey, PictureInfo, edits
from trainer.lessons import Lesson, LessonError, LessonPicture, missed_words, practice_set, review_lesson
from trainer.words import Entry, parse_word_list


def labels(lesson):
    return [word.label for word in lesson.words]


def test_with_no_list_a_lesson_teaches_every_sure_thing_with_its_article():
    assert labels(room_lesson("fr")) == ["le canapé", "le chat", "le dalmatien", "l'œuf", "la pomme"]
    assert "la manzana" in labels(room_lesson("es"))
    assert labels(room_lesson()) == ["apple", "cat", "dalmatian", "egg", "sofa"]


def test_with_no_list_each_place_gives_one_word_and_details_give_none():
    extra = [
        thing("pillow", BOXES["sofa"], confidence=0.5),
        thing("tail", (0.3, 0.7, 0.35, 0.8), role="detail"),
    ]
    key = room_key().replace(things=[*room_key().things, *extra])
    assert labels(room_lesson(key=key)) == labels(room_lesson())
    assert not room_lesson(key=key, entries=["pillow", "tail"]).unpictured


def test_the_teachers_list_keeps_its_order_articles_and_translations():
    entries = parse_word_list(
        "mot;traduction;note\nune pomme;apple;fruit\nŒufs;;\ncheval;horse;\nla zorblette;;\n"
    )
    lesson = room_lesson("fr", entries=entries, translation_language="es")
    assert labels(lesson) == ["une pomme", "les œufs", "le cheval", "la zorblette"]
    assert [word.translation for word in lesson.words] == ["apple", "los huevos", "horse", ""]
    assert lesson.words[0].note == "fruit"
    assert [word.text for word in lesson.unpictured] == ["cheval", "zorblette"]


def test_two_words_for_one_meaning_keep_their_rows_and_share_a_number():
    lesson = room_lesson(entries=[Entry("sofa", "canapé"), Entry("couch", "divan"), "Sofa"])
    assert [(word.text, word.translation) for word in lesson.words] == [
        ("sofa", "canapé"),
        ("couch", "divan"),
    ]
    assert [(place.number, place.label) for place in lesson.places()] == [(1, "sofa / couch")]
    second = lesson.words[1].id
    assert [word.note for word in lesson.edit_word(second, note="US").words] == ["", "US"]
    assert labels(lesson.without([second])) == ["sofa"]
    assert Lesson.from_bytes(lesson.to_bytes()) == lesson


def test_a_general_word_is_placed_on_a_thing_of_its_kind_k14():
    places = {place.word.text: place.boxes[0] for place in room_lesson(entries=["cat", "animal"]).places()}
    assert places == {"cat": BOXES["cat"], "animal": BOXES["dalmatian"]}


def test_a_listed_word_takes_the_meaning_that_is_pictured():
    club = edits.meanings("bat")[1].id
    key = edits.set_meaning(room_key(), id_of("bat"), club)
    assert room_lesson(key=key, entries=["bat"]).concepts == (club,)


def test_a_translation_picks_the_meaning_whatever_is_pictured():
    key = AnswerKey(things=(thing("avocado", BOXES["apple"]),))
    lesson = room_lesson("fr", key=key, entries=[Entry("avocat", "lawyer"), Entry("avocat", "avocado")])
    assert lesson.concepts == (id_of("lawyer"), id_of("avocado"))
    assert [word.translation for word in lesson.unpictured] == ["lawyer"]


def test_filters_combine():
    lesson = room_lesson("fr")
    assert labels(lesson.filtered(letters="c, o")) == ["le canapé", "le chat", "l'œuf"]
    assert labels(lesson.filtered(letters="C", themes=["animals"])) == ["le chat"]
    easy = labels(lesson.filtered(difficulties=[1, 2]))
    assert "le chat" in easy and "le dalmatien" not in easy


def test_a_new_text_brings_its_own_article():
    lesson = room_lesson("fr", entries=["chat"]).edit_word(id_of("cat"), text="chats")
    assert labels(lesson) == ["les chats"]
    assert labels(lesson.edit_word(id_of("cat"), text="chat", article="un")) == ["un chat"]
    with pytest.raises(LessonError, match="may not be empty"):
        lesson.edit_word(id_of("cat"), text=" ")


def test_what_the_teacher_wrote_survives_a_change_of_language():
    lesson = room_lesson(entries=["cat", "apple"]).edit_word(
        id_of("cat"), definition="It purrs.", translation="кіт"
    )
    changed = lesson.in_language("es").translated("fr")
    assert labels(changed) == ["el gato", "la manzana"]
    assert [(w.translation, w.definition) for w in changed.words] == [("кіт", "It purrs."), ("la pomme", "")]
    assert changed.id == lesson.id


def test_words_follow_corrections_to_the_key():
    key = edits.rename(edits.rename(room_key(), id_of("sofa"), "couch"), id_of("cat"), "rabbit")
    key = edits.reject(key, id_of("egg"))
    assert labels(room_lesson().with_key(0, key)) == ["apple", "dalmatian", "couch", "rabbit"]
    assert [word.text for word in room_lesson(entries=["egg"]).with_key(0, key).unpictured] == ["egg"]


def test_a_word_follows_its_thing_to_another_meaning():
    key, club = edits.accept(room_key(), id_of("bat")), edits.meanings("bat")[1].id
    lesson = room_lesson(key=key, entries=[Entry("bat", note="Unit 3")])
    [word] = lesson.with_key(0, edits.set_meaning(key, id_of("bat"), club)).words
    assert (word.concept, word.note) == (club, "Unit 3")


def test_places_are_numbered_in_reading_order():
    places = room_lesson().places()
    assert [(place.number, place.word.text) for place in places] == list(enumerate(BOXES, 1))


def test_150_words_are_spread_over_pages_and_each_numbered_once():
    lesson = room_lesson(key=crowded_key())
    assert [len(page) for page in lesson.pages()] == [30] * 5
    assert [place.number for place in lesson.places()] == list(range(1, 151))
    assert {place.word.concept for place in lesson.places()} == set(lesson.concepts)


def test_the_referee_knows_the_lessons_own_spelling():
    lesson = room_lesson("fr").edit_word(id_of("cat"), text="zorblet")
    rulings = Referee(lesson.playing_key(), "fr").judge(None, ["zorblet", "pomme"])
    assert [ruling.accepted for ruling in rulings] == [True, True]


def test_a_round_on_the_whole_list_leads_to_a_review_of_what_was_missed():
    lesson = room_lesson("fr", entries=["chat", "pomme", "chien"])
    options = Options(language="fr", turns=1, round=Round.LIST, word_list=lesson.concepts)
    key, sheets = lesson.playing_key(), {"Reds": ["chat", "pomme", "canapé"], "Blues": ["chats"]}
    game = (
        Game.new([Player(name=name) for name in sheets], ["room"], 1, options)
        .choose_picture()
        .start_turn(key, 0)
    )
    for name, words in sheets.items():
        game = game.write(name, words, 1)
    game = game.stop(2).read_lists(key)
    assert [entry.accepted for entry in game.entries("Reds")] == [True, True, False]

    found = [[entry.ruling.concept for entry in game.entries(name) if entry.accepted] for name in sheets]
    missed = missed_words(lesson.words, found)
    assert [(m.word.text, m.missed_by, m.out_of) for m in missed] == [("chien", 2, 2), ("pomme", 1, 2)]
    review = review_lesson(lesson, [m.word.concept for m in missed])
    assert (review.title, labels(review)) == ("The room (révision)", ["le chien", "la pomme"])
    assert review.id != lesson.id
    assert [item.box for item in practice_set(review)] == [BOXES["dalmatian"], BOXES["apple"]]


def test_a_review_of_nothing_says_so():
    with pytest.raises(LessonError, match="nothing to review"):
        review_lesson(room_lesson(), [])


def test_a_large_picture_is_reduced_and_its_boxes_still_fit():
    picture = LessonPicture.of(saved(room_image((4800, 3200)), "JPEG"), room_key())
    assert picture.image().size == (picture.key.picture.width, picture.key.picture.height) == (3200, 2133)
    assert colour_at(picture.thumbnail(id_of("egg"))) == "egg"


def test_the_key_of_another_picture_is_refused():
    key = room_key().replace(picture=PictureInfo(sha256="0" * 64, width=400, height=600))
    with pytest.raises(LessonError, match="another shape"):
        LessonPicture.of(saved(room_image()), key)


def test_a_lesson_needs_a_picture():
    with pytest.raises(LessonError, match="from 1 to 100 pictures"):
        replace(room_lesson(), pictures=())
