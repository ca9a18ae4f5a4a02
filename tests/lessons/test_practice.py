import pytest

from tests.store.samples import box_of, sample_key
from trainer.game import Referee
from trainer.key import AnswerKey, Thing
from trainer.lessons.practice import Flashcard, Memory, Recall, flashcards_of, waiting
from trainer.words import load_lexicon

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
