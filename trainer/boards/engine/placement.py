"""Where things go. Pure geometry: it knows nothing of any scene, emoji or word."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from trainer.boards.engine.shapes import Point

Area = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True)
class Spot:
    x: float
    y: float
    size: float
    turn: float = 0


def dice(*seed: object) -> Random:
    """Chance that depends only on what is being placed, so that moving one thing moves no other."""
    return Random(repr(seed))


def on_curve(start: Point, end: Point, share: float, sag: float = 0) -> Point:
    """The point `share` of the way along a line that hangs `sag` low in the middle."""
    x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y + 4 * sag * share * (1 - share)


def curve(start: Point, end: Point, sag: float = 0) -> str:
    """The same line as an SVG path."""
    x, y = on_curve(start, end, 0.5, 2 * sag)
    return f"M{start[0]:g} {start[1]:g}Q{x:g} {y:g} {end[0]:g} {end[1]:g}"


def along(start: Point, end: Point, sizes: Sequence[float], sag: float = 0, tilt: float = 0) -> list[Spot]:
    """Things side by side, each with room for its size, and a little uneven."""
    chance, total, used, spots = dice(start, end), sum(sizes), 0.0, []
    for size in sizes:
        x, y = on_curve(start, end, (used + size * chance.uniform(0.42, 0.58)) / total, sag)
        spots.append(Spot(x, y, size, chance.uniform(-tilt, tilt)))
        used += size
    return spots


def heap(x: float, y: float, width: float, size: float, rows: int = 2) -> list[Spot]:
    """A pile centred on x and resting on y, from the top row down, so that lower things lie in front."""
    chance, step = dice(x, y), size * 0.68
    across = max(1, round((width - size) / step) + 1)
    return [
        Spot(
            x + (n - (across - row - 1) / 2) * step,
            y - row * size * 0.48 + chance.uniform(-3, 3),
            size * chance.uniform(0.94, 1.06),
            chance.uniform(-16, 16),
        )
        for row in reversed(range(min(rows, across)))
        for n in range(across - row)
    ]


def scatter(area: Area, count: int, size: float = 1, tilt: float = 0) -> list[Spot]:
    """Spots spread loosely but never in clumps, from back to front. The nearer ones are larger."""
    left, top, right, bottom = area
    chance = dice(area, count)
    points: list[Point] = []
    for _ in range(count):
        tries = [(chance.uniform(left, right), chance.uniform(top, bottom)) for _ in range(6)]
        points.append(max(tries, key=lambda p: min((math.dist(p, q) for q in points), default=0)))
    return [
        Spot(x, y, size * (0.85 + 0.3 * (y - top) / max(bottom - top, 1)), chance.uniform(-tilt, tilt))
        for x, y in sorted(points, key=lambda point: point[1])
    ]
