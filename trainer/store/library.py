"""The picture library: the bundled boards and the user's own pictures, each with its key.

An own picture lives in pictures/<id>/ of the data folder: the file as it came, a copy that
browsers can show, its title and its key. The folder is enough, should the database be lost.
Bundled files are never written to: an edited key goes in edits/.

A picture that cannot be shown is left out, and a key that cannot be read counts as none.
`store.damage` names both.
"""

import hashlib
import re
import shutil
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from trainer.boards.bundled import board_of, bundled_boards
from trainer.files import home, locked, read_limited, write_atomically
from trainer.i18n import Message, say
from trainer.key import AnswerKey, Source
from trainer.key.answer_key import MAX_MEGABYTES
from trainer.picture import count_pages, decode_picture, page_bytes, page_name, warn_of_other_pages
from trainer.picture.pixels import jpeg
from trainer.store.checks import key_is_whole, original_is_whole, stamp, view_decodes, view_is_whole
from trainer.store.database import StoreError, reading, transaction
from trainer.words import LANGUAGES, Language

MAX_TITLE = 120
# Browsers on tablets give up on much larger pictures.
LONGEST_SIDE_SHOWN = 8192
_OWN_ID = re.compile("[0-9a-f]{16}")
_ORIGINAL, _VIEW, _TITLE = "original", "view.jpg", "title.txt"


@dataclass(frozen=True)
class LibraryPicture:
    """`path` is the file that keys are built from; `view` is upright and has no metadata."""

    id: str
    titles: Mapping[Language, str]
    path: Path
    view: Path
    key_path: Path
    bundled_key: Path | None = None

    @property
    def bundled(self) -> bool:
        return self.bundled_key is not None

    @property
    def has_key(self) -> bool:
        return self.bundled or key_is_whole(self.key_path)

    @property
    def edited(self) -> bool:
        """Whether this is a bundled board whose key the user has changed."""
        return self.bundled and key_is_whole(self.key_path)

    def title(self, language: Language = "en") -> str:
        return self.titles[language]


def pictures() -> list[LibraryPicture]:
    """The bundled boards, then the user's own pictures, oldest first."""
    return [picture for picture in entries() if _shows(picture)]


def entries() -> list[LibraryPicture]:
    """The same, with the damaged ones."""
    with reading() as db:
        titles = dict(db.execute("SELECT id, title FROM pictures ORDER BY added, rowid").fetchall())
    return [*_boards(), *_unlisted(titles), *(_own(*row) for row in titles.items())]


def playable() -> list[LibraryPicture]:
    return [picture for picture in pictures() if picture.has_key]


def find(picture_id: str) -> LibraryPicture | None:
    return next((picture for picture in entries() if picture.id == picture_id and _shows(picture)), None)


def get(picture_id: str) -> LibraryPicture:
    picture = find(picture_id)
    if picture is None:
        raise StoreError(Message("damaged.picture", title=_entry(picture_id).title()))
    return picture


def add(data: bytes, name: str, *, title: str | None = None) -> LibraryPicture:
    """Keep a picture. The same bytes again give the same entry, with its key and its title, mended."""
    warn_of_other_pages(data, name)
    if board := board_of(data):
        return get(board.name)
    picture_id = hashlib.sha256(data).hexdigest()[:16]
    picture = _own(picture_id, _clean(title or _title_of(name)) or picture_id)
    if not is_whole(picture):
        image = decode_picture(data, name, longest_side=LONGEST_SIDE_SHOWN).image
        write_atomically(picture.path, data)
        write_atomically(picture.view, jpeg(image, 92))
    _list(picture_id, _title_beside(picture.path.parent) or picture.title(), "NOTHING")
    return get(picture_id)


def is_whole(picture: LibraryPicture) -> bool:
    """Slow the first time, as it reads all of an own picture's files."""
    view = picture.view
    return picture.bundled or (view_is_whole(view) and original_is_whole(picture.path) and view_decodes(view))


def add_pages(data: bytes, name: str) -> list[LibraryPicture]:
    """Keep each page of a PDF or a TIFF, titled with its number. Any other picture is one page."""
    count = count_pages(data, name)
    title = _title_of(name)[: MAX_TITLE - len(page_name("", count, count))]
    return [
        add(page_bytes(data, name, page), name, title=page_name(title, page, count))
        for page in range(1, count + 1)
    ]


def rename(picture_id: str, title: str) -> None:
    if not _clean(title):
        raise StoreError(Message("library.no_title"))
    _list(_own_only(picture_id).id, _clean(title), "UPDATE SET title = excluded.title")


def keep_titles(only: str | None = None) -> None:
    """Copy each title, or that of one picture, into the picture's folder, where it outlives the database."""
    with locked("library"):
        with reading() as db:
            rows = db.execute("SELECT id, title FROM pictures WHERE id = coalesce(?, id)", (only,)).fetchall()
        for picture_id, title in rows:
            folder = _own(picture_id, title).path.parent
            if folder.is_dir() and _title_beside(folder) != title:
                write_atomically(folder / _TITLE, title.encode(errors="replace"))


