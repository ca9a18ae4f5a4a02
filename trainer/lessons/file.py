"""The .wordspot file: a ZIP archive that is read in memory and never extracted."""

import io
import lzma
import re
import struct
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from trainer import picture as picture_file
from trainer.documents import first_fault, load_document
from trainer.errors import WordspotError
from trainer.files import MEGABYTE, bundled
from trainer.i18n import Message
from trainer.key import AnswerKey, answer_key
from trainer.lessons.errors import LessonError
from trainer.lessons.pictures import LessonPicture
from trainer.lessons.vocabulary import LessonWord
from trainer.words import Language
from trainer.words.other_languages import TAG

FORMAT = 2
SUFFIX = ".wordspot"
MAX_PICTURES = 100
MAX_WORDS = 20_000
MAX_MEGABYTES = 500
MANIFEST = "lesson.json"
_MAX_MEMBERS = 2000
_MAX_TEXT_MEGABYTES = answer_key.MAX_MEGABYTES  # of JSON in all, which takes many times its size once read
_ESCAPING = re.compile(r"^[/\\]|^[A-Za-z]:|(^|[/\\])\.\.([/\\]|$)")
_ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    struct.error,
    EOFError,
    OSError,
    ValueError,
    OverflowError,
    RuntimeError,
)


class _PictureEntry(BaseModel):
    title: str = ""
    image: str
    key: str
    origin: str = Field(pattern=r"^[0-9a-f]{64}$")


class Manifest(BaseModel):
    format: int
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")  # safe as a file name in the library
    title: str
    language: Language
    translation_language: Language | None = None
    foreign: str = Field(default="", pattern=f"^({TAG})?$")
    pictures: list[_PictureEntry] = Field(min_length=1, max_length=MAX_PICTURES)
    words: list[LessonWord] = Field(max_length=MAX_WORDS)


def bundled_lessons() -> list[Path]:
    return sorted((bundled("images") / "lessons").glob(f"*{SUFFIX}"))


def packed(fields: Mapping[str, Any], pictures: Iterable[LessonPicture]) -> bytes:
    """The same lesson always gives the same bytes."""
    members: dict[str, bytes] = {}
    entries = []
    for number, picture in enumerate(pictures, 1):
        image, key = f"pictures/{number}.jpg", f"keys/{number}.json"
        members |= {image: picture.data, key: picture.key.to_json().encode()}
        entries.append({"title": picture.title, "image": image, "key": key, "origin": picture.origin})
    image_size, key_size = (sum(len(members[entry[kind]]) for entry in entries) for kind in ("image", "key"))
    members = {MANIFEST: manifest_bytes(fields, entries, image_size, key_size), **members}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in members.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(
                member, data, zipfile.ZIP_STORED if name.endswith(".jpg") else zipfile.ZIP_DEFLATED
            )
    return file.getvalue()


def unpacked(data: bytes, name: str) -> tuple[Manifest, tuple[LessonPicture, ...]]:
    archive = _Archive(data, name)
    manifest = read_manifest(archive.read(MANIFEST), name)
    pictures = []
    for entry in manifest.pictures:
        image, key = archive.read(entry.image, picture=True), archive.read(entry.key)
        try:
            picture = LessonPicture.of(image, AnswerKey.from_json(key, entry.key), entry.image)
        except WordspotError as error:
            raise LessonError(Message("lesson_errors.cannot_open", name=name, why=error)) from error
        pictures.append(replace(picture, title=entry.title, origin=entry.origin))
    return manifest, tuple(pictures)


def manifest_bytes(
    fields: Mapping[str, Any], entries: list[dict[str, str]], image_size: int, key_size: int
) -> bytes:
    """Refuses a lesson that, with pictures and keys of these sizes in all, could not be opened again."""
    try:
        manifest = Manifest.model_validate({**fields, "format": FORMAT, "pictures": entries})
    except ValidationError as error:
        where, why = first_fault(error)
        raise LessonError(Message("lesson_errors.cannot_save", where=where, english=why)) from None
    data = manifest.model_dump_json(indent=1).encode()
    if len(data) + key_size + image_size > (MAX_MEGABYTES - 1) * MEGABYTE:
        raise LessonError(Message("lesson_errors.too_large", most=MAX_MEGABYTES))
    if len(data) + key_size > _MAX_TEXT_MEGABYTES * MEGABYTE:
        raise LessonError(Message("lesson_errors.too_much_text", most=_MAX_TEXT_MEGABYTES))
    return data


def read_manifest(data: bytes, name: str) -> Manifest:
    manifest = load_document(Manifest, data, kind="lesson", newest=FORMAT, error=LessonError, name=name)
    try:
        manifest.model_dump_json()  # JSON can spell half a character, which could never be saved again
    except ValueError:
        raise damaged(name, Message("lesson_errors.broken_text", path=MANIFEST)) from None
    if len({word.id or word.concept for word in manifest.words}) < len(manifest.words):
        raise damaged(name, Message("lesson_errors.meaning_twice"))
    return manifest


class _Archive:
    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        self._left = {True: MAX_MEGABYTES * MEGABYTE, False: _MAX_TEXT_MEGABYTES * MEGABYTE}
        if not data:
            raise LessonError(Message("lesson_errors.empty", name=name))
        if len(data) > MAX_MEGABYTES * MEGABYTE:
            raise LessonError(Message("files.too_large", name=name, most=MAX_MEGABYTES))
        not_a_lesson = LessonError(Message("lesson_errors.not_a_lesson", name=name, suffix=SUFFIX))
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS:
            raise (
                damaged(name, Message("lesson_errors.cut_off")) if data.startswith(b"PK") else not_a_lesson
            ) from None
        names = self._zip.namelist()
        if len(names) > _MAX_MEMBERS:
            raise LessonError(Message("lesson_errors.too_many_files", name=name, most=_MAX_MEMBERS))
        if escaping := next(filter(_ESCAPING.search, names), None):
            raise LessonError(Message("lesson_errors.unsafe", name=name, path=repr(escaping[:80])))
        # Unzipped and zipped again, a lesson sits in a folder, and Windows may turn its slashes.
        self._members = {member.filename.replace("\\", "/"): member for member in self._zip.infolist()}
        manifests = [path for path in self._members if path.split("/")[-1] == MANIFEST]
        if not manifests:
            raise not_a_lesson
        self._folder = min(manifests, key=len).removesuffix(MANIFEST)

    def read(self, path: str, *, picture: bool = False) -> bytes:
        member = self._members.get(self._folder + path)
        if member is None:
            raise damaged(self._name, Message("lesson_errors.lacks", path=repr(path[:80])))
        self._left[picture] -= member.file_size
        if member.file_size > picture_file.MAX_MEGABYTES * MEGABYTE or self._left[picture] < 0:
            each, texts = picture_file.MAX_MEGABYTES, _MAX_TEXT_MEGABYTES
            raise LessonError(
                Message("lesson_errors.swells", name=self._name, each=each, all=MAX_MEGABYTES, texts=texts)
            )
        if member.flag_bits & 1:
            raise LessonError(Message("lesson_errors.password", name=self._name))
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged(self._name, Message("lesson_errors.not_deflate"))
        try:
            with self._zip.open(member) as stream:
                return stream.read(member.file_size + 1)  # bounded, whatever the data unpacks to
        except _ZIP_ERRORS:
            raise damaged(self._name, Message("lesson_errors.cannot_unpack", path=path[:80])) from None


def damaged(name: str, why: Message) -> LessonError:
    return LessonError(Message("lesson_errors.damaged", name=name, why=why))
