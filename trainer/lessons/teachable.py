"""Which boxes of a key can illustrate a word: those that show the thing plainly, as their main subject.

A look-alike, a sliver, or a part that has only its whole's box counts in a game, but teaches nothing.
"""

from collections.abc import Container, Mapping

import numpy as np
from numpy.typing import NDArray

from trainer.key import AnswerKey, Box, Source, Status, Thing
from trainer.words import Concept, load_lexicon

# Two boxes frame the same place when they share this much of the area that they cover together.
_SAME_PLACE = 0.6
# As fractions of the picture's longer side.
_THINNEST, _SMALLEST_PIECE = 0.006, 0.02
_MOST_SLENDER = 3
# Scenery with this much of its box taken by other things is their background. An object can bear more.
_MOST_COVERED, _MOST_HIDDEN = 0.25, 0.35
# A piece that lies this far inside a whole object's box has been cut out of it by guesswork.
_WITHIN = 0.9
_GRID = 12
# A unicorn may be called a horse, and a rubber duck a duck, but neither shows what the word means.
_MAKE_BELIEVE = ("fantasy", "toys")
# Words that any of their kinds can illustrate. Most cannot be: an hourglass is no picture of "clock".
_FAMILIES = frozenset(
    f"{name}.n.01"
    for name in (
        *("animal", "bird", "boat", "building", "butterfly", "cat", "dog", "fish", "flower", "insect"),
        *("snake", "tree", "edible_fruit", "vegetable", "beverage", "clothing", "furniture", "tool"),
        *("vehicle", "musical_instrument", "mammal", "reptile", "dessert", "food"),
    )
)


def own_boxes(key: AnswerKey, concepts: Container[str] | None = None) -> dict[str, tuple[Box, ...]]:
    """The plain boxes of the key's own things, or of those asked for."""
    scene = _Scene(key)
    return {t.concept: scene.plain(t) for t in key.sure_things if concepts is None or t.concept in concepts}


def plain_boxes(key: AnswerKey) -> dict[str, tuple[Box, ...]]:
    """By concept, best first. A general word ("dog") borrows from its kinds (dalmatian)."""
    lexicon, own = load_lexicon(), own_boxes(key)
    places: dict[str, tuple[Box, ...]] = {}
    wholes = (lexicon.get(thing.concept) for thing in key.sure_things if thing.role == "object")
    for known in sorted(filter(None, wholes), key=lambda known: known.difficulty):
        for kind in known.kinds:
            if _illustrates(known, lexicon[kind]):
                places[kind] = tuple(dict.fromkeys(places.get(kind, ()) + own[known.id]))
    for thing in key.things:
        if own.get(thing.concept):
            places[thing.concept] = own[thing.concept]
        elif thing.status is Status.REJECTED and thing.source is Source.PERSON:
            places.pop(thing.concept, None)
    return {concept: boxes for concept, boxes in places.items() if boxes}


def apart(boxes: Mapping[str, tuple[Box, ...]], key: AnswerKey) -> dict[str, tuple[Box, ...]]:
    """The concepts that can each have a place of their own, with that place first.

    Whole things are served first, and a general word takes what is left. What a person placed always stays.
    """
    things = {thing.concept: thing for thing in key.sure_things}

    def claim(concept: str) -> tuple[bool, int, int]:
        thing = things.get(concept)
        by_hand = thing is not None and thing.source is Source.PERSON
        return not by_hand, prominence(thing) if thing else 3, len(boxes[concept])

    owners = {box: thing.concept for thing in things.values() for box in _wholes(thing)}
    taken: list[Box] = []
    placed = {}
    for concept in sorted(boxes, key=claim):
        # Beside "fish", a second fish is no picture of "animal".
        spoken_for = {owners[box] for box in taken if box in owners} - {concept}
        own = concept in things and set(boxes[concept]) <= set(things[concept].boxes)
        open_ = (box for box in boxes[concept] if own or owners.get(box) not in spoken_for)
        if free := next((box for box in open_ if not any(same_place(box, other) for other in taken)), None):
            taken.append(free)
            placed[concept] = tuple(dict.fromkeys((free, *boxes[concept])))
        elif concept in things and things[concept].source is Source.PERSON:
            placed[concept] = boxes[concept]
    return placed


def is_jostled(box: Box, key: AnswerKey) -> bool:
    """Whether other objects reach so far into the box that it makes a poor card: a carrot in a heap."""
    others = (other for thing in key.things for other in _wholes(thing) if other != box)
    shared = (common for other in others if (common := _common_area(box, other)) < _WITHIN * area(box))
    return sum(shared) > _MOST_COVERED * area(box)


def prominence(thing: Thing) -> int:
    """0 for a whole object; more for what a board's key calls scenery, or a detail of something else."""
    return ("object", "scenery", "detail").index(thing.role)


def is_drawn(thing: Thing) -> bool:
    """Whether it came from a board, though a person may have confirmed it since."""
    return thing.source is Source.DRAWN or thing.objects is not None


def same_place(one: Box, other: Box) -> bool:
    common = _common_area(one, other)
    return one == other or (common > 0 and common >= _SAME_PLACE * (area(one) + area(other) - common))


def _common_area(one: Box, other: Box) -> float:
    width = min(one[2], other[2]) - max(one[0], other[0])
    return width * max(0.0, min(one[3], other[3]) - max(one[1], other[1])) if width > 0 else 0.0


