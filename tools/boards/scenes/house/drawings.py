"""The house's own scenery. (x, y) is the middle of the foot, unless stated."""

from trainer.boards.engine.paint import (
    BLUE,
    CREAM,
    DARK_WOOD,
    GLASS,
    INK,
    IRON,
    ORANGE,
    PALE_WOOD,
    PINK,
    RED,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Texture,
    darker,
    lighter,
)
from trainer.boards.engine.placement import Area
from trainer.boards.engine.shapes import Art, disc, glow, group, line, oval, path, rect, shadow
from trainer.boards.kit.buildings import shade, window
from trainer.boards.kit.furniture import BRASS

COPPER, WATER = "#d9834f", "#6fcdf5"
_WALL_WORDS = {
    "grid": "wall, tile.n.01",
    "dots": "wall, wallpaper, spot.x.01, dot.x.01",
    "stripes": "wall, wallpaper, stripe",
    "bricks": "wall, brick wall, brick, masonry",
    "stones": "wall, rock.n.02, masonry",
    "planks": "wall, plank, panelling",
}


def box_room(
    area: Area, words: str, paper: str, texture: Texture, floor: str = WOOD, laid: Texture = "boards"
) -> Art:
    """A room seen from the front, with its side walls running back."""
    left, top, right, bottom = area
    foot = bottom - 72
    back = rect(left, top, right - left, foot - top, paper, 0, texture).named(_WALL_WORDS[texture])
    ground = rect(left, foot, right - left, 72, (darker(floor, 0.18), lighter(floor, 0.15)), 0, laid).named(
        "floor, floorboard" if laid == "boards" else "floor"
    )
    sides = (
        path(f"M{x} {top}h{dx}V{foot}L{x} {bottom}Z", darker(paper, 0.2))
        for x, dx in ((left, 26), (right, -26))
    )
    skirting = rect(left, foot - 12, right - left, 13, lighter(paper, 0.6), 0).named("skirting board")
    return group(back, ground, skirting, sides, shade(left, top, right - left, 44, 0.3)).named(words)


def night_window(x: float, y: float, width: float, height: float, curtains: str = "") -> Art:
    """By its top left corner."""
    return window(x, y, width, height, glass=("#5a56b0", "#e596b4"), curtains=curtains)


def bed(x: float, y: float, width: float, colour: str) -> Art:
    """The headboard is on the left. Its quilt is separate, to go over whoever lies in it."""
    left = x - width / 2
    posts = (
        rect(left, y - 190, 20, 190, colour, 8)
        + rect(left + width - 18, y - 130, 18, 130, colour, 8)
        + disc(left + 10, y - 194, 14, BRASS)
        + disc(left + width - 9, y - 134, 13, BRASS)
    )
    base = rect(left + 14, y - 100, width - 28, 34, WHITE, 12) + rect(left, y - 72, width, 16, colour)
    pillow = rect(-54, -28, 108, 56, WHITE, 24).soft(4).at(left + 70, y - 128, turn=24)
    return shadow(x, y, width) + (base + posts + pillow).named("bed, headboard, pillow, mattress, bedpost")


def quilt(left: float, y: float, width: float, colour: str) -> Art:
    cover = path(
        f"M0-58V-122Q{width * 0.3} -146 {width * 0.6} -120Q{width * 0.9} -134 {width} -100V-58Z",
        colour,
        "checks",
    ).soft(4)
    return (
        (cover + rect(-10, -128, 26, 72, WHITE, 10).named("sheet/home"))
        .named("duvet, blanket, check.x.01, tartan")
        .at(left, y)
    )


