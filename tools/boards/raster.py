"""SVG to pixels, through a cache on disk."""

import hashlib
import io
from dataclasses import dataclass
from importlib.metadata import distribution, version
from pathlib import Path

import resvg_py
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from tools.boards.paint import definitions
from trainer.files import write_atomically

WIDTH, HEIGHT = 2400, 1600
_SURVEY = 8  # a drawing is first rendered this much smaller, to find where it lies
_FONT = str(distribution("font-fredoka-one").locate_file("font_fredoka_one/files/FredokaOne-Regular.ttf"))
_RENDERER = version("resvg-py")


@dataclass(frozen=True)
class Patch:
    """RGBA pixels, and where their top left corner lies on the board."""

    image: Image.Image
    left: int
    top: int


class Rasteriser:
    def __init__(self, cache: Path) -> None:
        self._cache = cache

    def drawing(self, svg: str) -> Patch:
        """The part of the board that a drawing covers."""
        body = f"<defs>{definitions(svg)}</defs>{svg}"
        file = self._file(body)
        if not file.exists():
            survey = _render(body, (0, 0, WIDTH, HEIGHT), 1 / _SURVEY).getbbox() or (0, 0, 1, 1)
            left, top = (max(0, (edge - 1) * _SURVEY) for edge in survey[:2])
            right, bottom = min(WIDTH, (survey[2] + 1) * _SURVEY), min(HEIGHT, (survey[3] + 1) * _SURVEY)
            _store(file, Patch(_render(body, (left, top, right - left, bottom - top), 1), left, top))
        return _load(file)

    def icon(self, body: str, side: int) -> Image.Image:
        """An icon drawn on a 32-unit square, trimmed to its outline."""
        file = self._file(f"{side}{body}")
        if not file.exists():
            image = _render(body, (0, 0, 32, 32), side / 32)
            outline = image.getchannel("A").point(lambda alpha: alpha > 8).getbbox()
            _store(file, Patch(image.crop(outline), 0, 0))
        return _load(file).image

    def _file(self, content: str) -> Path:
        return self._cache / f"{hashlib.sha256((_RENDERER + content).encode()).hexdigest()[:32]}.png"


def _render(body: str, view: tuple[int, int, int, int], scale: float) -> Image.Image:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, view))}" '
        f'width="{round(view[2] * scale)}" height="{round(view[3] * scale)}">{body}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_files=[_FONT])
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _store(file: Path, patch: Patch) -> None:
    notes, data = PngInfo(), io.BytesIO()
    notes.add_text("corner", f"{patch.left} {patch.top}")
    patch.image.save(data, "PNG", pnginfo=notes, compress_level=1)
    write_atomically(file, data.getvalue())


def _load(file: Path) -> Patch:
    with Image.open(file) as image:
        left, top = map(int, image.info["corner"].split())
        return Patch(image.copy(), left, top)
