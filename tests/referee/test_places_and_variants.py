import pytest

from tests.referee.test_keys import thing
from trainer.game import Reason, Referee
from trainer.key import AnswerKey

SMALL, LARGE, HUGE = (0.1, 0.1, 0.15, 0.15), (0.3, 0.3, 0.5, 0.5), (0.5, 0.5, 1.0, 1.0)


def shown(word, *things):
    (ruling,) = Referee(AnswerKey(things=things)).judge(None, [word])
    return ruling.places_to_show, ruling.explanation


def test_k15_a_part_is_shown_on_its_largest_whole_and_the_reason_names_that_one():
    things = thing("cat", boxes=[SMALL]), thing("dog", boxes=[SMALL, LARGE])
    assert shown("tail", *things) == ((LARGE,), "A tail is part of the dog.")
    assert shown("dog", *things)[0] == (SMALL, LARGE)


def test_k15_a_part_is_not_shown_on_a_drawing_that_lacks_it_nor_on_a_borrowed_box():
    tail = Referee(AnswerKey.from_names(["cat"])).judge(None, ["tail"])[0].concept
    things = (
        thing("cat", boxes=[HUGE], lacks=[tail]),
        thing("horse", boxes=[HUGE], role="detail"),
        thing("dog", boxes=[SMALL, LARGE], objects=1),
    )
    assert shown("tail", *things)[0] == (SMALL,)


@pytest.mark.parametrize(
    ("name", "words"), [("musical note", ["musical note", "music note"]), ("boy", ["human", "human being"])]
)
def test_k16_a_name_and_its_longer_form_are_one_word(name, words):
    referee = Referee(AnswerKey.from_names([name]))
    first, second = referee.judge(None, words)
    assert (first.accepted, second.reason) == (True, Reason.REPEAT)
    assert len([answer for answer in referee.answers() if answer.word in words]) == 1


def test_k9_synonyms_stay_two_words():
    assert all(r.accepted for r in Referee(AnswerKey.from_names(["sofa"])).judge(None, ["sofa", "settee"]))
