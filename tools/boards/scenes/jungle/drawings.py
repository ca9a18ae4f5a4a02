"""The jungle's own scenery. Each drawing has (0, 0) at the middle of its foot, unless it takes points."""

import math

from trainer.boards.engine.paint import (
    CREAM,
    DARK_WOOD,
    INK,
    IRON,
    ORANGE,
    PALE_WOOD,
    RED,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    darker,
    lighter,
)
from trainer.boards.engine.placement import curve, on_curve
from trainer.boards.engine.shapes import Art, Point, disc, glow, group, line, oval, path, rect, shadow
from trainer.boards.kit.props import rope

MASONRY, GLOOM = "#d9c08f", ("#35294f", "#654a68")


def leaf(colour: str) -> Art:
    """A broad leaf that points up, 200 long."""
    blade = path("M0 0C-62-30-58-130 0-200C58-130 62-30 0 0Z", colour, shade="across")
    veins = "".join(
        f"M{-w} {-y - 26}L0 {-y}L{w} {-y - 26}" for y, w in ((24, 32), (58, 37), (92, 31), (126, 20))
    )
    return blade + line("M0 14V-180" + veins, lighter(colour, 0.35), 2.6).faded(0.7)


def plant(colour: str = "#2fa565") -> Art:
    fan = ((-68, 0.75), (66, 0.8), (-36, 0.95), (34, 0.92), (-2, 1))
    return group(leaf(darker(colour, abs(turn) / 300)).at(0, 0, size, turn=turn) for turn, size in fan).named(
        "plant.n.02, leaf"
    )


def frond(colour: str) -> Art:
    """It arches to the right, 200 long."""
    leaflets = Art()
    for n in range(1, 15):
        x, y = on_curve((0, 0), (200, 10), n / 14, -42)
        reach = 12 + 32 * math.sin(n / 15 * math.pi)
        for side in (-0.7, 1):
            leaflets += path(
                f"M{x - 10:.0f} {y:.0f}q4 {side * reach * 0.7:.0f} 24 {side * reach:.0f}"
                f"q0 {-side * reach * 0.6:.0f} -8 {-side * reach:.0f}Z",
                colour,
            )
    return leaflets + line(curve((0, 0), (200, 10), -42), lighter(colour), 4)


def fern(colour: str = "#6cc655") -> Art:
    return group(
        frond(darker(colour, -turn / 500)).at(0, 0, 0.6, flip=flip, turn=-turn if flip else turn)
        for turn in (-72, -42, -10)
        for flip in (False, True)
    ).named("fern, undergrowth")


def palm(height: float, colour: str = "#36a860") -> Art:
    stem = f"M0 0Q-26 {-height / 2} 20 {-height}"
    trunk = line(stem, "#a8764f", 30) + line(stem, "#c99866", 20, "6 26")
    crown = group(
        frond(darker(colour, (turn + 60) / 500)).at(20, -height, 0.9, flip=flip, turn=-turn if flip else turn)
        for turn in (32, -8, -50)
        for flip in (False, True)
    )
    nuts = group(disc(20 + dx, dy - height, 16, DARK_WOOD) for dx, dy in ((-16, 14), (16, 16), (0, 32)))
    return (trunk + crown).named("palm tree, coconut palm, frond") + nuts.named("coconut")


def vine(start: Point, end: Point, sag: float = 0) -> Art:
    count = round((math.dist(start, end) + sag) / 34)
    sprig = path("M0 0C-17-8-13-26 0-36C13-26 17-8 0 0Z", "#7bd05c")
    leaves = (
        sprig.at(*on_curve(start, end, (n + 1) / count, sag), turn=130 if n % 2 else -125)
        for n in range(count)
    )
    return group(line(curve(start, end, sag), "#3b8a48", 7), leaves).named("vine.n.01, liana.n.01")


def rope_bridge(start: Point, end: Point, sag: float) -> Art:
    spots = [on_curve(start, end, n / 14, sag) for n in range(15)]
    hangers = line("".join(f"M{x:.0f} {y:.0f}v-66" for x, y in spots[::2]), "#a9794a", 3)
    planks = group(rect(x - 11, y - 5, 22, 17, WOOD) for x, y in spots).named("plank")
    posts = group(rect(x - 7, y - 84, 14, 96, DARK_WOOD) for x, y in (start, end))
    return (hangers + rope(start, end, sag) + planks + rope(start, end, sag).at(0, -66) + posts).named(
        "bridge/places, footbridge, suspension bridge"
    )


