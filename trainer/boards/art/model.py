"""One drawing, and what a composer needs to know of it."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

import resvg_py
from PIL import Image

from trainer.boards.art.packs import CREDITS, OURS, Credit
from trainer.boards.art.sketch import Sketch

__all__ = ["Credit", "Drawing", "Guess", "Place"]

_MARGIN = 10  # units round the square of 100, for what strays over its edge
_FAINT = 8  # the alpha under which a pixel is no ink


class Place(StrEnum):
    """Where a thing belongs in a scene."""

    GROUND = "ground"  # stands on the floor or the ground
    TABLE = "table"  # sits on a table or a shelf
    WALL = "wall"
    RAIL = "rail"  # a garment: hangs from a rail, a hook or a line
    CEILING = "ceiling"  # hangs from a ceiling or a branch
    ROAD = "road"
    BUILDING = "building"
    SWIMS = "swims"
    FLOATS = "floats"
    FLIES = "flies"
    SKY = "sky"
    BUST = "bust"  # head and shoulders: needs a body, a counter or a window
    CARD = "card"  # a view, a room, a symbol or a part of the body: shown as a picture in the picture


class Guess(NamedTuple):
    """What a model took a drawing for. It may be wrong."""

    concept: str
    confidence: float


@dataclass(frozen=True)
class Drawing:
    id: str  # stays the same between releases, so a choice can be stored
    concept: str
    stands_for: tuple[str, ...]  # other concepts that are true of the whole: a hen is a chicken
    shows: tuple[str, ...]  # concepts that are in view as a part of it: the cook's hat
    place: Place
    indoors: bool
    outdoors: bool
    size: float  # the real thing's longest side, in centimetres
    lettering: bool  # it shows letters or figures
    guess: Guess | None
    topic: str
    sources: Mapping[str, str] = field(repr=False, compare=False)

    @property
    def credits(self) -> tuple[Credit, ...]:
        sketch = Sketch(self.sources)
        sketch.svg(self.sources[self.id])
        borrowed = [CREDITS[pack] for pack in sorted(sketch.packs_used)]
        return tuple(dict.fromkeys([*borrowed, *([OURS] if sketch.has_shapes else [])]))

    @property
    def body(self) -> str:
        """SVG elements that fill a square of 100 units."""
        return Sketch(self.sources).svg(self.sources[self.id])

    @property
    def svg(self) -> str:
        side = 100 + 2 * _MARGIN
        view = f"{-_MARGIN} {-_MARGIN} {side} {side}"
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{self.body}</svg>'

    def render(self, side: int) -> Image.Image:
        """RGBA pixels, cropped to the ink, whose longer side is `side`."""
        width = round(side * (100 + 2 * _MARGIN) / 88)  # the ink spans about 88 units
        png = resvg_py.svg_to_bytes(svg_string=self.svg, width=width, height=width, skip_system_fonts=True)
        image = Image.open(io.BytesIO(png)).convert("RGBA")
        image = image.crop(image.getchannel("A").point(lambda alpha: alpha > _FAINT).getbbox())
        scale = side / max(image.size)
        size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
        return image.resize(size, Image.Resampling.LANCZOS)
