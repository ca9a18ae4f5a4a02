"""Redraws a cut-out as another illustrator might have, so that the model learns things and not styles."""

import math
from functools import reduce
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter, ImageOps

Pixels = NDArray[np.float32]
_SKINS = ((250, 215, 190), (175, 120, 85), (60, 38, 35))


def restyled(sprite: Image.Image, random: Random) -> Image.Image:
    if min(sprite.size) < 4:
        return sprite
    pixels: Pixels = np.asarray(sprite, dtype=np.float32) / np.float32(255)
    colour, alpha = pixels[..., :3].copy(), pixels[..., 3].copy()
    if random.random() < 0.35:
        colour = _without_outlines(colour, alpha)
    if random.random() < 0.8:
        colour = _recoloured(colour, random)
    if random.random() < 0.6:
        colour = _modelled(colour, alpha, random)
    elif random.random() < 0.2:
        colour = colour * (1 - np.clip(_edges(colour, alpha) * 3, 0, 0.9))[..., None]
    sprite = Image.fromarray((np.dstack([colour, alpha]).clip(0, 1) * 255).astype(np.uint8))
    if random.random() < 0.5:
        sprite = ImageOps.mirror(sprite)
    return _reshaped(sprite, random)


def with_any_skin(sprite: Image.Image, random: Random) -> Image.Image:
    """Turns an emoji's yellow skin into a real tone, dark as often as light."""
    pixels = np.array(sprite)
    hue, saturation, value = np.moveaxis(np.asarray(sprite.convert("RGB").convert("HSV"), int), 2, 0)
    skin = (hue > 22) & (hue < 40) & (saturation > 110) & (value > 170)
    darkness = random.random()
    tone = np.array([np.interp(darkness, (0, 0.5, 1), channel) for channel in zip(*_SKINS, strict=True)])
    pixels[skin, :3] = (tone * (pixels[skin, 1:2] / 205)).clip(0, 255)
    return Image.fromarray(pixels)


def paste_with_shadow(canvas: Image.Image, sprite: Image.Image, at: tuple[int, int], random: Random) -> None:
    if random.random() < 0.4:
        shade = ImageOps.expand(sprite.getchannel("A"), 6).filter(ImageFilter.BoxBlur(3))
        shade = ImageChops.multiply(shade, Image.new("L", shade.size, random.randint(40, 110)))
        canvas.paste(
            (20, 15, 30), (at[0] - 6 + random.randint(-3, 4), at[1] - 6 + random.randint(0, 5)), shade
        )
    canvas.paste(sprite, at, sprite)


def _edges(colour: Pixels, alpha: Pixels) -> Pixels:
    layers = np.dstack([colour * alpha[..., None], alpha])
    return _brightest(cv2.morphologyEx(layers, cv2.MORPH_GRADIENT, np.ones((2, 2))))


def _brightest(layers: NDArray[Any]) -> Pixels:
    strongest: Pixels = reduce(np.maximum, np.moveaxis(layers, 2, 0))  # max(axis=2) is ten times slower
    return strongest


def _without_outlines(colour: Pixels, alpha: Pixels) -> Pixels:
    dark = ((_brightest(colour) < 0.3) & (alpha > 0.1)).astype(np.uint8)
    lines = cv2.dilate(cv2.morphologyEx(dark, cv2.MORPH_TOPHAT, np.ones((6, 6))), np.ones((3, 3))) > 0
    paint = (alpha > 0.9) & ~lines
    if lines.mean() < 0.03 or paint.sum() <= 0.3 * (alpha > 0.5).sum():
        return colour
    _, nearest = cv2.distanceTransformWithLabels(
        (~paint).astype(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    filled: Pixels = (
        colour[paint][np.asarray(nearest, int) - 1] * (1 - 0.15 * lines.astype(np.float32))[..., None]
    )
    return filled


def _recoloured(colour: Pixels, random: Random) -> Pixels:
    angle = random.uniform(-np.pi, np.pi) if random.random() < 0.12 else random.gauss(0, 0.16)
    grey, same = np.full((3, 3), 1 / 3), np.eye(3)
    turn = (same - grey) * np.cos(angle) + (same[[2, 0, 1]] - same[[1, 2, 0]]) * np.sin(angle) / 3**0.5
    toned = cv2.transform(colour, grey + turn * random.uniform(0.7, 1.35)).clip(1e-3, 1)
    darkest = np.array([random.uniform(0.05, 0.35) for _ in range(3)]) * random.random()
    lightest = np.array([random.uniform(0.88, 1.04) for _ in range(3)])
    levels = np.column_stack([np.diag(lightest - darkest), darkest])
    return np.asarray(cv2.transform(toned ** random.uniform(0.75, 1.25), levels), dtype=np.float32)


def _modelled(colour: Pixels, alpha: Pixels, random: Random) -> Pixels:
    """Inflates each patch of flat colour like a cushion, and lights it from above."""
    height = np.zeros_like(alpha)
    for inside, depth in ((alpha > 0.5, 10.0), (_edges(colour, alpha) < 0.1, 4.0)):
        distance = cv2.distanceTransform(np.pad(inside, 1).astype(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
        reach = depth * random.uniform(0.5, 1.5)
        height += reach * np.sqrt(1 - (1 - np.minimum(distance / reach, 1)) ** 2) * random.uniform(0.3, 1)
    down, across = np.gradient(cv2.GaussianBlur(height, (0, 0), 1.2))
    towards = random.uniform(0.2, math.pi - 0.2)
    light = np.tanh(across * math.cos(towards) + down * math.sin(towards)) * random.uniform(0.12, 0.4)
    light += np.linspace(1, -1, len(alpha), dtype=np.float32)[:, None] * random.uniform(0, 0.14)
    shine, shadow = light.clip(min=0), light.clip(max=0)
    depths = (random.uniform(0.6, 1.1), random.uniform(0.9, 1.3), random.uniform(0.5, 1.1))
    return np.dstack(
        [colour[..., n] * (1 - shine + shadow * depth) + shine for n, depth in enumerate(depths)]
    )


def _reshaped(sprite: Image.Image, random: Random) -> Image.Image:
    stretch = float(np.exp(random.gauss(0, 0.11)))
    size = (max(8, round(sprite.width * stretch)), max(8, round(sprite.height / stretch)))
    sprite = sprite.resize(size, Image.Resampling.BILINEAR)
    if random.random() < 0.4:
        angle = random.uniform(-50, 50) if random.random() < 0.35 else random.gauss(0, 7)
        sprite = sprite.convert("RGBa").rotate(angle, Image.Resampling.BILINEAR, expand=True).convert("RGBA")
    solid = sprite.getchannel("A").point(lambda alpha: 255 * (alpha > 60)).getbbox()
    return sprite.crop(solid) if solid and min(solid[2] - solid[0], solid[3] - solid[1]) > 3 else sprite
