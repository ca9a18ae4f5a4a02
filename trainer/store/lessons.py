"""The teacher's lessons. Every change is written at once.

A lesson lives in lessons/lesson-<id>/ of the data folder: its .wordspot file with every word, a card
that says which of the words are in use, and a cover. The last two spare the shelf opening each file.
"""

import re
import shutil
import threading
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from trainer.errors import WordspotError
from trainer.files import home, write_atomically
from trainer.i18n import Message
from trainer.lessons import Lesson
from trainer.picture import decode_picture
from trainer.picture.pixels import jpeg
from trainer.store import lesson_pictures
from trainer.store.checks import stamp
from trainer.store.database import StoreError

_FILE, _CARD, _COVER = "lesson.wordspot", "card.json", "cover.jpg"
_PREFIX = "lesson-"
_COVER_SIDE = 600
_KEPT_OPEN = 4

_lock = threading.RLock()
_open: dict[Path, tuple[tuple[int, int, int], Lesson]] = {}


class Selection(BaseModel):
    """Which of a lesson's words are taught. The others are kept, for when the teacher wants them back."""

    model_config = ConfigDict(frozen=True)

    letters: tuple[str, ...] = ()
    themes: tuple[str, ...] = ()
    difficulties: tuple[int, ...] = ()
    left_out: tuple[str, ...] = ()

    def filtered(self, lesson: Lesson) -> Lesson:
        return lesson.filtered(self.letters, self.themes, self.difficulties)

    def taught(self, lesson: Lesson) -> Lesson:
        return self.filtered(lesson).without(self.left_out)


class Card(BaseModel):
    format: int = 1
    title: str
    language: str
    words: int
    pictures: int
    selection: Selection = Selection()


@dataclass(frozen=True)
class Shelved:
    """A lesson on the shelf. One that cannot be opened has no card."""

    id: str
    card: Card | None
    cover: Path | None
    updated: float


def shelf() -> list[Shelved]:
    """The last changed first."""
    shelved = []
    for file in (home() / "lessons").glob(f"{_PREFIX}*/{_FILE}"):
        lesson_id, cover = file.parent.name.removeprefix(_PREFIX), file.with_name(_COVER)
        if not (_card(lesson_id) and cover.is_file()):
            with suppress(WordspotError):
                _describe(load(lesson_id), selection(lesson_id), cover=True)
        updated = file.stat().st_mtime
        shelved.append(Shelved(lesson_id, _card(lesson_id), cover if cover.is_file() else None, updated))
    return sorted(shelved, key=lambda lesson: -lesson.updated)


def exists(lesson_id: str) -> bool:
    return bool(re.fullmatch(r"[\w-]{1,64}", lesson_id, re.ASCII)) and (_folder(lesson_id) / _FILE).is_file()


def load(lesson_id: str) -> Lesson:
    """The lesson with all its words: the same object until it changes."""
    with _lock:
        if not exists(lesson_id):
            raise StoreError(Message("library.lesson_gone"))
        file = _folder(lesson_id) / _FILE
        seen, lesson = _open.get(file, (None, None))
        if lesson is None or seen != stamp(file):
            lesson = replace(Lesson.load(file), id=lesson_id)
            _remember(file, lesson)
        return lesson


def selection(lesson_id: str) -> Selection:
    card = _card(lesson_id)
    return card.selection if card else Selection()


def taught(lesson_id: str) -> Lesson:
    """The lesson as it is presented, played and exported."""
    return selection(lesson_id).taught(load(lesson_id))


def add(lesson: Lesson) -> Lesson:
    """Keep a new lesson, or one from a file. Another version of a kept lesson goes beside it, not over it."""
    with _lock:
        if exists(lesson.id):
            with suppress(WordspotError):
                if lesson in (load(lesson.id), taught(lesson.id)):
                    return load(lesson.id)
            lesson = replace(lesson, id=uuid.uuid4().hex)
        _write(lesson, cover=True)
        for picture in lesson.pictures:
            lesson_pictures.in_library(picture)
        return lesson


def update(lesson_id: str, change: Callable[[Lesson], Lesson]) -> Lesson:
    """Apply `change` to the lesson as it is now. Corrections to its keys also reach the library."""
    with _lock:
        before = load(lesson_id)
        after = change(before)
        if after == before:
            return before
        _write(after, cover=after.pictures[0].origin != before.pictures[0].origin)
        earlier = {picture.origin: picture.key for picture in before.pictures}
        for picture in after.pictures:
            if (old := earlier.get(picture.origin)) and old is not picture.key:
                lesson_pictures.pass_on(old, picture)
        return after


def select(lesson_id: str, chosen: Selection) -> None:
    with _lock:
        _describe(load(lesson_id), chosen, cover=False)


def duplicate(lesson_id: str, title: str) -> Lesson:
    copy = add(replace(load(lesson_id), id=uuid.uuid4().hex, title=title))
    select(copy.id, selection(lesson_id))
    return copy


def remove(lesson_id: str) -> None:
    """Its pictures stay in the library."""
    with _lock:
        if exists(lesson_id):
            shutil.rmtree(_folder(lesson_id), ignore_errors=True)


def _write(lesson: Lesson, *, cover: bool) -> None:
    file = _folder(lesson.id) / _FILE
    lesson.save(file)
    _remember(file, lesson)
    _describe(lesson, selection(lesson.id), cover=cover)


def _describe(lesson: Lesson, chosen: Selection, *, cover: bool) -> None:
    card = Card(
        title=lesson.title,
        language=lesson.language,
        words=len(chosen.taught(lesson).words),
        pictures=len(lesson.pictures),
        selection=chosen,
    )
    if card != _card(lesson.id):
        write_atomically(_folder(lesson.id) / _CARD, card.model_dump_json(indent=1).encode())
    if cover:
        image = decode_picture(lesson.pictures[0].data, lesson.title, longest_side=_COVER_SIDE).image
        write_atomically(_folder(lesson.id) / _COVER, jpeg(image, 85))


def _card(lesson_id: str) -> Card | None:
    try:
        return Card.model_validate_json((_folder(lesson_id) / _CARD).read_bytes())
    except (OSError, ValidationError):
        return None


def _remember(file: Path, lesson: Lesson) -> None:
    _open.pop(file, None)
    _open[file] = stamp(file), lesson
    while len(_open) > _KEPT_OPEN:
        del _open[next(iter(_open))]


def _folder(lesson_id: str) -> Path:
    return home() / "lessons" / f"{_PREFIX}{lesson_id}"
