"""A lesson's picture: its pixels, with nothing that says where or when they were taken, and its key."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from PIL import Image

from trainer.i18n import Message
from trainer.key import AnswerKey, Box, PictureInfo
from trainer.lessons.errors import LessonError
from trainer.lessons.teachable import plain_boxes
from trainer.picture import decode_picture, warn_of_other_pages
from trainer.picture.pixels import jpeg
from trainer.printing.marking import thumbnail

LONGEST_SIDE = 3200
_TABLES_AND_FRAME = (0xDB, 0xC4, 0xC0)  # the JPEG segments that describe pixels
_START_OF_SCAN = 0xDA


@dataclass(frozen=True)
class LessonPicture:
    """Make one with `of`. `origin` is the SHA-256 of the file that it was first made from."""

    data: bytes = field(repr=False)
    key: AnswerKey = field(repr=False)
    title: str
    origin: str

    @classmethod
    def of(cls, data: bytes, key: AnswerKey, title: str = "") -> Self:
        """From the bytes of any picture file, and its key."""
        name = title or Message("lesson_errors.a_picture")
        picture = decode_picture(data, name, longest_side=LONGEST_SIDE)
        warn_of_other_pages(data, name)
        if (made_for := key.picture) and not made_for.fits(picture.width, picture.height):
            theirs, ours = (f"{size.width}x{size.height}" for size in (made_for, picture))
            raise LessonError(Message("lesson_errors.other_shape", theirs=theirs, name=name, ours=ours))
        image = picture.image
        if image.size != (picture.width, picture.height) or not _is_bare_jpeg(data):
            data = jpeg(image, quality=92)
        stored = PictureInfo(sha256=hashlib.sha256(data).hexdigest(), width=image.width, height=image.height)
        return cls(data, key.replace(picture=stored), title, picture.sha256)

    def image(self) -> Image.Image:
        return decode_picture(self.data, self.title or Message("lesson_errors.a_picture")).image

    def boxes(self, concept: str) -> tuple[Box, ...]:
        """Where the word is shown plainly enough to teach it, best first."""
        return self._places.get(concept, ())

    @cached_property
    def _places(self) -> dict[str, tuple[Box, ...]]:
        return plain_boxes(self.key)

    def thumbnail(self, concept: str, side: int = 256) -> Image.Image | None:
        boxes = self.boxes(concept)
        return thumbnail(self.image(), boxes[0], side) if boxes else None


def _is_bare_jpeg(data: bytes) -> bool:
    """Whether the file holds only what `jpeg` writes, so that it can be kept without losing quality."""
    if not data.startswith(b"\xff\xd8\xff\xe0\x00\x10JFIF\x00"):
        return False
    at = 20
    while at + 4 < len(data) and data[at] == 0xFF and data[at + 1] in _TABLES_AND_FRAME:
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    scan = data[at + 2 : -2]
    return (
        data[at : at + 2] == bytes([0xFF, _START_OF_SCAN])
        and data.endswith(b"\xff\xd9")
        and scan.count(b"\xff") == scan.count(b"\xff\x00")
    )
