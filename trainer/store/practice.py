"""Words to practise: each profile's missed ones, and sets made from lessons."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from trainer.i18n import Message
from trainer.lessons import Lesson
from trainer.lessons.illustrations import is_source
from trainer.lessons.practice import Flashcard, Memory, Recall, lesson_cards, waiting
from trainer.store import lesson_pictures, library
from trainer.store.database import StoreError, reading, transaction


@dataclass(frozen=True)
class Deck:
    """One profile's words from one source, by id. A word never asked has no memory."""

    cards: dict[int, Flashcard]
    memories: dict[int, Memory | None]

    def waiting(self, now: float) -> list[int]:
        return waiting(self.memories, now)

    @property
    def next_due(self) -> float | None:
        return min((memory.due for memory in self.memories.values() if memory), default=None)


def deck(profile_id: int, set_id: str | None = None) -> Deck:
    """A set or, with none, the profile's missed words; less those whose picture has been removed."""
    with reading() as db:
        rows = db.execute(
            "SELECT words.*, card FROM practice_words AS words"
            " LEFT JOIN practice_memory AS memory ON word_id = id AND memory.profile_id = :profile"
            " WHERE (set_id = :set OR (:set IS NULL AND words.profile_id = :profile))"
            " AND (word_id IS NULL OR card IS NOT NULL) ORDER BY id",
            {"profile": profile_id, "set": set_id},
        ).fetchall()
    pictures = {picture.id for picture in library.pictures()}
    rows = [row for row in rows if row["picture"] in pictures or is_source(row["picture"])]
    return Deck(
        {row["id"]: _flashcard(row) for row in rows},
        {row["id"]: Memory(row["card"]) if row["card"] else None for row in rows},
    )


def review(profile_id: int, word_id: int, recall: Recall, now: float) -> Memory:
    with transaction() as db:
        row = db.execute(
            "SELECT card FROM practice_memory WHERE profile_id = ? AND word_id = ?", (profile_id, word_id)
        ).fetchone()
        memory = Memory.after(Memory(row["card"]) if row and row["card"] else None, recall, now)
        db.execute("REPLACE INTO practice_memory VALUES (?, ?, ?)", (profile_id, word_id, memory.state))
    return memory


def put_away(profile_id: int, word_id: int) -> None:
    """The profile is not asked this word again."""
    with transaction() as db:
        db.execute("REPLACE INTO practice_memory VALUES (?, ?, NULL)", (profile_id, word_id))


def add_missed(db: sqlite3.Connection, profile_id: int, cards: Iterable[Flashcard], most: int) -> None:
    """Within the caller's transaction, adds the first cards that the profile does not have yet."""
    added = 0
    for card in cards:
        if added < most:
            added += _insert(db, card, profile_id=profile_id)


def sets() -> dict[str, str]:
    """Their titles by id, the latest first."""
    with reading() as db:
        return dict(db.execute("SELECT id, title FROM practice_sets ORDER BY added DESC").fetchall())


def add_set(lesson: Lesson) -> str:
    """Returns the set's id. The same words under the same title give the same set, with its schedules."""
    cards = lesson_cards(lesson, cache(lambda index: lesson_pictures.in_library(lesson.pictures[index]).id))
    if not cards:
        raise StoreError(Message("practice.nothing_pictured"))
    contents = json.dumps([lesson.title, lesson.taught_language, sorted(card.concept for card in cards)])
    set_id = hashlib.sha256(contents.encode()).hexdigest()[:16]
    with transaction() as db:
        db.execute(
            "INSERT OR IGNORE INTO practice_sets VALUES (?, ?, ?)", (set_id, lesson.title, time.time())
        )
        for card in cards:
            if not _insert(db, card, set_id=set_id):
                db.execute(
                    "UPDATE practice_words SET word = ?, label = ?, meaning = ?, picture = ?, box = ?"
                    " WHERE set_id = ? AND concept = ?",
                    (*_contents(card), set_id, card.concept),
                )
    return set_id


def delete_set(set_id: str) -> None:
    with transaction() as db:
        db.execute("DELETE FROM practice_sets WHERE id = ?", (set_id,))


def _insert(
    db: sqlite3.Connection, card: Flashcard, *, profile_id: int | None = None, set_id: str | None = None
) -> int:
    return db.execute(
        "INSERT OR IGNORE INTO practice_words"
        " (profile_id, set_id, language, concept, word, label, meaning, picture, box)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (profile_id, set_id, card.language, card.concept, *_contents(card)),
    ).rowcount


def _contents(card: Flashcard) -> tuple[str, ...]:
    return card.word, card.label, card.meaning, card.picture, json.dumps(card.box)


def _flashcard(row: sqlite3.Row) -> Flashcard:
    left, top, right, bottom = json.loads(row["box"])
    texts = {name: row[name] for name in ("language", "concept", "word", "label", "meaning", "picture")}
    return Flashcard(**texts, box=(left, top, right, bottom))
