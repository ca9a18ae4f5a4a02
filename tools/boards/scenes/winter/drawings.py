"""The village's own scenery. A drawing that takes no position has (0, 0) at the middle of its foot."""

import math
from typing import TypedDict, Unpack

from tools.boards.people import figure
from tools.boards.scene import Scene
from trainer.boards.engine.paint import (
    BRIGHTS,
    CREAM,
    DARK_WOOD,
    INK,
    IRON,
    ORANGE,
    PURPLE,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    Texture,
    darker,
    lighter,
)
from trainer.boards.engine.placement import curve, on_curve
from trainer.boards.engine.shapes import Art, Point, disc, glow, group, line, oval, path, rect, shadow
from trainer.boards.kit.bodies import Legs
from trainer.boards.kit.buildings import gable, shade, wall

SNOW, LAMPLIGHT = (WHITE, "#d5dcf7"), ("#fff3b8", "#ffc56a")


class Outfit(TypedDict, total=False):
    top: str
    legs: Legs
    arms: tuple[float, float]
    stride: float
    sitting: bool
    also: str


def villager(
    s: Scene,
    head: str,
    x: float,
    y: float,
    height: float,
    wool: str,
    *,
    skating: bool = False,
    **outfit: Unpack[Outfit],
) -> tuple[Point, Point]:
    """A figure in a bobble hat, scarf and mittens of that wool. Returns its hands."""
    hands = figure(s, head, x, y, height, **outfit)
    scale = height / 200
    y += 54 * scale if outfit.get("sitting") else 0
    scarf = line("M-20-123Q0-113 20-123M12-118l7 28", wool, 11).named("scarf")
    s.add(
        (scarf + bobble_hat(wool).at(0, -180)).at(x, y, scale),
        group(disc(*hand, 11 * scale, wool) for hand in hands).named("mitten, glove"),
    )
    if skating:
        apart = 19 + outfit.get("stride", 0)
        blades = line(
            "".join(
                f"M{side * (apart - 14)} 7h{side * 28}q{side * 7} 0 {side * 7} -7M{side * apart} 0v7"
                for side in (-1, 1)
            ),
            IRON,
            4,
        )
        s.add(blades.named("ice skate").at(x, y, scale))
    return hands


def bobble_hat(colour: str) -> Art:
    cap = path("M-33-4Q-32-38 0-38Q32-38 33-4Z", colour) + rect(-36, -11, 72, 14, lighter(colour, 0.5), 7)
    return (cap + disc(0, -42, 10, SNOW)).named("beanie.n.01, hat, pompom, wool.n.01")


def icicles(x: float, y: float, width: float) -> Art:
    spikes = "".join(
        f"M{left} {y}l6 {20 + left * 7 % 26}l6 {-20 - left * 7 % 26}Z"
        for left in range(int(x), int(x + width) - 10, 19)
    )
    return path(spikes, (WHITE, "#aee6ff")).named("icicle, ~frost")


def snow_cap(x: float, y: float, width: float) -> Art:
    return icicles(x + 8, y, width - 16) + rect(x, y - 16, width, 24, SNOW, 12).named("snow")


def house(
    x: float,
    foot: float,
    width: float,
    height: float,
    peak: float,
    colour: str,
    texture: Texture | None = None,
) -> Art:
    """Seen from its gable end; x is its left side."""
    top = foot - height
    front = wall(x, top, width, height, colour, texture) + gable(
        x, top, width, peak, darker(WOOD, 0.15), DARK_WOOD, "planks"
    )
    drop = 24 * peak / (width / 2)
    ridge = (
        f"M{x - 24} {top + drop - 18}L{x + width / 2} {top - peak - 18}L{x + width + 24} {top + drop - 18}"
    )
    snow = (line(ridge, "#c9d2f5", 32) + line(ridge, WHITE, 22).at(0, -6)).named("snow")
    beam = rect(x, top - 6, width, 14, DARK_WOOD)
    return (
        shadow(x + width / 2, foot, width)
        + (front + beam + snow).named("house, building, facade")
        + icicles(x + 6, top + 8, width - 6)
    )


def shop_window(x: float, y: float, width: float, height: float, frame: str) -> Art:
    """With a shelf halfway up."""
    light = glow(x + width / 2, y + height + 50, width * 0.8, 70, "#ffd98a", 0.9)
    pane = (
        rect(x - 10, y - 10, width + 20, height + 24, frame, 8)
        + rect(x, y, width, height, LAMPLIGHT)
        + shade(x, y, width, 20)
    )
    return light + pane.named("shop window, window") + rect(x, y + height / 2, width, 8, WOOD).named("shelf")


def fairy_lights(start: Point, end: Point, sag: float) -> Art:
    count = round(math.dist(start, end) / 36)
    spots = [
        (*on_curve(start, end, (n + 0.5) / count, sag), lighter(BRIGHTS[n % 5], 0.2)) for n in range(count)
    ]
    bulbs = (glow(x, y + 8, 24, 24, colour, 0.8) + oval(x, y + 8, 6.5, 9, colour) for x, y, colour in spots)
    return group(line(curve(start, end, sag), INK, 2.5), bulbs).named("fairy lights, light bulb, garland")


def wreath() -> Art:
    ring = [(30 * math.sin(n * math.tau / 12), 30 * math.cos(n * math.tau / 12)) for n in range(12)]
    return group(
        (disc(x, y, 12, "#2f9c74") for x, y in ring),
        group(disc(x, y, 4.5, RED) for x, y in ring[::2]).named("berry"),
    ).named("wreath")