def wardrobe(x: float, y: float) -> Art:
    """Open, with a rail at y - 226."""
    case = (
        rect(-84, -260, 168, 260, WOOD, 6)
        + rect(-72, -246, 144, 196, darker(WOOD, 0.55))
        + rect(-92, -270, 184, 16, PALE_WOOD)
    )
    drawer = (rect(-72, -42, 144, 32, PALE_WOOD) + disc(0, -26, 6, DARK_WOOD)).named("drawer")
    return (
        shadow(0, 0, 170)
        + (
            case + drawer + line("M-72-228H72", BRASS, 5) + path("M84-250l30-12V-34l-30-14Z", PALE_WOOD)
        ).named("wardrobe, ~armoire, clothes rail")
    ).at(x, y)


def tub(x: float, y: float) -> Art:
    """Brimming over. Add the bather first."""
    feet = line("M-100-24l-12 20M100-24l12 20", BRASS, 14)
    body = path("M-150-104H150Q146-18 84-18H-84Q-146-18-150-104Z", WHITE).soft(7) + rect(
        -160, -114, 320, 18, "#eef0fb", 9
    )
    suds = group(
        disc(-140 + n * 28, -116 - n * 7 % 12, 15 + n * 5 % 9, (WHITE, "#cfe9ff")) for n in range(11)
    ).named("foam")
    spill = (
        oval(40, 4, 130, 13, WATER)
        + path("M30-112h84Q104-90 92-70Q80-40 90 2H62Q70-50 56-76q-4 26-12 22Q40-90 30-112Z", WATER)
    ).named("water, puddle")
    return (shadow(0, 0, 280) + (feet + body).named("bathtub") + spill + suds).at(x, y)


def tap(x: float, y: float) -> Art:
    return line("M0 0V-34q0-14 16-14t16 16M-12-10H10", "#8f93b3", 8).named("tap/home").at(x, y)


def basin(x: float, y: float) -> Art:
    bowl = (
        path("M-14-90H14L22 0H-22Z", "#e6e6f5")
        + path("M-62-120H62Q58-76 0-76Q-58-76-62-120Z", WHITE).soft(4)
        + rect(-68, -126, 136, 12, WHITE, 6)
    )
    return (shadow(0, 0, 70) + tap(-14, -124) + bowl.raised(3).named("sink")).at(x, y)


def towel(x: float, y: float, colour: str) -> Art:
    """Hanging from (x, y)."""
    cloth = rect(-30, -5, 60, 84, colour, 5) + line("M-28 56H28M-28 66H28", WHITE, 4)
    return (
        line("M-42 0H42", IRON, 6).named("towel rail")
        + cloth.raised(3).named("towel, ~bath towel, ~hand towel")
    ).at(x, y)


def cooker(x: float, y: float) -> Art:
    body = rect(-66, -124, 132, 124, WHITE, 6).soft(4) + rect(-70, -130, 140, 10, IRON)
    oven = rect(-52, -84, 104, 66, INK, 8) + glow(0, -48, 56, 34, ORANGE, 0.9) + line("M-44-92H44", IRON, 5)
    knobs = group(disc(dx, -108, 6, RED) for dx in (-42, -14, 14, 42)).named("knob")
    hood = path("M-26-318H26V-280L70-248V-236H-70V-248L-26-280Z", "#c3c6da").raised(4).named("cooker hood")
    return (shadow(0, 0, 130) + (body + oven.named("oven") + knobs).named("cooker") + hood).at(x, y)


def fridge(x: float, y: float) -> Art:
    """Open, with shelves at y - 190, y - 120 and y - 14."""
    case = rect(-72, -268, 144, 268, "#8fdccf", 16) + rect(-61, -256, 122, 244, ("#ffffff", "#d3edfb"), 8)
    leaf = path("M-72-262l-24-12V8l24-12Z", "#b8eee3")
    return (
        shadow(0, 0, 150) + (case + leaf + line("M-60-188H60M-60-118H60", "#9cc4e4", 5)).named("fridge")
    ).at(x, y)


