import torch

from tools.art.guess import best_guesses, is_named
from trainer.boards.art import all_drawings, drawing
from trainer.vision.safety import APE, PERSON
from trainer.words import load_lexicon


def concepts(*ids):
    return [load_lexicon()[id_] for id_ in ids]


def is_a(id_, kind):
    return kind in (id_, *load_lexicon()[id_].kinds)


def test_every_drawing_has_a_guess_in_the_lexicon():
    lexicon = load_lexicon()
    assert [one.id for one in all_drawings() if not one.guess or one.guess.concept not in lexicon] == []


def test_the_guesses_are_often_right_and_sometimes_wrong():
    right = sum(is_a(one.guess.concept, one.concept) for one in all_drawings())
    assert 0.4 < right / len(all_drawings()) < 0.9


def test_no_person_was_taken_for_an_ape():
    people = [one for one in all_drawings() if any(is_a(id_, PERSON) for id_ in (one.concept, *one.shows))]
    assert people
    assert [one.id for one in people if is_a(one.guess.concept, APE)] == []


def test_a_guess_is_never_a_category_or_an_insult():
    words = concepts("animal.n.01", "gorilla.n.01", "cook.n.01", "kettle.n.01")
    [guess] = best_guesses(words, torch.tensor([[9.0, 8.0, 2.0, 2.0]]))
    assert guess == ("cook.n.01", 0.5)


def test_a_kind_names_a_drawing_and_a_look_alike_does_not():
    assert is_named(drawing("dog.n.01"), concepts("poodle.n.01"))
    assert not is_named(drawing("dog.n.01"), concepts("wolf.n.01"))
