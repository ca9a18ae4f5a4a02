"""The market's own scenery. (x, y) is the middle of the foot, unless stated."""

from itertools import pairwise

from trainer.boards.engine.paint import (
    CREAM,
    DARK_WOOD,
    INK,
    IRON,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SHADOW,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    darker,
    lighter,
)
from trainer.boards.engine.placement import curve, on_curve
from trainer.boards.engine.shapes import Art, Point, disc, glow, group, line, oval, path, rect, shadow, text
from trainer.boards.kit.buildings import awning
from trainer.boards.kit.nature import boulder, flowers, foliage, ripples
from trainer.boards.kit.town import pole

CLAY = "#dd7f5c"


def cottage(x: float, y: float, width: float, height: float, colour: str) -> Art:
    left, top = x - width / 2, y - height
    side = rect(left - 22, top, 24, height, darker(colour, 0.16), 0)
    panes = (
        (
            rect(left + across - 7, top + down, 30, 26, "#6fb5b0", 2)
            + rect(left + across, top + down, 16, 26, "#9a8cc0", 2)
        ).named("window, shutter")
        for across in range(18, int(width) - 24, 44)
        for down in range(18, int(height) - 40, 46)
    )
    tiles = (
        path(f"M{left - 32} {top + 4}l26-32H{left + width - 14}l24 32Z", CLAY, "tiles")
        .raised(3)
        .named("roof")
    )
    return group(side, rect(left, top, width, height, colour, 0), panes, tiles).named("house, village, town")


def cypress(x: float, y: float, height: float) -> Art:
    return (
        path("M0-100Q24-50 14-6Q0 4-14-6Q-24-50 0-100Z", "#3f9470", shade="across")
        .at(x, y, height / 100)
        .named("tree, cypress")
    )


def belfry(x: float, y: float) -> Art:
    cap = path("M-66-236L0-286 66-236Z", CLAY, "tiles").raised(3).named("roof")
    return (
        group(
            rect(-52, -238, 104, 238, "#fbe6c0", 0, "stones"),
            path("M-35-136V-190a35 35 0 0 1 70 0V-136Z", "#6b5796"),
            cap,
        )
        .at(x, y)
        .named("bell tower, tower, ~church")
    )


def lighthouse(x: float, y: float) -> Art:
    tower = path("M-26 0L-16-110H16L26 0Z", WHITE, shade="across")
    bands = (rect(-30, -90, 60, 22, RED) + rect(-30, -44, 60, 22, RED)).clipped(tower)
    lamp = (
        rect(-13, -136, 26, 26, YELLOW) + path("M-20-134L0-154 20-134Z", RED) + rect(-23, -113, 46, 7, IRON)
    )
    return boulder(x, y + 22, 150, "#c5ab9c", 0.3).named("island") + (tower + bands + lamp).at(x, y).named(
        "lighthouse"
    )


def archway(x: float, colour: str) -> Art:
    """One shop of the arcade, 290 wide from x."""
    outline = f"M{x} 700V520Q{x} 416 {x + 145} 416T{x + 290} 520V700"
    inside = path(outline + "Z", (darker(colour, 0.3), colour, lighter(colour)))
    return (inside + line(outline, "#fff3da", 20) + line(outline, "#e2bf94", 20, "0.1 44").faded(0.5)).named(
        "arch, shop"
    )


def counter(x: float, y: float, width: float, height: float, colour: str) -> Art:
    left = x - width / 2
    return shadow(x, y, width) + (
        rect(left, y - height, width, height, colour, 3, "planks")
        + rect(left - 6, y - height - 4, width + 12, 13, CREAM).raised(3)
    ).named("counter/places")


def stall(x: float, y: float, width: float, colour: str) -> Art:
    """The back and the roof. Its top left corner is (x, y - 370)."""
    cloth = rect(
        x + 10,
        y - 320,
        width - 20,
        250,
        (darker(colour, 0.12), lighter(colour, 0.72), lighter(colour, 0.8)),
        0,
    )
    poles = (pole(at, y - 10, 320, WOOD, 13) for at in (x + 8, x + width - 8))
    return glow(x + width / 2 - 40, y, width * 0.72, 60, SHADOW, 0.4) + group(
        cloth, poles, awning(x, y - 384, width, 64, colour)
    ).named("stall, market")


def sausages(start: Point, end: Point, count: int, sag: float = 0) -> Art:
    points = [on_curve(start, end, n / count, sag) for n in range(count + 1)]
    links = (
        f"M{ax + (bx - ax) * 0.22} {ay + (by - ay) * 0.22}L{bx - (bx - ax) * 0.22} {by - (by - ay) * 0.22}"
        for (ax, ay), (bx, by) in pairwise(points)
    )
    return (
        line(curve(start, end, sag), CREAM, 3)
        + line("".join(links), "#b8473f", 17)
        + line("".join(links), "#e58a78", 5).at(0, -3)
    ).named("sausage, salami")


