"""Simple pictures for words that name no thing: a splash of each colour, and a ball for each preposition."""

from collections.abc import Callable

from trainer.boards.engine.paint import BLUE, INK, RED, WHITE, WOOD, darker, lighter
from trainer.boards.engine.shapes import Art, disc, group, line, oval, path, rect, shadow
from trainer.words.word_classes import ClassWord, WordClass

_SPLASH = (
    "M50 16C58 4 72 10 68 24C82 16 94 30 82 40C98 46 94 64 80 62C88 76 74 88 64 78C60 94 40 94 40 78"
    "C28 90 12 78 22 66C4 64 4 44 20 42C8 28 24 14 36 26C36 14 44 10 50 16Z"
)
_CARD = "#dba86e"


def tile(word: ClassWord) -> Art | None:
    """It fills a square of 100 units."""
    if word.swatch:
        drops = disc(90, 16, 4, word.swatch, "flat") + disc(12, 86, 5, word.swatch, "flat")
        edge = line(_SPLASH, darker(word.swatch, 0.2), 2)
        return (
            edge
            + path(_SPLASH, word.swatch, shade="flat")
            + drops
            + line("M34 44q2-8 10-9", WHITE, 3).faded(0.5)
        )
    draw = _PLACES.get(word.word("en")) if word.word_class is WordClass.PREPOSITION else None
    return draw() if draw else None


def _ball(x: float, y: float, radius: float = 13) -> Art:
    return (disc(x, y, radius, RED) + disc(x + radius * 0.3, y - radius * 0.4, radius * 0.2, WHITE)).named(
        "ball"
    )


def _resting(x: float, floor: float = 86, radius: float = 13) -> Art:
    return oval(x, floor, radius, 2.5, INK, shade="flat").faded(0.2) + _ball(x, floor - radius, radius)


def _box(x: float, floor: float = 86, side: float = 40) -> Art:
    left, top, lean = x - side * 0.6, floor - side, side * 0.2
    lid = path(f"M{left} {top}l{lean} {-lean}h{side}l{-lean} {lean}Z", lighter(_CARD, 0.4), shade="flat")
    flank = path(
        f"M{left + side} {top}l{lean} {-lean}v{side}l{-lean} {lean}Z", darker(_CARD, 0.2), shade="flat"
    )
    return shadow(x, floor - 1, side, 0.2) + (lid + flank + rect(left, top, side, side, _CARD, 0)).named(
        "box"
    )


def _open_box(x: float, inside: Art, side: float = 52) -> Art:
    left = x - side / 2
    hollow = path(f"M{left} 54l6-14h{side - 12}l6 14Z", darker(_CARD, 0.45), shade="flat")
    flaps = path(
        f"M{left} 54l6-14-13-5-7 13ZM{left + side} 54l-6-14 13-5 7 13Z", lighter(_CARD), shade="flat"
    )
    return shadow(x, 85, side, 0.2) + (hollow + flaps + inside + rect(left, 54, side, 32, _CARD, 0)).named(
        "box"
    )


def _table(top: float = 44) -> Art:
    legs = group(rect(x, top, 7, 86 - top, darker(WOOD, 0.15), 1) for x in (17, 76))
    return (legs + rect(10, top - 8, 80, 9, WOOD, 2)).named("table/home")


def _arrow(course: str, x: float, y: float, turn: float = 0) -> Art:
    return line(course, BLUE, 2.5, "4 5") + path("M-3-5L6 0-3 5Z", BLUE, shade="flat").at(x, y, turn=turn)


def _through() -> Art:
    near, far = (line(f"M50 20a17 31 0 0 {side} 0 62", WOOD, 7) for side in (0, 1))
    return far + _arrow("M4 51H90", 90, 51) + _ball(52, 51) + near


_PLACES: dict[str, Callable[[], Art]] = {
    "in": lambda: _open_box(50, _ball(50, 47, 14)),
    "on": lambda: _box(50, side=46) + _ball(50, 23),
    "under": lambda: _table() + _resting(50),
    "below": lambda: rect(14, 16, 72, 8, WOOD, 2) + _arrow("M50 29V48", 50, 49, 90) + _ball(50, 74),
    "above": lambda: _box(50, 92, 34) + _arrow("M50 47V38", 50, 37, -90) + _ball(50, 15, 12),
    "behind": lambda: _resting(74, 66, 15) + _box(44, side=44),
    "in front of": lambda: _box(52, 70, 44) + _resting(46, 90, 17),
    "next to": lambda: _box(34) + _resting(74),
    "between": lambda: _box(19, 76, 28) + _box(83, 76, 28) + _resting(51, 76, 12),
    "near": lambda: _box(30, 72, 30) + _resting(70, 72, 10) + line("M50 80v6m0-3h10m0-3v6", BLUE, 2),
    "far from": lambda: _box(16, 68, 22) + _resting(92, 68, 6) + line("M31 76v6m0-3h54m0-3v6", BLUE, 2),
    "opposite": lambda: (
        rect(4, 44, 92, 18, "#8b87a3", 2)
        + line("M10 53H92", WHITE, 2, "8 8")
        + _box(50, 38, 24)
        + _resting(50, 94, 12)
    ),
    "outside": lambda: _open_box(38, Art(), 42) + _resting(84, radius=12),
    "around": lambda: (
        line("M8 66a42 18 0 0 1 84 0", BLUE, 2.5, "4 5")
        + _box(50, 70, 34)
        + _arrow("M8 66a42 20 0 0 0 56 19", 66, 85, -10)
        + _ball(86, 73, 10)
    ),
    "through": _through,
    "towards": lambda: _box(78, 74, 32) + _resting(13, 74, 11) + _arrow("M29 63H48", 49, 63),
}
