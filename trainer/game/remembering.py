"""Adding a word that won its dispute to the picture's key (K22), and taking it out again."""

from trainer.game.in_play import Spot
from trainer.game.turn import Entry
from trainer.game.value import Value
from trainer.key import AnswerKey, Box, Request, Thing, edits
from trainer.words import Language

# Half the side of the box that stands for a place that was only pointed at.
_REACH = 0.03


class Remembered(Value):
    """What the word changed: each thing before and after, and the key's requests before."""

    things: tuple[tuple[Thing | None, Thing], ...]
    requests: tuple[Request, ...]


def remember(key: AnswerKey, entry: Entry, language: Language) -> tuple[AnswerKey, Remembered]:
    place = entry.decision.place if entry.decision else None
    edited = edits.add(key, entry.word, None if place is None else outline(place), language=language)
    pairs = ((key.thing(thing.concept), thing) for thing in edited.things)
    changed = tuple((before, after) for before, after in pairs if before != after)
    return edited, Remembered(things=changed, requests=key.requests)


def forget(key: AnswerKey, remembered: Remembered) -> AnswerKey:
    """Other edits made since are kept, and so is the word if someone has edited it."""
    for before, after in remembered.things:
        if key.thing(after.concept) != after:
            continue
        things = [before if thing == after else thing for thing in key.things]
        asked = {old.word: old for old in remembered.requests if old.concept == after.concept}
        requests = [asked.get(request.word, request) for request in key.requests]
        key = key.replace(things=[thing for thing in things if thing], requests=requests)
    return key


def outline(place: Spot) -> Box:
    """A box as it is; a point as a small box around it."""
    left, top, right, bottom = place[0], place[1], place[-2], place[-1]
    if left < right and top < bottom:
        return left, top, right, bottom
    return max(0, left - _REACH), max(0, top - _REACH), min(1, left + _REACH), min(1, top + _REACH)
