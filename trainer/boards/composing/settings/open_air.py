"""What every place out of doors has: a sky, a distance, trees, and room for things on the ground."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.boards.art import Place
from trainer.boards.composing import fixtures
from trainer.boards.composing.stage import Fixture, Row, Stage, Zone
from trainer.boards.engine.paint import BLUE, DARK_WOOD, GREEN, ORANGE, RED, TEAL, Paint, lighter
from trainer.boards.engine.placement import Area
from trainer.boards.engine.shapes import Art, Point, line
from trainer.boards.kit import nature

MEADOW = ("#a5dc78", "#72c45f")
POND = 320  # centimetres: the largest thing that one holds
WATER = ("#8fd9f5", "#bdf0f7")
SMALL_PLANTS = "flower, mushroom, clover, herb, seedling"
_PERCHING = "owl, parrot, toucan, squirrel, koala, nest, robin, crow, blackbird, sparrow, woodpecker, monkey"
WATERFOWL = "duck, duckling, goose, swan, frog, flamingo, otter, beaver, turtle, heron, water lily"
_POND_LIFE = "goldfish, carp, trout, fish, canoe, rowing boat"


def sky(stage: Stage, horizon: float, top: float = 0) -> None:
    """`top` is how far down its lower part is hidden by what stands on the horizon."""
    stage.paint(nature.sky(horizon + 120))
    clear = top or horizon - 110
    for x in (stage.chance.uniform(500, 900), stage.chance.uniform(1500, 2100)):
        y = stage.chance.uniform(90, max(100, clear * 0.4))
        stage.paint(nature.cloud(x, y, 180).faded(0.75))
        stage.keep_clear((x - 80, y - 70, x + 80, y))
    stage.offer("sky", (1110, 20, 1330, 140))
    stage.zone(Zone((Place.SKY, Place.FLIES), "fly", area=(20, 20, 2380, clear), tallest=240 * stage.scale))


def hills(
    stage: Stage, horizon: float, far: str = "#a9d9b0", ground: Paint = MEADOW, words: str = "grass"
) -> None:
    def ridge(y: float, swell: float, step: int) -> list[Point]:
        return [(x, y - stage.chance.uniform(0, swell)) for x in range(0, 2401, step)]

    stage.paint(
        nature.land(ridge(horizon - 50, 120, 400), far, horizon + 60).named("hill"),
        nature.land(ridge(horizon, 30, 800), ground).named(words),
    )


def ground(stage: Stage, area: Area, likes: str = "") -> None:
    """Open ground that takes anything that stands. Insects may fly low over it."""
    left, top, right, bottom = area
    stage.zone(
        Zone((Place.GROUND,), likes=likes, area=area, scale=(0.8, 1.08), frames=True),
        Zone(
            (Place.FLIES,),
            "fly",
            likes="insect",
            only_liked=True,
            area=(left, top - 120, right, bottom - 200),
        ),
    )


def distance(stage: Stage, left: float, right: float, y: float) -> None:
    stage.zone(Zone((Place.BUILDING,), area=(left, y, right, y + 24), tallest=290 * stage.scale))


def tufts(stage: Stage, area: Area, count: int = 40) -> None:
    stage.paint(nature.grass(area, count, height=30).unnamed())


def big_tree(stage: Stage, x: float, foot: float, height: float, colour: str = GREEN) -> None:
    """With a bough to perch on and to hang from, which reaches towards the middle of the picture."""
    reach = 400 if x < 1200 else -400
    y, (left, right) = foot - height * 0.4, sorted((x + reach * 0.25, x + reach * 1.15))
    stage.paint(nature.tree(x, foot, height, colour, 0.36))
    stage.keep_clear((x - height * 0.3, foot - height, x + height * 0.3, y - stage.headroom))
    stage.keep_clear((x - 50, foot - height * 0.4, x + 50, foot))
    stage.offer("tree", (max(0, x - height * 0.36), foot - height, min(2400, x + height * 0.36), foot))
    bough = line(
        f"M{x} {y + 50}Q{x + reach * 0.12} {y + 8} {x + reach * 0.3} {y + 8}H{x + reach * 1.15}",
        DARK_WOOD,
        20,
    )
    room = stage.headroom
    perch = Row((), likes=_PERCHING, tallest=room, left=left, right=right, y=y)
    below = Row((Place.CEILING,), "hang", tallest=room * 0.9, left=left, right=right, y=y + 62)
    stage.spare(
        Fixture(bough.named("branch"), foot, (left, y - room, right, y + 62 + room * 0.9), (perch, below))
    )


def pond(stage: Stage, area: Area) -> None:
    left, top, right, bottom = area
    wide, deep = right - left, bottom - top
    rim = ((-0.04, 0.3), (0.2, -0.04), (0.8, -0.06), (1.05, 0.3), (1.02, 0.95), (0.5, 1.06), (-0.02, 0.95))
    shore = [(left + wide * x, top + deep * y) for x, y in rim]
    stage.paint(nature.pond(shore, WATER), nature.reeds(right - 30, top + 60))
    inner = (left + wide * 0.07, top + deep * 0.1, right - wide * 0.07, bottom - deep * 0.07)
    water(stage, inner, WATERFOWL, f"{WATERFOWL}, {_POND_LIFE}", POND)
    stage.offer("pond", area)


def water(stage: Stage, area: Area, waders: str, only: str = "", largest: float = float("inf")) -> None:
    """`waders` live on land too. If `only` is given, nothing else is added unasked."""
    left, top, right, bottom = area
    surface, tallest = (left, top + 40, right, bottom), 250 * stage.scale
    floating = Zone(
        (Place.FLOATS,), "float", only, grudging=bool(only), area=surface, largest=largest, tallest=tallest
    )
    stage.zone(
        floating,
        replace(floating, places=(Place.SWIMS,), pose="fly", area=area, tallest=tallest * 0.8),
        Zone((Place.GROUND,), "float", waders, only_liked=True, area=surface, tallest=tallest),
    )


def track(course: str, width: float, colour: str = "#f1d9a2") -> Art:
    return (line(course, lighter(colour, 0.35), width + 18) + line(course, colour, width)).named("path")


def picnic_things(stage: Stage, places: Sequence[tuple[float, float, float]]) -> None:
    """A rug, a stall, a washing line and a table, each by its left, right and foot. They come when needed."""
    (a, b, c), stall, washing, (d, e, f) = places
    stage.spare(
        fixtures.blanket(stage, (a + b) / 2, c, b - a, stage.pick(RED, BLUE)),
        fixtures.stall(stage, *stall, stage.pick(RED, TEAL, ORANGE)),
        fixtures.washing_line(stage, *washing),
        fixtures.table(stage, (d + e) / 2, f, e - d, rows=1),
    )
