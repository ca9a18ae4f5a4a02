"""The library's drawings as sprites: measured cheaply, rendered at their exact size, and given legs."""

import re
from functools import cache

import numpy as np
from PIL import Image, ImageColor

from trainer.boards.art import Drawing, Place
from trainer.boards.composing.items import is_head
from trainer.boards.engine.paint import BRIGHTS, IRON, NAVY, TEAL, definitions
from trainer.boards.engine.placement import Area, dice
from trainer.boards.engine.raster import Rasteriser
from trainer.boards.kit.bodies import SKINS, body, lower_body

BODY_WORDS = ("trouser.n.01", "shoe.n.01")
_SURVEY = 0.5  # pixels to a unit, when a drawing is only measured
_MARGIN = 10  # units that a drawing may stray over its square
_FILTER = re.compile(r' filter="[^"]*"')
_BODY_VIEW = (-65, -200, 130, 200)


def aspect(drawing: Drawing) -> float:
    """Width over height, as it stands in a scene."""
    left, top, right, bottom = _ink(drawing)
    own = (right - left) / (bottom - top)
    if drawing.place is Place.BUST:
        return 0.5 if is_head(drawing) else min(own, 1) * 0.65 + 0.03
    return own


def cutout(drawing: Drawing, side: float) -> Image.Image:
    """Trimmed to its ink, and about `side` pixels long."""
    left, top, right, bottom = _ink(drawing)
    view = (int(left) - 2, int(top) - 2, round(right - left) + 4, round(bottom - top) + 4)
    return _trimmed(Rasteriser().render(drawing.body, view, side / (max(view[2:]) - 5)))


def in_scene(drawing: Drawing, side: float) -> Image.Image:
    if drawing.place is Place.BUST:
        return _whole_person(drawing, side)
    image = cutout(drawing, side)
    return _out_of_water(image) if drawing.place is Place.FLOATS else image


@cache
def _ink(drawing: Drawing) -> Area:
    side = 100 + 2 * _MARGIN
    survey = Rasteriser().render(_FILTER.sub("", drawing.body), (-_MARGIN, -_MARGIN, side, side), _SURVEY)
    left, top, right, bottom = (edge / _SURVEY - _MARGIN for edge in survey.getbbox() or (0, 0, 1, 1))
    return left, top, right, bottom


def _trimmed(image: Image.Image) -> Image.Image:
    return image.crop(image.getchannel("A").point(lambda alpha: alpha > 8).getbbox())


def _out_of_water(image: Image.Image) -> Image.Image:
    """Many boats are drawn on a strip of sea, which would show as a blue box on the setting's own."""
    red, _, blue, alpha = np.moveaxis(np.asarray(image).astype(int), 2, 0)
    sea = ((alpha > 128) & (blue > red + 60)).mean(axis=1) > 0.7
    lower = int(image.height * 0.55)
    if not sea[-max(3, image.height // 25)]:
        return image
    dry = np.flatnonzero(~sea[lower : -max(3, image.height // 25)])
    return _trimmed(image.crop((0, 0, image.width, lower + (int(dry[-1]) if dry.size else 0))))


def _whole_person(drawing: Drawing, height: float) -> Image.Image:
    scale, chance, head = height / 200, dice(drawing.id), is_head(drawing)
    upper = cutout(drawing, (80 if head else 130) * scale)
    skin, trousers = _skin(upper), chance.choice((NAVY, IRON, "#6b5a8e"))
    if head:
        art = body(skin, top=chance.choice((*BRIGHTS, TEAL)), bottom=trousers, arms=(12, 12))
    else:
        art = lower_body(skin, trousers, hands=())
    image = Rasteriser().render(f"<defs>{definitions(art.svg)}</defs>{art.svg}", _BODY_VIEW, scale)
    foot = round((80 if head else 131) * scale)
    image.alpha_composite(upper, (max(0, (image.width - upper.width) // 2), max(0, foot - upper.height)))
    return _trimmed(image)


def _skin(face: Image.Image) -> str:
    """The tone that most of the face is closest to."""
    width, height = face.size
    middle = np.asarray(face.crop((width // 4, height // 3, width * 3 // 4, height * 3 // 4)).convert("RGB"))
    tones = list(SKINS.values())
    near = [(np.abs(middle - np.array(ImageColor.getrgb(tone))).sum(axis=2) < 45).sum() for tone in tones]
    return tones[int(np.argmax(near))]
