"""What is really in a board, for judging a model's findings."""

from collections.abc import Sequence

from trainer.key import AnswerKey, Box, Source, Thing
from trainer.words import Concept, load_lexicon


class Truth:
    def __init__(self, key: AnswerKey) -> None:
        self.things = [thing for thing in key.things if thing.source is Source.DRAWN]
        # The things put in as cut-outs, as against the scenery and what they hold or wear.
        self.objects = [thing for thing in self.things if getattr(thing, "role", "object") == "object"]
        self._by_word: dict[str, list[Thing]] = {}
        # The referee lets a look-alike pass ("mule" for the donkey), but it is not the right word.
        for thing in (thing for thing in self.things if not getattr(thing, "loose", False)):
            for word in _words(thing.concept):
                self._by_word.setdefault(word, []).append(thing)
        lexicon = load_lexicon()
        self._by_kind: dict[str, list[Thing]] = {}
        for thing in self.things:
            for kind in lexicon[thing.concept].kinds if thing.concept in lexicon else ():
                self._by_kind.setdefault(kind, []).append(thing)
        drawn = [concept for thing in self.things if (concept := lexicon.get(thing.concept))]
        self._implied = {other for concept in drawn for other in (concept.id, *concept.kinds, *concept.parts)}

    def hits(self, concept: str, box: Sequence[float]) -> list[Thing]:
        """The things that this finding is right about: it has their word, and its centre is on them."""
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        return [thing for thing in self.named(concept) if any(_holds(place, x, y) for place in thing.boxes)]

    def fills(self, concept: str, box: Sequence[float]) -> bool:
        """Whether the middle of the box is on the concept, or on a kind of it (a barn, for a building)."""
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        things = (*self.named(concept), *self._by_kind.get(concept, ()))
        return any(_holds(place, x, y) for thing in things for place in thing.boxes)

    def named(self, concept: str) -> list[Thing]:
        return self._by_word.get(_words(concept)[0], [])

    def shows(self, concept: str) -> bool:
        """Whether the word is true of the picture at all, as a name, a kind or a part."""
        return concept in self._implied or bool(self.named(concept))


def everyday_concepts() -> list[Concept]:
    """What a beginners' word list is made of."""
    return [c for c in load_lexicon() if c.difficulty <= 2 and not (c.general or c.part_only or c.adult)]


def _words(concept: str) -> list[str]:
    """Its everyday name, then its synonyms."""
    known = load_lexicon().get(concept)
    return [name.text for name in known.names["en"]] if known and known.names.get("en") else [concept]


def _holds(box: Box, x: float, y: float) -> bool:
    return box[0] <= x <= box[2] and box[1] <= y <= box[3]
