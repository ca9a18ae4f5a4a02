"""Crowded practice pictures with known boxes, for the region finder."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from tools.pocket.art import Art
from tools.pocket.backdrops import LABELS, SIDE, Backdrop, Rectangle
from tools.pocket.restyle import paste_with_shadow, restyled

_OBJECT_LIKE = frozenset(
    {"window", "door", "table", "rug", "bush", "tree", "cloud", "crate", "stairs", "fence"}
)


@dataclass(frozen=True)
class TrainingScene:
    image: Image.Image
    boxes: list[Rectangle]
    # The index in LABELS of what shows at each pixel; 0 for cut-outs and photographs.
    labels: NDArray[np.uint8]
    fixtures: list[tuple[str, Rectangle]]


def crowded_scene(
    sprites: Sequence[Image.Image], photos: Sequence[Art], random: Random, crowding: float = 0.6
) -> TrainingScene:
    behind = _background(photos, random)
    canvas, boxes = behind.image, behind.boxes
    owner = np.zeros((SIDE, SIDE), dtype=np.int16)  # which sprite shows at each pixel
    placed: list[tuple[Rectangle, int]] = []
    usual = math.exp(random.uniform(math.log(28), math.log(90 if random.random() < 0.8 else 300)))
    count = max(1, round(random.uniform(crowding / 6, crowding) * min(60, (SIDE / usual) ** 2)))
    sprite = None
    for size in sorted(min(430, max(20, usual * math.exp(random.gauss(0, 0.4)))) for _ in range(count))[::-1]:
        beside = placed[-1][0] if placed and random.random() < 0.45 else None
        if sprite is None or not beside or random.random() < 0.75:  # else a row or heap of one thing
            sprite = random.choice(sprites)
            sprite = restyled(sprite.reduce(2) if size < 60 else sprite, random)
        scale = size / max(sprite.size)
        width, height = max(4, round(sprite.width * scale)), max(4, round(sprite.height * scale))
        small = sprite.resize((width, height), Image.Resampling.LANCZOS)
        x, y = random.randint(0, SIDE - width), random.randint(0, SIDE - height)
        if beside:
            x = min(SIDE - width, max(0, round(beside[2] + width * random.uniform(-0.3, 0.2))))
            y = min(SIDE - height, max(0, round(beside[3] - height * random.gauss(1, 0.15))))
        solid = np.asarray(small.getchannel("A")) > 100
        if any(_covered(box, (x, y, x + width, y + height)) > 0.55 for box, _ in placed):
            continue
        paste_with_shadow(canvas, small, (x, y), random)
        placed.append(((x, y, x + width, y + height), int(solid.sum())))
        owner[y : y + height, x : x + width][solid] = len(placed)
    shown = np.bincount(owner.ravel(), minlength=len(placed) + 1)[1:]
    boxes += [box for (box, area), seen in zip(placed, shown, strict=True) if seen > 0.45 * area]
    return TrainingScene(worn(canvas, random), boxes, behind.labels * (owner == 0), behind.fixtures)


def photo_patch(photos: Sequence[Art], side: int, random: Random) -> Image.Image:
    photo = random.choice(photos).image
    span = round(min(photo.size) * random.uniform(0.12, 0.4))
    x, y = random.randint(0, photo.width - span), random.randint(0, photo.height - span)
    return photo.resize((side, side), Image.Resampling.BICUBIC, (x, y, x + span, y + span))


def worn(image: Image.Image, random: Random) -> Image.Image:
    """As after printing, scanning or saving small."""
    if random.random() < 0.25:
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.3, 0.9)))
    if random.random() < 0.04:
        image = image.convert("L").convert("RGB")
    if random.random() < 0.12:
        grain = np.random.default_rng(random.getrandbits(32)).normal(0, 6, (image.height, image.width, 1))
        image = Image.fromarray((np.asarray(image) + grain).clip(0, 255).astype(np.uint8))
    if random.random() < 0.4:
        saved = io.BytesIO()
        image.save(saved, "JPEG", quality=random.randint(50, 92))
        image = Image.open(saved).convert("RGB")
    return image


def _background(photos: Sequence[Art], random: Random) -> TrainingScene:
    kind, unlabelled = random.random(), np.zeros((SIDE, SIDE), dtype=np.uint8)
    if kind < 0.12:
        return TrainingScene(photo_patch(photos, SIDE, random), [], unlabelled, [])
    if kind < 0.18:
        paper = tuple(random.randint(190, 255) for _ in range(3))
        return TrainingScene(Image.new("RGB", (SIDE, SIDE), paper), [], unlabelled, [])
    backdrop = Backdrop(random, photos)
    labels, shown = np.asarray(backdrop.labels), []
    for label, (left, top, right, bottom) in backdrop.fixtures:
        box = (max(0, left), max(0, top), min(SIDE, right), min(SIDE, bottom))
        if min(box[2] - box[0], box[3] - box[1]) > 16 and share_of(label, labels, box) > 0.3:
            shown.append((label, box))
    return TrainingScene(
        backdrop.image, [box for label, box in shown if label in _OBJECT_LIKE], labels, shown
    )


def share_of(label: str, labels: NDArray[np.uint8], box: Rectangle) -> float:
    inside = labels[int(box[1]) : int(box[3]), int(box[0]) : int(box[2])]
    return float((inside == LABELS.index(label)).mean())


def _covered(box: Rectangle, by: Rectangle) -> float:
    width, height = min(box[2], by[2]) - max(box[0], by[0]), min(box[3], by[3]) - max(box[1], by[1])
    return max(0, width) * max(0, height) / ((box[2] - box[0]) * (box[3] - box[1]))
