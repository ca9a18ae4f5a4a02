"""The homework that was handed out, and pupils' results. Their names are kept here and nowhere else."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from trainer.i18n import Message
from trainer.lessons import Lesson
from trainer.lessons.homework.codes import Outcome, Result
from trainer.lessons.homework.collecting import sort_out
from trainer.lessons.homework.deliveries import Delivery
from trainer.lessons.homework.edition import Edition
from trainer.lessons.homework.record import ClassRecord, Pupil, class_record
from trainer.store.database import reading, transaction

_COLUMNS = "edition, name, tag, time, done, given, outcomes"
_VALUES = "?, ?, ?, ?, ?, ?, ?"
_OF_LESSON = "edition IN (SELECT id FROM homework_editions WHERE lesson_id = ?)"


@dataclass(frozen=True)
class Receipt:
    """The pupils whose results were added, those whose codes were there already, and what was wrong."""

    added: list[str]
    repeated: list[str]
    problems: list[Message]


def hand_out(lesson: Lesson) -> None:
    """Note the lesson's words as they are now, so that codes can be read after it is edited."""
    with transaction() as db:
        _remember(db, [Edition.of(lesson)])


def collect(lesson: Lesson, deliveries: Sequence[Delivery]) -> Receipt:
    """Homework that was exported elsewhere is known if `lesson` is unchanged, or if its page is delivered."""
    added: list[str] = []
    repeated: list[str] = []
    with transaction() as db:
        _remember(db, [Edition.of(lesson), *(edition for one in deliveries for edition in one.editions)])
        results, problems = sort_out(deliveries, lesson.id, _editions(db))
        for result in results:
            insert = f"INSERT OR IGNORE INTO homework_results ({_COLUMNS}) VALUES ({_VALUES})"
            (added if db.execute(insert, _row(result)).rowcount else repeated).append(result.name)
    return Receipt(added, list(dict.fromkeys(repeated)), problems)


def record(lesson: Lesson) -> ClassRecord:
    with reading() as db:
        query = f"SELECT {_COLUMNS} FROM homework_results WHERE {_OF_LESSON} ORDER BY id"
        results = [_result(row) for row in db.execute(query, (lesson.id,))]
        return class_record(lesson, results, _editions(db, lesson.id))


def forget_pupils(pupils: Iterable[Pupil]) -> None:
    rows = [_row(result) for pupil in pupils for result in pupil.results]
    _erase(f"DELETE FROM homework_results WHERE ({_COLUMNS}) = ({_VALUES})", rows)


def forget_lesson(lesson_id: str) -> None:
    _erase("DELETE FROM homework_editions WHERE lesson_id = ?", [(lesson_id,)])


def _erase(statement: str, rows: Iterable[Sequence[object]]) -> None:
    with transaction() as db:
        db.execute("PRAGMA secure_delete = ON")  # or the names would stay in the file's free pages
        db.executemany(statement, rows)


def _remember(db: sqlite3.Connection, editions: Iterable[Edition]) -> None:
    rows = [(edition.id, edition.lesson, edition.model_dump_json()) for edition in editions]
    db.executemany("INSERT OR IGNORE INTO homework_editions VALUES (?, ?, ?)", rows)


def _editions(db: sqlite3.Connection, lesson_id: str | None = None) -> dict[str, Edition]:
    rows = db.execute(
        "SELECT * FROM homework_editions WHERE lesson_id = coalesce(?, lesson_id)", (lesson_id,)
    )
    return {row["id"]: Edition.model_validate_json(row["edition"]) for row in rows}


def _row(result: Result) -> tuple[object, ...]:
    outcomes = "".join(str(outcome.value) for outcome in result.outcomes)
    return result.edition, result.name, result.tag, result.time, result.done, result.given, outcomes


def _result(row: sqlite3.Row) -> Result:
    return Result(**{**row, "outcomes": tuple(Outcome(int(digit)) for digit in row["outcomes"])})
