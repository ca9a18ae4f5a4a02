"""Colours in a one-colour icon, so that it teaches a thing's shape and not that icons are black or blue."""

from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Mask = NDArray[np.bool_]
_COLOURING_BOOK = 0.15


def coloured_in(icon: Image.Image, example: Image.Image, random: Random) -> Image.Image:
    """The icon in colours taken from the example, or now and then in black and white."""
    pixels = np.pad(np.asarray(icon), ((8, 8), (8, 8), (0, 0)))
    drawn = pixels[..., 3] > 127
    black = drawn & (pixels[..., :3].max(axis=2) < 70)
    whole = _without_holes(cv2.morphologyEx(drawn.astype(np.uint8), cv2.MORPH_CLOSE, _disc(7)) > 0)
    if black.sum() < 0.9 * drawn.sum():  # filled already, in one hue
        areas = drawn & ~black & ~_edges(pixels)
    elif cv2.morphologyEx(black.astype(np.uint8), cv2.MORPH_OPEN, _disc(9)).sum() > 0.3 * black.sum():
        areas = black  # a silhouette: its gaps are its lines
    else:
        areas = whole & ~black
    count, parts, sizes, _ = cv2.connectedComponentsWithStats(areas.astype(np.uint8), connectivity=4)
    palette = _palette(example, random)
    colours = palette[[random.choice((0, 0, 1, 2)) for _ in range(count)]]
    if count > 1:
        colours[1 + sizes[1:, cv2.CC_STAT_AREA].argmax()] = palette[0]
    colours[0] = palette[0] * random.uniform(0.15, 0.75)
    if random.random() < _COLOURING_BOOK:
        colours[0], colours[1:] = 20, 250
        parts = parts * (cv2.erode(whole.astype(np.uint8), _disc(5)) > 0)
    layers = np.dstack([colours[parts], 255 * whole]).astype(np.uint8)
    smooth = Image.fromarray(cv2.GaussianBlur(layers, (0, 0), 0.6))
    return smooth.crop((7, 7, smooth.width - 7, smooth.height - 7))


def _palette(example: Image.Image, random: Random) -> NDArray[np.float64]:
    """Three of its colours, each as likely as it is common. Outlines are passed over."""
    pixels = np.asarray(example)[::3, ::3].reshape(-1, 4)
    paint = pixels[(pixels[:, 3] > 200) & (pixels[:, :3].max(axis=1) > 70), :3]
    if not len(paint):
        return np.array([[random.uniform(40, 240) for _ in range(3)] for _ in range(3)])
    return paint[[random.randrange(len(paint)) for _ in range(3)]].astype(np.float64)


def _edges(pixels: NDArray[np.uint8]) -> Mask:
    edges: Mask = (
        cv2.morphologyEx(pixels[..., :3].copy(), cv2.MORPH_GRADIENT, np.ones((2, 2))).max(axis=2) > 25
    )
    return edges


def _without_holes(shape: Mask) -> Mask:
    outside = shape.astype(np.uint8)
    cv2.floodFill(outside, None, (0, 0), (2,))
    filled: Mask = outside != 2
    return filled


def _disc(side: int) -> cv2.typing.MatLike:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side))
