"""Pictures for a photocopier."""

import numpy as np
from PIL import Image, ImageFilter


def for_photocopier(image: Image.Image) -> Image.Image:
    """Light grey with dark outlines. Plain grey loses a red ball on green grass; an outline keeps it."""
    colours = np.asarray(image.filter(ImageFilter.GaussianBlur(0.8)), dtype=np.float32) / 255
    edges = np.zeros(colours.shape[:2], dtype=np.float32)
    steps = colours[2:, 1:-1] - colours[:-2, 1:-1], colours[1:-1, 2:] - colours[1:-1, :-2]
    edges[1:-1, 1:-1] = np.hypot(*steps).max(axis=2)
    light = (np.asarray(image.convert("L"), dtype=np.float32) / 255) ** 0.65
    inked = light * (1 - np.clip((edges - 0.05) * 2.2, 0, 0.7))
    return Image.fromarray((inked * 255).round().astype(np.uint8))
