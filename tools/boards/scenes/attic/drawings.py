"""The attic's own scenery. (x, y) is the middle of the foot, unless stated."""

from itertools import pairwise

from trainer.boards.engine.paint import (
    BRIGHTS,
    CREAM,
    DARK_WOOD,
    GLASS,
    INK,
    IRON,
    NAVY,
    PALE_WOOD,
    RED,
    STONE,
    TEAL,
    WHITE,
    YELLOW,
    darker,
    lighter,
)
from trainer.boards.engine.placement import curve, on_curve
from trainer.boards.engine.shapes import Art, Point, disc, glow, group, line, oval, path, rect, shadow
from trainer.boards.kit.furniture import BRASS

BONE, STEEL = "#fff3d8", "#c9d0e6"


def beam(course: str, width: float = 34) -> Art:
    timber = (
        line(course, "#5a3440", width + 8)
        + line(course, "#a56c48", width)
        + line(course, "#c58c5c", width * 0.25).at(0, -width * 0.25)
    )
    return timber.named("beam/home, wood/materials")


def floorboards() -> Art:
    """Running towards the viewer."""
    boards = (
        path(
            f"M{1200 + n * 70} 1010h70L{1200 + (n + 1) * 128} 1600h-128Z",
            ("#5c3c50", lighter("#96604c", n * 7 % 4 * 0.04)),
        )
        + line(f"M{1200 + n * 70} 1010L{1200 + n * 128} 1600", "#452a40", 2.5).faded(0.6)
        for n in range(-18, 18)
    )
    return group(boards).named("floor, floorboard, plank")


def dinosaur(x: float, y: float) -> Art:
    """A tyrannosaur's skeleton, facing left. One shin is missing, and a crutch goes at (x + 80, y)."""

    def bones(course: str, width: float) -> Art:
        return line(course, "#a8886c", width + 6) + line(course, BONE, width)

    back = (
        (-196, -400),
        (-168, -376),
        (-140, -354),
        (-108, -340),
        (-74, -334),
        (-40, -330),
        (-6, -326),
        (28, -320),
        (62, -312),
        (98, -302),
        (134, -292),
        (170, -286),
        (204, -286),
        (238, -292),
        (270, -304),
        (300, -322),
        (326, -344),
        (348, -368),
        (364, -394),
    )
    spine = bones("M" + "L".join(f"{dx} {dy}" for dx, dy in back), 12)
    knuckles = (
        bones(f"M0 {-20 + abs(n - 6)}V{14 - abs(n - 6) * 0.8}", 16 - abs(n - 6) * 0.5).at(
            dx, dy, turn=28 - n * 4.6
        )
        for n, (dx, dy) in enumerate(back)
    )
    ribs = group(
        bones(f"M{dx} {dy}q-34 {drop * 0.55} 6 {drop}", 10)
        for (dx, dy), drop in zip(back[3:8], (104, 132, 140, 126, 96), strict=True)
    )
    far_leg = bones("M84-280L60-186", 24) + disc(60, -182, 17, BONE)
    near_leg = (
        bones("M66-280L-14-166", 28)
        + bones("M-14-160L14-66", 20)
        + bones("M14-62L-14-14M-14-12l-56 4M-14-12l-34 10M-14-12l26 6", 14)
        + disc(-14, -163, 18, BONE)
        + disc(14, -64, 13, BONE)
    )
    arms = bones("M-136-318l-26 56-38-8m0 0l-18-12m18 12l-16 14", 9)
    hip = oval(72, -290, 52, 32, BONE).soft(4) + disc(74, -286, 10, "#a8886c")
    fangs = "".join(f"M{-366 + n * 21} {-418 + n}l9 22 9-21Z" for n in range(6)) + "".join(
        f"M{-342 + n * 21} {-348 - n * 7}l5-21 12 15Z" for n in range(5)
    )
    jaw = path("M-186-410Q-180-366-220-356L-338-328Q-356-332-350-348L-226-388Z", BONE).soft(3)
    head = path("M-376-416Q-390-468-340-478L-266-500Q-196-516-178-456Q-170-404-206-400Z", BONE).soft(5)
    holes = oval(-232, -462, 20, 22, INK) + oval(-288, -452, 19, 13, "#a8886c") + oval(-352, -452, 8, 6, INK)
    skull = (path(fangs, WHITE).named("tooth, fang") + jaw.named("jaw") + head + holes).named("skull")
    whole = group(
        far_leg,
        spine.named("spine/body"),
        ribs.named("rib"),
        knuckles,
        hip,
        near_leg,
        arms.named("claw"),
        skull,
    )
    return whole.named("skeleton, bone, fossil, tyrannosaurus").at(x, y)