def basin(x: float, y: float) -> Art:
    stone = "#e9dcdf"
    tub = path("M-250-66V-10A250 62 0 0 0 250-10V-66Z", "#d5c3d0", "stones", "across")
    pool = oval(0, -66, 256, 70, stone) + (
        oval(0, -66, 228, 54, ("#3fa9e0", "#8fe2f4")) + ripples((-190, -96, 150, -34), 12)
    ).named("water")
    stem = path("M-44-70Q-14-90-16-190H16Q14-90 44-70Q0-54-44-70Z", stone, shade="across")
    bowl = (
        path("M-110-214Q-90-166 0-166T110-214Z", stone, shade="across")
        + oval(0, -214, 110, 17, WHITE)
        + oval(0, -214, 96, 11, "#7fd6f2")
    )
    falls = "M-104-210Q-140-190-146-84M104-210Q140-190 146-84M-60-200Q-80-170-82-60M60-200Q80-170 82-60"
    return (
        shadow(0, 30, 520)
        + group(
            (tub + pool).named("fountain_basin.x.01"),
            stem,
            bowl,
            line(falls, "#8fe2f4", 9),
            line(falls, WHITE, 3, "14 12"),
        ).named("fountain, splash")
    ).at(x, y)


def flying_carpet(x: float, y: float) -> Art:
    cloth = path("M-100-34Q-50-54 10-36T150-50L116 4Q60 30-16 10T-140 20Z", PURPLE)
    middle = path("M-88-26Q-46-42 8-27T126-34L108-4Q56 18-14 1T-116 6Z", "#d8508c", "dots")
    fringe = line(
        "".join(f"M{-102 - n * 9} {n * 12 - 32}l-18 5M{148 - n * 8} {n * 12 - 47}l18-4" for n in range(5)),
        YELLOW,
        4,
    )
    return group(fringe, cloth, middle).at(x, y).named("flying carpet, rug")


def kiwi_bird(x: float, y: float) -> Art:
    body = (
        oval(10, -42, 36, 29, "#9a6c4c", "straw", "round")
        + disc(-26, -58, 14, "#9a6c4c")
        + disc(-30, -61, 2.6, INK, "flat")
    )
    return (
        shadow(0, 0, 70)
        + (line("M4-16V0h-10M20-16V0h-8M-38-56Q-58-50-72-30", "#d99a4a", 4.5) + body).named("kiwi.n.04")
    ).at(x, y, 1.1)


def trunk(x: float, y: float) -> Art:
    lid = rect(-92, -160, 184, 86, "#3f7f8c", 22) + rect(-80, -148, 160, 70, "#f3b9c4", 14, "dots")
    bands = line("M-58-76V-4M58-76V-4", DARK_WOOD, 12) + rect(-12, -74, 24, 28, YELLOW).named("lock")
    return (
        shadow(0, 0, 190)
        + group(lid, rect(-96, -80, 192, 80, "#4c9aa6", 8).soft(4), bands).named("trunk.n.02")
    ).at(x, y)


def gramophone(x: float, y: float) -> Art:
    horn = path("M24-36Q44-70 2-76L-34-70-8-122Q14-92 30-82Q52-62 32-32Z", YELLOW) + oval(
        0, 0, 15, 36, "#d9951e"
    ).at(-22, -97, turn=28)
    return (
        shadow(0, 0, 80)
        + group(horn, rect(-40, -30, 80, 30, DARK_WOOD).soft(3), oval(-4, -32, 32, 6, INK)).named(
            "gramophone"
        )
    ).at(x, y)


def watering_can(x: float, y: float) -> Art:
    spout = line("M-20-14L-50-44M20-42q30 4 2 32", "#2c9c94", 7) + oval(0, 0, 6, 11, STONE).at(
        -53, -47, turn=45
    )
    return (
        shadow(0, 0, 60) + (spout + rect(-25, -52, 50, 52, TEAL, 8, shade="across")).named("watering can")
    ).at(x, y)


def price(words: str, x: float, y: float) -> Art:
    width = len(words) * 13 + 16
    return (rect(x - width / 2, y - 14, width, 28, INK).raised(2)).named("price tag") + text(
        words, x, y, 19, WHITE
    )


def climber(x: float, y: float) -> Art:
    """A flowering creeper that hangs from (x, y)."""
    leaves = group(
        foliage(x + dx, y + dy, r, r * 1.1, "#58b468")
        for dx, dy, r in ((4, 150, 26), (-4, 100, 36), (0, 36, 52))
    )
    blooms = flowers((x - 26, y + 20, x + 26, y + 180), 16, ("#f0509c", PINK), 1.2)
    return leaves.named("vine, bush, leaf") + blooms


def gull(x: float, y: float) -> Art:
    wings = path("M0 0Q-20-34-56-22Q-24-18-8 10H8Q24-18 56-22Q20-34 0 0Z", WHITE) + line(
        "M-56-22l12-1M56-22l-12-1", IRON, 4
    )
    return (
        group(wings, oval(0, 6, 20, 8, WHITE), path("M-18 2l-14 5 14 3Z", ORANGE), disc(-13, 4, 1.8, INK))
        .at(x, y)
        .named("seagull")
    )
