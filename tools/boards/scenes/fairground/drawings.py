"""The fair's own scenery. (x, y) is the middle of the foot, unless stated."""

from trainer.boards.engine.paint import (
    CREAM,
    GREEN,
    INK,
    NAVY,
    PALE_WOOD,
    PINK,
    RED,
    STONE,
    TEAL,
    WHITE,
    YELLOW,
    darker,
    lighter,
)
from trainer.boards.engine.placement import curve
from trainer.boards.engine.shapes import Art, Point, disc, glow, group, line, oval, path, rect, shadow
from trainer.boards.kit.buildings import awning, shade, sign
from trainer.boards.kit.nature import skyline
from trainer.boards.kit.town import wheel

LAMPLIGHT = "#ffe9a0"
TRACK = (
    (960, 720),
    (1130, 520),
    (1290, 290),
    (1400, 250),
    (1520, 340),
    (1660, 520),
    (1790, 520),
    (1930, 370),
    (2060, 350),
    (2220, 470),
    (2400, 430),
)


def bulbs(course: str, gap: float = 30) -> Art:
    dots = f"0.1 {gap:g}"
    return (line(course, LAMPLIGHT, 22, dots).faded(0.25) + line(course, "#fff8d8", 10, dots)).named(
        "light bulb"
    )


def fairy_lights(start: Point, end: Point, sag: float) -> Art:
    course = curve(start, end, sag)
    return (line(course, INK, 2.5) + bulbs(course, 34).at(0, 6)).named("fairy lights")


def firework(x: float, y: float, radius: float, colour: str) -> Art:
    rays = (
        line(
            "M22 0Q50-6 78 0" if n % 2 else "M34 0Q62-6 92 0", colour if n % 2 else lighter(colour, 0.6), 4
        ).at(0, 0, turn=n * 20)
        + disc(88 if n % 2 else 104, 0, 3.5, WHITE, "flat").at(0, 0, turn=n * 20)
        for n in range(18)
    )
    return (
        glow(x, y, radius * 1.2, radius * 1.2, colour, 0.25)
        + glow(x, y, radius * 0.3, radius * 0.3, WHITE, 1)
        + group(rays).at(x, y, radius / 100).named("firework, spark")
    )


def ferris_wheel(x: float, y: float, radius: float, foot: float) -> Art:
    """With its hub at (x, y)."""

    def ring(r: float) -> str:
        return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0"

    spokes = group(line(f"M0 0H{radius}", "#f5e6ff", 5).at(x, y, turn=n * 18) for n in range(20)).named(
        "spoke"
    )
    legs = line(f"M{x - 190} {foot}L{x} {y}L{x + 190} {foot}M{x - 120} {foot - 160}h240", "#58c4d4", 22)
    rims = (
        line(ring(radius), PINK, 16)
        + line(ring(radius * 0.55), PINK, 10)
        + bulbs(ring(radius), 34)
        + bulbs(ring(radius * 0.55))
    )
    return glow(x, y, radius * 1.3, radius * 1.3, "#ffb8d8", 0.35) + group(
        spokes, rims, legs, disc(x, y, 52, RED)
    ).named("Ferris wheel, wheel, ride")


def cabin_roof(x: float, y: float, colour: str) -> Art:
    """Hanging from (x, y)."""
    return (line("M-50 10V96M50 10V96", CREAM, 4) + path("M-60 14Q0-30 60 14Z", colour).soft(3)).at(x, y)


def cabin(x: float, y: float, colour: str) -> Art:
    return (
        (
            path("M-58 92H58Q56 134 24 134H-24Q-56 134-58 92Z", colour).soft(4)
            + line("M-42 108H42", CREAM, 6, "0.1 14")
        )
        .at(x, y)
        .named("ride_cabin.x.01, seat.n.03")
    )


def roller_coaster(foot: float) -> Art:
    course = skyline(TRACK)
    under = path(f"{course}V{foot}H{TRACK[0][0]}Z", WHITE)
    frame = "".join(f"M{x} 200V{foot}" for x in range(974, 2400, 56)) + "".join(
        f"M1000 {y}H2400" for y in range(330, int(foot), 80)
    )
    rails = line(course, "#a83a68", 22) + line(course, RED, 13) + line(course, CREAM, 6, "0.1 20")
    return (line(frame, "#ffe2e0", 5).clipped(under).faded(0.6) + rails.named("railway")).named(
        "roller coaster, ride, scaffolding"
    )


