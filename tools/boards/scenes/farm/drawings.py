"""Scenery that only a farm has. Each stands on (0, 0)."""

from trainer.boards.engine.paint import (
    BLUE,
    CREAM,
    DARK_WOOD,
    INK,
    IRON,
    ORANGE,
    PALE_WOOD,
    RED,
    STONE,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    darker,
    lighter,
)
from trainer.boards.engine.shapes import Art, disc, group, line, oval, path, rect, shadow
from trainer.boards.kit.buildings import gable, window


def windmill() -> Art:
    tower = path("M-46 0L-28-130H28L46 0Z", CREAM, shade="across") + path("M-36-126Q0-190 36-126Z", "#d9706a")
    openings = path("M-11 0v-26a11 11 0 0 1 22 0V0Z", DARK_WOOD) + rect(-7, -84, 14, 20, "#7fa9d8", 6)
    sail = rect(2, -108, 26, 84, WHITE, 2) + line("M0 0V-110M0-87h28M0-66h28M0-45h28", DARK_WOOD, 3)
    sails = group(sail.at(0, -130, turn=turn) for turn in (35, 125, 215, 305))
    return (tower + openings + sails.raised(2) + disc(0, -130, 7, DARK_WOOD)).named("windmill")


def hot_air_balloon() -> Art:
    gores = (
        path(
            f"M{-w * 0.24} -44C{-w * 1.6} -130 {-w} -196 0 -196C{w} -196 {w * 1.6} -130 {w * 0.24} -44Z",
            colour,
            shade="flat",
        )
        for w, colour in ((72, RED), (48, YELLOW), (19, RED))
    )
    ropes = line("M-16-92L-34-24M16-92L34-24", DARK_WOOD, 2.5).named("rope")
    return (ropes + group(gores).soft(9).at(0, -46)).named("hot-air balloon")


def balloon_basket() -> Art:
    return (rect(-34, -26, 68, 36, WOOD, 9, "net") + rect(-38, -30, 76, 9, DARK_WOOD)).named("basket")


def wheat() -> Art:
    grains = (
        oval(0, 0, 3, 6, "#d8922a").at(side * 3.5, y, turn=side * 28)
        for y in (-30, -38, -46)
        for side in (-1, 1)
    )
    return group(line("M0 0V-54", "#c98a2e", 2.2), grains)


def scarecrow() -> Art:
    frame = line("M0 0V-110M-62-104H62", DARK_WOOD, 7)
    straw = path(
        "M-48-114l-22-8 10 14-14 6 14 3-8 12 20-9ZM48-114l22-8-10 14 14 "
        "6-14 3 8 12-20-9ZM-20-52l-6 22 14-10 4 16 8-16 8 16 4-16 14 10-6-22Z",
        STRAW,
    )
    coat = path("M-50-117H50v26H22L26-48H-26L-22-91H-50Z", BLUE, "checks").soft(3).named("shirt")
    head = (
        disc(0, -136, 22, "#f0cf9a")
        + disc(-8, -138, 3, INK)
        + disc(8, -138, 3, INK)
        + line("M-10-128q10 8 20 0", INK, 2, "3 3")
    )
    hat = (
        path("M-19-150Q-16-180 0-178Q16-180 19-150Z", ORANGE) + oval(0, -151, 36, 6, darker(ORANGE, 0.1))
    ).named("hat")
    return (frame + straw + coat + rect(4, -78, 14, 14, RED, 2) + head + hat).named("scarecrow, patch")


def silo() -> Art:
    body = rect(-80, -430, 160, 430, "#c5cde2", 4, shade="across")
    seams = line("".join(f"M-79 {-y}q79 14 158 0" for y in range(60, 430, 60)), darker("#c5cde2", 0.2), 3)
    return (body + seams + path("M-88-424A88 84 0 0 1 88-424Q0-408-88-424Z", TEAL, shade="round")).named(
        "silo"
    )


def weathervane() -> Art:
    arrow = line("M0 0V-62M-38-40H34", IRON, 5) + path(
        "M32-51l22 11-22 11ZM-50-52h16l10 12-10 12h-16l8-12Z", IRON
    )
    return (arrow + disc(0, -18, 7, YELLOW)).named("weathervane, arrow/signs")


def hen_house() -> Art:
    legs = line("M-66 0v-60M66 0v-60", DARK_WOOD, 12)
    hut = rect(-84, -160, 168, 112, TEAL, 3, "boards") + gable(
        -84, -160, 168, 62, lighter(TEAL, 0.15), ORANGE
    )
    opening = path("M-42-48v-58a36 36 0 0 1 72 0v58Z", INK) + window(48, -130, 22, 26, bars=False).unnamed()
    ramp = path("M-42-50h72L-6 14h-78Z", PALE_WOOD) + line("M-50-34h68M-61-18h70M-72-2h72", WOOD, 4)
    return shadow(0, 0, 190) + (legs + hut + opening + ramp.named("ramp")).named("henhouse")


