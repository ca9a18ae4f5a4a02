"""The street's own scenery."""

from trainer.boards.engine.paint import (
    CREAM,
    GLASS,
    INK,
    IRON,
    ORANGE,
    PINK,
    RED,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    darker,
    lighter,
)
from trainer.boards.engine.shapes import Art, disc, group, line, oval, path, rect, shadow, text
from trainer.boards.kit.buildings import shade
from trainer.boards.kit.nature import flowers


def skyscraper(x: float, top: float, width: float, colour: str) -> Art:
    panes = (
        rect(x + left, down, 12, 18, lighter(colour, 0.35 if (left + down) % 3 else 0.7), 2, shade="flat")
        for left in range(12, int(width) - 16, 23)
        for down in range(int(top) + 20, 740, 34)
    )
    crown = rect(x + width * 0.25, top - 20, width * 0.5, 24, colour) + line(
        f"M{x + width / 2} {top - 20}v-30", colour, 4
    )
    return group(crown, rect(x, top, width, 780 - top, (colour, lighter(colour, 0.4))), panes).named(
        "skyscraper, office building, city, skyline, silhouette"
    )


def cornice(x: float, y: float, width: float, colour: str = CREAM) -> Art:
    teeth = (rect(x + left, y + 12, 14, 14, darker(colour, 0.1), 2) for left in range(6, int(width) - 10, 30))
    return group(teeth, rect(x - 10, y - 4, width + 20, 18, colour)).raised(4)


def shopfront(x: float, width: float, colour: str, name: str, words: str) -> Art:
    """A painted front between y = 640 and the pavement, with its name above."""
    fascia = rect(x - 4, 630, width + 8, 58, darker(colour, 0.3), 6).raised(4).named("signboard.n.01")
    return (rect(x, 640, width, 264, colour, 0) + fascia + text(name, x + width / 2, 659, 38, CREAM)).named(
        words
    )


def display(x: float, width: float, light: str = "#fff0c4") -> Art:
    pane = rect(x, 704, width, 172, (darker(light, 0.1), light))
    return (rect(x - 7, 697, width + 14, 190, CREAM) + pane + shade(x, 704, width, 26)).named(
        "shop window, window, glass.n.01"
    )


def balcony(x: float, y: float, width: float) -> Art:
    bars = "".join(f"M{x + left} {y}v-46" for left in range(0, int(width) + 1, 20))
    return (
        line(f"{bars}M{x} {y - 46}h{width}", INK, 3.5).named("railing")
        + rect(x - 10, y, width + 20, 14, CREAM).raised(5)
    ).named("balcony")


def window_box(x: float, y: float, width: float) -> Art:
    return flowers((x + 6, y + 2, x + width - 6, y + 8), 7, (RED, PINK, YELLOW), 1.25) + rect(
        x - 6, y, width + 12, 22, "#4f9e86"
    ).raised(3).named("window box")


def water_tower(x: float, y: float) -> Art:
    legs = line("M-40 0l6-56M40 0l-6-56M-38-6L34-52M38-6L-34-52", IRON, 6)
    tank = rect(-48, -140, 96, 88, WOOD, 6, "planks", "across") + line("M-47-118h94M-47-76h94", IRON, 4)
    return group(legs, tank, path("M-58-138L0-178 58-138Z", IRON)).at(x, y).named("water tower")


def clock_tower(x: float, y: float) -> Art:
    tower = rect(-52, -400, 104, 400, "#f3d7b0", 0, "bricks") + rect(-64, -420, 128, 130, "#f8e3c2").raised(4)
    spire = path("M-72-418Q-20-460 0-530Q20-460 72-418Z", "#62b8ad", shade="across").named("roof, spire")
    return group(tower, spire, rect(-16, -270, 32, 60, "#9a8cc0", 16)).at(x, y).named("clock tower, tower")


def tower_crane() -> Art:
    mast = "M2290 900V90M2336 900V90" + "".join(f"M2290 {y}l46 23-46 23" for y in range(90, 880, 46))
    jib = "M1800 150H2400M1780 186H2400" + "".join(f"M{x} 186l20-36 20 36" for x in range(1780, 2400, 40))
    stays = line("M2060 150L2313 50L2400 110M2290 90l23-40 23 40", IRON, 3).named("cable.n.02")
    cab = rect(2224, 190, 92, 78, ORANGE, 12).soft(4) + rect(2232, 200, 48, 42, GLASS, 7)
    hook = line("M2050 186V236", IRON, 4) + line("M2050 236v10a10 10 0 1 1-11 12", INK, 7).named("hook.n.04")
    return group(stays, line(mast + jib, "#d9951e", 9), line(mast + jib, YELLOW, 5), cab, hook).named(
        "crane.n.04"
    )


