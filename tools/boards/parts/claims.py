"""What the referee says of a board's parts: that this thing, at this place, has that part."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.boards.bundled import Board
from trainer.game.referee.places import plainest_first
from trainer.game.referee.senses import Senses
from trainer.game.ruling import Reason
from trainer.key import AnswerKey, Box, Thing
from trainer.words import Concept, load_lexicon


class Claim(NamedTuple):
    board: Board
    thing: str
    part: str
    # The thing's places, in the order in which they are shown.
    boxes: tuple[Box, ...]


def claims(board: Board, key: AnswerKey, depth: int = 1) -> list[Claim]:
    """For each word that counts only as a part or a material, the first `depth` things shown for it."""
    lexicon = load_lexicon()
    senses = Senses(key.sure_things, lexicon, "en", key.language).all
    found = []
    for sense in {s.concept.id: s for s in senses if s.reason in (Reason.PART, Reason.MATERIAL)}.values():
        places = plainest_first(sense.concept, sense.things, lexicon)
        for thing in list({thing.concept: thing for thing, _ in places}.values())[:depth]:
            boxes = tuple(dict.fromkeys(box for shown, box in places if box and shown is thing))
            found += [Claim(board, thing.concept, part, boxes) for part in _giving(sense.concept, thing)]
    return list(dict.fromkeys(found))


def _giving(word: Concept, thing: Thing) -> Iterator[str]:
    """The thing's own parts that make the word true: a leg for "limb"."""
    lexicon = load_lexicon()
    for part in lexicon[thing.concept].parts:
        if part not in thing.lacks and word.id in (part, *lexicon[part].kinds):
            yield part