def area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _illustrates(concept: Concept, kind: Concept) -> bool:
    """An alarm clock shows "clock", by its very name, and a poodle "dog"."""
    named_after = concept.word().endswith(f" {kind.word()}")
    return kind.theme == concept.theme and (named_after or kind.id in _FAMILIES)


def _wholes(thing: Thing) -> tuple[Box, ...]:
    return thing.boxes[: thing.objects] if thing.role == "object" else ()


class _Scene:
    def __init__(self, key: AnswerKey) -> None:
        size = key.picture
        longer = max(size.width, size.height) if size else 1
        self._scale = (size.width / longer, size.height / longer) if size else (1, 1)
        self._drawn = [(thing, box) for thing in key.sure_things if not thing.loose for box in thing.boxes]
        self._boxes = np.array([box for _, box in self._drawn]).reshape(-1, 4)
        self._areas = np.array([area(box) for _, box in self._drawn])
        self._solid = np.array([thing.role != "detail" for thing, _ in self._drawn], dtype=bool)
        self._whole = np.array([box in _wholes(thing) for thing, box in self._drawn], dtype=bool)

    def plain(self, thing: Thing) -> tuple[Box, ...]:
        if thing.objects:
            wholes = thing.boxes[: thing.objects]
            return wholes if thing.source is Source.PERSON else self._in_the_clear(thing, wholes)
        if thing.source is Source.PERSON and not is_drawn(thing):
            return thing.boxes
        # A board's details have only their whole's box, or a band of it.
        guessed = thing.loose or (is_drawn(thing) and thing.role == "detail")
        return () if guessed else tuple(box for box in thing.boxes if self._shows(thing, box))

    def _in_the_clear(self, thing: Thing, boxes: tuple[Box, ...]) -> tuple[Box, ...]:
        """Not the goal that a penguin stands in."""
        concept = load_lexicon().get(thing.concept)
        if concept is None or concept.theme == "body":
            return boxes
        clear = []
        for box in boxes:
            smaller = self._whole & (self._areas < area(box)) & (self._shared(box) > 0.5 * self._areas)
            if not smaller.any() or self._covered(thing, box, smaller) <= _MOST_HIDDEN:
                clear.append(box)
        return tuple(clear)

    def _shared(self, box: Box) -> NDArray[np.float64]:
        """The area that the box has in common with each of the key's."""
        sides = np.minimum(self._boxes[:, 2:], box[2:]) - np.maximum(self._boxes[:, :2], box[:2])
        shared: NDArray[np.float64] = sides.clip(0).prod(axis=1)
        return shared

    def _shows(self, thing: Thing, box: Box) -> bool:
        short, long = sorted(((box[2] - box[0]) * self._scale[0], (box[3] - box[1]) * self._scale[1]))
        if short < _THINNEST:
            return False
        shared = self._shared(box)
        alike = shared >= _SAME_PLACE * (self._areas + area(box) - shared)
        rivals = [self._drawn[at][0] for at in np.flatnonzero(alike) if self._drawn[at][0] is not thing]
        if any(_outranks(rival, thing) for rival in rivals):
            return False
        if thing.role == "object":
            return True
        concept = load_lexicon().get(thing.concept)
        if (concept and concept.material) or short < _SMALLEST_PIECE or long > _MOST_SLENDER * short:
            return False
        around = self._whole & (shared >= _WITHIN * area(box))
        if around.any() and is_drawn(thing):
            return False
        inside = (self._whole & ~around & (shared > 0)) | (
            self._solid & ~alike & (shared > 0.5 * self._areas)
        )
        return self._covered(thing, box, inside) <= _MOST_COVERED

    def _covered(self, thing: Thing, box: Box, inside: NDArray[np.bool_]) -> float:
        """The share of the box that things other than its own parts take."""
        concept = load_lexicon().get(thing.concept)
        own = {thing.concept, *(concept.parts if concept else ())}
        others = self._boxes[[at for at in np.flatnonzero(inside) if self._drawn[at][0].concept not in own]]
        steps = (np.arange(_GRID) + 0.5) / _GRID
        xs, ys = box[0] + steps * (box[2] - box[0]), box[1] + steps * (box[3] - box[1])
        across = (others[:, :1] <= xs) & (xs <= others[:, 2:3])
        down = (others[:, 1:2] <= ys) & (ys <= others[:, 3:])
        return float((across[:, :, None] & down[:, None, :]).any(axis=0).mean())


def _outranks(rival: Thing, thing: Thing) -> bool:
    """Whether a box that both have is the rival's, and the thing is only on it, in it or like it."""
    lexicon = load_lexicon()
    whole, concept = lexicon.get(rival.concept), lexicon.get(thing.concept)
    if whole is None or concept is None:
        return prominence(rival) < prominence(thing)
    if thing.role == "scenery" and is_drawn(thing) and rival.role != "detail":
        # One piece of scenery under two names: only the more exact one surely says what was drawn.
        return whole.id not in concept.kinds
    if concept.id in whole.kinds:
        return whole.theme in _MAKE_BELIEVE and concept.theme != whole.theme
    if whole.id in concept.kinds:
        return False
    if prominence(rival) != prominence(thing):
        return prominence(rival) < prominence(thing)
    imitation = whole.theme in _MAKE_BELIEVE and concept.theme not in _MAKE_BELIEVE
    part = concept.id in whole.parts or (concept.part_only and not whole.part_only)
    return part or (imitation and is_drawn(thing))
