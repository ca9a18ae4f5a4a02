"""A lesson as it is kept: its file unzipped, so that an edit writes only what it changes.

Pictures and keys are named by their hash and never rewritten. Replacing lesson.json, which names them,
is the one step that makes a change. The caller holds the lock.
"""

import hashlib
import re
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path

from trainer.files import read_limited, write_atomically
from trainer.i18n import Message
from trainer.key import AnswerKey, KeyFileError
from trainer.lessons import Lesson, LessonPicture
from trainer.lessons.errors import LessonError
from trainer.lessons.file import MANIFEST, MAX_MEGABYTES, damaged, manifest_bytes, read_manifest
from trainer.store.checks import stamp

# Earlier releases kept the whole lesson in this one file. It is unzipped at its first change.
ZIPPED = "lesson.wordspot"
_MEMBER = re.compile(r"pictures/[0-9a-f]{32}\.jpg|keys/[0-9a-f]{32}\.json")


def main_file(folder: Path) -> Path | None:
    """The file that changes whenever the lesson does. None if there is no lesson here."""
    return next((file for file in (folder / MANIFEST, folder / ZIPPED) if file.is_file()), None)


class LessonFolder:
    """Remembers what it last read or wrote, and so reads only what another process has changed."""

    def __init__(self, path: Path, lesson_id: str) -> None:
        self._path, self._id = path, lesson_id
        self._lesson: Lesson | None = None
        self._version: object = None
        self._images: dict[str, bytes] = {}
        self._keys: dict[str, tuple[AnswerKey, int]] = {}  # with the size of its file

    def read(self) -> Lesson:
        """The same object until the lesson changes."""
        if (self._path / MANIFEST).is_file():
            version: object = read_limited(self._path / MANIFEST, MAX_MEGABYTES)
        else:
            version = stamp(self._path / ZIPPED)
        if self._lesson is None or version != self._version:
            lesson = (
                self._unzipped(version) if isinstance(version, bytes) else Lesson.load(self._path / ZIPPED)
            )
            self._lesson, self._version = replace(lesson, id=self._id), version
        return self._lesson

    def write(self, lesson: Lesson) -> None:
        """Call `read` first, unless the lesson is new, and `prune` after."""
        if not (self._path / MANIFEST).is_file():
            self._images, self._keys = {}, {}
        image_names = {data: name for name, data in self._images.items()}
        key_names = {id(key): name for name, (key, _) in self._keys.items()}
        images, keys, entries, new = {}, {}, [], {}
        for picture in lesson.pictures:
            if (image := image_names.get(picture.data)) is None:
                new[image := _image_name(picture.data)] = picture.data
            if (key := key_names.get(id(picture.key))) is None:
                text = picture.key.to_json().encode()
                new[key := f"keys/{_digest(text)}.json"] = text
            size = len(new[key]) if key in new else self._keys[key][1]
            images[image], keys[key] = picture.data, (picture.key, size)
            entries.append({"title": picture.title, "image": image, "key": key, "origin": picture.origin})
        image_size = sum(len(picture.data) for picture in lesson.pictures)
        manifest = manifest_bytes(vars(lesson), entries, image_size, sum(keys[e["key"]][1] for e in entries))
        for name, data in {**new, MANIFEST: manifest}.items():
            write_atomically(self._path / name, data)
        self._lesson, self._version, self._images, self._keys = lesson, manifest, images, keys

    def prune(self) -> None:
        """Remove the files that the lesson, as last read or written, does not name."""
        if isinstance(self._version, bytes):
            for file in (*self._path.glob("pictures/*"), *self._path.glob("keys/*"), self._path / ZIPPED):
                if file.relative_to(self._path).as_posix() not in {*self._images, *self._keys}:
                    with suppress(OSError):  # held open on Windows: it goes next time
                        file.unlink()

    def _unzipped(self, data: bytes) -> Lesson:
        manifest = read_manifest(data, str(self._path))
        entries = manifest.pictures
        images = {entry.image: self._images.get(entry.image) or self._image(entry.image) for entry in entries}
        keys = {entry.key: self._keys.get(entry.key) or self._key(entry.key) for entry in entries}
        self._images, self._keys = images, keys
        pictures = (LessonPicture(images[e.image], keys[e.key][0], e.title, e.origin) for e in entries)
        saved = {field.name: getattr(manifest, field.name) for field in fields(Lesson)}
        return Lesson(**{**saved, "pictures": tuple(pictures), "words": tuple(manifest.words)})

    def _image(self, name: str) -> bytes:
        data = self._member(name)
        if _image_name(data) != name:
            raise damaged(str(self._path), Message("lesson_errors.cannot_unpack", path=name))
        return data

    def _key(self, name: str) -> tuple[AnswerKey, int]:
        data = self._member(name)
        try:
            return AnswerKey.from_json(data, name), len(data)
        except KeyFileError as error:
            raise LessonError(Message("lesson_errors.cannot_open", name=self._path, why=error)) from error

    def _member(self, name: str) -> bytes:
        if not (_MEMBER.fullmatch(name) and (self._path / name).is_file()):
            raise damaged(str(self._path), Message("lesson_errors.lacks", path=repr(name[:80])))
        return read_limited(self._path / name, MAX_MEGABYTES)


def _image_name(data: bytes) -> str:
    return f"pictures/{_digest(data)}.jpg"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
