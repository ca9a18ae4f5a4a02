"""Reads the lettering in a picture, and paints it out so that a written word is not taken for the thing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

_READING_PIXELS = 1344 * 896
# Eyes, wheels and windows are often read as a doubtful letter or two.
_LEAST_LETTERS, LEAST_SCORE = 2, 0.85


@dataclass(frozen=True)
class Line:
    text: str
    corners: tuple[tuple[float, float], ...]

    @property
    def region(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def read_lettering(image: Image.Image) -> list[Line]:
    if min(image.size) < 16 or max(image.size) > 40 * min(image.size):
        return []
    scale = min(1.0, math.sqrt(_READING_PIXELS / (image.width * image.height)))
    small = image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.BICUBIC)
    result = reader()(np.ascontiguousarray(np.asarray(small)[..., ::-1]))
    if not getattr(result, "txts", None):
        return []
    return [
        Line(" ".join(text.split()), tuple((float(x) / scale, float(y) / scale) for x, y in corners))
        for corners, text, score in zip(result.boxes, result.txts, result.scores, strict=True)
        if score >= LEAST_SCORE and len({letter for letter in text if letter.isalpha()}) >= _LEAST_LETTERS
    ]


def without_lettering(image: Image.Image, lines: Sequence[Line]) -> Image.Image:
    if not lines:
        return image
    painted = image.copy()
    pen = ImageDraw.Draw(painted)
    for line in lines:
        left, top, right, bottom = line.region
        around = np.asarray(image.crop((int(left), int(top), int(right) + 1, int(bottom) + 1)))
        rim = np.concatenate([around[0], around[-1], around[:, 0], around[:, -1]])
        paper = tuple(int(channel) for channel in np.median(rim, axis=0))
        pen.polygon(line.corners, paper, paper, width=2)
    return painted


@cache
def reader() -> Any:
    from rapidocr import RapidOCR

    settings = {
        "Global.log_level": "critical",
        "Global.use_cls": False,
        "Global.max_side_len": 4000,
        "Det.limit_side_len": 480,
        # By default every line is padded to the width of a long one, which more than doubles the work.
        "Rec.rec_img_shape": [3, 48, 96],
        "Rec.rec_batch_num": 1,
    }
    return RapidOCR(params=settings)
