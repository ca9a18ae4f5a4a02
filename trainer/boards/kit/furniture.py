"""What rooms have in common. (x, y) is the middle of the foot, unless stated."""

from trainer.boards.engine.paint import (
    BRIGHTS,
    CREAM,
    DARK_WOOD,
    INK,
    IRON,
    NAVY,
    PALE_WOOD,
    RED,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Paint,
    darker,
    lighter,
)
from trainer.boards.engine.placement import dice
from trainer.boards.engine.shapes import Art, disc, glow, group, line, oval, path, rect, shadow, text
from trainer.boards.kit.buildings import shade

BRASS = "#e9b44c"


def desk(
    x: float,
    y: float,
    width: float,
    colour: str = PALE_WOOD,
    legs: str = IRON,
    words: str = "desk, table/home",
) -> Art:
    """Its top is seen from above: things stand on it from y - 135 to y - 95."""
    left = x - width / 2
    far = (rect(at, y - 100, 12, 66, darker(legs)) for at in (left + 44, left + width - 56))
    near = (rect(at, y - 90, 16, 90, legs, shade="across") for at in (left + 12, left + width - 28))
    top = path(f"M{left + 28} {y - 146}h{width - 56}l28 58H{left}Z", lighter(colour, 0.3))
    edge = rect(left - 2, y - 90, width + 4, 18, darker(colour, 0.1), 6)
    return glow(x, y - 14, width * 0.66, 44, INK, 0.4) + group(far, near, top, edge).named(words)


def spines(left: float, y: float, width: float, height: float = 66) -> Art:
    """Books side by side, from `left`."""
    chance, books, x = dice(left, y), Art(), left
    while x < left + width - 14:
        thick, tall = chance.randint(14, 22), round(height * chance.uniform(0.74, 1))
        books += rect(x, y - tall, thick - 1, tall, chance.choice((*BRIGHTS, NAVY, TEAL)), 3, shade="across")
        books += line(f"M{x + 4} {y - tall + 10}h{thick - 9}M{x + 4} {y - 11}h{thick - 9}", CREAM, 3)
        x += thick
    return books.named("book")


def drawers(
    x: float,
    y: float,
    width: float,
    height: float,
    colour: str,
    rows: int = 3,
    words: str = "chest of drawers",
) -> Art:
    left, top, high = x - width / 2, y - height, (height - 22) / rows
    fronts = group(
        rect(left + 9, top + 12 + n * high, width - 18, high - 7, lighter(colour, 0.22))
        + disc(x, top + 9 + (n + 0.5) * high, 6, BRASS)
        for n in range(rows)
    )
    lid = rect(left - 6, top - 6, width + 12, 13, darker(colour, 0.12))
    return shadow(x, y, width) + group(
        rect(left, top, width, height, colour), fronts.named("drawer, knob"), lid
    ).named(words)


def sofa(x: float, y: float, width: float, colour: str, words: str = "sofa") -> Art:
    """Its seat is at y - 66. A narrow one is an armchair."""
    left = x - width / 2
    feet = (rect(at, y - 18, 16, 18, DARK_WOOD) for at in (left + 18, left + width - 34))
    back = rect(left + 16, y - 176, width - 32, 140, darker(colour, 0.1), 40).soft(6)
    studs = (disc(left + 58 + n * 48, y - 132, 4, darker(colour, 0.4)) for n in range(int((width - 68) / 48)))
    seat = rect(left + 14, y - 48, width - 28, 36, darker(colour, 0.16), 8) + rect(
        left + 30, y - 74, width - 60, 34, lighter(colour, 0.16), 14
    ).soft(4)
    arms = (rect(at, y - 108, 42, 96, colour, 20).soft(5) for at in (left, left + width - 42))
    return shadow(x, y, width) + group(feet, back, studs, seat, arms).named(words)


def cushion(x: float, y: float, width: float, colour: str) -> Art:
    pad = path("M-50-46Q0-58 50-46Q42-24 54-2Q0 8-54-2Q-42-24-50-46Z", colour, "dots").soft(5)
    return (shadow(0, 0, 100) + pad.named("cushion")).at(x, y, width / 100)


def pendant(x: float, top: float, drop: float, colour: str = RED) -> Art:
    """A lit lamp that hangs from (x, top)."""
    hood = path("M-42 34Q-38 0 0-2Q38 0 42 34Z", colour, shade="across").named("lampshade")
    lamp = line(f"M0 0V{-drop}", IRON, 4) + disc(0, 36, 15, ("#ffffff", YELLOW)).named("light bulb") + hood
    return (glow(0, 80, 190, 150, "#fff3b8", 0.55) + lamp.named("lamp, light")).at(x, top + drop)