def kennel() -> Art:
    hut = (
        rect(-58, -84, 116, 84, YELLOW, 3, "planks")
        + gable(-58, -84, 116, 50, YELLOW, RED, "planks").unnamed()
    )
    return shadow(0, 0, 130) + (hut + path("M-30 0v-44a30 30 0 0 1 60 0V0Z", INK)).named("kennel")


def beehive() -> Art:
    coils = (rect(-w, -52 - 17 * n, 2 * w, 21, "#f2b84b", 10) for n, w in enumerate((44, 43, 37, 27, 13)))
    stand = line("M-34 0v-28M34 0v-28", DARK_WOOD, 8) + rect(-52, -34, 104, 10, WOOD)
    return shadow(0, 0, 100) + group(stand, coils, path("M-11-33v-9a11 11 0 0 1 22 0v9Z", INK)).named(
        "beehive"
    )


def well() -> Art:
    frame = line("M-52-60V-170M52-60V-170M-52-134H72v20h14", DARK_WOOD, 9) + line(
        "M0-134v34", "#e3c08a", 5
    ).named("rope")
    ring = oval(0, -72, 68, 16, lighter(STONE)) + oval(0, -72, 52, 10, INK)
    side = path("M-68-72V-8Q0 14 68-8V-72Q0-46-68-72Z", STONE, "stones", "across").named("rock.n.02")
    cover = path("M-80-156L-52-206H52L80-156Z", RED, "tiles")
    return shadow(0, 0, 150) + (ring + frame + side + cover).named("well, ~winch, ~pulley")


def wheelbarrow() -> Art:
    frame = line("M-62-22L30-44L112-74M44-48L56-2", DARK_WOOD, 8)
    wheel = disc(-62, -24, 25, INK) + disc(-62, -24, 14, YELLOW) + disc(-62, -24, 4, INK)
    tray = path("M-84-92H76L50-40H-36Z", BLUE).soft(4) + line("M-86-92H78", lighter(BLUE), 8)
    return shadow(0, 0, 170) + (wheel + frame + tray).named("wheelbarrow")


def watering_can() -> Art:
    handles = line("M24-50q34 0 26 22q-4 14-24 16M-18-14L-56-52", darker(TEAL, 0.12), 8)
    can = rect(-28, -58, 56, 58, TEAL, 9, shade="across") + oval(0, -57, 26, 6, darker(TEAL, 0.4))
    return shadow(0, 0, 70) + (handles + can + oval(0, 0, 14, 6, YELLOW).at(-59, -55, turn=-45)).named(
        "watering can"
    )


def spade() -> Art:
    shaft = line("M0-40V-128", WOOD, 8) + line("M0-126l-13-10v-14h26v14Z", RED, 6)
    return (shaft + path("M-20-50H20V-14Q0 10-20-14Z", "#b4bcd4", shade="across")).named(
        "spade/tools, shovel"
    )


def rake() -> Art:
    teeth = "".join(f"M{x} -176v-20" for x in range(-28, 29, 11))
    return (line("M0 0V-176", PALE_WOOD, 7) + line(f"M-28-176h55{teeth}", IRON, 5)).raised(3).named("rake")


def pumpkin() -> Art:
    lobes = (
        oval(x, -32, rx, 32, ORANGE, shade="round")
        for x, rx in ((-24, 22), (24, 22), (-11, 19), (11, 19), (0, 14))
    )
    return shadow(0, 0, 90) + group(line("M0-60q0-12 9-15", "#4a9c4c", 8), lobes).named("pumpkin")


def churn() -> Art:
    steel = "#c3cbe0"
    body = path("M-25 0V-52L-15-70V-80H15V-70L25-52V0Q0 5-25 0Z", steel, shade="across") + rect(
        -20, -88, 40, 10, darker(steel, 0.12)
    )
    return shadow(0, 0, 54) + (
        line("M-18-66q-18-2-8 16M18-66q18-2 8 16M-25-50h50", darker(steel), 3.5) + body
    ).named("milk churn")


def mole() -> Art:
    body = path("M-28 0V-36a28 30 0 0 1 56 0V0Z", "#6b6080", shade="round")
    face = group(
        disc(-10, -46, 2.6, "#221a33"),
        disc(10, -46, 2.6, "#221a33"),
        oval(0, -35, 12, 9, "#a79bb5"),
        disc(0, -38, 6, "#ff8db5"),
    )
    whiskers = line("M-12-34l-16-3M-12-31l-15 4M12-34l16-3M12-31l15 4", WHITE, 1.2)
    hill = path("M-60 12Q-40-16-20-12Q0-6 20-12Q40-16 60 12Q0 22-60 12Z", "#8a5a44").soft(3).named("molehill")
    paws = group(oval(x, -13, 11, 7, "#ffb3c7") for x in (-24, 24))
    return (body + face + whiskers.named("whisker")).named("mole/animals") + hill + paws
