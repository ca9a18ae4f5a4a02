"""The AI's vote in a solo dispute (K22), and adding a word to the key afterwards."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.errors import WordspotError
from trainer.game import Entry
from trainer.game.in_play import Spot
from trainer.i18n import say
from trainer.key import edits
from trainer.store import library
from trainer.store.games import SavedGame
from trainer.ui.translations import language

# Half the side of the box that stands for a place that was only pointed at.
_REACH = 0.03


class Sight(StrEnum):
    SEEN = "seen"
    NOT_SEEN = "not_seen"
    UNKNOWN_WORD = "word_unknown_to_model"
    NO_MODEL = "no_model"


@dataclass(frozen=True)
class Opinion:
    sight: Sight
    place: Spot
    cause: str = ""


def ai_opinion(saved: SavedGame, word: str, place: Spot) -> Opinion:
    """What the AI sees at the place. It is told neither whose word this is nor the score."""
    game = saved.game
    if game.ai_sees(saved.key(), word, place):
        return Opinion(Sight.SEEN, place)
    from trainer import vision  # only now, so that playing never waits for it

    path = library.get(game.turn.picture).path
    try:
        look = vision.second_look(path, word, place, language=game.options.language)
    except WordspotError as error:
        return Opinion(Sight.NO_MODEL, place, say(error, language()))
    if look.seen:
        return Opinion(Sight.SEEN, look.box or place)
    return Opinion(Sight.NOT_SEEN if look.known else Sight.UNKNOWN_WORD, place)


def remember(saved: SavedGame, entry: Entry) -> None:
    """Put a word that won its dispute in the picture's key, so that it counts from now on."""
    picture = library.get(saved.game.turn.picture)
    key = library.load_key(picture.id) if picture.has_key else saved.key()
    place = entry.decision.place if entry.decision else None
    box = None if place is None else outline(place)
    library.save_key(picture.id, edits.add(key, entry.word, box, language=saved.game.options.language))


def outline(place: Spot) -> tuple[float, float, float, float]:
    """A box as it is; a point as a small box around it."""
    left, top, right, bottom = place[0], place[1], place[-2], place[-1]
    if left < right and top < bottom:
        return left, top, right, bottom
    return max(0, left - _REACH), max(0, top - _REACH), min(1, left + _REACH), min(1, top + _REACH)