def sleigh() -> Art:
    runners = line("M-96-22Q-104 0-76 0H84M-44 0v-20M48 0v-20", YELLOW, 7)
    body = path("M-84-78Q-56-78-50-54H30Q44-100 92-96Q88-18 50-18H-46Q-76-22-84-78Z", RED).soft(4)
    return (runners + body + line("M-52-38H50", YELLOW, 4)).named("sleigh.x.01")


def yeti() -> Art:
    fur = "#eef3ff"
    limbs = line("M-22-50L-28-12M22-50L28-12M-40-118Q-74-110-84-150M40-118Q70-100 66-66", "#f7f9ff", 30)
    teeth = [(math.sin(n * math.tau / 40), math.cos(n * math.tau / 40), 1 + n % 2 * 0.12) for n in range(40)]
    body = path(
        "M" + "L".join(f"{x * 50 * r:.0f} {y * 72 * r - 108:.0f}" for x, y, r in teeth) + "Z", fur
    ).soft(6)
    face = (
        oval(0, -138, 29, 25, "#6fb0e8")
        + disc(-11, -145, 4.5, INK)
        + disc(11, -145, 4.5, INK)
        + path("M-16-133Q0-112 16-133Z", INK)
        + path("M-12-133l4 8l4-8M4-133l4 8l4-8", WHITE)
    )
    return shadow(0, 0, 120) + group(
        limbs, body, face, (oval(x, -3, 23, 10, "#6fb0e8") for x in (-34, 34))
    ).named("yeti, monster, fang")


def igloo() -> Art:
    dome = path("M-170 0C-170-250 170-250 170 0Q0 24-170 0Z", (WHITE, "#b9d2f5"))
    joints = line(
        "M-170-48Q0-22 170-48M-150-98Q0-72 150-98M-110-146Q0-124 110-146M-90-86l-10 46M0-84v48"
        "M90-86l10 46M-44-134l-8 48M48-134l8 48M0-184v48M56-34v44M128-40l4 44",
        "#93b1e4",
        3.5,
    ).clipped(dome)
    porch = path("M-146 16C-150-150 20-150 16 16Z", SNOW).raised(4) + path(
        "M-122 16C-124-112-6-112-8 16Z", LAMPLIGHT
    )
    return shadow(0, 6, 360) + (dome + joints + porch).named("igloo, block.n.01")


def snowballs(x: float, y: float) -> Art:
    spots = ((0, -58), (-15, -35), (15, -35), (-30, -12), (0, -11), (30, -12))
    return shadow(x, y, 90) + group(disc(x + dx, y + dy, 16, (WHITE, "#aebbee")) for dx, dy in spots).named(
        "snowball"
    )


def snowman() -> Art:
    balls = group(disc(0, y, r, (WHITE, WHITE, "#b4bfee")) for y, r in ((-66, 76), (-164, 57), (-240, 43)))
    arms = line("M-50-176L-116-214m22 13l-4-26M50-176L112-204m-20 9l22 10", DARK_WOOD, 7).named("twig, stick")
    smile = group(disc(x, -216 - x * x / 50, 3.2, INK) for x in range(-20, 21, 10))
    coal = group(disc(-15, -252, 5.5, INK), disc(15, -252, 5.5, INK), smile).named("coal")
    buttons = group(disc(0, y, 7, INK) for y in (-166, -138, -90)).named("button.n.01")
    scarf = line("M-36-204Q0-188 36-204M24-196l12 50", RED, 17).named("scarf")
    return shadow(0, 0, 170) + group(
        arms, balls, coal, buttons, scarf, path("M0-246L-52-232L0-230Z", ORANGE).named("carrot")
    ).named("snowman")


def viaduct(left: float, right: float, y: float) -> Art:
    arches = "".join(
        f"M{x} {y + 190}V{y + 72}a40 40 0 0 1 80 0V{y + 190}Z"
        for x in range(int(left) + 24, int(right) - 80, 112)
    )
    deck = rect(left, y, right - left, 190, "#9288bd", 0, "stones") + path(
        arches, ("#55559c", "#8f97d6")
    ).named("arch")
    return deck.named("viaduct, bridge/places") + rect(left, y - 6, right - left, 9, INK).named("railway")


def clock_tower() -> Art:
    shaft = wall(-75, -450, 150, 450, "#d9b8b4", "stones") + path(
        "M-42-350V-400a42 42 0 0 1 84 0V-350Z", LAMPLIGHT
    ).named("belfry")
    spire = path("M-96-446Q-26-500 0-600Q26-500 96-446Z", "#4a8fa8", "tiles").named("spire, roof")
    return (shaft + spire + snow_cap(-100, -442, 200) + rect(-84, -350, 168, 14, CREAM)).named(
        "clock tower, tower"
    )


def shovel() -> Art:
    return (line("M0-40V-140M-13-142h26", WOOD, 9) + rect(-30, -52, 60, 52, RED, 8)).named(
        "shovel, spade, snow shovel"
    )


def snowboard() -> Art:
    return shadow(0, 6, 130) + line("M-62-10Q-56 0-40 0H40Q56 0 62-10", PURPLE, 13).named("snowboard")


def pair_of_skis(colour: str) -> Art:
    return group(
        line(f"M{x} 0V-150q0-16 9-22", colour, 11) + rect(x - 7, -84, 14, 24, darker(INK)) for x in (-9, 9)
    ).named("ski")