def thatch(width: float, height: float) -> Art:
    teeth = round(width / 24)
    hem = f"l{-width / teeth / 2:.1f} 16l{-width / teeth / 2:.1f} -16" * teeth
    return (
        path(f"M{-width * 0.28} {-height}H{width * 0.28}L{width / 2} 0{hem}Z", STRAW, "straw")
        .raised(6)
        .named("roof, thatch, straw/materials")
    )


def tent() -> Art:
    side = path("M-70-250L150-232L250-14L80 0Z", darker(ORANGE, 0.1))
    front = path("M-70-250L90 0H-230Z", "#ffb45c")
    inside = path("M-70-205L22 0H-162Z", GLOOM)
    flaps = path("M-70-212Q-96-84-172-62L-162 0H-190ZM-70-212Q-44-84 32-62L22 0H50Z", CREAM)
    patch = rect(110, -120, 50, 42, TEAL, 4, "checks").named("patch")
    guys = line("M-70-250L-276 6M150-232L290-4", CREAM, 3).named("rope")
    pegs = line("M-280-6l7 24M294-16l-7 24", DARK_WOOD, 8).named("tent peg")
    return shadow(10, 0, 480) + group(
        side, front, inside, flaps, patch, line("M-70-246v-26", DARK_WOOD, 8), guys, pegs
    ).named("tent")


def hammock(start: Point, end: Point) -> Art:
    (x, y), (far, low) = start, end
    cloth = path(
        f"M{x} {y}Q{(x + far) / 2} {y + 130} {far} {low}Q{(x + far) / 2} {y + 270} {x} {y}Z", RED, "stripes"
    )
    return cloth.soft(4).named("hammock")


def hearth() -> Art:
    logs = line("M-52-4L46-22M52-4L-46-22", DARK_WOOD, 17).named("log, firewood")
    stones = group(oval(x, 10 - abs(x) / 5, 17, 12, "#aaa2b8") for x in range(-75, 76, 30)).named("rock.n.01")
    tripod = line("M-104 4L10-232M104 4L-10-232", DARK_WOOD, 9).named("stick") + line("M0-212v44", IRON, 4)
    return glow(0, -30, 190, 120, YELLOW, 0.7) + tripod + (logs + stones).named("campfire")


def sun_helmet() -> Art:
    dome = path("M-34-6Q-34-42 0-42Q34-42 34-6Z", "#f3e2b0") + rect(-34, -16, 68, 9, DARK_WOOD, 2)
    return (dome + path("M-34-8H34L50 4Q0-3-50 4Z", "#dfc88e") + disc(0, -43, 4, "#dfc88e")).named(
        "pith helmet, hat"
    )


def binoculars() -> Art:
    barrels = (
        rect(x - 13, -26, 26, 34, IRON, 8) + disc(x, 6, 17, INK) + disc(x, 6, 11, "#8fdcff")
        for x in (-19, 19)
    )
    return group(rect(-10, -16, 20, 14, INK), barrels).named("binoculars")


def toucan() -> Art:
    body = path("M-12-92Q28-104 32-56Q36-24 50 16L28 20L16-8Q-24-16-22-60Z", "#352c4d").soft(3)
    bib = path("M-14-88Q10-92 8-68Q4-44-20-42Q-26-66-14-88Z", "#fff3b0")
    beak = path("M-12-92Q-66-104-84-64Q-50-72-14-68Z", (YELLOW, ORANGE, RED)) + path(
        "M-70-84Q-80-76-84-64L-68-67Z", INK
    )
    return group(
        line("M-2-12V0M10-10V0", "#58a8e8", 5),
        body,
        bib,
        beak,
        disc(-2, -79, 6, "#58c8f0"),
        disc(-2, -79, 3.4, INK),
    ).named("toucan")


def column(height: float) -> Art:
    shaft = path(f"M-32 0V{-height}l18-14l14 12l16-8l16 14V0Z", MASONRY, shade="across")
    flutes = line("".join(f"M{x} -20V{14 - height}" for x in (-16, 0, 16)), darker(MASONRY), 3)
    return shadow(0, 0, 100) + (shaft + flutes + rect(-44, -22, 88, 24, MASONRY)).named("column, pillar")


def frieze(x: float, y: float, width: float) -> Art:
    meander = "".join(
        f"M{left} {y + 21}v-15h24v15h-12v-7" for left in range(int(x) + 12, int(x + width) - 28, 38)
    )
    return (rect(x, y, width, 28, lighter(MASONRY, 0.3)) + line(meander, darker(MASONRY, 0.3), 3)).named(
        "sculpture.n.01, frieze, pattern"
    )


