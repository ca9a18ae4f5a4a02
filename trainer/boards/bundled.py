"""The boards that come with Wordspot."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from trainer.files import bundled
from trainer.key.answer_key import AnswerKey
from trainer.words import Language


@dataclass(frozen=True)
class Board:
    """A picture, and the file of its complete key."""

    name: str
    picture: Path
    key: Path

    def title(self, language: Language = "en") -> str:
        return _titles(self.key).get(language, self.name.capitalize())

    def load_key(self) -> AnswerKey:
        return AnswerKey.load(self.key)


def bundled_boards() -> list[Board]:
    """Every bundled board, in the order of their names."""
    pictures = sorted(bundled("images").glob("*.jpg"))
    boards = (Board(picture.stem, picture, picture.with_suffix(".json")) for picture in pictures)
    return [board for board in boards if board.key.is_file()]


def board_of(data: bytes) -> Board | None:
    """The board whose picture is exactly these bytes."""
    same_size = (board for board in bundled_boards() if board.picture.stat().st_size == len(data))
    return next((board for board in same_size if board.picture.read_bytes() == data), None)


@cache
def _titles(key: Path) -> dict[str, str]:
    # A menu lists every title: checking each whole key for that would be slow.
    try:
        return dict(json.loads(key.read_bytes())["titles"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}  # load_key names the fault
