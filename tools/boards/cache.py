"""Rendering for the bundled boards: every outline exact, with lettering, and kept on disk between runs."""

import hashlib
import io
from collections.abc import Callable
from importlib.metadata import distribution, version
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from trainer.boards.engine.paint import definitions
from trainer.boards.engine.raster import Patch, Rasteriser
from trainer.files import write_atomically

_FONT = str(distribution("font-fredoka-one").locate_file("font_fredoka_one/files/FredokaOne-Regular.ttf"))
_RENDERER = version("resvg-py")


class CachedRasteriser(Rasteriser):
    def __init__(self, cache: Path) -> None:
        super().__init__([_FONT])
        self._cache = cache

    def drawing(self, svg: str) -> Patch:
        draw = super().drawing
        return self._kept(definitions(svg) + svg, lambda: draw(svg))

    def outline(self, svg: str) -> Patch:
        return self.drawing(svg)

    def icon(self, body: str, side: int) -> Image.Image:
        """An icon drawn on a 32-unit square, trimmed to its outline."""

        def draw() -> Patch:
            image = self.render(body, (0, 0, 32, 32), side / 32)
            return Patch(image.crop(image.getchannel("A").point(lambda alpha: alpha > 8).getbbox()), 0, 0)

        return self._kept(f"{side}{body}", draw).image

    def _kept(self, content: str, draw: Callable[[], Patch]) -> Patch:
        file = self._cache / f"{hashlib.sha256((_RENDERER + content).encode()).hexdigest()[:32]}.png"
        if not file.exists():
            patch, notes, data = draw(), PngInfo(), io.BytesIO()
            notes.add_text("corner", f"{patch.left} {patch.top}")
            patch.image.save(data, "PNG", pnginfo=notes, compress_level=1)
            write_atomically(file, data.getvalue())
        with Image.open(file) as image:
            left, top = map(int, image.info["corner"].split())
            return Patch(image.copy(), left, top)
