"""From pixels as a file stores them to upright sRGB on white, and back to a file."""

import io
from contextlib import suppress

import numpy as np
from PIL import ExifTags, Image, ImageCms, ImageOps

from trainer.picture.errors import DECODER_ERRORS


def upright_rgb(stored: Image.Image, longest_side: int | None) -> tuple[Image.Image, tuple[int, int]]:
    """The image, and its upright size before it was reduced."""
    size = stored.size
    if longest_side and max(size) > longest_side:
        scale = longest_side / max(size)
        stored.draft(None, (max(1, round(size[0] * scale)), max(1, round(size[1] * scale))))
    drafted = stored.size != size
    stored.load()
    if not drafted:
        size = stored.size  # TIFF turns itself upright while loading
    with suppress(*DECODER_ERRORS):  # broken EXIF is no reason to refuse the pixels
        if stored.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
            size = size[1], size[0]
        ImageOps.exif_transpose(stored, in_place=True)
    image = _on_white(_to_srgb(_to_eight_bits(stored), stored.info.get("icc_profile")))
    if longest_side:
        image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    image = image._new(image.im)  # sheds the file and its tags without copying pixels
    image.info = {}
    return image, size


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


def jpeg(image: Image.Image, quality: int = 88) -> bytes:
    """The pixels alone."""
    bare = Image.new("RGB", image.size)  # Pillow would copy a comment from the image's `info`
    bare.paste(image)
    file = io.BytesIO()
    bare.save(file, "JPEG", quality=quality, subsampling=0)
    return file.getvalue()
