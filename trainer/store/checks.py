"""Whether what the data folder holds is still whole. A verdict on a file stands until the file changes."""

import hashlib
import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from trainer.errors import WordspotError
from trainer.files import home
from trainer.key import AnswerKey, KeyFileError
from trainer.picture import decode_picture

# The note in a lesson's folder while it is being changed.
UNFINISHED = "unfinished.json"
_JPEG_START, _JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"


def stamp(file: Path) -> tuple[int, int, int]:
    """Changes whenever the file does."""
    status = file.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size


def unfinished_lessons() -> list[Path]:
    return [note.parent for note in (home() / "lessons").glob(f"lesson-*/{UNFINISHED}")]


def key_is_whole(file: Path) -> bool:
    return _passes(_is_a_key, file)


def view_is_whole(file: Path) -> bool:
    """Reads only the two ends of a JPEG that we wrote, so that every screen can ask it of every picture."""
    return _passes(_has_both_ends, file)


def view_decodes(file: Path) -> bool:
    return _passes(_decodes, file)


def original_is_whole(file: Path) -> bool:
    """Its folder is named after its hash."""
    return _passes(_has_its_hash, file)


def _passes(check: Callable[[Path], bool], file: Path) -> bool:
    try:
        return _verdict(check, file, stamp(file))
    except (OSError, WordspotError):  # missing, or out of reach for now: asked again next time
        return False


@lru_cache(maxsize=16384)
def _verdict(check: Callable[[Path], bool], file: Path, _stamp: object) -> bool:
    return check(file)


def _is_a_key(file: Path) -> bool:
    try:
        AnswerKey.load(file)
    except KeyFileError:
        return False
    return True


def _has_both_ends(file: Path) -> bool:
    with file.open("rb") as stream:
        start = stream.read(len(_JPEG_START))
        stream.seek(-len(_JPEG_END), os.SEEK_END)
        return (start, stream.read()) == (_JPEG_START, _JPEG_END)


def _decodes(file: Path) -> bool:
    return bool(decode_picture(file.read_bytes(), longest_side=64))


def _has_its_hash(file: Path) -> bool:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest().startswith(file.parent.name)
