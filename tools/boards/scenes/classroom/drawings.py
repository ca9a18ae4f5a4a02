"""The classroom's own scenery. (x, y) is the middle of the foot."""

from trainer.boards.engine.paint import (
    BLUE,
    BRIGHTS,
    CREAM,
    DARK_WOOD,
    GREEN,
    INK,
    IRON,
    ORANGE,
    PALE_WOOD,
    PINK,
    RED,
    SAND,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    darker,
    lighter,
)
from trainer.boards.engine.shapes import (
    Art,
    Point,
    blob,
    disc,
    glow,
    group,
    line,
    oval,
    path,
    rect,
    shadow,
    text,
)
from trainer.boards.kit.buildings import shade

CHALK = "#f4fbf0"


def tiled_floor() -> Art:
    """Squares in perspective, from the back wall to the foot of the page."""

    def corner(column: int, row: int) -> str:
        spread = 1 / (1 - row * 0.0625)
        return f"{1200 + column * 100 * spread:.0f} {220 + 630 * spread:.0f}"

    squares = "".join(
        f"M{corner(c, r)}L{corner(c + 1, r)}L{corner(c + 1, r + 1)}L{corner(c, r + 1)}Z"
        for r in range(9)
        for c in range(-9, 9)
        if (r + c) % 2
    )
    return (
        rect(0, 850, 2400, 750, ("#9fb2dc", "#dbe6f8"), 0) + path(squares, "#7f98d0", shade="flat").faded(0.3)
    ).named("floor, tile.n.01, square/signs")


def side_wall() -> Art:
    """The left one."""
    upper = path("M0 0L300 110V850L0 1060Z", ("#efcb84", "#f8df9f"), "stripes")
    lower = path("M0 810L300 660V850L0 1060Z", "#5fb3ad") + line(
        "M0 810L300 660M0 1052L300 844", "#eadfd0", 14
    )
    return (upper + lower).named("wall")


def blackboard() -> Art:
    board = (
        rect(676, 296, 668, 364, WOOD, 10).raised(6)
        + rect(694, 314, 632, 328, ("#2f6f62", "#28594f"))
        + glow(1000, 470, 280, 110, WHITE, 0.1)
    )
    spelling = group(
        text(word, 820, 420 + n * 50, 36, CHALK)
        for n, word in enumerate(("zebra", "queen", "igloo", "whale"))
    )
    heading = text("SPELLING", 820, 356, 36, YELLOW) + line("M726 384q90 8 190-2", YELLOW, 3)
    sums = text("2 + 3 = 5", 1130, 362, 44, CHALK).named(
        "number, plus sign, equals sign, sum, two, three, five"
    )
    shapes = (
        line("M990 490l40-72 40 72Z", PINK, 5).named("triangle/signs")
        + line("M1094 456a35 35 0 1 0 70 0a35 35 0 1 0-70 0", YELLOW, 5).named("circle")
        + line("M992 530h66v66h-66Z", "#9fdcff", 5).named("square/signs")
        + line("M1086 564h70l-22-18m22 18l-22 18", CHALK, 5).named("arrow/signs")
    )
    chalks = group(
        rect(760 + n * 46, 640, 36, 12, colour, 5) for n, colour in enumerate((WHITE, PINK, YELLOW))
    ).named("chalk")
    duster = (rect(930, 626, 70, 16, PALE_WOOD) + rect(930, 640, 70, 12, STONE)).named("board eraser, sponge")
    return group(
        board.named("blackboard"),
        heading,
        spelling.named("word, writing"),
        sums,
        shapes,
        rect(666, 652, 688, 16, PALE_WOOD),
        chalks,
        duster,
    )


def alphabet(left: float, y: float) -> Art:
    cards = (
        (
            rect(-27, -32, 54, 64, darker(BRIGHTS[n % 6], 0.06), 7).raised(3)
            + text(letter, 0, 0, 42, WHITE).unnamed()
        ).at(left + n * 62, y + n % 2 * 6, turn=n % 3 * 4 - 4)
        for n, letter in enumerate("ABCDEFGHIJ")
    )
    return group(cards).named("alphabet, letter/signs, card/school")


