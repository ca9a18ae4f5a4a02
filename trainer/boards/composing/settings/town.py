"""Streets and sports grounds."""

from trainer.boards.art import Place
from trainer.boards.composing import fixtures
from trainer.boards.composing.settings import open_air as out
from trainer.boards.composing.stage import Setting, Stage, Zone
from trainer.boards.engine.paint import BLUE, BRIGHTS, RED, STONE, TEAL, WHITE, darker, lighter
from trainer.boards.engine.shapes import Art, group, line, oval, path, rect
from trainer.boards.kit import nature
from trainer.boards.kit.buildings import bunting
from trainer.i18n import Message

_TARMAC, _PAVING = "#8b87a3", "#e9e0d8"
STREET_THINGS = "traffic light, bus stop, postbox, lamp post, bin, bench, road sign, fire hydrant, person"


def road(stage: Stage, top: float, lanes: int, lane_depth: float) -> None:
    deep = lanes * lane_depth
    tarmac = rect(0, top, 2400, deep, _TARMAC, 0, shade="flat")
    marks = group(line(f"M30 {top + n * lane_depth}H2400", WHITE, 8, "70 60") for n in range(1, lanes))
    x = stage.chance.uniform(500, 1700)
    stripes = group(
        rect(x, y, 190, 20, WHITE, 2, shade="flat") for y in range(int(top) + 12, int(top + deep) - 20, 38)
    )
    kerbs = line(f"M0 {top}H2400M0 {top + deep}H2400", STONE, 12).named("kerb")
    stage.paint((tarmac + marks).named("road, street"), stripes.named("zebra crossing"), kerbs)
    for n in range(lanes):
        y = top + (n + 1) * lane_depth - 18
        tallest = lane_depth + (30 if lanes == 1 else -8)
        stage.add(fixtures.lane(30, 2370, y, tallest, (Place.ROAD,), facing_right=n % 2 == 1))


def paving(top: float, bottom: float) -> Art:
    joints = "".join(
        f"M{x} {top}l{(x - 1200) * (bottom - top) / 2400:.0f} {bottom - top}" for x in range(0, 2401, 120)
    )
    slabs = rect(0, top, 2400, bottom - top, _PAVING, 0, shade="flat")
    return (slabs + line(joints, darker(_PAVING, 0.07), 3)).named("pavement")


def skyline(stage: Stage, foot: float) -> Art:
    towers, x = Art(), -20.0
    while x < 2400:
        width, height = stage.chance.uniform(110, 190), stage.chance.uniform(110, 250)
        towers += rect(x, foot - height, width, height, stage.pick("#c3dcf3", "#cfe3f5"), 6, shade="flat")
        x += width - 6
    return towers


def _street(stage: Stage) -> None:
    out.sky(stage, 480, 230)
    stage.paint(skyline(stage, 450), rect(0, 440, 2400, 720, out.MEADOW, 0).named("grass"), paving(490, 600))
    stage.paint(group(nature.bush(x, 480, 130).unnamed() for x in range(60, 2400, 250)).named("bush"))
    road(stage, 600, 1, 140)
    out.tufts(stage, (30, 790, 2370, 1010), 24)
    stage.paint(paving(1024, 1270))
    road(stage, 1270, 2, 160)
    tallest = min(290, max(225, 290 * stage.scale))
    stage.add(fixtures.lane(20, 2380, 500, tallest, (Place.BUILDING,)))
    stage.spare(
        fixtures.stall(stage, 1750, 2340, 1130, stage.pick(RED, TEAL)),
        fixtures.stall(stage, 1080, 1670, 1130, BLUE),
        fixtures.table(stage, 380, 1110, 640),
        fixtures.lane(20, 1200, 1036, tallest, (Place.BUILDING,)),
        fixtures.lane(1200, 2380, 1036, tallest, (Place.BUILDING,)),
        fixtures.railway(880, 130),
        fixtures.washing_line(stage, 420, 1000, 1090),
    )
    people = 250 * stage.scale
    stage.zone(
        Zone((Place.GROUND,), likes=STREET_THINGS, area=(20, 1170, 2380, 1246), tallest=min(people, 170)),
        Zone((Place.GROUND,), area=(20, 840, 2380, 1100), tallest=people, scale=(0.85, 1), frames=True),
    )


