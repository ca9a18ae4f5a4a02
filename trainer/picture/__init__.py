"""The one place where pictures are opened. Each page of a PDF or a TIFF is a picture, counted from 1."""

import hashlib
import io
import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import islice

from PIL import ExifTags, Image, ImageSequence, UnidentifiedImageError

from trainer.files import MEGABYTE, FileError, StrPath, read_limited
from trainer.i18n import Message
from trainer.picture import pdf
from trainer.picture.errors import DECODER_ERRORS
from trainer.picture.errors import PictureError as PictureError
from trainer.picture.pixels import upright_rgb

MAX_MEGABYTES = 100
MAX_MEGAPIXELS = 250
MAX_PAGES = 500
SUFFIXES = frozenset(
    f".{ending}"
    for ending in "avif bmp gif heic heif jfif jpeg jpg mpo pdf png tif tiff webp".split()  # noqa: SIM905
)

_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "TIFF", "BMP")
_JPEG, _PDF, _TIFF = b"\xff\xd8\xff", b"%PDF-", (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_BRANDS = (b"avif", b"avis", b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_LONGEST_SIDE_OF_PAGE = 5800  # so that no PNG of a page passes MAX_MEGABYTES
A_FILE = Message("picture.a_file")


@dataclass(frozen=True)
class Picture:
    """An opened picture. `width` and `height` are its full upright size, even if `image` was reduced."""

    image: Image.Image
    sha256: str
    width: int
    height: int


def load_picture(path: StrPath, *, page: int | None = None) -> Image.Image:
    """The picture upright, in RGB, with transparency on white and no metadata."""
    return decode_picture(read_picture_file(path, page=page), str(path)).image


def read_picture_file(path: StrPath, *, page: int | None = None) -> bytes:
    """The bytes of that page. With none, the whole file, and a warning if it has several."""
    data = read_all_pages(path)
    if page is not None:
        return page_bytes(data, str(path), page)
    warn_of_other_pages(data, str(path))
    return data


def read_all_pages(path: StrPath) -> bytes:
    try:
        return read_limited(path, MAX_MEGABYTES)
    except FileError as error:
        raise PictureError(*error.args) from error


def looks_like_picture(start: bytes) -> bool:
    """Whether a file's first 16 bytes announce one of the supported formats."""
    return (
        start.startswith((_JPEG, _PDF, *_TIFF, b"\x89PNG", b"GIF8"))
        or (start[:2] == b"BM" and start[6:10] == bytes(4))
        or (start[:4] == b"RIFF" and start[8:12] == b"WEBP")
        or (start[4:8] == b"ftyp" and start[8:12] in _BRANDS)
    )


def decode_picture(data: bytes, name: str = A_FILE, *, longest_side: int | None = None) -> Picture:
    """Open a picture's bytes, at its first page. `name` is for messages; `longest_side` spares memory."""
    image, (width, height) = _decode(data, name, 1, longest_side)
    return Picture(image, hashlib.sha256(data).hexdigest(), width, height)


def count_pages(data: bytes, name: str) -> int:
    """Quick, as it decodes nothing. An ordinary picture has one page, even if it is animated."""
    with _refusing(data, name):
        if _is_pdf(data):
            count = pdf.count_pages(data, name)
        else:
            count = len(_tiff_pages(data)) if data.startswith(_TIFF) else 1
    if count > MAX_PAGES:
        raise PictureError(Message("picture.too_many_pages", name=name, most=MAX_PAGES))
    return count


def page_bytes(data: bytes, name: str, page: int) -> bytes:
    """A file of one page as it is; one of several pages as a PNG, which is the same every time."""
    count = count_pages(data, name)
    if not 1 <= page <= count:
        raise PictureError(Message("picture.no_such_page", name=name, page=page, n=count))
    if count == 1:
        return data
    file = io.BytesIO()
    image, _ = _decode(data, page_name(name, page, count), page, _LONGEST_SIDE_OF_PAGE)
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def page_name(name: str, page: int, count: int) -> str:
    """For titles and messages: "p." serves in all three languages."""
    return f"{name}, p. {page}" if count > 1 else name


def warn_of_other_pages(data: bytes, name: str) -> None:
    if (count := count_pages(data, name)) > 1:
        logging.getLogger(__name__).warning(Message("picture.first_page_only", name=name, count=count))


def _decode(data: bytes, name: str, page: int, side: int | None) -> tuple[Image.Image, tuple[int, int]]:
    with _refusing(data, name):
        if _is_pdf(data):
            return upright_rgb(pdf.render(data, name, page), side)
        file = io.BytesIO(data)
        stored = Image.open(file, formats=_FORMATS)
        end_of_header = file.tell()
        if data.startswith(_TIFF):
            stored.seek(_tiff_pages(data)[page - 1])
        if stored.width * stored.height > MAX_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        try:
            return upright_rgb(stored, side)
        except OSError:
            if not data.startswith(_JPEG):
                raise
            return upright_rgb(Image.open(io.BytesIO(_without_trailer(data, end_of_header))), side)


def _without_trailer(jpeg: bytes, end_of_header: int) -> bytes:
    """Some phones write no end marker after the pixels. None is added here, so a cut-off file still fails."""
    marker = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]").search(jpeg, end_of_header)
    return jpeg[: marker.start() if marker else None] + bytes(8)  # the decoder reads ahead


def _is_pdf(data: bytes) -> bool:
    return data.startswith(_PDF) or (_PDF in data[:1024] and not looks_like_picture(data[:16]))


def _tiff_pages(data: bytes) -> list[int]:
    """The frames that are neither thumbnails nor masks."""
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(data), formats=["TIFF"]))
    pages = (
        number
        for number, tags in enumerate(frame.getexif() for frame in frames)
        if not tags.get(ExifTags.Base.NewSubfileType, 0) & 0b101 and tags.get(ExifTags.Base.SubfileType) != 2
    )
    return list(islice(pages, MAX_PAGES + 1)) or [0]


@contextmanager
def _refusing(data: bytes, name: str) -> Iterator[None]:
    """Turns whatever goes wrong with a file into one line."""
    if not data:
        raise PictureError(Message("picture.empty", name=name))
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        raise PictureError(Message("picture.too_many_bytes", name=name, most=MAX_MEGABYTES))
    _prepare_pillow()
    try:
        with warnings.catch_warnings(action="ignore"):  # about broken metadata, which is dropped anyway
            yield
    except Image.DecompressionBombError:
        raise PictureError(Message("picture.too_many_pixels", name=name, most=MAX_MEGAPIXELS)) from None
    except DECODER_ERRORS as error:
        if isinstance(error, UnidentifiedImageError) and not looks_like_picture(data[:16]):
            raise PictureError(Message("picture.unknown_format", name=name)) from None
        raise PictureError(Message("picture.damaged", name=name)) from error


@cache
def _prepare_pillow() -> None:
    import pi_heif

    pi_heif.register_heif_opener()
    if Image.MAX_IMAGE_PIXELS is not None:
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_MEGAPIXELS * 1_000_000)
