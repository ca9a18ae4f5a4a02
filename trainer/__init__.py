"""Wordspot: answer keys from pictures, a referee for typed words, and lessons."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from trainer.boards.composing import compose_board
    from trainer.errors import WordspotError
    from trainer.game import Referee, Ruling, Verdict, score_turn
    from trainer.key import AnswerKey
    from trainer.picture import load_picture
    from trainer.vision import build_key
    from trainer.words import read_word_list

__all__ = [
    "AnswerKey",
    "Referee",
    "Ruling",
    "Verdict",
    "WordspotError",
    "build_key",
    "compose_board",
    "load_picture",
    "read_word_list",
    "score_turn",
]

# Imported on first use, so that judging a word does not wait for the picture libraries.
_HOMES = {
    "AnswerKey": "trainer.key",
    "Referee": "trainer.game",
    "Ruling": "trainer.game",
    "Verdict": "trainer.game",
    "WordspotError": "trainer.errors",
    "build_key": "trainer.vision",
    "compose_board": "trainer.boards.composing",
    "load_picture": "trainer.picture",
    "read_word_list": "trainer.words",
    "score_turn": "trainer.game",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'trainer' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
