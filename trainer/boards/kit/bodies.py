"""Bodies for drawings of a head, or a head and shoulders. The feet are at (0, 0), the crown at -200."""

import math
from collections.abc import Iterable
from typing import Literal

from trainer.boards.engine.paint import BLUE, INK, NAVY, Texture, darker, lighter
from trainer.boards.engine.shapes import Art, Point, disc, group, line, oval, path, rect

Legs = Literal["trousers", "shorts", "skirt", "dress"]

# The longer endings come first: "medium-light" also ends in "light".
SKINS = {
    "medium-light": "#e0b195",
    "medium-dark": "#8d5a44",
    "light": "#fbd0bc",
    "medium": "#b98268",
    "dark": "#4e3434",
}


def body(
    skin: str,
    *,
    top: str = BLUE,
    bottom: str = NAVY,
    legs: Legs = "trousers",
    arms: tuple[float, float] = (15, 15),
    stride: float = 0,
    pattern: Texture | None = None,
    sitting: bool = False,
) -> Art:
    """For a head of 80 pixels, centred on (0, -160)."""
    if legs == "dress":
        torso = path("M-20-128Q0-134 20-128L38-42Q0-32-38-42Z", top, pattern).soft(4).named("dress")
    else:
        torso = rect(-26, -131, 52, 66, top, 17, pattern).soft(4).named("sweater, ~sweatshirt")
    limbs = group(
        line(f"M{side * 20} -117Q{side * 33} {(y_ - 117) / 2 + 5} {x_} {y_}", darker(top, 0.08), 16).named(
            "sleeve"
        )
        + disc(x_, y_, 9, skin)
        for side, (x_, y_) in zip((-1, 1), hands_of(arms), strict=True)
    )
    return _legs(legs, bottom, skin, stride, shin=32 if sitting else 48) + torso + limbs


def lower_body(
    skin: str, colour: str, hands: Iterable[int], legs: Legs = "trousers", stride: float = 0
) -> Art:
    """For a bust of 130 pixels that ends at -70. `hands` are the sides, -1 and 1, that need one."""
    return _legs(legs, colour, skin, stride, hips=33) + group(
        disc(side * 40, -66, 9.5, skin) for side in hands
    )


def hands_of(arms: tuple[float, float]) -> list[Point]:
    return [_hand(side, angle) for side, angle in zip((-1, 1), arms, strict=True)]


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
