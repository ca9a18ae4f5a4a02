"""The scenes of the bundled boards, whose sprites are Fluent Emoji."""

from pathlib import Path

from PIL import Image

from tools.boards.cache import CachedRasteriser
from tools.boards.emoji import Artwork, describe
from trainer.boards.engine import scene
from trainer.boards.engine.render import Rendering, render

_MASTERS = (160, 288, 512, 1024)  # few sizes, so that resizing a sprite seldom renders it again


class Scene(scene.Scene):
    def describe(self, name: str) -> scene.Shown:
        return describe(name)

    def render(self, artwork: Artwork, cache: Path) -> Rendering:
        rasteriser = CachedRasteriser(cache)

        def emoji(name: str, size: float) -> Image.Image:
            side = next((side for side in _MASTERS if side >= size * 1.2), _MASTERS[-1])
            return rasteriser.icon(artwork.svg(name), side)

        return render(self, emoji, rasteriser)
