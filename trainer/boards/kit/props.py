"""Furniture, and things to stand other things on. (x, y) is the middle of the foot, unless stated."""

from trainer.boards.engine.paint import (
    DARK_WOOD,
    IRON,
    PALE_WOOD,
    PATTERN_WORDS,
    RED,
    STRAW,
    WOOD,
    Texture,
    darker,
    lighter,
)
from trainer.boards.engine.placement import curve
from trainer.boards.engine.shapes import Art, Point, disc, group, line, oval, path, rect, shadow
from trainer.boards.kit.buildings import shade


def table(x: float, y: float, width: float, height: float = 100, colour: str = WOOD, cloth: str = "") -> Art:
    """Things stand on it at y - height."""
    left, top = x - width / 2, y - height
    legs = (
        rect(at, top, 16, height, darker(colour, 0.15), shade="across")
        for at in (left + 18, left + width - 34)
    )
    surface = f"M{left + 16} {top - 20}h{width - 32}l16 32H{left}Z"
    art = group(legs, path(surface, lighter(colour, 0.3)), rect(left, top + 10, width, 15, colour)).named(
        "table/home"
    )
    if cloth:
        scallops = round(width / 40)
        hem = f"q{-width / scallops / 2} 14 {-width / scallops} 0" * scallops
        drop = path(f"M{left} {top + 11}h{width}v{height * 0.3}{hem}Z", darker(cloth, 0.1), "checks")
        art += (path(surface, cloth, "checks") + drop).named(f"tablecloth, {PATTERN_WORDS['checks']}")
    return shadow(x, y, width) + art


def shelf(x: float, y: float, width: float, colour: str = WOOD) -> Art:
    """On a wall, with its top centred on (x, y)."""
    brackets = (
        path(f"M{x + side * (width / 2 - 26) - 6} {y}h12v34q-12-4-12-20Z", darker(colour)) for side in (-1, 1)
    )
    return group(
        shade(x - width / 2, y + 10, width, 26),
        group(brackets, rect(x - width / 2, y - 2, width, 14, colour)).named("shelf, bracket.n.04"),
    )


def cupboard(
    x: float,
    y: float,
    width: float,
    height: float,
    colour: str = WOOD,
    shelves: int = 0,
    words: str = "cupboard",
) -> Art:
    """Closed, or open with that many equal shelves, the lowest at y - 12."""
    left, top = x - width / 2, y - height
    art = rect(left, top, width, height, colour, 6)
    for n in range(shelves):
        high = height / shelves
        nook = (left + 12, top + n * high + 4, width - 24)
        art += (rect(*nook, high - 16, darker(colour, 0.42)) + shade(*nook, 30, 0.3)).named("shelf")
    for side in () if shelves else (-1, 1):
        panel = rect(
            x + side * (width / 4 - 3) - width / 4 + 8,
            top + 18,
            width / 2 - 16,
            height - 32,
            lighter(colour, 0.18),
        )
        art += panel + disc(x + side * 16, top + height * 0.45, 6, darker(colour, 0.5))
    return shadow(x, y, width) + (art + rect(left - 7, top - 8, width + 14, 14, lighter(colour, 0.15))).named(
        words
    )


def crate(x: float, y: float, width: float = 120, height: float = 70, colour: str = PALE_WOOD) -> Art:
    """To fill it, add a heap that rests a little below its top, then the crate."""
    left, top, count = x - width / 2, y - height, max(2, round(height / 26))
    slats = (rect(left, top + n * height / count, width, height / count - 3, colour, 3) for n in range(count))
    posts = (rect(at, top - 2, 13, height + 2, darker(colour, 0.12), 3) for at in (left, left + width - 13))
    nails = (
        disc(at, down, 2, IRON, "flat")
        for at in (left + 6.5, left + width - 6.5)
        for down in (top + 10, y - 10)
    )
    inside = rect(left + 2, top + 2, width - 4, height - 4, darker(colour, 0.5))
    return shadow(x, y, width) + group(inside, slats, posts, group(nails).named("nail/tools")).named("crate")


