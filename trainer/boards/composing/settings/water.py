"""By the sea and under it."""

from trainer.boards.art import Place
from trainer.boards.composing import fixtures
from trainer.boards.composing.settings import open_air as out
from trainer.boards.composing.settings.town import STREET_THINGS, paving, road
from trainer.boards.composing.stage import Setting, Stage, Zone
from trainer.boards.engine.paint import BLUE, ORANGE, PINK, PURPLE, RED, SAND, STONE, TEAL, WHITE, lighter
from trainer.boards.engine.placement import scatter
from trainer.boards.engine.shapes import Art, group, line, oval, path, rect
from trainer.boards.kit import nature
from trainer.boards.kit.town import parasol
from trainer.i18n import Message

_SEA = ("#5fb8ee", "#a5e9f3")
_WATER = (Place.SWIMS, Place.FLOATS)
_CRAWLERS = "crab, starfish, lobster, shell, oyster, coral, sea urchin, seaweed, mussel, clam, sea anemone"


def _sea(stage: Stage, top: float, bottom: float) -> None:
    waves = nature.ripples((0, top + 30, 2400, bottom - 40), 40, 70).named("wave/nature")
    stage.paint((rect(0, top, 2400, bottom - top, _SEA, 0) + waves).named("sea, water"))


def _headland(stage: Stage, horizon: float, reach: float) -> None:
    shore = [
        (0, horizon - 50),
        (reach * 0.4, horizon - 60),
        (reach * 0.8, horizon - 20),
        (reach, horizon + 60),
    ]
    stage.paint(nature.land(shore, out.MEADOW, horizon + 60).named("hill, coast"))
    out.distance(stage, 20, reach * 0.85, horizon + 6)


def _beach(stage: Stage) -> None:
    out.sky(stage, 400, 360)
    _sea(stage, 400, 980)
    _headland(stage, 400, 700)
    shore = [(x, 900 + stage.chance.uniform(-35, 35)) for x in range(0, 2401, 400)]
    sand = nature.land(shore, (lighter(SAND, 0.3), "#f2cf8a")).named("sand")
    stage.paint(line(nature.skyline(shore), WHITE, 44).named("foam"), sand)
    stage.paint(nature.pebbles((40, 1000, 2360, 1580), 26, "#e0bd84").unnamed().named("pebble"))
    stage.add(
        fixtures.prop(
            parasol(0, 0, 200, 230, stage.pick(RED, BLUE)).at(2150, 1130, 1.5), (1980, 730, 2320, 1130)
        )
    )
    stage.offer("parasol", (1980, 730, 2320, 1130))
    out.water(stage, (30, 470, 2370, 830), "turtle, seal")
    stage.zone(
        Zone((), likes=f"{_CRAWLERS}, ball, bucket, spade", only_liked=True, area=(30, 1000, 2370, 1580))
    )
    out.ground(stage, (30, 1000, 2370, 1580))
    stage.offer("sand", (2170, 1460, 2370, 1585))
    stage.offer("sea", (2140, 410, 2380, 540))
    stage.spare(
        fixtures.blanket(stage, 1200, 1570, 860, stage.pick(TEAL, ORANGE), "beach towel"),
        fixtures.stall(stage, 60, 660, 1400, stage.pick(RED, BLUE)),
        fixtures.washing_line(stage, 800, 1500, 1190),
        fixtures.table(stage, 1900, 1450, 500, rows=1),
    )


def _harbour(stage: Stage) -> None:
    out.sky(stage, 400, 380)
    _sea(stage, 400, 860)
    _headland(stage, 400, 900)
    stage.paint(rect(0, 820, 2400, 40, STONE, 0, "stones", "flat").named("quay"), paving(856, 1600))
    road(stage, 1300, 2, 146)
    out.water(stage, (30, 470, 2370, 790), "seal, duck")
    stage.offer("sea", (2140, 410, 2380, 540))
    stage.spare(
        fixtures.railway(1222, 140),
        fixtures.table(stage, 400, 1090, 600, rows=1),
        fixtures.stall(stage, 1720, 2340, 1110, BLUE),
        fixtures.washing_line(stage, 1000, 1600, 1100),
    )
    quay, people = (20, 900, 2380, 1250), 250 * stage.scale
    stage.zone(
        Zone((Place.GROUND,), likes=STREET_THINGS, area=quay, tallest=people, frames=True),
        Zone((Place.BUILDING,), grudging=True, area=quay, tallest=330),
    )


def _weed(x: float, foot: float, height: float, colour: str) -> Art:
    bends = f"q34 {-height / 8} 0 {-height / 4}t0 {-height / 4}t0 {-height / 4}"
    return group(line(f"M{x + dx} {foot + abs(dx) * 1.5}{bends}", colour, 18) for dx in (-30, 0, 32))


