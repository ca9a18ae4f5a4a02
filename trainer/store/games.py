"""Saved games. Every move is written at once, so a refresh or a restart loses nothing."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from trainer.errors import WordspotError
from trainer.game import Game, GameError, Phase
from trainer.game.second_look import is_open
from trainer.i18n import Message
from trainer.key import AnswerKey
from trainer.store import library
from trainer.store.database import StoreError, reading, transaction

Mode = Literal["solo", "table"]
# Spelt as in the index games_by_lesson, which SQLite would not use otherwise.
_LESSON = "CASE WHEN json_valid(notes) THEN json_extract(notes, '$.lesson') END"


class DamagedGameError(GameError):
    """A saved game cannot be read. `delete(error.game_id)` still removes it."""

    game_id: str


@dataclass(frozen=True)
class SavedGame:
    """A game, with the notes (any JSON) that its page keeps beside it."""

    id: str
    mode: Mode
    profile_id: int | None
    game: Game
    notes: Mapping[str, Any]
    created: float
    updated: float

    def changed(self, game: Game | None = None, **notes: Any) -> "SavedGame":
        return replace(self, game=self.game if game is None else game, notes={**self.notes, **notes})

    def key(self, picture: str | None = None) -> AnswerKey:
        """The key that this game uses for a picture, by default the current turn's."""
        picture = picture or self.game.turn.picture
        with reading() as db:
            row = db.execute(
                "SELECT key FROM game_keys WHERE game_id = ? AND picture = ?", (self.id, picture)
            ).fetchone()
        if row is None:
            return library.load_key(picture)
        with _naming(self.id, self.created):
            return _parsed_key(row["key"])

    def key_is_open(self) -> bool:
        """Whether the current turn's words get a second look (K23). A game's own keys are a lesson's."""
        return is_open(self.key(), of_lesson=self.game.turn.picture in self.own_keys())

    def own_keys(self) -> dict[str, AnswerKey]:
        """The keys that this game uses in place of the library's."""
        with reading() as db:
            rows = db.execute("SELECT picture, key FROM game_keys WHERE game_id = ?", (self.id,)).fetchall()
        with _naming(self.id, self.created):
            return {row["picture"]: _parsed_key(row["key"]) for row in rows}


def create(
    game: Game,
    mode: Mode,
    *,
    profile_id: int | None = None,
    notes: Mapping[str, Any] | None = None,
    keys: Mapping[str, AnswerKey] | None = None,
) -> SavedGame:
    now = time.time()
    saved = SavedGame(secrets.token_hex(8), mode, profile_id, game, dict(notes or {}), now, now)
    with transaction() as db:
        db.execute(
            "INSERT INTO games (id, mode, profile_id, state, notes, finished, created, updated)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (saved.id, mode, profile_id, *_columns(saved), now, now),
        )
        db.executemany(
            "INSERT INTO game_keys (game_id, picture, key) VALUES (?, ?, ?)",
            [(saved.id, picture, key.to_json()) for picture, key in (keys or {}).items()],
        )
    return saved


def find(game_id: str) -> SavedGame | None:
    with reading() as db:
        return _find(db, game_id)


def found_or_damaged(game_id: str) -> SavedGame | DamagedGameError | None:
    with reading() as db:
        row = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    return _saved_or_damaged(row) if row else None


def update(game_id: str, change: Callable[[SavedGame], SavedGame]) -> SavedGame:
    """Apply `change` to the game as it is now, with no other browser's move in between.

    `change` may read the store but not write to it.
    """
    with transaction() as db:
        before = _find(db, game_id)
        if before is None:
            raise StoreError(Message("game.gone"))
        after = change(before)
        if after == before:
            return before
        after = replace(after, updated=time.time())
        db.execute(
            "UPDATE games SET state = ?, notes = ?, finished = ?, updated = ? WHERE id = ?",
            (*_columns(after), after.updated, game_id),
        )
    return after


def recent(
    *, mode: Mode | None = None, profile_id: int | None = None, finished: bool | None = None, limit: int = -1
) -> list[SavedGame]:
    """The last played first. A filter left at None lets every game through, except a damaged one."""
    with reading() as db:
        rows = db.execute(
            "SELECT * FROM games WHERE (:mode IS NULL OR mode = :mode)"
            " AND (:profile IS NULL OR profile_id = :profile) AND (:done IS NULL OR finished = :done)"
            " ORDER BY updated DESC, rowid DESC LIMIT :limit",
            {"mode": mode, "profile": profile_id, "done": finished, "limit": limit},
        ).fetchall()
    return [saved for saved in map(_saved_or_damaged, rows) if isinstance(saved, SavedGame)]


def of_lesson(lesson_id: str) -> list[SavedGame | DamagedGameError]:
    """The last played first."""
    with reading() as db:
        rows = db.execute(
            f"SELECT * FROM games WHERE {_LESSON} = ? ORDER BY updated DESC, rowid DESC", (lesson_id,)
        ).fetchall()
    return list(map(_saved_or_damaged, rows))


def delete(game_id: str) -> None:
    with transaction() as db:
        db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def _find(db: sqlite3.Connection, game_id: str) -> SavedGame | None:
    row = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    return _saved(row) if row else None


def _columns(saved: SavedGame) -> tuple[str, str, bool]:
    return saved.game.to_json(), json.dumps(saved.notes), saved.game.phase is Phase.OVER


def _saved(row: sqlite3.Row) -> SavedGame:
    with _naming(row["id"], row["created"]):
        game, notes = _parsed_game(row["state"]), dict(json.loads(row["notes"]))
    return SavedGame(row["id"], row["mode"], row["profile_id"], game, notes, row["created"], row["updated"])


def _saved_or_damaged(row: sqlite3.Row) -> SavedGame | DamagedGameError:
    try:
        return _saved(row)
    except DamagedGameError as error:
        return error


@contextmanager
def _naming(game_id: str, created: float) -> Iterator[None]:
    """Says which game it is that cannot be read."""
    try:
        yield
    except (WordspotError, ValueError, TypeError) as fault:
        why = fault if isinstance(fault, WordspotError) else Message("damaged.game_notes")
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(created))
        error = DamagedGameError(Message("damaged.game", when=when, why=why))
        error.game_id = game_id
        raise error from fault


@lru_cache(maxsize=512)
def _parsed_game(text: str) -> Game:
    return Game.from_json(text)


@lru_cache(maxsize=32)
def _parsed_key(text: str) -> AnswerKey:
    """The same object for the same text, so that its referee is built once."""
    return AnswerKey.from_json(text)
