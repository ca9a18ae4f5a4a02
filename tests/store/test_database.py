import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from trainer.game import Phase
from trainer.store import database, games
from trainer.store.database import StoreError, database_path, reading, schema_version, transaction

FIXTURES = Path(__file__).parents[1] / "fixtures"


def restore(version):
    with closing(sqlite3.connect(database_path())) as db:
        db.executescript((FIXTURES / f"database-{version}.sql").read_text(encoding="utf-8"))


def inspect(query):
    with closing(sqlite3.connect(database_path())) as db:
        return db.execute(query).fetchall()


@pytest.mark.parametrize("version", range(1, schema_version() + 1))
def test_a_database_of_each_version_opens_with_its_games_and_pictures(version):
    restore(version)
    assert inspect("PRAGMA user_version") == [(version,)]
    (saved,) = games.recent(mode="solo")
    assert saved.game.phase is Phase.OVER
    assert [(entry.word, entry.points) for entry in saved.game.entries("You")] == [("bus", 3), ("bed", 3)]
    assert "bus" in [thing.word for thing in saved.key().things]
    assert ("Sample",) in inspect("SELECT title FROM pictures")
    assert inspect("PRAGMA user_version") == [(schema_version(),)]


@pytest.mark.parametrize("version", range(1, schema_version() + 1))
def test_a_database_of_each_version_keeps_every_row_and_ends_with_the_schema_of_a_new_one(version):
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    games.recent()
    new = inspect(schema)
    database_path().unlink()
    restore(version)
    tables = [name for (name,) in inspect("SELECT name FROM sqlite_master WHERE type = 'table'")]
    before = {table: inspect(f"SELECT * FROM {table}") for table in tables}
    assert all(before.values()), "the fixture must have a row in every table"
    assert len(games.recent()) == len(before["games"])
    assert {table: inspect(f"SELECT * FROM {table}") for table in tables} == before
    assert (inspect(schema), inspect("PRAGMA foreign_key_check")) == (new, [])


def test_a_migration_that_fails_halfway_leaves_the_database_as_it_was(monkeypatch):
    restore(1)
    steps = (*database._migrations(), "CREATE TABLE half (id);\nDROP TABLE no_such_table;\n")
    monkeypatch.setattr(database, "_migrations", lambda: steps)
    with pytest.raises(StoreError, match="no_such_table"):
        games.recent()
    assert inspect("PRAGMA user_version") == [(1,)]
    assert inspect("SELECT name FROM sqlite_master WHERE name = 'half'") == []


def test_a_newer_database_is_refused_and_left_alone():
    inspect("PRAGMA user_version = 999")
    with pytest.raises(StoreError, match="newer Wordspot"):
        games.recent()
    assert inspect("PRAGMA user_version") == [(999,)]


def test_a_damaged_database_is_named_and_left_alone():
    database_path().write_text("not a database " * 100)
    with pytest.raises(StoreError, match=r"wordspot\.sqlite is damaged"):
        games.recent()
    assert database_path().read_text() == "not a database " * 100


def test_a_data_folder_that_is_a_file_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WORDSPOT_HOME", str(tmp_path / "file"))
    with pytest.raises(StoreError, match=r"Cannot use .*file"):
        games.recent()


def test_many_browsers_can_be_the_first_to_open_it():
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda _: games.recent(), range(8))) == [[]] * 8


def test_an_interrupted_transaction_changes_nothing():
    with pytest.raises(KeyboardInterrupt), transaction() as db:
        db.execute("INSERT INTO pictures (id, title, added) VALUES ('a', 'A', 0)")
        raise KeyboardInterrupt
    with reading() as db:
        assert db.execute("SELECT * FROM pictures").fetchall() == []
