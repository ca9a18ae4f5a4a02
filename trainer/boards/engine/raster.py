"""SVG to pixels."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import resvg_py
from PIL import Image

from trainer.boards.engine.paint import definitions

WIDTH, HEIGHT = 2400, 1600
_SURVEY = 8  # a drawing is first rendered this much smaller, to find where it lies
_COARSE = 4  # what is only measured is rendered this much smaller

View = tuple[int, int, int, int]  # left, top, width, height


@dataclass(frozen=True)
class Patch:
    """RGBA pixels, and where their top left corner lies on the board."""

    image: Image.Image
    left: int
    top: int


class Rasteriser:
    def __init__(self, fonts: Sequence[str] = ()) -> None:
        self._fonts = list(fonts)

    def drawing(self, svg: str) -> Patch:
        """The part of the board that a drawing covers."""
        return self._patch(svg, 1)

    def outline(self, svg: str) -> Patch:
        """The same, when only its shape matters: true to a few pixels, and much quicker."""
        return self._patch(svg, _COARSE)

    def render(self, body: str, view: View, scale: float) -> Image.Image:
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, view))}" '
            f'width="{round(view[2] * scale)}" height="{round(view[3] * scale)}">{body}</svg>'
        )
        png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_files=self._fonts)
        return Image.open(io.BytesIO(png)).convert("RGBA")

    def _patch(self, svg: str, reduction: int) -> Patch:
        body = f"<defs>{definitions(svg)}</defs>{svg}"
        survey = self.render(body, (0, 0, WIDTH, HEIGHT), 1 / _SURVEY).getbbox() or (0, 0, 1, 1)
        left, top = (max(0, (edge - 1) * _SURVEY) for edge in survey[:2])
        right, bottom = min(WIDTH, (survey[2] + 1) * _SURVEY), min(HEIGHT, (survey[3] + 1) * _SURVEY)
        image = self.render(body, (left, top, right - left, bottom - top), 1 / reduction)
        return Patch(image.resize((right - left, bottom - top), Image.Resampling.NEAREST), left, top)
