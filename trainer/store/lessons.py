"""The teacher's lessons. Every change is written at once, under a lock that other processes respect.

A lesson lives in lessons/lesson-<id>/ of the data folder: the lesson with every word (`lesson_folder`),
a card that says which of the words are in use, and a cover. The last two spare the shelf opening each one.

A change also touches the card and the library's keys, so it begins by leaving a note of the keys as they
were. Whoever finds that note, after a kill, finishes the change.
"""

import re
import shutil
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from trainer.errors import WordspotError
from trainer.files import home, locked, remove_drafts, write_atomically
from trainer.i18n import Message
from trainer.key import AnswerKey
from trainer.lessons import Lesson
from trainer.picture import decode_picture
from trainer.picture.pixels import jpeg
from trainer.store import homework, lesson_pictures
from trainer.store.checks import UNFINISHED, unfinished_lessons, view_is_whole
from trainer.store.database import StoreError
from trainer.store.lesson_folder import LessonFolder, main_file

_CARD, _COVER = "card.json", "cover.jpg"
_PREFIX = "lesson-"
_COVER_SIDE = 600
_KEPT_OPEN = 4
_KEYS_BY_ORIGIN = TypeAdapter(dict[str, AnswerKey])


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
    finish_changes()
    shelved = []
    with locked("lessons"):
        for folder in (home() / "lessons").glob(f"{_PREFIX}*"):
            lesson_id, cover = folder.name.removeprefix(_PREFIX), folder / _COVER
            if (file := main_file(folder)) is None:
                continue
            if not (_card(lesson_id) and view_is_whole(cover)):
                with suppress(WordspotError):
                    _describe(load(lesson_id), selection(lesson_id), cover=True)
            updated = file.stat().st_mtime
            shelved.append(Shelved(lesson_id, _card(lesson_id), cover if cover.is_file() else None, updated))
    return sorted(shelved, key=lambda lesson: -lesson.updated)


def exists(lesson_id: str) -> bool:
    return bool(re.fullmatch(r"[\w-]{1,64}", lesson_id, re.ASCII) and main_file(_folder(lesson_id)))


def load(lesson_id: str) -> Lesson:
    """The lesson with all its words: the same object until it changes."""
    with locked("lessons"):
        if not exists(lesson_id):
            raise StoreError(Message("library.lesson_gone"))
        lesson = _kept(lesson_id).read()
        if (_folder(lesson_id) / UNFINISHED).exists():
            with suppress(WordspotError):  # as with a full disk: the note stays for next time
                remove_drafts()
                _finish(lesson, _noted(lesson_id), cover=True)
        return lesson


def finish_changes() -> None:
    """Those that a kill cut short."""
    for folder in unfinished_lessons():
        with suppress(WordspotError), locked("lessons"):
            lesson_id = folder.name.removeprefix(_PREFIX)
            if main_file(folder):
                load(lesson_id)
            else:  # it was being added, or removed
                homework.forget_lesson(lesson_id)
                shutil.rmtree(folder, ignore_errors=True)


def title_of(lesson_id: str) -> str | None:
    """Known even if the lesson cannot be opened."""
    card = _card(lesson_id)
    return card.title if card else None


def selection(lesson_id: str) -> Selection:
    card = _card(lesson_id)
    return card.selection if card else Selection()


def taught(lesson_id: str) -> Lesson:
    """The lesson as it is presented, played and exported."""
    return selection(lesson_id).taught(load(lesson_id))


def add(lesson: Lesson) -> Lesson:
    """Keep a new lesson, or one from a file. Another version of a kept lesson goes beside it, not over it."""
    with locked("lessons"):
        if exists(lesson.id):
            with suppress(WordspotError):
                if lesson in (load(lesson.id), taught(lesson.id)):
                    return load(lesson.id)
            lesson = replace(lesson, id=uuid.uuid4().hex)
        _write(lesson, {}, cover=True)
        for picture in lesson.pictures:
            lesson_pictures.in_library(picture)
        return lesson


def update(lesson_id: str, change: Callable[[Lesson], Lesson]) -> Lesson:
    """Apply `change` to the lesson as it is now. Corrections to its keys also reach the library."""
    with locked("lessons"):
        before = load(lesson_id)
        after = change(before)
        if after == before:
            return before
        earlier = {picture.origin: picture.key for picture in before.pictures}
        corrected = {
            picture.origin: old
            for picture in after.pictures
            if (old := earlier.get(picture.origin)) and old is not picture.key
        }
        _write(after, corrected, cover=after.pictures[0].origin != before.pictures[0].origin)
        return after


def select(lesson_id: str, chosen: Selection) -> None:
    with locked("lessons"):
        _describe(load(lesson_id), chosen, cover=False)


def duplicate(lesson_id: str, title: str) -> Lesson:
    copy = add(replace(load(lesson_id), id=uuid.uuid4().hex, title=title))
    select(copy.id, selection(lesson_id))
    return copy


def remove(lesson_id: str) -> None:
    """Its pictures stay in the library. Its pupils' results go with it."""
    with locked("lessons"):
        if is_kept := exists(lesson_id):
            with suppress(OSError):  # deleting must work on a full disk too
                (_folder(lesson_id) / UNFINISHED).touch()
                while file := main_file(_folder(lesson_id)):
                    file.unlink()
        homework.forget_lesson(lesson_id)
        if is_kept:
            shutil.rmtree(_folder(lesson_id), ignore_errors=True)


def _write(lesson: Lesson, earlier: Mapping[str, AnswerKey], *, cover: bool) -> None:
    """`earlier` has, by their pictures' origins, the keys that this change corrects."""
    earlier = {**earlier, **_noted(lesson.id)}
    write_atomically(_folder(lesson.id) / UNFINISHED, _KEYS_BY_ORIGIN.dump_json(earlier))
    _kept(lesson.id).write(lesson)
    _finish(lesson, earlier, cover=cover)


def _finish(lesson: Lesson, earlier: Mapping[str, AnswerKey], *, cover: bool) -> None:
    """Harmless to repeat, and when the change was never made."""
    _describe(lesson, selection(lesson.id), cover=cover)
    for picture in lesson.pictures:
        if (old := earlier.get(picture.origin)) and old != picture.key:
            lesson_pictures.pass_on(old, picture)
    _kept(lesson.id).prune()
    with suppress(OSError):
        (_folder(lesson.id) / UNFINISHED).unlink()


def _noted(lesson_id: str) -> dict[str, AnswerKey]:
    try:
        return _KEYS_BY_ORIGIN.validate_json((_folder(lesson_id) / UNFINISHED).read_bytes())
    except (OSError, ValidationError):
        return {}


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


def _kept(lesson_id: str) -> LessonFolder:
    return _kept_open(_folder(lesson_id), lesson_id)


_kept_open = lru_cache(maxsize=_KEPT_OPEN)(LessonFolder)


def _folder(lesson_id: str) -> Path:
    return home() / "lessons" / f"{_PREFIX}{lesson_id}"
