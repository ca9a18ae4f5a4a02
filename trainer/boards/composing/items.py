"""A thing to place, and the sets of words by which a setting says what belongs in it."""

from dataclasses import dataclass
from functools import cache, cached_property

from trainer.boards.art import Drawing, Place
from trainer.boards.engine.keying import meanings
from trainer.boards.engine.shapes import split_words
from trainer.words import Concept

_TOO_BIG_FOR_A_SHELF = 70  # centimetres
_HEAD_ALONE = 55  # a bust no larger than this has no shoulders


@dataclass(frozen=True)
class Item:
    """`concept` is what the drawing stands for here. A listed one must be large and in view."""

    concept: Concept
    drawing: Drawing
    listed: bool = False

    @cached_property
    def ids(self) -> frozenset[str]:
        """Everything that it is."""
        return frozenset((self.concept.id, self.drawing.concept, *self.concept.kinds))

    @property
    def place(self) -> Place:
        place = self.drawing.place
        bulky = place is Place.TABLE and self.drawing.size >= _TOO_BIG_FOR_A_SHELF
        return Place.GROUND if bulky or place is Place.BUST else place

    @property
    def centimetres(self) -> float:
        """A bust is given a body."""
        if self.drawing.place is not Place.BUST:
            return self.drawing.size
        return min(175, self.drawing.size * 3.3)


def is_head(drawing: Drawing) -> bool:
    return drawing.size <= _HEAD_ALONE


def is_among(item: Item, words: str) -> bool:
    """`words` are written as in a scene. A general one takes in its kinds, and `*food` a whole theme."""
    ids, themes = _parsed(words)
    return item.concept.theme in themes or not item.ids.isdisjoint(ids)


@cache
def concepts_of(words: str) -> tuple[Concept, ...]:
    named = (meanings(word) for word in split_words(words) if not word.startswith("*"))
    return tuple(found[0] for found in named if found)


@cache
def _parsed(words: str) -> tuple[frozenset[str], frozenset[str]]:
    themes = frozenset(word[1:] for word in split_words(words) if word.startswith("*"))
    return frozenset(concept.id for concept in concepts_of(words)), themes
