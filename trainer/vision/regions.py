"""Where to look: boxes around things, tiles for the scenery between them, and the picture as a whole."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import numpy as np
import torch
from PIL import Image
from torchvision.ops import box_iou

from trainer.key import Box

_SAME_PLACE = 0.6
_PAPER_TOLERANCE = 12


class Kind(IntEnum):
    FOUND = 0  # by pocket's finder
    DETECTED = 1  # by OWL-ViT
    TILE = 2
    WHOLE = 3
    SUBJECT = 4  # all that is drawn on a plain page


@dataclass(frozen=True)
class Regions:
    """Boxes in pixels, each with its kind and how much it looks like one whole thing (0 to 1)."""

    boxes: torch.Tensor
    kinds: torch.Tensor
    objectness: torch.Tensor

    @classmethod
    def of(cls, kind: Kind, boxes: object, objectness: torch.Tensor | float = 0.0) -> Self:
        corners = torch.as_tensor(boxes, dtype=torch.float32).reshape(-1, 4)
        return cls(corners, torch.full((len(corners),), kind), torch.zeros(len(corners)) + objectness)

    @classmethod
    def none(cls) -> Self:
        return cls.of(Kind.TILE, [])

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, chosen: torch.Tensor | slice) -> "Regions":
        return Regions(self.boxes[chosen], self.kinds[chosen], self.objectness[chosen])

    def __add__(self, other: "Regions") -> "Regions":
        return Regions(
            *(torch.cat(pair) for pair in zip(vars(self).values(), vars(other).values(), strict=True))
        )

    @property
    def is_whole(self) -> torch.Tensor:
        return self.kinds >= Kind.WHOLE

    def apart_from(self, others: "Regions") -> "Regions":
        return self[~(box_iou(self.boxes, others.boxes) > _SAME_PLACE).any(dim=1)]

    def holding(self, x: float, y: float) -> torch.Tensor:
        """Which of them hold the point. A finger is not exact, so a near miss counts."""
        slack, point = (self.boxes[:, 2:] - self.boxes[:, :2]) * 0.08, torch.tensor([x, y])
        return ((self.boxes[:, :2] - slack <= point) & (point <= self.boxes[:, 2:] + slack)).all(dim=1)


def backdrop(image: Image.Image) -> Regions:
    """The whole picture, and its subject or its scenery. Blank paper gets no tile: it is not snow."""
    tiles = squares(image.size, math.sqrt(image.width * image.height) / 3.2)
    regions = Regions.of(Kind.WHOLE, [0, 0, *image.size])
    if (ink := _ink(image)) is not None and (drawn := Image.fromarray(ink).getbbox()):
        scale = np.array(image.size * 2) / len(ink)
        regions += Regions.of(Kind.SUBJECT, drawn * scale)
        spans = (np.round(tile / scale).astype(int) for tile in tiles)
        tiles = [
            tile
            for tile, (left, top, right, bottom) in zip(tiles, spans, strict=True)
            if ink[top:bottom, left:right].sum() > 0.6 * (bottom - top) * (right - left)
        ]
    return Regions.of(Kind.TILE, tiles) + regions


def squares(size: tuple[int, int], side: float) -> list[tuple[float, float, float, float]]:
    """Evenly spread squares that cover the picture."""
    width, height = (min(side, length) for length in size)
    xs, ys = (
        torch.linspace(0, length - span, min(12, round((length - span) / side) + 1)).tolist()
        for length, span in zip(size, (width, height), strict=True)
    )
    return [(x, y, x + width, y + height) for y in ys for x in xs]


def is_featureless(image: Image.Image) -> bool:
    """Blank, a smooth wash, or even noise: nothing has an outline."""
    small = np.asarray(image.resize((96, 96), Image.Resampling.BOX), dtype=np.float32)
    steps = np.abs(small[2:, 2:] - small[:-2, :-2]).max(axis=2)
    near, far = (np.abs(small[gap:, gap:] - small[:-gap, :-gap]).mean() for gap in (2, 24))
    is_uniform = near < 6 or far < 1.15 * near
    return bool(steps.max() < max(14.0, 5 * float(np.median(steps))) and is_uniform)


def shared_areas(boxes: torch.Tensor, others: torch.Tensor) -> torch.Tensor:
    sides = torch.minimum(boxes[:, None, 2:], others[:, 2:]) - torch.maximum(
        boxes[:, None, :2], others[:, :2]
    )
    return sides.clamp(min=0).prod(dim=2)


def fraction_box(region: Sequence[float], size: tuple[int, int]) -> Box:
    left, top, right, bottom = (
        min(1.0, max(0.0, edge / side)) for edge, side in zip(region, size * 2, strict=True)
    )
    return left, top, right, bottom


def _ink(image: Image.Image) -> np.ndarray | None:
    """On a small copy, what differs from the paper; None unless the picture's rim is plain."""
    small = np.asarray(image.resize((128, 128), Image.Resampling.BOX), dtype=int)
    rim = np.concatenate([small[0], small[-1], small[:, 0], small[:, -1]])
    paper = np.median(rim, axis=0)
    if (np.abs(rim - paper).max(axis=1) < _PAPER_TOLERANCE).mean() < 0.8:
        return None
    ink: np.ndarray = np.abs(small - paper).max(axis=2) >= _PAPER_TOLERANCE
    return ink