def barrel(x: float, y: float, height: float = 110, colour: str = WOOD) -> Art:
    body = path("M-33-96Q-48-50-33-5Q0 5 33-5Q48-50 33-96Z", colour, shade="across")
    staves = line("M-17-94Q-25-50-17-2M0-94V0M17-94Q25-50 17-2", darker(colour, 0.3), 1.5)
    hoops = line("M-42-76Q0-66 42-76M-42-26Q0-15 42-26", IRON, 7).clipped(body)
    lid = oval(0, -96, 33, 8, darker(colour, 0.2)) + oval(0, -96, 28, 5.5, lighter(colour))
    return (shadow(0, 0, 80) + (body + staves + hoops + lid).named("barrel, keg")).at(x, y, height / 100)


def bench(x: float, y: float, width: float = 220, colour: str = WOOD) -> Art:
    """Its seat is at y - 50."""
    legs = (rect(x + side * (width / 2 - 24) - 6, y - 116, 12, 116, IRON) for side in (-1, 1))
    slats = (rect(x - width / 2 + 6, y - up, width - 12, 20, colour, 6) for up in (114, 88))
    return shadow(x, y, width) + group(
        legs, slats, rect(x - width / 2, y - 56, width, 20, lighter(colour, 0.15), 7)
    ).named("bench")


def stool(x: float, y: float, height: float = 60, colour: str = WOOD) -> Art:
    legs = line("M-18-50L-27-3M18-50L27-3M-22-22H22", darker(colour, 0.2), 8)
    return (shadow(0, 0, 64) + (legs + rect(-32, -60, 64, 14, colour, 7)).named("stool")).at(
        x, y, height / 60
    )


def bale(x: float, y: float, width: float = 130) -> Art:
    hay = rect(-65, -74, 130, 74, STRAW, 14, "straw").soft(6) + line("M-30-73v72M30-73v72", "#b9783c", 3.5)
    wisps = line("M-64-50l-11-5M-64-24l-12 4M64-56l11-6M64-20l12 5M-8-74l-5-9M44-74l7-8", STRAW, 2.5)
    return (shadow(0, 0, 130) + (wisps + hay).named("hay bale, hay, straw/materials")).at(x, y, width / 130)


def sack(x: float, y: float, height: float = 100, colour: str = "#dcb98a") -> Art:
    bag = path(
        "M-12-76Q-46-52-40-12Q-40 2 0 1Q40 2 40-12Q46-52 12-76L24-98Q10-92 0-99Q-10-92-24-98Z", colour
    ).soft(6)
    return (shadow(0, 0, 80) + (bag + line("M-14-76h28l9 14", DARK_WOOD, 4)).named("sack, sacking")).at(
        x, y, height / 100
    )


def rug(
    x: float,
    y: float,
    width: float,
    depth: float,
    colour: str = RED,
    texture: Texture | None = None,
    words: str = "rug",
) -> Art:
    """Lying flat, centred on (x, y)."""

    def cloth(margin: float, paint: str) -> Art:
        w, d, lean = width / 2 - margin * 1.6, depth / 2 - margin, depth * 0.25
        return path(f"M{x - w + lean} {y - d}H{x + w - lean}L{x + w} {y + d}H{x - w}Z", paint, texture)

    border = () if texture else (cloth(8, lighter(colour, 0.6)), cloth(13, colour))
    return group(cloth(0, colour), border).raised(2).named(f"{words}, {PATTERN_WORDS.get(texture, '')}")


def rope(start: Point, end: Point, sag: float = 0, width: float = 6, words: str = "rope") -> Art:
    course = curve(start, end, sag)
    twist = line(course, "#a9794a", width * 0.5, f"1 {width * 1.5}")
    return (line(course, "#e3c08a", width) + twist).named(words)


def ladder(foot: Point, top: Point, width: float = 52, colour: str = WOOD) -> Art:
    (x, y), (dx, dy) = foot, (top[0] - foot[0], top[1] - foot[1])
    count = round(abs(dy) / (width * 0.68))
    rungs = "".join(
        f"M{x - width / 2 + dx * (n + 0.5) / count} {y + dy * (n + 0.5) / count}h{width}"
        for n in range(count)
    )
    rails = "".join(f"M{x + side * width / 2} {y}l{dx} {dy}" for side in (-1, 1))
    return (
        (line(rungs, darker(colour, 0.12), width * 0.14) + line(rails, colour, width * 0.17))
        .raised(4)
        .named("ladder")
    )
