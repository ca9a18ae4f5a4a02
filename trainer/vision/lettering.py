"""Reads the lettering in a picture, and paints it out so that a written word is not taken for the thing."""

import math
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

_READING_PIXELS = 1344 * 896
# Eyes, wheels and windows are often read as a doubtful letter or two.
_LEAST_LETTERS, LEAST_SCORE = 2, 0.85

NUMERALS = {
    **{"zero.n.02": "0", "one.n.01": "1", "two.n.01": "2", "three.n.01": "3", "four.n.01": "4"},
    **{"five.n.01": "5", "six.n.01": "6", "seven.n.01": "7", "eight.n.01": "8", "nine.n.01": "9"},
    **{"ten.n.01": "10", "hundred.n.01": "100"},
}
# Any line that is read holds these, so a picture without one has none of them.
IN_EVERY_LINE = frozenset({"letter.n.02", "text.n.01", "word.n.01"})
_NUMBER = "number.x.01"
ABOUT_WRITING = frozenset({*NUMERALS, *IN_EVERY_LINE, _NUMBER})


@dataclass(frozen=True)
class Line:
    text: str
    corners: tuple[tuple[float, float], ...]

    @property
    def region(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def holds(self, concept: str) -> bool:
        """For words about writing itself. It is painted out before a model looks, so it answers here."""
        numbers = re.findall(r"\d+", self.text)
        return (
            concept in IN_EVERY_LINE
            or NUMERALS.get(concept) in numbers
            or (concept == _NUMBER and any(numbers))
        )


def read_lettering(image: Image.Image) -> list[Line]:
    if min(image.size) < 16 or max(image.size) > 40 * min(image.size):
        return []
    scale = min(1.0, math.sqrt(_READING_PIXELS / (image.width * image.height)))
    small = image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.BICUBIC)
    result = _reader()(np.ascontiguousarray(np.asarray(small)[..., ::-1]))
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
def _reader() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when onnxruntime is imported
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