def _coral(x: float, foot: float, colour: str) -> Art:
    arms = "M0 0V-130M0-30Q-60-40-60-110M0-50Q56-60 60-140M-52-66Q-100-70-104-110M44-76Q96-80 102-116"
    return line(arms, colour, 24).at(x, foot)


def _under_the_sea(stage: Stage) -> None:
    stage.paint(nature.sky(320))
    swell = "q50 26 100 0" * 24
    deep = path(f"M0 290{swell}V1600H0Z", ("#b5eef7", "#7fd3ef", "#58b3e4")).named("sea, water")
    bed = [(x, 1330 + stage.chance.uniform(-40, 30)) for x in range(0, 2401, 400)]
    far = nature.land([(x, y - stage.chance.uniform(60, 220)) for x, y in bed], "#55a9dd", 1400)
    bubbles = group(
        oval(s.x, s.y, s.size, s.size, "#d5f4fb", shade="flat") for s in scatter((40, 380, 2360, 1150), 26, 8)
    )
    stage.paint(
        deep, far, bubbles.named("bubble"), nature.land(bed, ("#f0dba8", "#dcc08c")).named("sand, seabed")
    )
    weeds = ((70, 620), (210, 420), (1130, 260), (2200, 460), (2330, 660))
    stage.paint(group(_weed(x, 1370, tall, "#3fbf94") for x, tall in weeds).named("seaweed"))
    stage.paint(nature.boulder(420, 1400, 240, "#9a9cc9"), nature.boulder(1950, 1400, 200, "#9a9cc9"))
    stage.paint(
        group(
            _coral(x, 1390, colour) for x, colour in ((640, PINK), (1720, stage.pick(ORANGE, PURPLE)))
        ).named("coral")
    )
    stage.offer("seaweed", (20, 900, 130, 1400))
    stage.offer("sea", (2140, 330, 2380, 460))
    stage.offer("sand", (2170, 1470, 2370, 1590))
    floor, small = (30, 1420, 2370, 1585), 190 * stage.scale
    swimmers = "turtle, seal, walrus, otter, diver, submarine, penguin, sea lion"
    stage.zone(
        Zone((Place.SKY, Place.FLIES), "fly", area=(20, 16, 2380, 220), tallest=170),
        Zone((Place.FLOATS,), "float", area=(30, 304, 2370, 304), tallest=250 * stage.scale),
        Zone((), likes=_CRAWLERS, only_liked=True, area=floor, tallest=small),
        Zone((), "fly", likes=swimmers, only_liked=True, area=(30, 360, 2370, 1250)),
        Zone((Place.SWIMS,), "fly", area=(30, 360, 2370, 1250)),
        Zone((Place.TABLE,), area=floor, tallest=small, frames=True),
        Zone((), likes="anchor, treasure chest, barrel, shipwreck", only_liked=True, area=floor),
    )


SETTINGS = (
    Setting(
        Message("settings.beach"),
        _beach,
        indoors=False,
        staples="",
        usual="sandcastle, deckchair, beach ball, bucket, spade, shell, crab, starfish, palm tree, seagull,"
        " sun, kite, sailboat, surfer, swimmer, dolphin, lighthouse, ice cream, sunglasses, sun hat,"
        " sun cream, swimsuit, towel, flip-flop, surfboard, lifebuoy, girl, boy, dog, coconut, watermelon,"
        " canoe, turtle, suitcase, camera",
        welcome="boat, aircraft, bird, fish, shellfish.x.01, fruit, *toys, *sports, *clothes",
        also_hosts=_WATER,
        words="beach, seaside",
    ),
    Setting(
        Message("settings.harbour"),
        _harbour,
        indoors=False,
        staples="",
        usual="motor_vehicle.n.01, boat, aircraft, bicycle, ship, ferry, sailboat, train, car, lorry, bus,"
        " plane, helicopter, lighthouse, anchor, seagull, sailor, fisherman, suitcase, barrel, crate,"
        " station, ticket, passport, driver, pilot, bus stop",
        welcome="*vehicles, fish, bird, *people, *places",
        also_hosts=_WATER,
        words="harbour",
        full_board=False,
    ),
    Setting(
        Message("settings.under_the_sea"),
        _under_the_sea,
        indoors=False,
        staples="",
        usual=f"{_CRAWLERS}, fish, shark, whale, dolphin, octopus, squid, jellyfish, seahorse, turtle, seal,"
        " shrimp, eel, ray, swordfish, killer whale, diver, submarine, mermaid, anchor, treasure chest,"
        " sailboat, seagull",
        welcome="boat",
        only_hosts=(*_WATER, Place.SKY, Place.FLIES),
        full_board=False,
    ),
)