def crane_bird(x: float, y: float) -> Art:
    body = path("M-22-62Q0-86 30-66L50-46Q10-36-14-48Z", WHITE).soft(3) + path(
        "M22-70Q48-66 54-40Q30-42 22-70Z", INK
    )
    neck = line("M-16-62Q-36-72-26-92Q-20-104-28-114", INK, 8)
    head = (
        oval(-31, -116, 10, 8, WHITE)
        + oval(-30, -122, 7, 4, RED)
        + path("M-39-119l-24 6 24 1Z", ORANGE)
        + disc(-33, -116, 2, INK)
    )
    return (
        group(line("M2-46V0h-9M10-46l12 20-18 6", INK, 3.5), neck, body, head)
        .at(x, y, 1.08)
        .named("crane.n.05, stork, heron")
    )


def girder(x: float, y: float, width: float) -> Art:
    rivets = (disc(x + left, y + 9, 2.5, "#8c3340", "flat") for left in range(12, int(width), 24))
    return (
        group(rect(x, y, width, 18, "#d95b55", 2), group(rivets).named("rivet"))
        .raised(3)
        .named("girder, steel.n.01")
    )


def double_decker(x: float, y: float) -> Art:
    """Facing right from (x, y). Its windows are 88 wide and 104 apart, the first at x + 20."""
    body = path("M0-36V-280Q0-310 30-310H510Q548-310 550-270V-36Z", RED).soft(8)
    panes = (
        rect(20 + n * 104, top, 88, 80, ("#8fd0f0", "#dcf4ff"), 12).named("window")
        for n in range(5)
        for top in (-292, -166)
    )
    advert = rect(90, -204, 340, 31, YELLOW, 6).named("advertisement") + text(
        "SEE THE PYRAMIDS", 260, -189, 24
    )
    wheels = (
        disc(at, -36, 47, darker(RED, 0.5), "flat")
        + (disc(at, -36, 38, INK) + disc(at, -36, 18, STONE)).named("wheel, tire.n.01")
        for at in (110, 430)
    )
    trim = rect(0, -76, 550, 8, CREAM, 0) + oval(540, -56, 9, 12, YELLOW).named("headlight")
    return (shadow(275, 0, 520) + group(body, panes, advert, trim, wheels).named("double-decker, bus")).at(
        x, y
    )


def hydrant(x: float, y: float) -> Art:
    body = rect(-28, -52, 56, 18, darker(RED)) + rect(-17, -78, 34, 78, RED, 16, shade="across")
    rims = (
        rect(-23, -64, 46, 8, darker(RED, 0.1))
        + rect(-23, -9, 46, 9, darker(RED, 0.1))
        + disc(0, -42, 8, YELLOW)
    )
    return (shadow(0, 0, 50) + (rect(-5, -85, 10, 10, RED) + body + rims).named("fire hydrant")).at(x, y)


def cone(x: float, y: float) -> Art:
    body = path("M-5-62H5L22-6H-22Z", ORANGE, shade="across")
    return (
        shadow(0, 0, 50)
        + group(
            body, rect(-20, -42, 40, 13, WHITE).clipped(body), rect(-29, -8, 58, 8, darker(ORANGE))
        ).named("traffic cone, cone/signs")
    ).at(x, y)


def subway_train() -> Art:
    """Its windows are 92 wide and 116 apart, the first at x = 14."""
    body = path("M0 1408H520Q600 1410 616 1520V1560H0Z", "#e9e8f5").soft(6)
    panes = (rect(14 + n * 116, 1426, 92, 78, "#ffe9a8", 12).named("window") for n in range(4))
    front = path("M490 1426H524Q574 1432 590 1504H490Z", GLASS) + disc(598, 1530, 9, YELLOW).named(
        "headlight"
    )
    wheels = (disc(x, 1562, 20, INK).named("wheel") for x in (70, 130, 440, 500))
    return group(wheels, body, rect(0, 1518, 612, 20, TEAL, 0), panes, front).named("subway, train")


def crocodile(x: float, y: float) -> Art:
    """Swimming to the left, with its waterline at y."""
    green = "#3f9e4d"
    ridge = path("M-8-36" + "l10-14 10 15" * 6 + "Z", darker(green))
    body = path(
        "M-120 0Q-128-26-108-26L-56-28Q-48-58-26-44Q-14-38 60-36Q120-34 150-58Q150-6 100 0Z", green
    ).soft(4)
    teeth = path("M-116-13" + "l6 10 6-10" * 6 + "Z", WHITE) + line("M-120-13H-42l8-7", INK, 2.5)
    eye = (
        disc(-40, -42, 9, WHITE, "flat")
        + disc(-42, -42, 4.5, INK, "flat")
        + disc(-108, -22, 2.5, INK, "flat")
    )
    return (
        oval(0, 0, 140, 8, WHITE).faded(0.4) + group(ridge, body, teeth, eye).named("crocodile, alligator")
    ).at(x, y)
