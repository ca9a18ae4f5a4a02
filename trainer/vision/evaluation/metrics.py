"""How right a model is on boards whose contents are known."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from trainer.key import AnswerKey, Outcome, Status, Thing
from trainer.vision.fitting.truth import Truth, everyday_concepts
from trainer.words import load_lexicon


@dataclass(frozen=True)
class Share:
    right: int = 0
    out_of: int = 0

    @classmethod
    def of(cls, results: Iterable[object]) -> Self:
        marks = [bool(result) for result in results]
        return cls(sum(marks), len(marks))

    def __add__(self, other: "Share") -> "Share":
        return Share(self.right + other.right, self.out_of + other.out_of)

    def __str__(self) -> str:
        return f"{self.right / self.out_of:.2f} ({self.right}/{self.out_of})" if self.out_of else "-"


def precision(things: Sequence[Thing], truth: Truth) -> Share:
    """Sure things with the right word and the centre of their first box on the thing."""
    return Share.of(
        truth.hits(thing.concept, thing.boxes[0]) for thing in things if thing.status is Status.SURE
    )


def recall(things: Sequence[Thing], truth: Truth) -> Share:
    """The board's different objects that a sure thing is right about."""
    sure = (thing for thing in things if thing.status is Status.SURE)
    found = {hit.concept for thing in sure for hit in truth.hits(thing.concept, thing.boxes[0])}
    return Share.of(thing.concept in found for thing in truth.objects)


def absent_words(shows: Callable[[str], bool]) -> list[str]:
    """The everyday words that are true of the picture in none of their senses."""
    lexicon, everyday = load_lexicon(), {concept.word() for concept in everyday_concepts()}
    return [word for word in sorted(everyday) if not any(shows(c.id) for c in lexicon.lookup(word))]


def teachers_list(truth: Truth, random: Random, ask: Callable[[list[str]], AnswerKey]) -> tuple[Share, Share]:
    """How many are found of ten of the board's objects, and of ten absent everyday words."""
    present = random.sample(sorted({thing.word for thing in truth.objects}), 10)
    return found_apart(present, random.sample(absent_words(truth.shows), 10), ask)


def found_apart(
    present: Sequence[str], absent: Sequence[str], ask: Callable[[list[str]], AnswerKey]
) -> tuple[Share, Share]:
    """Never one figure: a model that finds nothing would get half of it."""
    found = {r.word for r in ask([*present, *absent]).requests if r.outcome is Outcome.FOUND}
    return Share.of(word in found for word in present), Share.of(word in found for word in absent)


def pointed_claims(
    truth: Truth, random: Random, accepts: Callable[[str, tuple[float, float]], bool], count: int
) -> tuple[Share, Share]:
    """Accepted claims at the centres of objects: their own words, and the words of things elsewhere."""
    lexicon, true, false = load_lexicon(), [], []
    for thing in random.sample(truth.objects, min(count, len(truth.objects))):
        left, top, right, bottom = box = thing.boxes[0]
        centre = ((left + right) / 2, (top + bottom) / 2)
        there = [lexicon[other.concept] for other in truth.things if truth.hits(other.concept, box)]
        true_here = {id_ for concept in there for id_ in (concept.id, *concept.kinds, *concept.parts)}
        elsewhere = [
            o.word for o in truth.objects if not any(c.id in true_here for c in lexicon.lookup(o.word))
        ]
        true.append(accepts(thing.word, centre))
        false.append(accepts(random.choice(elsewhere), centre))
    return Share.of(true), Share.of(false)
