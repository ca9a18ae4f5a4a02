"""The picture with its things marked, and close-ups of them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from trainer.key.things import Box, Status, Thing
from trainer.printing.fonts import font_for, printable
from trainer.printing.labels import Label, NoRoomError, Rect, place_labels
from trainer.words import Language

# Dark enough for white text, and told apart by most colour-blind readers.
_COLOURS = ("#0b5cad", "#b3261e", "#00695c", "#7b1fa2", "#a84a00", "#263238", "#ad1457", "#3d6b00")
_SMALLEST_TEXT = 14
_LABELS_SHARE = 0.115  # of the picture's area
_LONGEST_LABEL = 40
_MOST_REPEATS = 200  # past this many boxes, only each thing's best is marked


@dataclass(frozen=True)
class Mark:
    """A labelled box, in pixels."""

    text: str
    sure: bool
    colour: str
    box: Rect
    label: Label


def marked_picture(image: Image.Image, things: Iterable[Thing], language: Language = "en") -> Image.Image:
    """A copy with a box and a word on each thing. Rejected ones are left out.

    An unsure one gets a "?", at its best place only. A picture too small for its labels is enlarged.
    """
    size, text_size, marks = lay_out(image.size, things, language)
    page = Image.new("RGB", size)
    page.paste(image.convert("RGB").resize(size, Image.Resampling.LANCZOS))
    draw = ImageDraw.Draw(page)
    line = max(2, round(text_size / 9))
    for mark in marks:
        left, top, right, bottom = mark.box
        draw.rectangle((left - 1, top - 1, right + 1, bottom + 1), outline="white", width=line + 2)
        draw.rectangle(mark.box, outline=mark.colour, width=line)
    for mark in marks:
        end = _just_inside(mark, text_size * 0.9)
        for colour, width in (("white", line + 3), (mark.colour, line)):
            draw.line([mark.label.centre, end], fill=colour, width=width)
            draw.circle(end, line + width / 2, fill=colour)
    for mark in marks:
        ink, paper = ("white", mark.colour) if mark.sure else (mark.colour, "white")
        draw.rounded_rectangle(mark.label.rect, text_size / 4, fill=paper, outline=ink, width=1)
        x, y = mark.label.centre
        draw.text((x, y + text_size * 0.33), mark.text, ink, _font(mark.text, text_size), anchor="ms")
    return page


def lay_out(
    size: tuple[int, int], things: Iterable[Thing], language: Language
) -> tuple[tuple[int, int], int, list[Mark]]:
    """The size of the marked picture, the size of its text, and its marks."""
    shown = [thing for thing in things if thing.status is not Status.REJECTED and thing.boxes]
    repeats = None if sum(len(thing.boxes) for thing in shown) <= _MOST_REPEATS else 1
    entries = [
        (_caption(thing, language), thing.status is Status.SURE, colour, box)
        for thing, colour in zip(shown, _colours(shown), strict=True)
        for box in thing.boxes[: repeats if thing.status is Status.SURE else 1]
    ]
    if not entries:
        return size, _SMALLEST_TEXT, []
    area_at_one_pixel = sum(math.prod(_label_size(text, 100)) for text, *_ in entries) / 100**2
    roomy = math.sqrt(math.prod(size) * _LABELS_SHARE / area_at_one_pixel)
    text_size = max(_SMALLEST_TEXT, round(min(roomy, max(size) / 55)))
    scale = max(1.0, _SMALLEST_TEXT / roomy)
    while True:
        width, height = round(size[0] * scale), round(size[1] * scale)
        boxes = [in_pixels(box, (width, height)) for *_, box in entries]
        try:
            labels = place_labels(
                boxes, [_label_size(text, text_size) for text, *_ in entries], (width, height)
            )
        except NoRoomError:
            if text_size > _SMALLEST_TEXT:
                text_size = max(_SMALLEST_TEXT, round(text_size * 0.8))
            else:
                scale *= 1.3
            continue
        marks = [
            Mark(text, sure, colour, box, label)
            for (text, sure, colour, _), box, label in zip(entries, boxes, labels, strict=True)
        ]
        return (width, height), text_size, marks


def thumbnail(image: Image.Image, box: Sequence[float], side: int = 256) -> Image.Image:
    """A square close-up of the box. A long thing is set on white, rather than among its neighbours."""
    left, top, right, bottom = in_pixels(box, image.size)
    longest = max(right - left, bottom - top, 8)
    half_width, half_height = (
        min(longest * 0.56, max(extent * 0.56, longest * 0.4)) for extent in (right - left, bottom - top)
    )
    x, y = (left + right) / 2, (top + bottom) / 2
    left, top = max(0, x - half_width), max(0, y - half_height)
    right, bottom = min(image.width, x + half_width), min(image.height, y + half_height)
    scale = side / max(right - left, bottom - top)
    size = max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale))
    crop = image.resize(size, Image.Resampling.LANCZOS, (left, top, right, bottom))
    square = Image.new("RGB", (side, side), "white")
    square.paste(crop, ((side - size[0]) // 2, (side - size[1]) // 2))
    return square


def in_pixels(box: Sequence[float], size: tuple[float, float]) -> Rect:
    return box[0] * size[0], box[1] * size[1], box[2] * size[0], box[3] * size[1]


def _just_inside(mark: Mark, depth: float) -> tuple[float, float]:
    """Where the label's line ends: in its box, without crossing the thing itself."""
    left, top, right, bottom = mark.box
    across, down = min(depth, (right - left) / 2), min(depth, (bottom - top) / 2)
    x, y = mark.label.centre
    return min(max(x, left + across), right - across), min(max(y, top + down), bottom - down)


def _colours(things: Sequence[Thing]) -> list[str]:
    """Each thing takes the colour whose nearest use is farthest away."""
    used: dict[str, list[Box]] = {colour: [] for colour in _COLOURS}
    chosen = []
    for thing in things:
        gaps = {c: min((math.dist(thing.boxes[0], b) for b in used[c]), default=9.0) for c in _COLOURS}
        chosen.append(max(gaps, key=gaps.__getitem__))
        used[chosen[-1]] += thing.boxes
    return chosen


def _caption(thing: Thing, language: Language) -> str:
    word = printable(thing.name(language))
    word = word if len(word) <= _LONGEST_LABEL else word[: _LONGEST_LABEL - 1] + "…"
    return word if thing.status is Status.SURE else f"{word}?"


def _label_size(text: str, text_size: int) -> tuple[float, float]:
    return _font(text, text_size).getlength(text) + text_size * 0.6, text_size * 1.35


def _font(text: str, size: int) -> ImageFont.FreeTypeFont:
    return _opened(font_for(text, bold=True), size)


@lru_cache(maxsize=16)
def _opened(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)
