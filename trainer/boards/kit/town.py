"""What streets, squares and fairs have in common. (x, y) is the middle of the foot."""

from trainer.boards.engine.paint import (
    BRIGHTS,
    CREAM,
    DARK_WOOD,
    INK,
    IRON,
    NAVY,
    ORANGE,
    PALE_WOOD,
    PURPLE,
    RED,
    WHITE,
    YELLOW,
    darker,
    lighter,
)
from trainer.boards.engine.placement import curve
from trainer.boards.engine.shapes import (
    Art,
    Point,
    disc,
    group,
    line,
    oval,
    path,
    rect,
    shadow,
    split_words,
    text,
)


def pole(x: float, y: float, height: float, colour: str = IRON, width: float = 10) -> Art:
    return shadow(x, y, width * 3) + rect(
        x - width / 2, y - height, width, height, colour, 3, shade="across"
    ).named("pole")


def wheel(x: float, y: float, radius: float, colour: str = DARK_WOOD) -> Art:
    """Spoked, and centred on (x, y)."""
    spokes = group(line("M-44 0H44", colour, 5).at(0, 0, turn=turn) for turn in range(0, 180, 30))
    rim = line("M-46 0a46 46 0 1 0 92 0a46 46 0 1 0-92 0", colour, 10)
    return (spokes.named("spoke") + rim + disc(0, 0, 10, YELLOW)).at(x, y, radius / 50).named("wheel")


def parasol(x: float, y: float, height: float, width: float = 220, colour: str = RED) -> Art:
    dome = path(
        "M-100 0Q-80-52 0-58Q80-52 100 0q-20 14-40 0q-20 14-40 0q-20 14-40 0q-20 14-40 0q-20 14-40 0Z", colour
    )
    gores = path("M0-58Q-50-44-60 0q20 14 40 0Q-16-40 0-58Q50-44 60 0q-20 14-40 0Q16-40 0-58Z", WHITE)
    top = (disc(0, -60, 6, YELLOW) + dome + gores).raised(4).at(x, y - height, width / 200)
    return (pole(x, y, height + 10, PALE_WOOD, 8) + top).named("parasol, umbrella, stripe")


def handcart(x: float, y: float, width: float, colour: str, label: str = "") -> Art:
    """Things stand on it at y - 110."""
    left = x - width / 2
    frame = line(f"M{left + 22} {y - 40}V{y - 3}M{left} {y - 84}l-34-18", IRON, 8)
    body = rect(left, y - 106, width, 74, colour, 10).soft(4) + rect(
        left - 8, y - 114, width + 16, 14, CREAM, 6
    )
    lettering = text(label, x - 22, y - 70, 25, WHITE) if label else Art()
    return (
        shadow(x, y, width)
        + (frame + body + wheel(left + width - 30, y - 32, 33, INK)).named(
            "handcart, cart, ~wagon.n.01, stall"
        )
        + lettering
    )


def pigeon(
    x: float, y: float, flip: bool = False, colour: str = "#9aa3c7", words: str = "pigeon, ~dove"
) -> Art:
    body = path("M-22-44Q-8-54-2-36Q18-34 40-16Q20-16 12-10Q-22 0-24-28Z", colour).soft(3)
    wing = path("M-8-30Q12-34 28-18Q0-10-8-30Z", darker(colour))
    face = disc(-16, -44, 11, colour) + path("M-26-47l-10 5 10 3Z", ORANGE) + disc(-19, -46, 2.4, INK, "flat")
    return (
        shadow(0, 0, 40) + group(line("M-8-10V0h-5M2-10V0h-5", "#f0707a", 3), body, wing, face).named(words)
    ).at(x, y, 1.05, flip=flip)


def litter_bin(x: float, y: float, colour: str = "#4f9e86") -> Art:
    can = path("M-34-78H34L28 0H-28Z", colour, shade="across") + line(
        "M-17-64l3 52M0-64v52M17-64l-3 52", darker(colour), 3
    )
    return (shadow(0, 0, 64) + (can + rect(-39, -84, 78, 12, lighter(colour), 6)).named("trash can")).at(x, y)


def pram(x: float, y: float, colour: str = PURPLE) -> Art:
    """Put the baby first, at (x, y - 92)."""
    tub = path("M-52-72H52Q52-24 0-24Q-52-24-52-72Z", colour).soft(4) + path(
        "M18-72V-124Q60-118 54-72Z", darker(colour)
    )
    return (
        shadow(0, 0, 100)
        + group(
            line("M-50-70l-22-30h-12", IRON, 6), tub, wheel(-28, -17, 17, INK), wheel(28, -17, 17, INK)
        ).named("pram")
    ).at(x, y)


def lead(start: Point, end: Point) -> Art:
    return line(curve(start, end, 12), RED, 3.5).named("leash")


def signpost(x: float, y: float, height: float, ways: str) -> Art:
    """Arrows that point right and left by turns."""
    art = pole(x, y, height, DARK_WOOD, 12)
    for n, way in enumerate(split_words(ways)):
        half, down = len(way) * 9 + 14, y - height + 24 + n * 44
        arrow = path(f"M{-half} -18H{half}l20 18-20 18H{-half}Z", (NAVY, RED, "#2f9c74")[n % 3]).raised(3)
        art += arrow.at(x, down, flip=n % 2 == 1).named("arrow/signs") + text(way, x, down, 24, WHITE)
    return art.named("signpost")


def balloons(hand: Point, x: float, y: float) -> Art:
    """A bunch centred on (x, y), with its strings in a hand."""
    places = ((-44, -26), (40, -32), (-2, -58), (-52, 22), (50, 18), (0, 0))
    strings = line(
        "".join(f"M{x + dx} {y + dy + 30}L{hand[0]:g} {hand[1]:g}" for dx, dy in places), CREAM, 1.8
    )
    bunch = (
        oval(x + dx, y + dy, 28, 34, colour, shade="round")
        + oval(x + dx + 10, y + dy - 14, 5, 8, WHITE).faded(0.6)
        for (dx, dy), colour in zip(places, BRIGHTS, strict=True)
    )
    return strings.named("string.n.01") + group(bunch).named("balloon/toys")


def easel(x: float, y: float, height: float) -> Art:
    legs = line(
        f"M{x - 30} {y}l30 {-height}l30 {height}M{x} {y - height}V{y - 8}M{x - 42} {y - height * 0.34}h84",
        DARK_WOOD,
        7,
    )
    return legs.named("easel")
