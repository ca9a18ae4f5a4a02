"""Sky, land, water and what grows there. Whatever stands has (x, y) at the middle of its foot."""

import math
from collections.abc import Sequence

from trainer.boards.engine.paint import (
    DARK_WOOD,
    GREEN,
    PINK,
    STONE,
    WHITE,
    YELLOW,
    Paint,
    Texture,
    darker,
    lighter,
    mix,
)
from trainer.boards.engine.placement import Area, dice, scatter
from trainer.boards.engine.raster import HEIGHT, WIDTH
from trainer.boards.engine.shapes import Art, Point, blob, disc, glow, group, line, oval, path, rect, shadow


def sky(bottom: float = 700, colours: Paint = ("#62bdf5", "#aee2fb", "#f2f8e6")) -> Art:
    return rect(0, 0, WIDTH, bottom, colours, 0).named("sky")


def cloud(x: float, y: float, width: float, colour: str = WHITE) -> Art:
    puffs = ((-62, -20, 24), (-28, -38, 33), (16, -46, 40), (58, -26, 28))
    shape = group(
        rect(-100, -30, 200, 32, colour, 16, shade="flat"), (disc(*p, colour, "flat") for p in puffs)
    )
    body = shape + glow(0, 8, 130, 46, "#b9c4f2", 0.7).clipped(shape)
    return body.at(x, y, width / 200, flip=dice(x, y).random() < 0.5).named("cloud")


def skyline(points: Sequence[Point]) -> str:
    """A smooth SVG path through points that run from left to right."""
    padded = [points[0], *points, points[-1]]
    course = f"M{points[0][0]:g} {points[0][1]:g}"
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        course += (
            f"C{b[0] + (c[0] - a[0]) / 6:.1f} {b[1] + (c[1] - a[1]) / 6:.1f} "
            f"{c[0] - (d[0] - b[0]) / 6:.1f} {c[1] - (d[1] - b[1]) / 6:.1f} {c[0]:g} {c[1]:g}"
        )
    return course


def land(
    points: Sequence[Point], paint: Paint, bottom: float = HEIGHT, texture: Texture | None = None
) -> Art:
    """Everything below a smooth skyline: a hill, a meadow, a snowdrift, the sea bed. Name it yourself."""
    top = skyline(points)
    ground = path(f"{top}V{bottom:g}H{points[0][0]:g}Z", paint, texture)
    rim = line(top, lighter(paint if isinstance(paint, str) else paint[0], 0.45), 12).faded(0.6)
    return ground + rim.clipped(ground)


def mountain(
    x: float, y: float, width: float, height: float, colour: str = "#9aa5dc", snow: bool = True
) -> Art:
    w, h = width / 2, height
    rock = path(
        f"M{-w} 0L{-w * 0.45} {-h * 0.6}L{-w * 0.1} {-h * 0.95}Q0 {-h * 1.04} {w * 0.1} {-h * 0.95}L{w} 0Z",
        colour,
    )
    edge = "".join(f"L{w * (n / 8 - 0.5)} {-h * (0.62 if n % 2 else 0.72)}" for n in range(9))
    cap = path(f"M{-w} {-h * 1.1}{edge}L{w} {-h * 1.1}Z", WHITE).clipped(rock).named("snow")
    flank = path(
        f"M0 {-h}L{-w * 0.12} {-h * 0.55}L{w * 0.08} {-h * 0.3}L{-w * 0.1} 0H{-w}V{-h}Z", darker(colour, 0.6)
    )
    return group(rock.named("mountain"), cap if snow else Art(), flank.faded(0.2).clipped(rock)).at(x, y)