def plinth(x: float, y: float, width: float, height: float, colour: str = "#efe6f5") -> Art:
    left, top = x - width / 2, y - height
    flutes = line(
        "".join(f"M{x + n * width / 5} {top + 28}V{y - 28}" for n in (-1, 0, 1)), darker(colour, 0.14), 5
    )
    column = (
        rect(left + 12, top, width - 24, height, colour, 2, shade="across")
        + flutes
        + rect(left, top, width, 17, colour)
        + rect(left, y - 17, width, 17, colour)
    )
    return shadow(x, y, width) + column.named("pedestal, column")


def bell_jar(x: float, y: float, width: float, height: float) -> Art:
    outline = f"M{-width / 2} 0V{width / 2 - height}a{width / 2} {width / 2} 0 0 1 {width} 0V0Z"
    dome = path(outline, GLASS).faded(0.25) + line(outline, "#e6f7ff", 3) + disc(0, -height - 7, 8, GLASS)
    return dome.named("bell jar, glass/materials, display case").at(x, y)


def barrier(left: float, right: float, y: float) -> Art:
    xs = [left + (right - left) * n / 3 for n in range(4)]
    ropes = line("".join(curve((a, y - 76), (b, y - 76), 34) for a, b in pairwise(xs)), "#d8304a", 10).named(
        "rope"
    )
    posts = group(
        oval(x, y, 24, 8, BRASS)
        + rect(x - 6, y - 86, 12, 86, BRASS, shade="across")
        + disc(x, y - 92, 12, BRASS)
        for x in xs
    )
    return (ropes + posts.named("pole")).named("barrier")


def armour(x: float, y: float) -> Art:
    """Its raised hand is at (x + 78, y - 236)."""
    limbs = "M-22-140V-16M22-140V-16M-46-236L-62-186-56-146M46-236L76-196 78-236"
    plates = line(limbs, IRON, 32) + line(limbs, STEEL, 26)
    joints = (
        disc(dx, dy, r, STEEL)
        for dx, dy, r in (
            (-22, -78, 18),
            (22, -78, 18),
            (-48, -238, 23),
            (48, -238, 23),
            (-62, -186, 15),
            (76, -196, 15),
        )
    )
    chest = (
        path("M-40-166H40L50-126H-50Z", darker(STEEL, 0.15))
        + path("M-44-256H44Q48-190 32-166H-32Q-48-190-44-256Z", STEEL, shade="across")
        + rect(-38, -172, 76, 12, BRASS).named("belt")
    )
    helmet = (
        rect(-32, -332, 64, 78, STEEL, 26, shade="across")
        + rect(-26, -304, 52, 11, INK)
        + line("M-12-282v14M0-282v16M12-282v14", IRON, 4)
    )
    plume = path("M0-330Q-6-380-56-362Q-34-356-40-334Q-20-348 0-330Z", RED).named("feather")
    feet = oval(-30, -8, 26, 11, STEEL) + oval(30, -8, 26, 11, STEEL)
    return (
        shadow(0, 0, 120)
        + group(plates, chest, joints, plume, helmet.named("helmet, bill.n.09"), feet).named(
            "armour, knight.n.01"
        )
    ).at(x, y)


def mummy(x: float, y: float) -> Art:
    """In its open case, with a hand out at (x - 84, y - 196)."""
    outline = "M-50 0L-84-250Q-84-300-58-310Q-62-376 0-376Q62-376 58-310Q84-300 84-250L50 0Z"
    case = (
        path(outline, BRASS)
        + line("".join(f"M-90 {-20 - n * 34}h180" for n in range(11)), NAVY, 12).clipped(path(outline, BRASS))
        + path(outline, INK).at(0, -18, 0.86)
    )
    linen = "#f4ecd8"
    body = path("M-30-22L-44-236Q0-262 44-236L30-22Z", linen) + oval(0, -284, 35, 40, linen)
    wraps = line("".join(f"M-48 {-30 - n * 17}l96 {-12 if n % 2 else 8}" for n in range(18)), "#b8a888", 3)
    face = rect(-28, -298, 56, 20, INK, 9) + group(
        disc(dx, -288, 8, WHITE) + disc(dx - 3, -288, 4, INK) for dx in (-12, 12)
    )
    arm = line("M-36-224L-56-186-90-192", linen, 20) + line("M-60-182q-8 30 4 54", linen, 8)
    wrapped = (
        body
        + wraps.clipped(path("M-30-22L-44-236L-30-250-35-290Q0-350 35-290L30-250 44-236L30-22Z", linen))
        + face
        + arm
    )
    return (
        shadow(0, 0, 130)
        + case.named("sarcophagus, grave.n.02, pharaoh")
        + wrapped.named("mummy/fantasy, bandage")
    ).at(x, y)


