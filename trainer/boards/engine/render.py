"""Paints a scene, and measures from the pixels how much of each thing is left in view."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from trainer.boards.engine.raster import HEIGHT, WIDTH, Patch, Rasteriser
from trainer.boards.engine.scene import Scene, Sprite
from trainer.boards.engine.shapes import Art, split_words
from trainer.boards.engine.sprites import Artwork, shown_part, sprite_patch, underlays

Mask = NDArray[np.bool_]
_PRESENT, _OPAQUE = 40, 170  # alpha at which a pixel can be seen, and at which it hides what is behind
_BANDS = {"^": (0.0, 0.4), "_": (0.65, 1.0)}  # where on its sprite a marked detail lies
_CAST_WORDS = {"stand": "shadow.n.01", "float": "ripple, reflection"}
_LETTERING_WORDS = ("text.n.01", "word.n.01", "letter.n.02")  # true of any lettering, whatever it says
_SPECK = 60  # pixels; anything smaller cannot be made out
_EXPANSE = 6000  # pixels; this much of a wall or a field is plain to see, whatever stands before the rest


class Role(StrEnum):
    OBJECT = "object"
    SCENERY = "scenery"
    DETAIL = "detail"
    LETTERING = "lettering"


@dataclass(frozen=True)
class Sighting:
    """One drawn thing. `box` bounds its visible pixels."""

    word: str
    role: Role
    box: tuple[int, int, int, int]
    pixels: int
    share: float

    @property
    def in_view(self) -> bool:
        if self.role is Role.SCENERY and self.pixels >= _EXPANSE:
            return True
        return self.share >= 0.5 and self.pixels >= _SPECK


@dataclass(frozen=True)
class Rendering:
    image: Image.Image
    sightings: tuple[Sighting, ...]
    absent: tuple[str, ...]


def render(scene: Scene, artwork: Artwork, rasteriser: Rasteriser) -> Rendering:
    image = Image.new("RGB", (WIDTH, HEIGHT), "white")
    front = np.full((HEIGHT, WIDTH), -1, np.int16)  # the last opaque layer at each pixel
    patches = []
    for depth, layer in enumerate(scene.layers):
        if isinstance(layer, Sprite):
            whole = sprite_patch(layer, artwork)
            patch = shown_part(layer, whole)
            casts = [shown_part(layer, cast) for cast in underlays(layer, whole)]
        else:
            whole = patch = rasteriser.drawing(layer.svg)
            casts = []
        for piece in (*casts, patch):
            image.paste(piece.image, (piece.left, piece.top), piece.image)
        on_board, on_patch = _overlap(patch)
        front[on_board][_alpha(patch)[on_patch] >= _OPAQUE] = depth
        patches.append((whole, patch, casts))

    sightings: list[Sighting] = []
    for depth, (layer, (whole, patch, casts)) in enumerate(zip(scene.layers, patches, strict=True)):
        if isinstance(layer, Sprite):
            sightings += _sprite_sightings(layer, whole, _visible(patch, front, depth))
            if casts and layer.pose in _CAST_WORDS:
                drawn, visible = _alpha(casts[0]) >= _PRESENT, _visible(casts[0], front, depth - 1)
                words = split_words(_CAST_WORDS[layer.pose])
                sightings += (_sighting(word, Role.DETAIL, casts[0], drawn, visible) for word in words)
        else:
            sightings += _scenery_sightings(layer, patch, front, depth, rasteriser)
    return Rendering(image, tuple(sightings), scene.absent)


def _sprite_sightings(sprite: Sprite, whole: Patch, visible: Mask) -> Iterator[Sighting]:
    if not sprite.entry.word:
        return
    drawn = _alpha(whole) >= _PRESENT
    itself = _sighting(sprite.entry.word, Role.OBJECT, whole, drawn, visible)
    yield itself
    rows = np.linspace(0, 1, len(drawn))[:, None]
    for detail in sprite.entry.details if itself.in_view else ():
        top, bottom = _BANDS.get(detail[0], (0.0, 1.0))
        band = (rows >= top) & (rows <= bottom)
        yield _sighting(detail.lstrip("^_"), Role.DETAIL, whole, drawn & band, visible & band)


def _scenery_sightings(
    art: Art, whole: Patch, front: NDArray[np.int16], depth: int, rasteriser: Rasteriser
) -> Iterator[Sighting]:
    for part in art.parts:
        patch = whole if part.svg == art.svg else rasteriser.outline(part.svg)
        drawn, visible = _alpha(patch) >= _PRESENT, _visible(patch, front, depth)
        if part.lettering:
            yield _sighting(part.lettering, Role.LETTERING, patch, drawn, visible)
            yield from (_sighting(word, Role.DETAIL, patch, drawn, visible) for word in _LETTERING_WORDS)
        for word in part.words:
            yield _sighting(word, Role.SCENERY, patch, drawn, visible)


def _sighting(word: str, role: Role, patch: Patch, drawn: Mask, visible: Mask) -> Sighting:
    pixels = int(np.count_nonzero(visible))
    shown = visible if pixels else np.ones_like(drawn)
    columns, rows = np.flatnonzero(shown.any(0)) + patch.left, np.flatnonzero(shown.any(1)) + patch.top
    box = int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1
    return Sighting(word, role, box, pixels, pixels / max(1, int(np.count_nonzero(drawn))))


def _visible(patch: Patch, front: NDArray[np.int16], depth: int) -> Mask:
    on_board, on_patch = _overlap(patch)
    visible = np.zeros((patch.image.height, patch.image.width), np.bool_)
    visible[on_patch] = (_alpha(patch)[on_patch] >= _PRESENT) & (front[on_board] <= depth)
    return visible


def _alpha(patch: Patch) -> NDArray[np.uint8]:
    return np.asarray(patch.image.getchannel("A"))


def _overlap(patch: Patch) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """The pixels that a patch shares with the board, as slices of each."""

    def spans(start: int, length: int, limit: int) -> tuple[slice, slice]:
        first = max(start, 0)
        last = max(first, min(start + length, limit))
        return slice(first, last), slice(first - start, last - start)

    rows, columns = spans(patch.top, patch.image.height, HEIGHT), spans(patch.left, patch.image.width, WIDTH)
    return (rows[0], columns[0]), (rows[1], columns[1])
