"""Named profiles. There are no accounts: anyone at the screen can choose any of them."""

import sqlite3
import time
import unicodedata
from dataclasses import dataclass

from trainer.i18n import Message
from trainer.store.database import StoreError, reading, transaction

MAX_NAME = 30


class NameTakenError(StoreError):
    """Another profile has that name."""


@dataclass(frozen=True)
class Profile:
    """The guest's name is empty."""

    id: int
    name: str


def everyone() -> list[Profile]:
    """The guest, who always exists, then the others by name."""
    with reading() as db:
        found = _everyone(db)
    if found and not found[0].name:
        return found
    with transaction() as db:
        db.execute("INSERT OR IGNORE INTO profiles (name, created) VALUES ('', ?)", (time.time(),))
        return _everyone(db)


def create(name: str) -> Profile:
    with transaction() as db:
        name = _free_name(db, name)
        row = db.execute("INSERT INTO profiles (name, created) VALUES (?, ?)", (name, time.time()))
        return Profile(row.lastrowid or 0, name)


def rename(profile_id: int, name: str) -> None:
    """Naming the guest keeps its games under that name, and a new guest takes its place."""
    with transaction() as db:
        name = _free_name(db, name, profile_id)
        db.execute("UPDATE profiles SET name = ? WHERE id = ?", (name, profile_id))


def delete(profile_id: int) -> None:
    """With its games, its progress and its practice."""
    with transaction() as db:
        db.execute("DELETE FROM profiles WHERE id = ?", (profile_id,))


def _everyone(db: sqlite3.Connection) -> list[Profile]:
    found = [Profile(row["id"], row["name"]) for row in db.execute("SELECT id, name FROM profiles")]
    return sorted(found, key=lambda profile: _plain(profile.name))


def _free_name(db: sqlite3.Connection, name: str, owner: int | None = None) -> str:
    name = " ".join(name.split())
    if not 1 <= len(name) <= MAX_NAME:
        raise StoreError(Message("profiles.name_length", most=MAX_NAME))
    if any(_plain(other.name) == _plain(name) and other.id != owner for other in _everyone(db)):
        raise NameTakenError(Message("profiles.name_taken", name=name))
    return name


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKD", name).casefold()
