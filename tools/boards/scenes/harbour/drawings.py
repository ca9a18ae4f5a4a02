"""Things built for the sea. Each stands on (0, 0), unless stated."""

from trainer.boards.engine.paint import (
    BLUE,
    DARK_WOOD,
    GLASS,
    INK,
    IRON,
    NAVY,
    ORANGE,
    RED,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    darker,
    lighter,
)
from trainer.boards.engine.shapes import Art, disc, glow, group, line, oval, path, rect, shadow
from trainer.boards.kit.buildings import door

BRASS = "#e9a93a"


def lighthouse() -> Art:
    tower = path("M-62 0L-38-270H38L62 0Z", WHITE, shade="across")
    bands = (
        group(rect(-70, y, 140, 52, RED, 0, shade="across") for y in (-228, -122))
        .clipped(tower)
        .named("stripe")
    )
    lamp = rect(-28, -326, 56, 54, ("#fffbe0", YELLOW)) + line("M-28-326v54M0-326v54M28-326v54", IRON, 4)
    top = path("M-40-324Q0-384 40-324Z", RED) + disc(0, -358, 7, RED)
    gallery = line("M-54-298H54M-54-298v26M-27-298v26M27-298v26M54-298v26", IRON, 3) + rect(
        -58, -274, 116, 12, IRON
    )
    building = (
        tower
        + bands
        + lamp
        + top
        + gallery.named("balcony")
        + rect(-9, -166, 18, 30, NAVY, 9)
        + door(-16, -50, 32, 50, NAVY, True)
    )
    rays = (
        glow(0, -306, 420, 420, "#fffbd0", 1).clipped(path("M0-306L-420-386V-226Z", WHITE)).named("beam.n.04")
    )
    return rays + glow(0, -300, 100, 100, "#fff6b0", 0.9) + building.named("lighthouse")


def dock_crane() -> Art:
    """The tip of its jib is at (330, -560)."""
    steel = "#f2a33c"
    tower = line(
        "M-44 0L-26-400H26L44 0M-44 0L40-80L-37-160L33-240L-30-320"
        "L26-400M-40-80h80M-37-160h74M-33-240h66M-30-320h60",
        steel,
        8,
    )
    jib = line("M10-420L330-560L20-470M60-441L70-484L120-468L135-503L185-496L200-522L250-525", steel, 8)
    stays = line("M330-560L-20-540L-84-450", IRON, 3) + line("M-20-540V-470", steel, 8)
    cab = (
        rect(-96, -450, 50, 44, IRON)
        + rect(-52, -476, 100, 80, RED, 12).soft(4)
        + rect(0, -464, 38, 38, GLASS, 6)
    )
    return shadow(0, 0, 130) + (
        tower + jib + stays + cab + disc(330, -560, 12, IRON).named("pulley") + rect(-62, -14, 124, 18, IRON)
    ).named("crane.n.04")


def porthole(x: float, y: float, radius: float) -> Art:
    return (disc(x, y, radius + 8, BRASS) + disc(x, y, radius, "#e4f8ff")).named("porthole")


def submarine() -> Art:
    """Centred on (0, 0), with portholes at x = -105, 0 and 105."""
    periscope = line("M-10-120v-52h-34", darker(YELLOW, 0.2), 15).named("periscope") + oval(
        -48, -172, 6, 12, GLASS
    )
    screw = (oval(250, -24, 11, 26, RED) + oval(250, 24, 11, 26, RED) + rect(215, -7, 46, 14, IRON, 7)).named(
        "propeller"
    )
    fins = path("M140-50L196-92H216L206-20V20L216 92H196L140 50Z", ORANGE)
    hull = (
        rect(-56, -128, 112, 70, YELLOW, 18)
        + path("M-215 0Q-215-84-60-84H50Q170-80 228 0Q170 80 50 84H-60Q-215 84-215 0Z", YELLOW)
    ).soft(12)
    rivets = line("M-166-54Q-178 0-166 54M166-44Q174 0 166 44M-34-106h70", darker(YELLOW, 0.3), 5, "0.1 14")
    beam = glow(-205, 0, 380, 380, "#fffbd0", 0.7).clipped(path("M-205 0L-600 80L-460 330Z", WHITE))
    return beam.named("spotlight, beam.n.04") + group(
        periscope, screw, fins, hull, rivets, (porthole(x, 0, 39) for x in (-105, 0, 105))
    ).named("submarine, rivet, rudder")


