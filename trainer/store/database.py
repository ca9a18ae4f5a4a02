"""The SQLite file: opening it, and bringing it up to the current schema.

Each file in migrations/ is one step, and `PRAGMA user_version` counts the steps taken.
To change the schema add a file; a released one is never edited.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from trainer.errors import WordspotError
from trainer.files import cause, home
from trainer.i18n import Message

_BUSY_SECONDS = 30


class StoreError(WordspotError):
    """Something kept in the data folder cannot be found, read or written."""


def database_path() -> Path:
    return home() / "wordspot.sqlite"


def schema_version() -> int:
    return len(_migrations())


@contextmanager
def reading() -> Iterator[sqlite3.Connection]:
    """A connection of the caller's own, since every browser runs in its own thread."""
    path = database_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)) as db:
            db.row_factory = sqlite3.Row
            if _version(db) != schema_version():
                _migrate(db)
            db.execute("PRAGMA foreign_keys = ON")
            yield db
    except sqlite3.OperationalError as error:
        raise StoreError(Message("database.unusable", name=path, english=error)) from error
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:
            raise  # a broken constraint is the caller's to explain
        raise StoreError(Message("database.damaged", name=path)) from error
    except OSError as error:
        name = error.filename or path
        raise StoreError(Message("database.unreachable", name=name, why=cause(error))) from error


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """All of the changes or none, with no other writer in between. Transactions do not nest."""
    with reading() as db, db:
        db.execute("BEGIN IMMEDIATE")
        yield db


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


@cache
def _migrations() -> tuple[str, ...]:
    files = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
    return tuple(file.read_text(encoding="utf-8") for file in files)


def _migrate(db: sqlite3.Connection) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = _version(db)  # read again: another process may have got here first
        if version > schema_version():
            raise StoreError(Message("database.newer", name=database_path()))
        for script in _migrations()[version:]:
            for statement in _statements(script):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {schema_version()}")


def _statements(script: str) -> Iterator[str]:
    """One by one, because `executescript` would commit half a migration."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
