from dataclasses import replace

import pytest

from tests.lessons.samples import room_lesson
from tests.store.samples import box_of, sample_key
from trainer.boards.bundled import bundled_boards
from trainer.game import Referee
from trainer.key import AnswerKey, Thing
from trainer.lessons.answers import Strictness
from trainer.lessons.practice import (
    Flashcard,
    Memory,
    Recall,
    answerable,
    flashcards_of,
    lesson_cards,
    waiting,
)
from trainer.words import Entry, load_lexicon

NOW, DAY = 1_800_000_000, 86400


def card(name, language="en", word=None):
    concept = load_lexicon().resolve(name)
    word = word or concept.word(language)
    return Flashcard(language, concept.id, word, word, "", "picture", (0, 0, 1, 1))


@pytest.mark.parametrize(
    ("language", "answer", "recall"),
    [
        ("en", "bicycle", Recall.RIGHT),
        ("en", " A BICYCLE ", Recall.RIGHT),
        ("en", "bikes", Recall.RIGHT),
        ("en", "bicicle", Recall.MISSPELT),
        ("en", "vehicle", Recall.INEXACT),
        ("en", "wheel", Recall.INEXACT),
        ("en", "banana", Recall.WRONG),
        ("en", "", Recall.WRONG),
        ("en", "?!", Recall.WRONG),
        ("fr", "le velo", Recall.RIGHT),
        ("fr", "bicycle shop", Recall.WRONG),
        ("es", "la bicicleta", Recall.RIGHT),
    ],
)
def test_any_name_of_the_thing_is_right_and_a_general_one_asks_again(language, answer, recall):
    assert card("bicycle", language).check(answer) is recall


def test_a_teachers_own_word_can_be_named_or_misspelt():
    own = Flashcard("en", "own:zorblax", "Zorblax", "Zorblax", "", "picture", (0, 0, 1, 1))
    assert [own.check(word) for word in ("zorblax", "zorblux", "cat")] == ["right", "misspelt", "wrong"]


def test_a_hint_gives_the_first_letter_and_the_shape_and_lowers_the_mark():
    assert card("ice cream").hint == "i·· ·····"
    assert card("cat").check("cat", hinted=True) is Recall.HINTED


def test_each_right_answer_puts_the_word_off_for_longer_and_a_wrong_one_brings_it_back():
    memory, now, gaps = None, NOW, []
    for _ in range(3):
        memory = Memory.after(memory, Recall.RIGHT, now)
        gaps.append(memory.due - now)
        now = memory.due
    assert DAY <= gaps[0] < gaps[1] < gaps[2]
    forgotten = Memory.after(memory, Recall.WRONG, now)
    assert forgotten.learning and forgotten.due == now + 60


@pytest.mark.parametrize("recall", [Recall.HINTED, Recall.MISSPELT, Recall.WRONG])
def test_a_new_word_is_asked_again_until_it_is_named_unaided(recall):
    assert waiting({1: Memory.after(None, recall, NOW)}, NOW) == [1]


def test_due_words_come_first_then_new_ones_then_those_just_got_wrong():
    memories = {
        1: Memory.after(None, Recall.WRONG, NOW),
        2: None,
        3: Memory.after(None, Recall.RIGHT, NOW),
        4: Memory.after(None, Recall.RIGHT, NOW - 30 * DAY),
    }
    assert waiting(memories, NOW) == [4, 2, 1]


def test_only_things_that_a_close_up_can_ask_for_become_cards():
    key = sample_key()
    key = key.replace(
        things=[t.replace(boxes=[(0, 0, 1, 0.5)]) if t.word == "bus" else t for t in key.things]
    )
    cards = {card.word: card for card in flashcards_of(Referee(key).answers("B"), key, "picture", "en")}
    assert set(cards) == {"banana", "bicycle", "book", "butterfly", "balloon"}
    assert cards["book"].box == pytest.approx(box_of("book"))


def test_a_detail_is_not_asked_for_and_naming_what_else_fills_the_frame_is_not_wrong():
    here, there = (0.1, 0.1, 0.2, 0.2), (0.5, 0.5, 0.6, 0.6)
    drawn = [("hourglass", here, "object"), ("ribbon", here, "detail"), ("horse", there, "object")]
    key = AnswerKey(
        things=[Thing.of(load_lexicon().resolve(name), boxes=[box], role=role) for name, box, role in drawn]
    )
    cards = {card.word: card for card in flashcards_of(Referee(key).answers(None), key, "picture", "en")}
    assert set(cards) == {"hourglass", "horse"}
    recalls = [cards["hourglass"].check(word, key=key) for word in ("hourglass", "ribbon", "horse")]
    assert recalls == ["right", "inexact", "wrong"]