def wreck() -> Art:
    timber = "#8d6a62"
    mast = line("M20-150V-400M-80-345H120", darker(timber, 0.1), 15).named("mast")
    sail = path(
        "M-74-340H114Q128-290 108-235L84-262L62-222L34-256L4-216L-22-262L-64-232Q-56-290-74-340Z", "#d6e3d8"
    ).named("sail")
    hull = path(
        "M-300-215H-170V-165H190L215-205L330-235Q300-60 200 0H-230Q-290-80-300-215Z", timber, "boards"
    )
    rail = line("M-304-215H-170V-165H190L215-205L380-250", lighter(timber), 13)
    hole = path(
        "M-70 0L-88-50L-58-66L-70-108L-20-100L10-132L44-102L92-112L84-66L112-44L92 0Z", "#2a2950"
    ).named("hole")
    ports = group(
        disc(x, y, 24, BRASS) + disc(x, y, 17, "#2a2950")
        for x, y in ((-225, -150), (-150, -100), (185, -110))
    ).named("porthole")
    return (mast + sail + hull.named("hull, plank") + rail + hole + ports).named(
        "shipwreck, ship, pirate ship, galleon"
    )


def chest_lid() -> Art:
    return (
        path("M-80-70V-120Q0-170 80-120V-70Z", BRASS) + path("M-70-70V-114Q0-156 70-114V-70Z", "#7a2f4f")
    ) + path("M-72-68Q-50-104 0-110Q50-104 72-68Z", YELLOW, "dots")


def chest() -> Art:
    box = rect(-80, -72, 160, 72, "#a8623f", 6, "boards") + line("M-78-68H78M-56-68V-3M56-68V-3", BRASS, 11)
    lock = rect(-14, -66, 28, 32, YELLOW, 6) + line("M0-55v10", INK, 6).named("keyhole")
    return shadow(0, 0, 170) + (box + lock).named("treasure chest, treasure")


def trunk() -> Art:
    box = (
        rect(-60, -66, 120, 66, TEAL, 12).soft(4)
        + line("M-58-44H58", darker(TEAL), 3)
        + line("M-34-63V-3M34-63V-3", DARK_WOOD, 10)
    )
    return shadow(0, 0, 120) + (box + rect(-9, -52, 18, 20, YELLOW)).named("trunk/home")


def bollard() -> Art:
    return (rect(-14, -36, 28, 36, IRON, shade="across") + oval(0, -38, 23, 10, lighter(IRON, 0.15))).named(
        "bollard"
    )


def buoy() -> Art:
    cage = line("M-20-24L-8-70H8L20-24M-15-44H15", INK, 4) + disc(0, -78, 10, YELLOW)
    body = path("M-36 0Q-38-32 0-32Q38-32 36 0Q0 10-36 0Z", RED)
    band = rect(-40, -18, 80, 10, WHITE, 0).clipped(body)
    return oval(0, 2, 48, 9, WHITE).faded(0.5) + (cage + body + band).at(0, 0, turn=7).named("buoy")


def sandcastle() -> Art:
    sand = "#e5b262"
    towers = (
        path(f"M{x - 19} 0l3 {-h}h7v7h6v-7h6v7h6v-7h7l3 {h}Z", sand, shade="across")
        for x, h in ((0, 80), (-36, 54), (36, 54))
    )
    flag = line("M0-76v-30", DARK_WOOD, 2.5) + path("M0-106l24 8-24 8Z", BLUE).named("flag")
    return shadow(0, 0, 110) + group(
        flag, towers, path("M-9 0v-18a9 9 0 0 1 18 0V0Z", darker(sand, 0.4))
    ).named("sandcastle")


def parasol() -> Art:
    panels = (
        path(f"M{-w} -140Q{-w * 0.8} -200 0 -202Q{w * 0.8} -200 {w} -140Z", c)
        for w, c in ((104, RED), (64, WHITE), (22, RED))
    )
    return group(line("M0 0V-208", WOOD, 6), panels).named("parasol")


def message_bottle() -> Art:
    """Centred on (0, 0)."""
    glass = path("M-36-16H14Q22-16 26-7H40V7H26Q22 16 14 16H-36Q-42 0-36-16Z", "#bff0d4").soft(2)
    return (
        rect(36, -6, 13, 12, WOOD, 3).named("cork")
        + glass
        + rect(-28, -7, 44, 14, "#fff1d6", 5).named("message, scroll")
        + line("M-6-7v14", RED, 3)
    ).named("bottle")