def washing_machine(x: float, y: float) -> Art:
    body = (
        rect(-80, -176, 160, 176, WHITE, 12).soft(5)
        + line("M-78-140H78", STONE, 3)
        + disc(52, -158, 10, RED)
        + rect(-64, -165, 50, 14, GLASS)
    )
    return (
        shadow(0, 0, 160)
        + (body + disc(0, -72, 58, STONE) + disc(0, -72, 48, (GLASS, BLUE))).named("washing machine")
    ).at(x, y)


def ironing_board(x: float, y: float) -> Art:
    board = line("M-60-96L56-2M60-96L-56-2", IRON, 7) + path(
        "M-110-102Q-90-116-50-116H96V-94H-50Q-90-94-110-102Z", PINK, "dots"
    )
    iron = (
        path("M-20-116Q-10-150 56-150V-116Z", TEAL)
        + line("M8-146q4-22 22-22h22v20", INK, 8)
        + line("M-20-117H56", STONE, 6)
    )
    return (shadow(0, 0, 130) + board.named("ironing board") + iron.named("iron/home")).at(x, y)


def boiler(x: float, y: float) -> Art:
    pipes = line("M0-250V-340M60-200h40V-340", COPPER, 16).named("pipe/tools")
    tank = (
        rect(-62, -270, 124, 200, COPPER, 44, shade="across")
        + line("M-60-224H60M-60-118H60", darker(COPPER), 5)
        + line("M-44-80L-56-2M44-80L56-2", IRON, 9)
    )
    gauge = (
        disc(0, -174, 27, BRASS) + disc(0, -174, 21, WHITE, "flat") + line("M0-174l12-11", RED, 4)
    ).named("gauge")
    return (shadow(0, 0, 130) + pipes + tank.named("boiler, copper") + gauge).at(x, y)


def fireplace(x: float, y: float) -> Art:
    """Its mantelpiece is at y - 160."""
    breast = (
        rect(-80, -150, 160, 150, "#d9836a", 2, "bricks").named("brick")
        + path("M-52 0V-70a52 44 0 0 1 104 0V0Z", INK)
        + glow(0, -34, 70, 60, ORANGE, 0.8)
    )
    return (
        (breast + rect(-94, -162, 188, 16, CREAM).named("mantelpiece")).raised(3).named("fireplace").at(x, y)
    )


def staircase(x: float, y: float) -> Art:
    """Climbing to the right from (x, y)."""
    flight = path("M0 0" + "v-34h28" * 9 + "V0Z", "#f4e2c2", "planks")
    treads = (rect(n * 28 - 5, -38 - n * 34, 35, 9, RED) for n in range(9))
    rails = (
        line("".join(f"M{10 + n * 28} {-38 - n * 34}v-62" for n in range(7)), WHITE, 5)
        + line("M4-4V-94L180-306", DARK_WOOD, 9)
        + disc(4, -100, 10, BRASS)
    )
    return (group(flight, treads).named("stairway.n.01, step") + rails.named("banister")).raised(4).at(x, y)


def vacuum_cleaner(x: float, y: float) -> Art:
    hose = (
        line("M-20-40Q-40-130-70-96", IRON, 9).named("hose")
        + line("M-70-96L-98-8", STONE, 7)
        + rect(-124, -12, 52, 12, INK)
    )
    body = (
        path("M-36-10Q-40-58 8-58Q48-58 46-10Z", RED).soft(4)
        + disc(20, -14, 15, INK)
        + disc(20, -14, 6, STONE)
    )
    return (shadow(0, 0, 100) + (hose + body).named("vacuum cleaner")).at(x, y)


def rubber_duck(x: float, y: float) -> Art:
    duck = (
        path("M-24-22Q0-30 30-34Q34 0 0 0Q-28 0-24-22Z", YELLOW)
        + disc(-12, -36, 16, YELLOW)
        + oval(-31, -33, 9, 5, ORANGE)
        + disc(-16, -40, 3, INK)
    )
    return duck.raised(2).named("rubber duck, duck/animals").at(x, y, 1.15)