def _sports_ground(stage: Stage) -> None:
    out.sky(stage, 430, 260)
    out.hills(stage, 430)
    colour = stage.pick(BLUE, RED, TEAL)
    seats = group(
        rect(560 - n * 30, 300 + n * 44, 1280 + n * 60, 46, lighter(colour, 0.15 + n % 2 * 0.3), 4)
        for n in range(4)
    )
    stage.paint(seats.named("grandstand"), bunting((0, 0), (900, 0), 14, BRIGHTS).at(530, 236, 1.5))
    lanes = line("".join(f"M0 {y}H2400" for y in range(500, 690, 46)), WHITE, 4)
    stage.paint((rect(0, 490, 2400, 204, "#e2836a", 0, shade="flat") + lanes).named("running track"))
    field = "M150 740H2250L2390 1200H10Z"
    mown = group(
        path(f"M{150 + n * 210} 740h210L{10 + (n + 1) * 238} 1200h-238Z", "#8fd672", shade="flat")
        for n in range(0, 10, 2)
    )
    lines = line(f"{field}M1200 740V1200M1000 960a200 80 0 1 0 400 0a200 80 0 1 0-400 0", WHITE, 7)
    stage.paint((path(field, "#7ccb66", shade="flat") + mown + lines).named("football pitch"))
    basin = rect(1690, 1290, 740, 340, WHITE, 24) + rect(1712, 1312, 720, 320, ("#7fd4f2", "#46a8e6"), 14)
    ropes = line("M1712 1410H2400M1712 1505H2400", WHITE, 7, "4 16")
    stage.paint(
        (basin + ropes).named("swimming pool, water"), oval(800, 1450, 760, 120, "#f1d9a2", shade="flat")
    )
    stage.zone(
        Zone((Place.FLOATS,), "float", area=(1730, 1400, 2385, 1585), largest=450, tallest=190 * stage.scale),
        Zone((Place.ROAD,), area=(30, 560, 2370, 680), tallest=220 * stage.scale),
        Zone((), likes="runner, cyclist, sprinter, hurdle", only_liked=True, area=(30, 560, 2370, 680)),
        Zone((), likes="ball, goal", only_liked=True, area=(150, 800, 2250, 1190)),
    )
    out.ground(stage, (30, 720, 2370, 1260))
    out.ground(stage, (30, 1260, 1660, 1580))
    out.distance(stage, 20, 500, 450)
    out.distance(stage, 1900, 2380, 450)
    stage.offer("grass", (1490, 1220, 1670, 1335))
    stage.spare(
        fixtures.shelf_unit(stage, (50, 1170, 800, 1570), colour),
        fixtures.table(stage, 1220, 1580, 740, rows=1),
        fixtures.stall(stage, 1760, 2350, 1250, colour),
        fixtures.clothes_rail(stage, 80, 640, 1100),
    )


SETTINGS = (
    Setting(
        Message("settings.street"),
        _street,
        indoors=False,
        staples="lamp post, traffic light, woman, dog",
        usual="building, shop, car, bus, taxi, lorry, van, bicycle, motorbike, ambulance, fire engine,"
        " police car, tram, house, school, bakery, café, church, hospital, traffic light, bus stop,"
        " postbox, lamp post, bench, fountain, tree, police officer, pedestrian, postman, dog, pigeon,"
        " woman, boy, helicopter, statue, worker",
        welcome="*places, *vehicles, *people, *signs, fruit, vegetable, pet",
        words="town",
    ),
    Setting(
        Message("settings.sports_ground"),
        _sports_ground,
        indoors=False,
        staples="",
        usual="*sports, athlete, runner, cyclist, swimmer, bicycle, trophy, medal, whistle, stopwatch,"
        " flag, bench",
        welcome="*toys, *people, *clothes",
        also_hosts=(Place.FLOATS,),
        full_board=False,
    ),
)