def frame(
    x: float,
    y: float,
    width: float,
    height: float,
    canvas: Paint = CREAM,
    colour: str = BRASS,
    words: str = "picture frame, painting",
) -> Art:
    """Centred on (x, y)."""
    left, top = x - width / 2, y - height / 2
    rim = rect(left - 12, top - 12, width + 24, height + 24, colour, 6).raised(4) + rect(
        left - 3, top - 3, width + 6, height + 6, darker(colour)
    )
    return (rim + rect(left, top, width, height, canvas, 2)).named(words)


def sheet(
    x: float,
    y: float,
    width: float,
    height: float,
    turn: float = 0,
    colour: str = WHITE,
    words: str = "drawing/school",
) -> Art:
    """Paper pinned to a wall, centred on (x, y)."""
    paper = (
        rect(-width / 2, -height / 2, width, height, colour, 3, shade="flat")
        .raised(3)
        .named(f"sheet of paper, {words}")
    )
    return (paper + disc(0, 7 - height / 2, 6, RED).named("drawing pin")).at(x, y, turn=turn)


def carton(x: float, y: float, width: float, height: float, label: str = "") -> Art:
    """An open cardboard box. Add what sticks out of it first."""
    left, top, card = x - width / 2, y - height, "#dba86e"
    flaps = path(f"M{left} {top}l-26 22 8 12 18-12ZM{left + width} {top}l26 22-8 12-18-12Z", lighter(card))
    box = (flaps + rect(left, top, width, height, card, 3) + shade(left, top, width, 14)).named(
        "box, cardboard box, cardboard"
    )
    return shadow(x, y, width) + box + (text(label, x, y - height / 2 + 3, 26, "#6b4030") if label else Art())


def blocks(x: float, y: float) -> Art:
    places = ((-46, -42, "A"), (2, -42, "B"), (-24, -85, "C"))
    cubes = (
        rect(dx, dy, 44, 42, colour, 6).soft(3) + text(letter, dx + 22, dy + 21, 30, WHITE).unnamed()
        for (dx, dy, letter), colour in zip(places, (RED, TEAL, NAVY), strict=True)
    )
    return (shadow(0, 0, 96) + group(cubes).named("block/toys, cube, letter/signs, alphabet")).at(x, y)


def mouse_hole(x: float, y: float) -> Art:
    return (
        (path("M-36 0V-34a36 36 0 0 1 72 0V0Z", PALE_WOOD) + path("M-29 0V-33a29 29 0 0 1 58 0V0Z", INK))
        .named("hole, mouse hole")
        .at(x, y)
    )


def rocking_horse(x: float, y: float, scale: float = 1) -> Art:
    rocker = line("M-84-26Q0 18 84-26", RED, 11) + line("M-30-70L-52-14M34-70L54-14", CREAM, 13)
    hair = path("M-44-160Q-8-150-6-100L-30-104ZM46-100Q88-104 80-50Q66-80 46-84Z", DARK_WOOD).named("mane")
    body = path(
        "M-46-158L-50-174-58-154Q-76-140-88-120Q-82-104-68-112L-52-120"
        "Q-56-60-24-60H30Q58-62 54-88Q50-106 26-104H-14Q-20-146-46-158Z",
        CREAM,
    ).soft(4)
    tack = (
        path("M-10-107H26Q26-76 8-76Q-10-76-10-107Z", TEAL).named("saddle")
        + disc(-60, -138, 4, INK)
        + line("M-76-132l10 18L-12-104", RED, 3)
    )
    return (
        shadow(0, 0, 140) + (rocker + hair + body + tack).named("rocking horse, horse/animals, bridle, reins")
    ).at(x, y, scale)


def grandfather_clock(x: float, y: float, height: float) -> Art:
    case = (
        rect(-34, -230, 68, 190, WOOD, shade="across")
        + rect(-46, -56, 92, 56, DARK_WOOD)
        + path("M-48-214V-276Q0-324 48-276V-214Z", DARK_WOOD)
    )
    swing = rect(-21, -200, 42, 130, INK, 16) + (
        line("M0-198L5-104", BRASS, 4) + disc(5, -98, 14, BRASS)
    ).named("pendulum")
    hours = group(line("M0-22v-4", INK, 2.5).at(0, -256, turn=turn) for turn in range(0, 360, 30))
    dial = (
        disc(0, -256, 35, BRASS) + disc(0, -256, 30, WHITE, "flat") + hours + line("M0-276v20l13 7", INK, 3.5)
    )
    return (shadow(0, 0, 100) + (case + swing + dial).named("grandfather clock")).at(x, y, height / 300)


def round_rug(x: float, y: float, rx: float, ry: float, *colours: str) -> Art:
    rings = (
        oval(x, y, rx - n * ry * 0.2, ry * (1 - n * 0.13), colour, shade="flat")
        for n, colour in enumerate(colours)
    )
    return group(rings).raised(2).named("rug, carpet")
