"""A pictured word is a teachable one."""

import io
from itertools import combinations

import pytest
from PIL import Image

from tests.lessons.samples import BOXES, colour_at, id_of, room_image, room_lesson, saved, thing
from tests.lessons.test_meanings import board
from trainer.key import AnswerKey, Source
from trainer.lessons import Lesson, make_lesson
from trainer.lessons.boards import boards_for
from trainer.lessons.corrections import corrected
from trainer.lessons.exports.closeups import closeups
from trainer.lessons.illustrations import NOTHING, choices, own_source, source_of, with_illustration
from trainer.lessons.key_rows import key_rows
from trainer.lessons.teachable import same_place

CHEF, MINE = (0.1, 0.1, 0.3, 0.5), (0.6, 0.6, 0.7, 0.7)


def drawn(name, box=CHEF, role="object", **fields):
    return thing(name, box, source="drawn", role=role, objects=int(role == "object"), **fields)


def lesson_of(things, *words):
    return room_lesson(key=AnswerKey(things=things), entries=words)


@pytest.mark.parametrize(
    ("things", "word"),
    [
        ([drawn("unicorn"), drawn("horse", role="detail", loose=True)], "horse"),
        ([drawn("teddy bear")], "bear"),
        ([drawn("hourglass")], "clock"),
        ([drawn("mammoth")], "elephant"),
        ([drawn("chef"), drawn("scarf", role="detail")], "scarf"),
        ([drawn("shoe", (0.1, 0.5, 0.2, 0.504), "scenery")], "shoe"),
        ([drawn("rug", role="scenery"), drawn("dog", (0.12, 0.15, 0.28, 0.45))], "rug"),
    ],
)
def test_a_look_alike_a_sliver_a_part_or_a_background_gets_no_number(things, word):
    lesson = lesson_of(things, word)
    assert (lesson.places(), lesson.locate(lesson.words[0].id)) == ([], None)


@pytest.mark.parametrize(("shown", "word"), [("poodle", "dog"), ("alarm clock", "clock"), ("owl", "bird")])
def test_a_typical_kind_shows_its_word(shown, word):
    assert lesson_of([drawn(shown)], word).locate(id_of(word)) == (0, CHEF)


@pytest.mark.parametrize("name", ["classroom", "farm"])
def test_no_two_numbers_point_at_one_place_whatever_is_listed(name):
    picture = board(name)
    words = [each.word for each in picture.key.sure_things] + ["animal", "bird", "fruit", "food"]
    places = make_lesson("", [picture], entries=words).places()
    assert len(places) > 60
    assert not [(a.label, b.label) for a, b in combinations(places, 2) if same_place(a.boxes[0], b.boxes[0])]


def test_a_word_that_is_not_plain_asks_for_a_box_and_hers_alone_then_shows_it():
    lesson = lesson_of([drawn("chef"), drawn("scarf", role="detail")], "scarf")
    scarf = id_of("scarf")
    assert key_rows(lesson, 0, "en")[0]["state"] == "not_plain"
    assert corrected(lesson, 0, {"type": "accept", "ids": [scarf]}).locate(scarf) is None
    lesson = corrected(lesson, 0, {"type": "place", "id": scarf, "box": MINE})
    assert lesson.pictures[0].boxes(scarf) == (MINE,)
    assert set(lesson.pictures[0].key.thing(scarf).boxes) == {MINE, CHEF}
    assert corrected(lesson, 0, {"type": "remove_box", "id": scarf, "index": 0}).locate(scarf) is None


def test_any_word_can_be_given_a_box():
    lesson = room_lesson("fr", entries=["sous", "rouge"])
    for word, box in zip(lesson.words, (CHEF, MINE), strict=True):
        lesson = corrected(lesson, 0, {"type": "place", "id": word.concept, "box": box})
    assert [(place.label, place.boxes) for place in lesson.places()] == [
        ("sous", (CHEF,)),
        ("rouge", (MINE,)),
    ]


def test_picking_a_meaning_does_not_relabel_the_board():
    lesson = lesson_of([drawn("mouse")], "mouse")
    picked = corrected(lesson, 0, {"type": "meaning", "id": "mouse.n.01", "meaning": "mouse.n.04"})
    assert (picked.concepts, picked.places()) == (("mouse.n.04",), [])
    assert picked.pictures[0].key == lesson.pictures[0].key


def test_moving_a_box_keeps_the_synonyms_and_parts_that_were_added_by_hand():
    cat = thing("cat")
    cat = cat.replace(synonyms=[*cat.synonyms, "mog"], parts=[*cat.parts, "saddle"])
    lesson = room_lesson("fr", key=AnswerKey(things=[cat]), entries=["chat"])
    [moved] = (
        corrected(lesson, 0, {"type": "move", "id": cat.concept, "index": 0, "box": MINE})
        .pictures[0]
        .key.things
    )
    assert (moved.boxes, moved.source) == ((MINE,), Source.PERSON)
    assert "mog" in moved.in_language("en").synonyms and "saddle" in moved.in_language("en").parts


def test_the_boards_that_show_most_of_a_list_come_first():
    best = boards_for(["la vache", "le tracteur", "le mouton", "la chèvre", "le cochon", "sous"], "fr")
    assert (best[0][0].name, best[0][1]) == ("farm", 5)


def test_a_card_shows_a_close_up_a_swatch_a_drawing_or_nothing():
    lesson = room_lesson(entries=["cat", "red", "giraffe", "zorblet"])
    kinds = [source_of(lesson, word).partition(":")[0] for word in lesson.words]
    assert kinds == ["close-up", "swatch", "drawing", "none"]
    assert set(closeups(lesson, 64)) == set(lesson.concepts[:3])


def test_she_can_swap_the_close_up_for_a_drawing_her_own_picture_or_none():
    lesson = room_lesson(entries=["cat"])
    [cat] = lesson.words
    close_up, drawing, *_ = choices(lesson, cat)
    own = own_source(saved(room_image().crop((310, 230, 530, 350))), "sofa.png")
    seen = []
    for source in (close_up, drawing, own):
        kept = Lesson.from_bytes(with_illustration(lesson, cat.id, source).in_language("fr").to_bytes())
        seen.append(colour_at(Image.open(io.BytesIO(closeups(kept, 64)[cat.concept]))))
    assert seen == ["cat", None, "sofa"]
    bare = with_illustration(lesson, cat.id, NOTHING)
    assert (closeups(bare, 64), bare.locate(cat.id)) == ({}, (0, BOXES["cat"]))


def test_a_general_word_does_not_point_at_a_second_one_of_a_numbered_thing():
    fish = drawn("fish").replace(boxes=[CHEF, MINE], objects=2)
    assert [place.label for place in lesson_of([fish], "fish", "animal").places()] == ["fish"]