def aquarium(x: float, y: float) -> Art:
    water = rect(-140, -150, 280, 146, ("#b4f0f7", "#58c0e8"), 6).named("water")
    weed = line(
        "M-118-18q-16-26 0-48t0-48M-100-18q14-20 0-38t2-30M122-18q-14-26 0-48t-2-44", "#2f9c74", 8
    ).named("seaweed")
    bed = path("M-140-26Q-60-38 0-24T140-28V-4H-140Z", SAND).named("sand")
    rims = (
        rect(-146, -166, 292, 16, IRON)
        + rect(-146, -10, 292, 12, IRON)
        + line("M-141-152V-8M141-152V-8", WHITE, 4)
    )
    return (water + weed + bed + rims).named("aquarium").at(x, y)


def cage_bars(x: float, y: float) -> Art:
    bars = line(
        "".join(f"M{dx} -20V-116" for dx in (-75, -48, -22, 22, 48, 75)) + "M-75-116Q0-156 75-116Z", IRON, 3
    )
    return (bars + rect(-84, -30, 168, 30, RED, 8)).named("cage, bars.x.01").at(x, y)


def skeleton(x: float, y: float) -> Art:
    """Its skull goes at (x, y - 330)."""
    ribs = "".join(
        f"M{-w} {top + 12}Q0 {top - 12} {w} {top + 12}"
        for w, top in ((34, -270), (36, -252), (32, -234), (25, -217))
    )
    limbs = (
        "M-40-282L-58-226-50-170M40-282L80-256 92-316M-18-172"
        "L-24-108-20-46h-18M18-172L24-108 20-46h18M-40-282H40M0-300V-180"
    )
    fingers = "M-50-170l-9 18M-50-170l4 20M92-316l-10-18M92-316l2-22M92-316l14-15"
    bones = group(
        line(limbs, c, w + 3) + line(ribs + fingers, c, w) for c, w in (("#8d86a8", 11), (WHITE, 6))
    )
    pelvis = path("M0-186Q-38-208-30-176Q-16-156 0-164Q16-156 30-176Q38-208 0-186Z", WHITE).raised(2)
    stand = line("M0-170V-12M-44-4L0-14 44-4", IRON, 7)
    return (shadow(0, 0, 100) + stand + (bones + pelvis).named("skeleton, bone, rib, base.n.08")).at(x, y)


def piano(x: float, y: float) -> Art:
    wood = "#9a5148"
    case = (
        rect(-150, -220, 300, 212, wood, 8)
        + rect(-160, -230, 320, 18, lighter(wood), 6)
        + rect(-126, -84, 252, 60, darker(wood))
    )
    sharps = (rect(-136 + n * 18, -128, 10, 19, INK, 1) for n in range(15) if n % 7 not in (2, 6))
    keys = group(
        rect(-150, -128, 300, 32, WHITE),
        line("".join(f"M{-131 + n * 18} -126v28" for n in range(16)), STONE, 1.5),
        sharps,
    )
    legs = (rect(at, -92, 20, 96, lighter(wood, 0.1), shade="across") for at in (-158, 138))
    pedals = (oval(-22, -10, 12, 6, YELLOW) + oval(22, -10, 12, 6, YELLOW)).named("pedal")
    return (
        shadow(0, 0, 320)
        + group(
            case, legs, rect(-162, -100, 324, 16, lighter(wood)), keys.named("keyboard/music"), pedals
        ).named("piano")
    ).at(x, y)


def xylophone(x: float, y: float) -> Art:
    bars = (rect(-72 + n * 25, -66 + n * 4, 21, 66 - n * 7, colour, 5) for n, colour in enumerate(BRIGHTS))
    beater = line("M20 8L84-14", WOOD, 5) + disc(86, -15, 9, RED)
    return (
        group(line("M-80-52L80-38M-80-12L80-22", DARK_WOOD, 7), bars, beater)
        .raised(3)
        .named("xylophone, mallet")
        .at(x, y)
    )


def easel(x: float, y: float) -> Art:
    legs = line("M-10-370L-84-4M10-370L84-4M-64-84H64", WOOD, 14) + rect(-122, -146, 244, 16, DARK_WOOD)
    canvas = rect(-110, -336, 220, 190, WHITE).raised(4) + path(
        "M-100-156V-190Q-30-214 20-194T100-200V-156Z", GREEN
    )
    return (shadow(0, 0, 180) + legs.named("easel") + canvas.named("canvas/school, painting")).at(x, y)