def test_a_french_card_carries_its_article():
    cards = flashcards_of(Referee(sample_key(), "fr").answers("B"), sample_key(), "picture", "fr")
    assert "la banane" in [card.label for card in cards]


HERE = (0.1, 0.1, 0.2, 0.2)


def drawn(name, box=HERE, **fields):
    return Thing.of(load_lexicon().resolve(name), boxes=[box], source="drawn", **fields)


def cards_of(key):
    return flashcards_of(Referee(key).answers(None), key, "picture", "en")


def test_any_true_name_of_what_the_close_up_shows_is_right():
    key = AnswerKey(things=[drawn("fish", objects=1), drawn("goldfish", role="detail", loose=True)])
    [fish] = cards_of(key)
    assert [fish.check(word, key=key) for word in ("goldfish", "animal", "shark")] == [
        "right",
        "inexact",
        "wrong",
    ]


def test_two_names_of_one_object_make_one_card_that_takes_both():
    key = AnswerKey(things=[drawn("desk", objects=1), drawn("table", objects=1)])
    [only] = cards_of(key)
    assert [only.check(word, key=key) for word in ("desk", "table")] == ["right", "right"]


def test_whole_everyday_things_come_first_on_a_board():
    key = next(board for board in bundled_boards() if board.name == "market").load_key()
    first = [key.thing(card.concept) for card in cards_of(key)[:20]]
    assert {thing.role for thing in first} == {"object"}
    assert max(load_lexicon()[thing.concept].difficulty for thing in first) <= 2


def test_a_card_that_was_kept_with_its_wholes_box_gets_a_drawing_or_is_not_asked():
    key = AnswerKey(
        things=[drawn("bush", objects=1), drawn("leaf", role="detail"), drawn("stipule", role="detail")]
    )
    bush, leaf, stipule = (replace(card(name), box=HERE) for name in ("bush", "leaf", "stipule"))
    assert answerable(bush, key) == bush
    assert answerable(leaf, key).picture.startswith("drawing:")
    assert answerable(stipule, key) is None


def test_of_two_synonyms_each_card_wants_its_own_and_says_so():
    lesson = room_lesson("fr", entries=["canapé", "divan", "chat"])
    sofa, couch, cat = lesson_cards(lesson, str)
    assert [each.is_particular for each in (sofa, couch, cat)] == [True, True, False]
    assert [couch.check(word) for word in ("le divan", "divans", "canapé")] == ["right", "right", "inexact"]


@pytest.mark.parametrize(
    ("typed", "strictness", "recall", "fault"),
    [
        ("le fenetre", Strictness(), "right", "Mind the article: la fenêtre."),
        ("le fenêtre", Strictness(articles=True), "misspelt", "Mind the article: la fenêtre."),
        ("fenêtre", Strictness(articles=True), "misspelt", "The article is missing: la fenêtre."),
        ("une fenetre", Strictness(articles=True), "right", "Mind the accents: la fenêtre."),
        ("la fenetre", Strictness(accents=True), "misspelt", "Mind the accents: la fenêtre."),
        ("les fenêtres", Strictness(True, True), "right", None),
        ("la fenêtr", Strictness(), "misspelt", "Mind the spelling: la fenêtre."),
        ("la porte", Strictness(True, True), "wrong", None),
    ],
)
def test_articles_and_accents_count_when_asked_and_a_near_miss_says_why(typed, strictness, recall, fault):
    window = replace(card("window", "fr"), label="la fenêtre")
    assert window.marked(typed, strictness=strictness) == (recall, fault)


def test_in_a_german_set_only_german_is_right():
    lesson = room_lesson("de", entries=[Entry("die Katze", "cat"), Entry("rot", "red")])
    cat, red = lesson_cards(lesson, str)
    assert [cat.check(word) for word in ("die Katze", "katze", "cat")] == ["right", "right", "wrong"]
    assert cat.marked("der Katze", strictness=Strictness(articles=True)).recall == "misspelt"
    assert (red.language, red.picture) == ("de", "swatch:#e02424")