def gramophone(x: float, y: float) -> Art:
    horn = (
        line("M-34-52Q-58-96-22-116", BRASS, 12)
        + path("M-28-122Q10-134 30-190L78-104Q20-96-20-108Z", BRASS)
        + oval(0, 0, 20, 50, ("#8a4a2c", YELLOW)).at(55, -147, turn=-29)
    )
    box = (
        rect(-54, -46, 108, 46, "#b4564a", 5)
        + oval(4, -49, 46, 8, INK).named("record/music")
        + line("M54-24h16v14h10", STEEL, 5)
    )
    return (box + horn).raised(3).named("gramophone").at(x, y)


def typewriter(x: float, y: float) -> Art:
    keys = (disc(-35 + n % 6 * 13 + n // 6 * 5, -28 + n // 6 * 13, 4.5, CREAM, "flat") for n in range(12))
    paper = (rect(-28, -100, 56, 48, WHITE) + line("M-18-88h36M-18-78h26", STONE, 3)).named("sheet of paper")
    return (
        group(paper, rect(-56, -64, 112, 14, INK, 7), path("M-42-54H42L54 0H-54Z", TEAL), keys)
        .raised(2)
        .named("typewriter")
        .at(x, y)
    )


def trunk(x: float, y: float) -> Art:
    lid = rect(-116, -206, 232, 110, "#2f7f86", 22) + rect(-102, -192, 204, 92, "#f3b6c4", 14, "stripes")
    return (shadow(0, 0, 240) + lid).at(x, y)


def trunk_front(x: float, y: float) -> Art:
    box = (
        rect(-120, -104, 240, 104, "#2f7f86", 8).soft(4)
        + line("M-70-100V-4M70-100V-4", DARK_WOOD, 15).named("strap")
        + rect(-124, -108, 248, 14, BRASS)
    )
    return (
        (box + (rect(-15, -98, 30, 38, BRASS) + disc(0, -80, 5, INK)).named("lock/home"))
        .named("trunk/home, chest/home")
        .at(x, y)
    )


def hatch(x: float, y: float) -> Art:
    """Open, with its near edge along y."""
    lid = rect(-116, -226, 232, 130, PALE_WOOD, 4, "planks").raised(5) + line(
        "M-100-196H100M-100-126H100", IRON, 9
    ).named("hinge")
    hole = path("M-126-104H126L156 8H-156Z", DARK_WOOD) + path(
        "M-114-96H114L140 0H-140Z", ("#ffd978", "#fff6cc")
    )
    return ((lid + hole).named("trapdoor") + glow(0, -70, 240, 170, "#fff3b8", 0.4)).at(x, y)


def clothes_rail(left: float, right: float, y: float) -> Art:
    course = f"M{left} {y}v-240H{right}v240M{left - 22} {y}h44M{right - 22} {y}h44"
    return shadow((left + right) / 2, y, right - left) + line(course, BRASS, 9).named("clothes rail")


def fairy_lights(start: Point, end: Point, sag: float) -> Art:
    spots = [on_curve(start, end, (n + 0.5) / 11, sag) for n in range(11)]
    halos = group(glow(x, y + 9, 34, 34, "#ffe9a0", 0.55) for x, y in spots)
    bulbs = group(oval(x, y + 9, 6, 9, lighter(BRIGHTS[n % 5], 0.4)) for n, (x, y) in enumerate(spots))
    return halos + (line(curve(start, end, sag), "#d8c0a8", 2.5) + bulbs).named("fairy lights")


def rafters() -> Art:
    """The left half of the roof, running back to the gable."""
    purlins = "".join(
        f"M{x} {649.5 - x * 0.516:.0f}L{x - 620 + x * 0.36:.0f} {130 - x * 0.516:.0f}"
        for x in (200, 460, 720, 980)
    )
    return (line(purlins, "#3a2448", 30) + line(purlins, "#7c5054", 22)).named("beam/home")


def stage(x: float, y: float, width: float) -> Art:
    top = oval(x, y - 34, width / 2, 50, PALE_WOOD)
    return shadow(x, y + 30, width) + (
        oval(x, y, width / 2, 50, NAVY) + rect(x - width / 2, y - 34, width, 34, NAVY, 0, shade="flat") + top
    ).named("platform, stage.n.03")
