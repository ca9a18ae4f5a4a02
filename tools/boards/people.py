"""Bodies for the emoji that are only a head, or only a head and shoulders."""

import math
from typing import Literal

from tools.boards.scene import Scene
from trainer.boards.engine.paint import BLUE, INK, NAVY, PATTERN_WORDS, Texture, darker, lighter
from trainer.boards.engine.shapes import Art, Point, disc, group, line, oval, path, rect, shadow

Legs = Literal["trousers", "shorts", "skirt", "dress"]

# The longer endings come first: "medium-light" also ends in "light".
_SKINS = {
    "medium-light": "#e0b195",
    "medium-dark": "#8d5a44",
    "light": "#fbd0bc",
    "medium": "#b98268",
    "dark": "#4e3434",
}
_HOLDING_A_TOOL = (
    "farmer",
    "cook",
    "mechanic",
    "scientist",
    "singer",
    "judge",
    "factory-worker",
    "detective",
    "mage",
)
_BOTH_HANDS_SHOWN = ("artist", "juggling", "shrugging", "gesturing", "feeding")


def figure(
    scene: Scene,
    head: str,
    x: float,
    y: float,
    height: float,
    *,
    top: str = BLUE,
    bottom: str = NAVY,
    legs: Legs = "trousers",
    arms: tuple[float, float] = (15, 15),
    stride: float = 0,
    pattern: Texture | None = None,
    sitting: bool = False,
    skin: str = "",
    also: str = "",
) -> tuple[Point, Point]:
    """Stand a head (of a person or an animal) on a body. Returns its two hands, left of the picture first.

    An arm hangs down at 0 degrees, points out at 90 and waves at 130; below 0 it crosses the chest.
    When sitting, y is the seat, and the legs dangle below it.
    """
    scale, skin = height / 200, skin or _skin(head)
    hands = [_hand(side, angle) for side, angle in zip((-1, 1), arms, strict=True)]
    if legs == "dress":
        torso = path("M-20-128Q0-134 20-128L38-42Q0-32-38-42Z", top, pattern).soft(4).named("dress")
    else:
        torso = rect(-26, -131, 52, 66, top, 17, pattern).soft(4).named("sweater, ~sweatshirt")
    limbs = group(
        line(f"M{side * 20} -117Q{side * 33} {(y_ - 117) / 2 + 5} {x_} {y_}", darker(top, 0.08), 16).named(
            "sleeve"
        )
        + disc(x_, y_, 9, skin)
        for side, (x_, y_) in zip((-1, 1), hands, strict=True)
    )
    body = _legs(legs, bottom, skin, stride, shin=32 if sitting else 48) + torso + limbs
    y += 54 * scale if sitting else 0
    scene.add(
        ((Art() if sitting else shadow(0, 0, 76)) + body.named(PATTERN_WORDS.get(pattern, ""))).at(
            x, y, scale
        )
    )
    scene.put(head, x, y - 160 * scale, 80 * scale, also=also)
    left, right = ((x + dx * scale, y + dy * scale) for dx, dy in hands)
    return left, right


def worker(
    scene: Scene,
    bust: str,
    x: float,
    y: float,
    height: float,
    *,
    bottom: str = NAVY,
    legs: Legs = "trousers",
    flip: bool = False,
    stride: float = 0,
    also: str = "",
) -> None:
    """Stand a head-and-shoulders emoji (a farmer, a cook, a princess) on legs."""
    scale, skin, holding = height / 200, _skin(bust), any(job in bust for job in _HOLDING_A_TOOL)
    sides = [-1] if holding or "tipping" in bust else [1] if "raising" in bust else [-1, 1]
    shown = any(job in bust for job in _BOTH_HANDS_SHOWN)
    hands = group(disc(side * 40, -66, 9.5, skin) for side in sides if not shown)
    body = _legs(legs, bottom, skin, stride, hips=33) + hands
    scene.add((shadow(0, 0, 90) + body).at(x, y, scale, flip=flip))
    aside = (4 if holding else 0) * (-scale if flip else scale)
    scene.stand(bust, x + aside, y - 70 * scale, 130 * scale, flip=flip, shadow=False, also=also)


def _skin(name: str) -> str:
    return next((colour for tone, colour in _SKINS.items() if name.endswith(f"-{tone}")), "#ffc83d")


def _hand(side: int, angle: float) -> Point:
    turned = math.radians(angle)
    return round(side * (26 + 46 * math.sin(turned)), 1), round(-117 + 46 * math.cos(turned), 1)


def _legs(legs: Legs, colour: str, skin: str, stride: float, hips: float = 25, shin: float = 48) -> Art:
    def pair(paint: str, width: float, share: float) -> Art:
        return group(
            line(f"M{side * hips * 0.52} -64l{side * (2 + stride) * share} {shin * share}", paint, width)
            + line(
                f"M{side * hips * 0.52 + width * 0.2} -62l{side * (2 + stride) * share} {(shin - 4) * share}",
                lighter(paint, 0.12),
                width * 0.3,
            )
            for side in (-1, 1)
        )

    shoes = group(
        oval(side * (hips * 0.52 + 6 + stride), shin - 55, hips * 0.3 + 8, 8, INK) for side in (-1, 1)
    ).named("shoe")
    seat = rect(-hips, -78, hips * 2, 28, colour, 9, shade="flat")
    if legs == "trousers":
        return (pair(colour, hips * 0.86, 1) + seat).named("trousers") + shoes
    bare = pair(skin, hips * 0.56, 1) + shoes
    if legs == "shorts":
        return bare + (pair(colour, hips * 0.92, 0.35) + seat).named("shorts")
    skirt = path(f"M{-hips} -76H{hips}L{hips + 13} -34Q0-25 {-hips - 13} -34Z", colour).soft(4).named("skirt")
    return bare + (skirt if legs == "skirt" else Art())
