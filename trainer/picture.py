"""The one place where pictures are opened."""

import hashlib
import io
import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from trainer.errors import WordspotError
from trainer.files import MEGABYTE, FileError, StrPath, read_limited

MAX_MEGABYTES = 100
MAX_MEGAPIXELS = 250
SUFFIXES = frozenset(
    {
        ".avif",
        ".bmp",
        ".gif",
        ".heic",
        ".heif",
        ".jfif",
        ".jpeg",
        ".jpg",
        ".mpo",
        ".png",
        ".tif",
        ".tiff",
        ".webp",
    }
)

_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "TIFF", "BMP")
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_BRANDS = (b"avif", b"avis", b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_DECODER_ERRORS = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    RuntimeError,
    TypeError,
    IndexError,
    struct.error,
)
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class PictureError(WordspotError):
    """A file cannot be opened as a picture."""


@dataclass(frozen=True)
class Picture:
    """An opened picture. `width` and `height` are its full upright size, even if `image` was reduced."""

    image: Image.Image
    sha256: str
    width: int
    height: int


def load_picture(path: StrPath) -> Image.Image:
    """The picture upright, in RGB, with transparency on white and no metadata."""
    return decode_picture(read_picture_file(path), str(path)).image


def read_picture_file(path: StrPath) -> bytes:
    try:
        return read_limited(path, MAX_MEGABYTES)
    except FileError as error:
        raise PictureError(str(error)) from error


def looks_like_picture(start: bytes) -> bool:
    """Whether a file's first 16 bytes announce one of the supported formats."""
    return (
        start.startswith(_SIGNATURES)
        or (start[:2] == b"BM" and start[6:10] == bytes(4))
        or (start[:4] == b"RIFF" and start[8:12] == b"WEBP")
        or (start[4:8] == b"ftyp" and start[8:12] in _BRANDS)
    )


def decode_picture(data: bytes, name: str = "The file", *, longest_side: int | None = None) -> Picture:
    """Open a picture's bytes. `name` is for messages; `longest_side` reduces it, sparing memory."""
    if not data:
        raise PictureError(f"{name} is empty. Save or copy the picture again.")
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        raise PictureError(f"{name} is larger than the limit of {MAX_MEGABYTES} MB. Save a smaller copy.")
    _prepare_pillow()
    too_large = f"{name} has more than the limit of {MAX_MEGAPIXELS} megapixels. Save a smaller copy."
    damaged = f"{name} is cut off or damaged. Save or copy the picture again."
    try:
        with warnings.catch_warnings(action="ignore"):  # about broken metadata, which is dropped anyway
            stored = Image.open(io.BytesIO(data), formats=_FORMATS)
            if stored.width * stored.height > MAX_MEGAPIXELS * 1_000_000:
                raise PictureError(too_large)
            image, (width, height) = _upright_rgb(stored, longest_side)
    except Image.DecompressionBombError:
        raise PictureError(too_large) from None
    except UnidentifiedImageError:
        if looks_like_picture(data[:16]):
            raise PictureError(damaged) from None
        raise PictureError(
            f"{name} is not a picture. Use JPEG, PNG, WebP, AVIF, HEIC, GIF, TIFF or BMP."
        ) from None
    except _DECODER_ERRORS as error:
        raise PictureError(damaged) from error
    return Picture(image, hashlib.sha256(data).hexdigest(), width, height)


@cache
def _prepare_pillow() -> None:
    import pi_heif

    pi_heif.register_heif_opener()
    if Image.MAX_IMAGE_PIXELS is not None:
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_MEGAPIXELS * 1_000_000)


def _upright_rgb(stored: Image.Image, longest_side: int | None) -> tuple[Image.Image, tuple[int, int]]:
    size = stored.size
    if longest_side and max(size) > longest_side:
        scale = longest_side / max(size)
        stored.draft(None, (max(1, round(size[0] * scale)), max(1, round(size[1] * scale))))
    drafted = stored.size != size
    stored.load()
    if not drafted:
        size = stored.size  # TIFF turns itself upright while loading
    image = _on_white(_to_srgb(_to_eight_bits(stored), stored.info.get("icc_profile")))
    if longest_side:
        image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    orientation = _orientation(stored)
    if orientation in _TO_UPRIGHT:
        image = image.transpose(_TO_UPRIGHT[orientation])
        size = (size[1], size[0]) if orientation >= 5 else size
    image = image._new(image.im)  # sheds the file and its tags without copying pixels
    image.info = {}
    return image, size


def _orientation(stored: Image.Image) -> int:
    with suppress(*_DECODER_ERRORS):
        return int(stored.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def _to_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow clips deep grey to white instead of scaling it, and keeps a colour key apart from alpha."""
    if image.mode.startswith("I") or image.mode == "F":
        values = np.asarray(image)
        brightest = float(np.nanmax(values))
        if image.mode == "F":
            white = 1.0 if brightest <= 1 else max(255.0, brightest)
        else:
            white = 255.0 if image.mode == "I" and brightest <= 255 else max(65535.0, brightest)
        grey = (
            (np.nan_to_num(values.astype(np.float32)) * (255 / white)).round().clip(0, 255).astype(np.uint8)
        )
        if "transparency" in image.info:
            grey[values == image.info["transparency"]] = 255
        return Image.fromarray(grey)
    if image.has_transparency_data and image.mode not in ("RGBA", "LA"):
        return image.convert("RGBA")
    return image.convert("RGB") if image.mode == "P" else image


def _to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if not profile or image.mode not in ("RGB", "RGBA", "CMYK", "L"):
        return image
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if "sRGB" in (source.profile.profile_description or ""):
            return image
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        return (
            ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode=mode) or image
        )
    except (OSError, ImageCms.PyCMSError):
        return image  # a broken profile is no reason to refuse the pixels


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode in ("RGBA", "LA"):
        page = Image.new("RGB", image.size, "white")
        page.paste(image.convert("RGB"), mask=image.getchannel("A"))
        return page
    return image if image.mode == "RGB" else image.convert("RGB")