def coaster_car(x: float, y: float, turn: float, colour: str) -> Art:
    tub = (
        path("M-46-54H26Q50-50 52-14H-46Z", colour).soft(4) + disc(-26, -12, 11, INK) + disc(28, -12, 11, INK)
    )
    return tub.at(x, y, turn=turn).named("coaster_car.x.01, ~train")


def canopy(width: float, height: float, colour: str, other: str = CREAM, count: int = 9) -> Art:
    """A pointed roof with a scalloped hem, resting on (0, 0)."""
    step, art = width / count, Art()
    for n in range(count):
        left, cloth = -width / 2 + n * step, other if n % 2 else colour
        art += path(
            f"M0 {-height}Q{left * 0.35} {-height * 0.35} {left} 0h{step + 0.5}"
            f"Q{(left + step) * 0.35} {-height * 0.35} 0 {-height}Z",
            cloth,
        )
        art += path(f"M{left} 0v12a{step / 2} 20 0 0 0 {step} 0v-12Z", darker(cloth, 0.12))
    flag = line(f"M0 {-height}v-50", CREAM, 4) + path(f"M2 {-height - 50}l48 14-48 14Z", YELLOW).named(
        "flag, pennant"
    )
    return flag + art.raised(6).named("roof, stripe") + bulbs(f"M{-width / 2} 2h{width}")


def big_top(x: float, y: float) -> Art:
    walls = group(rect(-270 + n * 60, -190, 60.5, 190, CREAM if n % 2 else RED, 0) for n in range(9)) + shade(
        -270, -190, 540, 70, 0.4
    )
    way_in = path("M-120 0Q-90-110-30-170H30Q90-110 120 0Z", ("#ffb35c", LAMPLIGHT))
    drapes = path("M-130 0V-176H0Q-40-90-104-60L-96 0ZM130 0V-176H0Q40-90 104-60L96 0Z", NAVY).named(
        "curtain"
    )
    return (
        shadow(0, 0, 560)
        + group(walls, way_in, drapes, canopy(600, 150, RED).at(0, -190)).named("circus tent, tent, circus")
    ).at(x, y)


def haunted_house(x: float, y: float) -> Art:
    walls = path("M-170 0L-184-290H176L166 0Z", "#7a68b0", "boards").named("wall, plank, ~brick")
    top = path("M-214-282L-120-380H-20L70-470 206-282Z", "#43356e", "tiles").raised(5).named("roof")
    panes = (
        (
            rect(left - 6, -262, 112, 112, INK, 30) + rect(left, -256, 100, 100, ("#b8f08c", "#e9ffb8"), 26)
        ).named("window")
        for left in (-146, 44)
    )
    way_in = path("M-70 0V-70a70 62 0 0 1 140 0V0Z", ("#2c1a4d", "#5fae7c")).named("door, entrance, arch")
    return (
        shadow(0, 0, 380) + group(walls, top, panes, way_in).named("haunted house, ghost train, Halloween")
    ).at(x, y)


def carousel_base(x: float, y: float) -> Art:
    deck = (
        path("M-310-30V0A310 48 0 0 0 310 0V-30Z", "#d8508c", shade="across")
        + oval(0, -30, 310, 48, "#ffe2b0")
        + bulbs("M-306-8A310 48 0 0 0 306-8")
    )
    drum = rect(-290, -290, 580, 250, ("#6a3a8c", "#b85ca0", "#f0a8b8"), 0, "stripes")
    column = rect(-60, -290, 120, 250, "#58c4d4", 10, "stripes", "across").named("column")
    poles = (
        rect(at - 4, -290, 8, 272, YELLOW, shade="across").named("pole")
        for at in (-290, -214, -76, 76, 214, 290)
    )
    return (
        glow(0, -20, 520, 170, LAMPLIGHT, 0.7)
        + glow(0, -170, 350, 190, LAMPLIGHT, 0.6)
        + group(drum, deck, column, poles).named("carousel, ride")
    ).at(x, y)


def bumper_car(x: float, y: float, colour: str, flip: bool = False) -> Art:
    body = path("M-74-20Q-76-58-36-58L-20-42H36L44-74Q74-76 74-20Z", colour).soft(5) + disc(
        -58, -38, 7, LAMPLIGHT
    )
    return (
        shadow(0, 0, 150)
        + group(line("M62-70V-150", STONE, 4), body, rect(-84, -24, 168, 24, INK, 12).named("bumper")).named(
            "bumper car, car, driver"
        )
    ).at(x, y, flip=flip)