def treasure_chest() -> Art:
    lid = path("M-62-56L-56-112Q0-130 56-112L62-56Z", DARK_WOOD) + path(
        "M-50-58L-46-104Q0-118 46-104L50-58Z", "#b8384e"
    )
    gold = group(
        disc(x, -58 - (50 - abs(x)) * rise, 11, YELLOW) for rise in (0.45, 0.1) for x in range(-48, 49, 16)
    ).named("gold.n.03, treasure, coin, gold coin")
    box = (
        rect(-64, -58, 128, 58, WOOD, 5, "boards")
        + line("M-44-55v52M44-55v52", YELLOW, 9)
        + rect(-10, -52, 20, 24, YELLOW)
    )
    return glow(0, -70, 150, 110, YELLOW, 0.6) + (lid + gold + box).named(
        "treasure chest, chest.n.02, trunk.n.02"
    )


def skeleton() -> Art:
    """A dinosaur's, lying flat and centred."""
    ribs = "".join(f"M{x} {-22 + abs(x) / 6:.0f}q-16 24-4 {50 - abs(x) / 3:.0f}" for x in range(-45, 40, 17))
    bones = line("M-84-26Q-20-34 50-12T168-24", CREAM, 12, "5 13") + line(
        ribs + "M58-8l18 26l-16 22h-18", CREAM, 7
    ).named("rib")
    skull = (
        path("M-80-44Q-110-58-154-38V-20L-108-18L-146-2Q-100 8-80-14Z", CREAM)
        + disc(-102, -36, 7, DARK_WOOD)
        + line("M-146-20v7M-134-20v7M-122-19v6", WHITE, 4)
    )
    return (bones + skull.named("skull")).named("skeleton, fossil, bone, spine")


def spade() -> Art:
    return (line("M0-40V-130M-13-132h26", WOOD, 9) + path("M-21-50H21V-16Q0 12-21-16Z", "#8f9bb8")).named(
        "shovel, spade"
    )


def raft() -> Art:
    logs = (
        rect(-130 - n * 8, -44 + n * 14, 260 + n * 16, 20, WOOD, 10)
        + disc(120 + n * 8, -34 + n * 14, 9, PALE_WOOD)
        for n in range(4)
    )
    return oval(0, 12, 185, 22, WHITE).faded(0.4) + group(
        logs, line("M-92-42l-16 58M84-42l16 58", CREAM, 5)
    ).named("raft, log")


def crocodile() -> Art:
    """Swimming to the left, jaws open. The emoji is seen from above, which suits no river."""
    hide = "#4f9e4a"
    spikes = path(
        "".join(f"M{x} {-38 + max(0, x - 40) / 5:g}l9-16l10 18Z" for x in range(-6, 110, 19)), darker(hide)
    )
    jaws = path("M-44-30L-122-58L-120-18Z", "#e8707e")
    teeth = path(
        "".join(f"M{x} {-62 + (x + 124) * 0.42:g}l2 15l9-10ZM{x} -16l6-13l5 13Z" for x in (-120, -103, -86)),
        WHITE,
    ).named("tooth")
    body = path(
        "M-124-18H-50L-128-60Q-134-80-116-78L-62-56Q-58-78-40-74Q-26-70-24-48Q40-48 96-28"
        "Q126-24 140-52Q150-4 104 0H-112Q-128-2-124-18Z",
        hide,
    ).soft(4)
    scales = line("".join(f"M{x} -22q7 9 14 0" for x in range(-14, 80, 20)), darker(hide), 3)
    face = disc(-44, -60, 9, "#fff3b0") + disc(-46, -60, 4.5, INK) + disc(-117, -70, 3, INK)
    return oval(6, 0, 156, 13, WHITE).faded(0.4) + group(spikes, jaws, teeth, body, scales, face).named(
        "crocodile, alligator"
    )


def frog_body() -> Art:
    """Squatting, to go under the emoji, which is only a head."""
    skin = "#3fc48a"
    haunches = group(oval(0, 0, 17, 28, darker(skin, 0.1)).at(x, -26, turn=x * 0.6) for x in (-40, 40))
    feet = line("M-62-2H-36M62-2H36M-17-40V-2h-8M17-40V-2h8", darker(skin, 0.15), 10)
    return haunches + oval(0, -34, 34, 34, skin) + oval(0, -26, 19, 24, "#f3eeb0") + feet


def lily_pad() -> Art:
    return path("M0 0L44-8A50 17 0 1 0 48 5Z", "#63c15c").named("lily pad")
