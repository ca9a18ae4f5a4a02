"""What every room has: a wall, a floor, a window and a door."""

from trainer.boards.art import Place
from trainer.boards.composing.extras import BUILT_IN
from trainer.boards.composing.stage import Stage, Zone
from trainer.boards.engine.paint import GREEN, WHITE, WOOD, darker, lighter
from trainer.boards.engine.shapes import Art, group, line, oval, path, rect
from trainer.boards.kit import buildings
from trainer.boards.kit.nature import cloud

FLOOR = 900  # where it meets the wall
AGAINST_THE_WALL = (
    f"{BUILT_IN}, sofa, bookcase, cupboard, chest of drawers, sideboard, dressing table, piano,"
    " grandfather clock, filing cabinet, locker, desk, workbench"
)
PAPERS = ("#ffe3b3", "#cdebdc", "#d5e3fb", "#fbd9dc", "#e6dcf7")


def room(stage: Stage, paper: str, floor: str = WOOD, *, tiled: bool = False, dado: str = "") -> None:
    """`dado` is the colour of the wall's lower part: tiles, if the floor is tiled."""
    wall = rect(0, 0, 2400, FLOOR, (darker(paper, 0.07), lighter(paper, 0.25), paper), 0)
    lower = rect(0, 600, 2400, FLOOR - 600, dado or darker(paper, 0.08), 0, shade="flat")
    joints = "".join(f"M{x} 600V{FLOOR}" for x in range(0, 2400, 75 if tiled else 100))
    joints += "".join(f"M0 {y}H2400" for y in range(675, FLOOR, 75) if tiled)
    lower += line(joints, lighter(dado or paper, 0.4), 4) + rect(0, 590, 2400, 16, lighter(paper, 0.7), 0)
    ground = rect(0, FLOOR, 2400, 1600 - FLOOR, (darker(floor, 0.1), lighter(floor, 0.3)), 0)
    stage.paint(
        (wall + lower).named("wall, tile" if tiled else "wall"),
        rect(0, 0, 2400, 30, lighter(paper, 0.75), 0, shade="flat").named("ceiling"),
        (ground + _joints(floor, tiled)).named("floor, tile" if tiled else "floor, floorboard"),
        rect(0, FLOOR - 26, 2400, 30, WHITE, 0).named("skirting board"),
    )
    stage.offer("floor", (2150, 1450, 2370, 1580))
    stage.zone(
        Zone(
            (Place.GROUND,), likes=AGAINST_THE_WALL, only_liked=True, area=(30, 950, 2370, 950), tallest=470
        ),
        Zone((Place.GROUND,), area=(30, 990, 2370, 1575), scale=(0.88, 1.06)),
        Zone((Place.WALL,), "put", area=(30, 60, 2370, 585), tallest=230 * stage.scale, frames=True),
        Zone((Place.WALL,), "put", grudging=True, area=(30, 60, 2370, 860), tallest=230, frames=True),
        Zone((Place.CEILING,), "hang", area=(30, 76, 2370, 76), tallest=260),
        Zone((Place.FLIES,), "fly", area=(30, 60, 2370, 850), largest=150, tallest=200),
    )


def window(stage: Stage, x: float, y: float, width: float, height: float, curtains: str = "") -> None:
    pane = rect(x, y, width, height, ("#7fcbf7", "#e3f6fb"), 0)
    hills = oval(x + width * 0.3, y + height, width * 0.6, height * 0.24, lighter(GREEN, 0.3), shade="flat")
    hills += oval(x + width * 0.9, y + height, width * 0.5, height * 0.17, GREEN, shade="flat")
    view = (hills + cloud(x + width * 0.62, y + height * 0.34, width * 0.4)).clipped(pane)
    bars = line(f"M{x + width / 2} {y}v{height}M{x} {y + height / 2}h{width}", WHITE, 12)
    sill = rect(x - 30, y + height + 8, width + 60, 22, darker(WHITE, 0.08), 6).named("windowsill")
    glazed = rect(x - 18, y - 18, width + 36, height + 36, WHITE, 8) + pane.named("sky") + view + bars
    stage.paint((glazed + sill).named("window"))
    stage.keep_clear((x - 30, y - 18, x + width + 30, y + height + 30), "window")
    if curtains:
        stage.paint(_curtains(x, y, width, height, curtains))
        stage.keep_clear((x - 80, y - 50, x + width + 80, y + height + 40))
        stage.offer("curtain", (x - 64, y - 34, x + 60, y + height + 40))


def door(stage: Stage, x: float, colour: str) -> None:
    stage.paint(buildings.door(0, 0, 110, 230, colour).at(x, FLOOR - 460, 2))
    stage.keep_clear((x - 16, FLOOR - 476, x + 236, FLOOR), "door")


def bare_wall(stage: Stage, x: float, y: float) -> None:
    stage.offer("wall", (x, y, x + 170, y + 140))


def _curtains(x: float, y: float, width: float, height: float, colour: str) -> Art:
    tall = height + 74
    drape = path(f"M0 0H124Q110 {tall * 0.45} 44 {tall * 0.64}L66 {tall}H0Z", colour, shade="across")
    rod = line(f"M{x - 76} {y - 36}h{width + 152}", WOOD, 12)
    return (drape.at(x - 64, y - 34) + drape.at(x + width + 64, y - 34, flip=True)).named("curtain") + rod


def _joints(colour: str, tiled: bool) -> Art:
    """They run to a point far behind the wall, which gives the floor its depth."""
    away = "".join(
        f"M{x} {FLOOR}L{1200 + (x - 1200) * 1.7:g} 1600" for x in range(0, 2401, 150 if tiled else 75)
    )
    across = "".join(f"M0 {y}H2400" for y in (975, 1065, 1170, 1295, 1440) if tiled)
    return group(line(away + across, darker(colour, 0.12), 3))