def booth(x: float, width: float, colour: str, name: str) -> Art:
    """From y = 1230 to the bottom of the page."""
    inside = rect(x, 1270, width, 330, (lighter(colour, 0.55), "#fff3d0"), 0)
    posts = (rect(at, 1270, 14, 330, darker(colour, 0.15), 0, "bands") for at in (x, x + width - 14))
    return group(inside, posts, awning(x + 6, 1232, width - 12, 40, colour, CREAM)).named(
        "stall, booth"
    ) + sign(name, x + width / 2, 1226, 28, darker(colour, 0.45), LAMPLIGHT)


def booth_counter(x: float, width: float, colour: str) -> Art:
    return (
        rect(x - 4, 1544, width + 8, 56, colour, 0, "stripes")
        + rect(x - 10, 1536, width + 20, 14, CREAM).raised(3)
    ).named("counter/places") + bulbs(f"M{x + 16} 1576h{width - 24}", 40)


def high_striker(x: float, y: float) -> Art:
    scale = rect(-17, -300, 34, 290, (RED, YELLOW, GREEN), 8) + line(
        "".join(f"M-9 {-up}h18" for up in range(40, 290, 28)), WHITE, 3
    )
    return (
        shadow(0, 0, 100)
        + group(scale, rect(-46, -20, 92, 20, NAVY), disc(0, -280, 13, INK)).named("game, high striker")
    ).at(x, y)


def candy_floss(x: float, y: float) -> Art:
    """Held at (x, y)."""
    fluff = (
        disc(dx, dy, 20, "#ffb0d4")
        for dx, dy in ((-13, -42), (13, -44), (-12, -64), (12, -66), (0, -78), (0, -52))
    )
    return group(line("M0 8V-30", CREAM, 6), fluff).at(x, y).named("candy floss")


def unicycle(x: float, y: float) -> Art:
    return shadow(x, y, 70) + (
        wheel(x, y - 34, 34, INK) + line(f"M{x} {y - 34}v-52m-18 0h36M{x - 20} {y - 40}l40 10", RED, 7)
    ).named("unicycle")


def podium(x: float, y: float, colour: str) -> Art:
    drum = path("M-50-48H50L60 0Q0 14-60 0Z", colour, shade="across") + line(
        "M-52-4l20-36 16 40 16-40 16 40 16-40 20 36", YELLOW, 4
    ).named("zigzag")
    return (shadow(0, 0, 120) + (drum + oval(0, -48, 50, 10, CREAM)).named("pedestal, ~stool")).at(x, y)


def helter_skelter(x: float, y: float) -> Art:
    tower = path("M-84 0L-48-330H48L84 0Z", CREAM, "planks", "across")
    turns = (
        f"M{-w} {top + 64}Q0 {top + 70} {w - 8} {top}" for w, top in ((70, -300), (82, -200), (94, -100))
    )
    chute = group(
        line(turn, darker(TEAL), 30) + line(turn, TEAL, 18).at(0, -4) + bulbs(turn).at(0, 6) for turn in turns
    )
    top = rect(-46, -396, 92, 70, LAMPLIGHT) + canopy(140, 56, RED, count=5).at(0, -410)
    return group(tower, top, chute.named("slide, spiral")).named("helter-skelter, tower, ride").at(x, y)


def bandstand() -> Art:
    back = rect(1950, 900, 450, 172, ("#3a2a78", "#7a4fb0"), 0, "stripes").named("curtain")
    beams = group(path(f"M{x} 900l-70 200h140Z", LAMPLIGHT).faded(0.22) for x in (2030, 2150, 2300))
    boards = path("M1950 1070H2400V1130H1924Z", PALE_WOOD, "boards") + rect(
        1924, 1130, 476, 40, RED, 0, "stripes"
    )
    valance = group(oval(x, 900, 38, 22, RED) for x in range(1980, 2420, 70)) + rect(
        1938, 884, 462, 16, YELLOW
    )
    return group(back, boards, beams.named("spotlight, beam.n.04"), valance, bulbs("M1946 1150H2400")).named(
        "stage, concert, show"
    )