def tentacles(x: float, y: float) -> Art:
    """Longer arms for an octopus that sits at (x, y)."""
    arms = (
        "M-40-40Q-110-20-104-84M40-40Q116-24 110-80M-40-24Q-96-10-84 30q6 16 20 6"
        "M40-24Q120-10 124 40M-14-16q-14 40 4 56M16-16q22 30 6 52"
    )
    return (line(arms, "#f2507e", 20) + line(arms, "#ffc4d8", 6, "1 14")).named("tentacle").at(x, y)


def paint_pot(x: float, y: float, colour: str, turn: float = 0) -> Art:
    pot = (
        rect(-25, -52, 50, 52, "#dcd8ea", 6, shade="across")
        + rect(-25, -34, 50, 22, colour, 0)
        + oval(0, -52, 25, 8, colour)
        + line("M12-50v12", colour, 7)
    )
    return pot.raised(3).named("paint, paint pot").at(x, y, turn=turn)


def splash(x: float, y: float, colour: str) -> Art:
    outline = ((-80, 0), (-40, -22), (0, -10), (50, -26), (84, 0), (40, 10), (30, 30), (-16, 12), (-60, 26))
    return (
        (blob(outline, colour) + oval(98, 14, 12, 5, colour) + oval(-92, 22, 9, 4, colour))
        .named("paint, puddle, stain, splash")
        .at(x, y)
    )


def paper_plane(x: float, y: float, thrown_from: Point) -> Art:
    trail = line(
        f"M{thrown_from[0]:g} {thrown_from[1]:g}Q{x + 70} {y + 20} {x + 30} {y + 8}", WHITE, 4, "2 13"
    )
    wings = (
        path("M-56-10L50-30 24 2Z", WHITE)
        + path("M-56-10L24 2 20 26Z", STONE)
        + path("M-56-10L52 20 26 0Z", "#e9f4ff")
    )
    return trail + wings.raised(4).named("paper plane, airplane").at(x, y)


def pencil_pot(x: float, y: float) -> Art:
    pencils = (
        (rect(-4, -76, 8, 60, colour, 1) + path("M-4-76l4-12 4 12Z", CREAM)).at(
            n * 5 - 10, 0, turn=n * 7 - 14
        )
        for n, colour in enumerate(BRIGHTS[:5])
    )
    return (
        (
            group(pencils).named("coloured pencil")
            + rect(-23, -48, 46, 48, TEAL, 6, "dots", "across").named("pencil pot")
        )
        .raised(2)
        .at(x, y)
    )


def calculator(x: float, y: float) -> Art:
    keys = (
        rect(-19 + n % 3 * 14, -40 + n // 3 * 12, 10, 9, ORANGE if n % 3 == 2 else WHITE, 2) for n in range(9)
    )
    return (
        group(rect(-26, -68, 52, 68, IRON, 7), rect(-19, -61, 38, 15, "#c8ecc4", 2), keys)
        .raised(2)
        .named("calculator, keypad.x.01")
        .at(x, y, turn=8)
    )


def glue(x: float, y: float) -> Art:
    bottle = (
        path("M-7-58L-2-82H2L7-58Z", ORANGE)
        + rect(-24, -60, 48, 60, WHITE, 10)
        + rect(-24, -42, 48, 26, BLUE, 0)
    )
    return (bottle.raised(2).named("glue, bottle") + text("GLUE", 0, -29, 16, WHITE)).at(x, y)


def radiator(x: float, y: float) -> Art:
    fins = (rect(-84 + n * 24, -120, 21, 110, WHITE, 10, shade="across") for n in range(7))
    return group(line("M-90-100H90M-90-30H96V0", STONE, 8), fins).raised(4).named("radiator").at(x, y)


def eruption(x: float, y: float) -> Art:
    """Foam that runs off the table's edge at (x, y) and pools on the floor."""
    flow = path(
        "M-80-22Q0-44 70-20Q84-4 50 4V34q-10 16-18 0V10H14V96H-14V8H-36V46q-10 16-20 0V4Q-96 0-80-22Z",
        (ORANGE, RED),
    )
    return (oval(0, 100, 84, 17, RED) + flow + shade(-14, 20, 28, 40, 0.1)).named("lava").at(x, y)