def remove(picture_id: str) -> None:
    picture = _own_only(picture_id)
    with locked("library"):
        shutil.rmtree(picture.path.parent, ignore_errors=True)
    with transaction() as db:
        db.execute("DELETE FROM pictures WHERE id = ?", (picture.id,))


def load_key(picture_id: str) -> AnswerKey:
    """The picture's key with the user's edits: the same object until the key changes."""
    picture = get(picture_id)
    if not picture.has_key:
        raise StoreError(Message("library.no_key", title=picture.title()))
    files = (picture.bundled_key, picture.key_path if key_is_whole(picture.key_path) else None)
    return _combined(*((file, stamp(file)) for file in files if file))


def save_key(picture_id: str, key: AnswerKey) -> None:
    """A key that cannot be read is set aside rather than overwritten: someone may yet mend it."""
    with locked("library"):
        file = get(picture_id).key_path
        if file.is_file() and not key_is_whole(file):
            write_atomically(file.with_name(f"{file.name}.damaged"), read_limited(file, MAX_MEGABYTES))
        key.save(file)


def change_key(picture_id: str, change: Callable[[AnswerKey], AnswerKey]) -> AnswerKey:
    """Apply `change` to the key as it is now, with no other writer in between."""
    with locked("library"):
        before = load_key(picture_id)
        if (after := change(before)) != before:
            save_key(picture_id, after)
        return after


def reset_key(picture_id: str) -> None:
    """Drop the user's edits to a bundled board's key."""
    picture = get(picture_id)
    if picture.bundled:
        with locked("library"):
            picture.key_path.unlink(missing_ok=True)


@lru_cache(maxsize=32)
def _combined(*files: tuple[Path, object]) -> AnswerKey:
    keys = [AnswerKey.load(file) for file, _ in files]
    shipped, edited = keys[0], keys[-1]
    if shipped.picture == edited.picture:
        return edited
    # A new release has redrawn the board: its truth is the new one, and the user's words stay.
    own = {thing.concept: thing for thing in edited.things if thing.source is Source.PERSON}
    things = [
        own.pop(thing.concept).replace(boxes=thing.boxes) if thing.concept in own else thing
        for thing in shipped.things
    ]
    return shipped.replace(things=[*things, *(thing.replace(boxes=()) for thing in own.values())])


def _shows(picture: LibraryPicture) -> bool:
    return picture.bundled or view_is_whole(picture.view)


def _boards() -> list[LibraryPicture]:
    return [
        LibraryPicture(
            board.name,
            {language: board.title(language) for language in LANGUAGES},
            board.picture,
            board.picture,
            home() / "edits" / f"{board.name}.json",
            board.key,
        )
        for board in bundled_boards()
    ]


def _own(picture_id: str, title: str) -> LibraryPicture:
    folder = home() / "pictures" / picture_id
    titles = {language: say(title, language) for language in LANGUAGES}
    return LibraryPicture(picture_id, titles, folder / _ORIGINAL, folder / _VIEW, folder / "key.json")


def _unlisted(listed: Mapping[str, str]) -> list[LibraryPicture]:
    """The folders that the database does not know, as after it was moved away. Oldest first."""
    found = []
    for folder in (home() / "pictures").glob("*/"):
        if folder.name not in listed and _OWN_ID.fullmatch(folder.name):
            with suppress(OSError):  # with no view, it is still being added
                found.append(((folder / _VIEW).stat().st_mtime, folder))
    return [
        _own(folder.name, _title_beside(folder) or Message("damaged.recovered", code=folder.name[:4]))
        for _, folder in sorted(found)
    ]


def _title_beside(folder: Path) -> str:
    try:
        return _clean((folder / _TITLE).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return ""


def _list(picture_id: str, title: str, if_listed: str) -> None:
    with transaction() as db:
        db.execute(
            f"INSERT INTO pictures (id, title, added) VALUES (?, ?, ?) ON CONFLICT (id) DO {if_listed}",
            (picture_id, title, time.time()),
        )
    keep_titles(picture_id)


def _entry(picture_id: str) -> LibraryPicture:
    picture = next((picture for picture in entries() if picture.id == picture_id), None)
    if picture is None:
        raise StoreError(Message("library.picture_gone", id=picture_id))
    return picture


def _own_only(picture_id: str) -> LibraryPicture:
    picture = _entry(picture_id)
    if picture.bundled:
        raise StoreError(Message("library.bundled", title=picture.title()))
    return picture


def _title_of(name: str) -> str:
    return Path(name).stem.replace("_", " ")


def _clean(title: str) -> str:
    return " ".join(title.split())[:MAX_TITLE]
