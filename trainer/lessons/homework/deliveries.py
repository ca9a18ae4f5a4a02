"""What a teacher pastes or drops: text, mails, and archives such as a platform's zip or a form's XLSX."""

import email
import email.policy
import html
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from pydantic import BaseModel, ValidationError

from trainer.documents.decoding import NotTextError, decode_text
from trainer.files import MEGABYTE
from trainer.i18n import Message
from trainer.lessons.errors import LessonError
from trainer.lessons.homework.codes import FoundCode, find_codes
from trainer.lessons.homework.edition import Edition

MAX_MEGABYTES = 100
MOST_CODES = 5000
PAGE_DATA = '<script type="application/json" id="homework">'
_MARKUP = (".xml", ".html", ".htm")
_TEXT = (".txt", ".csv", ".eml", *_MARKUP)
_LINE_END = re.compile(r"</(?:\w+:)?(?:p|si|is|div|td|li)>|<br\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")


@dataclass
class Delivery:
    """The codes in one text or file. A homework page holds none, but says which words it set."""

    name: str
    codes: list[FoundCode] = field(default_factory=list)
    editions: list[Edition] = field(default_factory=list)


class _Page(BaseModel):
    edition: Edition


def read_delivery(data: bytes | str, name: str) -> Delivery:
    _check_size(len(data), name)
    delivery = Delivery(name)
    for text in [data] if isinstance(data, str) else _texts(data, name):
        if PAGE_DATA in text:
            with suppress(ValidationError):
                page = text.partition(PAGE_DATA)[2].partition("</script>")[0]
                delivery.editions.append(_Page.model_validate_json(page).edition)
            continue
        for code in find_codes(text):
            if len(delivery.codes) == MOST_CODES:
                raise LessonError(Message("homework_errors.too_many_codes", name=name, most=MOST_CODES))
            delivery.codes.append(code)
    return delivery


def _texts(data: bytes, name: str) -> Iterator[str]:
    if not zipfile.is_zipfile(io.BytesIO(data)):
        try:
            yield from _file_texts(data, name)
        except NotTextError:
            raise LessonError(Message("homework_errors.not_text", name=name)) from None
        return
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if _suffix(member.filename) in _TEXT]
            _check_size(sum(member.file_size for member in members), name)
            for member in members:
                with suppress(NotTextError):  # a Mac adds a binary twin of each file
                    yield from _file_texts(archive.read(member), member.filename)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise LessonError(Message("homework_errors.bad_archive", name=name)) from None


def _file_texts(data: bytes, name: str) -> Iterator[str]:
    if _suffix(name) != ".eml":
        yield _plain(decode_text(data, name), markup=_suffix(name) in _MARKUP)
        return
    for part in email.message_from_bytes(data, policy=email.policy.default).walk():
        if part.get_content_maintype() == "text" and isinstance(body := part.get_payload(decode=True), bytes):
            yield _plain(decode_text(body, name), markup=part.get_content_subtype() == "html")


def _plain(text: str, *, markup: bool) -> str:
    return (
        html.unescape(_TAG.sub("", _LINE_END.sub("\n", text))) if markup and PAGE_DATA not in text else text
    )


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def _check_size(size: int, name: str) -> None:
    if size > MAX_MEGABYTES * MEGABYTE:
        raise LessonError(Message("files.too_large", name=name, most=MAX_MEGABYTES))
