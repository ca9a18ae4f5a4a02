"""The picture library: the bundled boards and the user's own pictures, each with its key.

An own picture lives in pictures/<id>/ of the data folder: the file as it came, a copy that
browsers can show, and its key. Bundled files are never written to: an edited key goes in edits/.
"""

import hashlib
import shutil
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from trainer.boards.bundled import board_of, bundled_boards
from trainer.files import home, write_atomically
from trainer.i18n import Message
from trainer.key import AnswerKey, Source
from trainer.picture import count_pages, decode_picture, page_bytes, page_name, warn_of_other_pages
from trainer.picture.pixels import jpeg
from trainer.store.database import StoreError, reading, transaction
from trainer.words import LANGUAGES, Language

MAX_TITLE = 120
# Browsers on tablets give up on much larger pictures.
LONGEST_SIDE_SHOWN = 8192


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
        return self.bundled or self.key_path.is_file()

    @property
    def edited(self) -> bool:
        """Whether this is a bundled board whose key the user has changed."""
        return self.bundled and self.key_path.is_file()

    def title(self, language: Language = "en") -> str:
        return self.titles[language]


def pictures() -> list[LibraryPicture]:
    """The bundled boards, then the user's own pictures, oldest first."""
    with reading() as db:
        rows = db.execute("SELECT id, title FROM pictures ORDER BY added, rowid").fetchall()
    own = (_own(row["id"], row["title"]) for row in rows)
    return [*_boards(), *(picture for picture in own if picture.view.is_file())]


def playable() -> list[LibraryPicture]:
    return [picture for picture in pictures() if picture.has_key]


def find(picture_id: str) -> LibraryPicture | None:
    return next((picture for picture in pictures() if picture.id == picture_id), None)


def get(picture_id: str) -> LibraryPicture:
    picture = find(picture_id)
    if picture is None:
        raise StoreError(Message("library.picture_gone", id=picture_id))
    return picture


def add(data: bytes, name: str, *, title: str | None = None) -> LibraryPicture:
    """Keep a picture. The same bytes again give the same entry, with its key and its title."""
    warn_of_other_pages(data, name)
    if board := board_of(data):
        return get(board.name)
    picture_id = hashlib.sha256(data).hexdigest()[:16]
    picture = _own(picture_id, _clean(title or _title_of(name)) or picture_id)
    if not (picture.path.is_file() and picture.view.is_file()):
        image = decode_picture(data, name, longest_side=LONGEST_SIDE_SHOWN).image
        write_atomically(picture.path, data)
        write_atomically(picture.view, jpeg(image, 92))
    with transaction() as db:
        db.execute(
            "INSERT OR IGNORE INTO pictures (id, title, added) VALUES (?, ?, ?)",
            (picture_id, picture.title(), time.time()),
        )
    return get(picture_id)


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
    with transaction() as db:
        db.execute("UPDATE pictures SET title = ? WHERE id = ?", (_clean(title), _own_only(picture_id).id))


def remove(picture_id: str) -> None:
    picture = _own_only(picture_id)
    with transaction() as db:
        db.execute("DELETE FROM pictures WHERE id = ?", (picture.id,))
    shutil.rmtree(picture.path.parent, ignore_errors=True)


def load_key(picture_id: str) -> AnswerKey:
    """The picture's key with the user's edits: the same object until the key changes."""
    picture = get(picture_id)
    if not picture.has_key:
        raise StoreError(Message("library.no_key", title=picture.title()))
    files = [file for file in (picture.bundled_key, picture.key_path) if file and file.is_file()]
    return _combined(*((file, stamp(file)) for file in files))


def save_key(picture_id: str, key: AnswerKey) -> None:
    key.save(get(picture_id).key_path)


def reset_key(picture_id: str) -> None:
    """Drop the user's edits to a bundled board's key."""
    picture = get(picture_id)
    if picture.bundled:
        picture.key_path.unlink(missing_ok=True)


def stamp(file: Path) -> tuple[int, int, int]:
    """Changes whenever the file does."""
    status = file.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size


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
    titles = dict.fromkeys(LANGUAGES, title)
    return LibraryPicture(picture_id, titles, folder / "original", folder / "view.jpg", folder / "key.json")


def _own_only(picture_id: str) -> LibraryPicture:
    picture = get(picture_id)
    if picture.bundled:
        raise StoreError(Message("library.bundled", title=picture.title()))
    return picture


def _title_of(name: str) -> str:
    return Path(name).stem.replace("_", " ")


def _clean(title: str) -> str:
    return " ".join(title.split())[:MAX_TITLE]
