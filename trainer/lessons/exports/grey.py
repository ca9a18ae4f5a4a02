"""Pictures for a photocopier."""

from functools import reduce

from PIL import Image, ImageChops, ImageFilter

_LIGHTENED = [round(255 * (level / 255) ** 0.65) for level in range(256)]
_OUTLINE = [255 - min(180, max(0, (step - 9) * 3)) for step in range(256)]


def for_photocopier(image: Image.Image) -> Image.Image:
    """Light grey with dark outlines. Plain grey loses a red ball on green grass; an outline keeps it."""
    soft = image.filter(ImageFilter.BoxBlur(0.7))
    steps = (
        ImageChops.difference(ImageChops.offset(soft, x, y), ImageChops.offset(soft, -x, -y))
        for x, y in ((1, 0), (0, 1))
    )
    edges = reduce(ImageChops.lighter, (channel for step in steps for channel in step.split()))
    return ImageChops.multiply(image.convert("L").point(_LIGHTENED), edges.point(_OUTLINE))