def foliage(x: float, y: float, rx: float, ry: float, colour: str = GREEN) -> Art:
    """A mass of leaves centred on (x, y)."""
    chance, puff = dice(x, y, rx), min(rx, ry) * 0.44
    count = max(8, round((rx + ry) / puff * 2.2))

    def ring(reach: float, shade: str, lift: float, number: int) -> Art:
        angles = [(n + chance.uniform(-0.2, 0.2)) * math.tau / number for n in range(number)]
        centres = [((rx - puff) * reach * math.cos(a), (ry - puff) * reach * math.sin(a)) for a in angles]
        look = (lighter(shade, 0.14), shade, mix(shade, "#17695c", 0.3))
        return group(
            disc(x + dx + lift / 2, y + dy - lift, puff * chance.uniform(0.88, 1.12), look)
            for dx, dy in sorted(centres, key=lambda centre: centre[1])
        )

    deep = mix(colour, "#17695c", 0.22)
    leaves = (
        oval(0, 0, 7, 3.4, lighter(colour, 0.45), shade="flat").at(spot.x, spot.y, turn=spot.turn).faded(0.55)
        for spot in scatter(
            (x - rx * 0.7, y - ry * 0.7, x + rx * 0.7, y + ry * 0.6), int(rx * ry / 620), tilt=70
        )
    )
    core = oval(x, y, rx - puff * 0.6, ry - puff * 0.6, deep)
    return group(core, ring(1, deep, 0, count), ring(0.55, colour, puff * 0.25, count // 2 + 1), leaves)


def tree(x: float, y: float, height: float, colour: str = GREEN, spread: float = 0.42) -> Art:
    outline = (
        "M-22 0Q-10-8-10-50L-12-72-40-112-31-117-4-88 0-130H9L9-86 34-114 42-107 12-66Q10-10 24 0Q0 5-22 0Z"
    )
    trunk = path(outline, DARK_WOOD, shade="across") + line("M-3-14v-18M4-40v-16", darker(DARK_WOOD), 1.4)
    crown = foliage(x, y - height * 0.68, height * spread, height * 0.32, colour)
    return shadow(x, y, height * 0.5) + (trunk.at(x, y, height / 220) + crown).named("tree")


def fir(x: float, y: float, height: float, colour: str = "#2f9c74", snowy: bool = False) -> Art:
    body = rect(-7, -30, 14, 30, DARK_WOOD, 2, shade="across")
    for base, w in ((-22, 54), (-62, 43), (-102, 31)):
        hem = f"q{-w / 3} 14 {-w * 2 / 3} 3q{-w / 3} 12 {-w * 2 / 3} 0q{-w / 3} 11 {-w * 2 / 3} -3"
        tier = path(
            f"M0 {base - 78}Q{w * 0.4} {base - 28} {w} {base}{hem}Q{-w * 0.4} {base - 28} 0 {base - 78}Z",
            colour,
            shade="across",
        )
        frost = oval(6, base - 52, w, 38, WHITE).clipped(tier).named("snow")
        body += tier + (frost if snowy else Art())
    return shadow(x, y, height * 0.45) + body.at(x, y, height / 180).named("fir")


def bush(x: float, y: float, width: float, colour: str = "#4db868", berries: str = "") -> Art:
    area = (x - width * 0.33, y - width * 0.46, x + width * 0.33, y - width * 0.12)
    fruit = group(disc(s.x, s.y, 6, berries) for s in scatter(area, 9)).named("berry") if berries else Art()
    leaves = foliage(x, y - width * 0.28, width / 2, width * 0.31, colour).named("bush, leaf")
    return shadow(x, y, width) + leaves + fruit


def tuft(x: float, y: float, height: float = 26, colour: str = "#45a856") -> Art:
    blades = "M-9 0Q-10-12-19-19Q-7-16-4-6Q-5-20 0-28Q4-18 3-6Q8-17 18-20Q10-11 9 0Z"
    return path(blades, colour).at(x, y, height / 28)


def grass(area: Area, count: int, colour: str = "#55b556", height: float = 22) -> Art:
    return group(tuft(s.x, s.y, s.size, colour) for s in scatter(area, count, height)).named("grass")


def flowers(area: Area, count: int, colours: Sequence[str] = (WHITE, YELLOW, PINK), size: float = 1) -> Art:
    def flower(colour: str) -> Art:
        petals = (
            disc(5.5 * math.sin(n * 1.257), -18 - 5.5 * math.cos(n * 1.257), 4.2, colour, "flat")
            for n in range(5)
        )
        return group(line("M0 0q2-8 0-16", "#3d9b50", 2.2), petals, disc(0, -18, 3.2, "#f7a325", "flat"))

    spots = enumerate(scatter(area, count, size, tilt=14))
    return group(
        flower(colours[n % len(colours)]).at(s.x, s.y, s.size, turn=s.turn).named("flower, daisy")
        for n, s in spots
    )


def boulder(x: float, y: float, width: float, colour: str = STONE, tall: float = 0.62) -> Art:
    chance, w, h = dice(x, y), width / 2, width * tall
    corners = ((-1.1, 0.04), (-1, -0.55), (-0.4, -1.1), (0.45, -1), (1, -0.5), (1.1, 0.04), (0, 0.06))
    points = [
        (x + w * (dx + chance.uniform(-0.1, 0.1)), y + h * dy * chance.uniform(0.88, 1.1))
        for dx, dy in corners
    ]
    return shadow(x, y, width) + blob(points, colour).soft(round(width / 16)).named("rock.n.01")


def pebbles(area: Area, count: int, colour: str = STONE, size: float = 9) -> Art:
    spots = enumerate(scatter(area, count, size, tilt=15))
    return group(
        oval(0, 0, s.size * (0.7 + n % 3 * 0.3), s.size * 0.6, lighter(colour, n % 4 * 0.12))
        .at(s.x, s.y, turn=s.turn)
        .named("pebble, ~gravel")
        for n, s in spots
    )


def ripples(area: Area, count: int, width: float = 46, colour: str = WHITE) -> Art:
    waves = (
        f"M{s.x:.0f} {s.y:.0f}q{s.size / 4:.0f} 6 {s.size / 2:.0f} 0q{s.size / 4:.0f} 6 {s.size / 2:.0f} 0"
        for s in scatter(area, count, width)
    )
    return line("".join(waves), colour, 3).faded(0.5)


def pond(points: Sequence[Point], water: Paint = ("#55b4ea", "#86dcf2"), bank: str = "#d9c48b") -> Art:
    """Water inside a smooth outline, with a bank round it."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    x, y = sum(xs) / len(xs), sum(ys) / len(ys)
    shore = blob([(px + (px - x) * 0.06, py + (py - y) * 0.11) for px, py in points], bank)
    surface = blob(points, water)
    sparkle = ripples((min(xs), min(ys), max(xs), max(ys)), int((max(xs) - min(xs)) / 26)).clipped(surface)
    return shore + (surface + sparkle).named("pond, water")


def reeds(x: float, y: float, height: float = 120) -> Art:
    stems = (
        (line("M0 0V-118", "#4a9c4c", 3) + rect(-5.5, -108, 11, 34, DARK_WOOD, 5.5, shade="across")).at(
            dx, 0, scale, turn=turn
        )
        for dx, scale, turn in ((-12, 0.82, -9), (2, 1, 1), (14, 0.88, 11))
    )
    blades = path("M-22 0Q-26-40-44-70Q-18-50-10-10Q-8-50-14-84Q2-50 3-10Q14-50 40-76Q24-40 22 0Z", "#4fae58")
    return group(stems, blades).at(x, y, height / 120).named("reed")
