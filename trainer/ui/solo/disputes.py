"""The AI's vote in a solo dispute (K22), and adding a word to the key afterwards."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from trainer.errors import WordspotError
from trainer.files import locked
from trainer.game import Entry, remembering
from trainer.game.in_play import Spot
from trainer.key import AnswerKey
from trainer.store import library
from trainer.store.games import SavedGame
from trainer.ui.translations import said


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
        return Opinion(Sight.NO_MODEL, place, said(error))
    if look.seen:
        return Opinion(Sight.SEEN, look.box or place)
    return Opinion(Sight.NOT_SEEN if look.known else Sight.UNKNOWN_WORD, place)


def remember(saved: SavedGame, entry: Entry) -> dict[str, Any]:
    """Put a word that won its dispute in the picture's key. Returns, as JSON, what `forget` needs."""
    picture = library.get(saved.game.turn.picture)
    with locked("library"):
        key = library.load_key(picture.id) if picture.has_key else saved.key()
        edited, remembered = remembering.remember(key, entry, saved.game.options.language)
        library.save_key(picture.id, edited)
    return remembered.model_dump(mode="json")


def forget(saved: SavedGame, remembered: dict[str, Any]) -> None:
    picture = library.get(saved.game.turn.picture)
    changes = remembering.Remembered(**remembered)
    key = library.change_key(picture.id, lambda key: remembering.forget(key, changes))
    if picture.bundled_key and key == AnswerKey.load(picture.bundled_key):
        library.reset_key(picture.id)
