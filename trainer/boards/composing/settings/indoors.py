"""Rooms where people learn, shop, work and perform."""

from trainer.boards.art import Place
from trainer.boards.composing import fixtures
from trainer.boards.composing.settings.walls import bare_wall, door, room, window
from trainer.boards.composing.stage import Setting, Stage, Zone
from trainer.boards.engine.paint import (
    BLUE,
    BRIGHTS,
    CREAM,
    DARK_WOOD,
    GREEN,
    IRON,
    ORANGE,
    PALE_WOOD,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    darker,
    lighter,
)
from trainer.boards.engine.shapes import disc, group, line, oval, path, rect
from trainer.boards.kit.buildings import awning, bunting
from trainer.i18n import Message


def _classroom(stage: Stage) -> None:
    room(stage, stage.pick("#fff0c2", "#dcf0d8", "#dce9fb"), PALE_WOOD)
    chalk = "M880 400l70-130 70 130ZM1080 335a62 62 0 1 0 124 0a62 62 0 1 0-124 0M1270 275h125v125h-125Z"
    board = rect(780, 150, 720, 370, WOOD, 10) + rect(798, 168, 684, 334, "#3c7a68") + line(chalk, WHITE, 7)
    stage.paint((board + rect(790, 512, 700, 18, PALE_WOOD)).named("blackboard"))
    stage.keep_clear((780, 150, 1500, 530), "blackboard")
    stage.paint(bunting((0, 0), (520, 0), 14).at(700, 40, 1.7))
    stage.keep_clear((700, 30, 1590, 130))
    window(stage, 1720, 150, 300, 300)
    door(stage, 2130, stage.pick(BLUE, TEAL, RED))
    bare_wall(stage, 2180, 230)
    stage.add(
        fixtures.shelf_unit(stage, (50, 340, 660, 960), stage.pick(ORANGE, BLUE, TEAL)),
        fixtures.table(stage, 560, 1560, 860, PALE_WOOD),
        fixtures.table(stage, 1620, 1560, 760, PALE_WOOD, rows=1),
    )
    stage.spare(
        fixtures.counter(stage, (1480, 760, 2070, 960), YELLOW),
        fixtures.shelves(stage, (50, 80, 660, 300)),
        fixtures.wall_rail(stage, 790, 1420, 580),
    )


def _shop(stage: Stage) -> None:
    accent = stage.pick(RED, GREEN, BLUE, ORANGE)
    room(stage, "#fff3d9", "#e4e9df", tiled=True, dado=lighter(accent, 0.7))
    stage.paint(awning(0, 0, 1200, 36, accent).at(0, 0, 2))
    stage.keep_clear((0, 0, 2400, 130))
    window(stage, 1040, 230, 320, 280)
    bare_wall(stage, 1110, 640)
    stage.add(
        fixtures.shelf_unit(stage, (50, 200, 900, 960), WOOD),
        fixtures.shelf_unit(stage, (1500, 200, 2350, 960), WOOD),
        fixtures.liking(fixtures.counter(stage, (120, 1330, 1000, 1560), accent, "counter"), "cash register"),
    )
    stage.spare(fixtures.table(stage, 1720, 1570, 800), fixtures.clothes_rail(stage, 1380, 2080, 1540))


def _clothes_shop(stage: Stage) -> None:
    accent = stage.pick(PINK, TEAL, PURPLE, ORANGE)
    room(stage, lighter(accent, 0.82), PALE_WOOD)
    door(stage, 1090, accent)
    stage.paint(oval(1200, 1200, 520, 130, lighter(accent, 0.55), shade="flat").named("rug"))
    bare_wall(stage, 1110, 80)
    stage.add(
        fixtures.wall_rail(stage, 70, 950, 320),
        fixtures.shelves(stage, (60, 60, 960, 275), WHITE),
        fixtures.shelf_unit(stage, (1750, 360, 2350, 960), accent),
        fixtures.clothes_rail(stage, 90, 1000, 1540),
    )
    stage.spare(
        fixtures.wall_rail(stage, 1460, 2340, 76),
        fixtures.clothes_rail(stage, 1400, 2100, 1540),
        fixtures.clothes_rail(stage, 110, 930, 1030),
        fixtures.table(stage, 1750, 1570, 720),
    )


def _workshop(stage: Stage) -> None:
    room(stage, stage.pick("#e8dcc8", "#d8e0e6"), "#c9c3cf", tiled=True, dado="#d9a58c")
    holes = line("".join(f"M120 {y}H1290" for y in range(130, 520, 40)), darker(PALE_WOOD, 0.25), 6, "0 40")
    stage.paint(rect(80, 90, 1250, 450, WOOD, 10) + rect(94, 104, 1222, 422, PALE_WOOD, shade="flat") + holes)
    window(stage, 1430, 140, 260, 260)
    bare_wall(stage, 1480, 440)
    board = (100, 110, 1310, 520)
    stage.zone(
        Zone((Place.TABLE,), "put", likes="tool", only_liked=True, area=board, tallest=stage.headroom * 1.2)
    )
    stage.add(
        fixtures.counter(stage, (60, 750, 1350, 960), stage.pick(RED, BLUE, TEAL), "workbench"),
        fixtures.shelf_unit(stage, (1790, 200, 2350, 960), IRON),
    )
    stage.spare(fixtures.table(stage, 700, 1560, 1000), fixtures.clothes_rail(stage, 1500, 2080, 1540))


def _concert(stage: Stage) -> None:
    night, velvet = stage.pick("#5c55a8", "#3f6aa8"), stage.pick("#d8404f", "#b03f86")
    beams = group(
        path(f"M{x - 20} 90h40L{x + 260} 900H{x - 260}Z", lighter(night, 0.22), shade="flat")
        for x in (600, 1200, 1800)
    )
    boards = rect(0, 700, 2400, 900, (WOOD, PALE_WOOD), 0).named("stage, floor")
    tiers = group(
        rect(left, y, 2400 - 2 * left, 44, darker(WOOD, 0.25), 0)
        + rect(left, y - 6, 2400 - 2 * left, 10, CREAM)
        for left, y in ((0, 830), (0, 1200))
    )
    drape = path("M0 0H250Q230 420 70 620L110 830H0Z", velvet, shade="across")
    swags = group(oval(x, 0, 170, 100, velvet) for x in range(150, 2400, 300))
    lamps = group(disc(x, 1574, 16, BRIGHTS[n % 6]) for n, x in enumerate(range(60, 2400, 120)))
    stage.paint(
        rect(0, 0, 2400, 710, night, 0, shade="flat") + beams,
        boards + tiers + rect(0, 1548, 2400, 52, DARK_WOOD, 0) + lamps.named("light bulb"),
        (drape + drape.at(2400, 0, flip=True) + swags).named("curtain"),
    )
    stage.offer("curtain", (10, 110, 190, 400))
    stage.zone(
        Zone((Place.GROUND,), area=(160, 780, 2240, 815), tallest=330, scale=(0.85, 0.85)),
        Zone((Place.GROUND,), area=(30, 1020, 2370, 1185), tallest=330, scale=(0.85, 0.9)),
        Zone((Place.GROUND,), area=(30, 1370, 2370, 1535), tallest=330, scale=(0.9, 1)),
        Zone((Place.WALL,), "put", area=(270, 130, 2130, 560), tallest=260, frames=True),
        Zone((Place.CEILING,), "hang", area=(270, 140, 2130, 140), tallest=240),
        Zone((Place.FLIES,), "fly", area=(270, 130, 2130, 560), largest=150, tallest=200),
    )
    stage.spare(
        fixtures.table(stage, 520, 1530, 860, cloth=velvet, rows=1),
        fixtures.table(stage, 1880, 1530, 860, cloth=velvet, rows=1),
        fixtures.table(stage, 1200, 1175, 900, cloth=velvet, rows=1),
        fixtures.shelves(stage, (280, 130, 1000, 520), YELLOW),
        fixtures.wall_rail(stage, 1450, 2100, 170),
    )


SETTINGS = (
    Setting(
        Message("settings.classroom"),
        _classroom,
        indoors=True,
        staples="teacher",
        usual="*school, girl, boy, chair, desk, clock, map, backpack, computer, laptop, keyboard, bin,"
        " pot plant, apple, calendar, bookcase, cupboard, poster",
        welcome="*technology, *toys, *music, *signs, *sports",
        words="classroom, room",
    ),
    Setting(
        Message("settings.shop"),
        _shop,
        indoors=True,
        staples="shopping trolley, cash register",
        usual="fruit, vegetable, dairy product, bread, sweet, meat, drink, basket, shopping bag, woman,"
        " man, box, jar, bottle, tin, scales, money, purse, egg, rice, pasta, honey, cereal, flour",
        welcome="*food, *toys, *kitchen, *technology, *school, toiletry.n.01",
        words="shop",
    ),
    Setting(
        Message("settings.clothes_shop"),
        _clothes_shop,
        indoors=True,
        staples="woman",
        usual="*clothes, mirror, stool, shopping bag, pot plant, girl, suitcase, umbrella",
        welcome="toiletry.n.01, *sports, *toys",
        words="shop, clothes shop",
    ),
    Setting(
        Message("settings.workshop"),
        _workshop,
        indoors=True,
        staples="mechanic",
        usual="*tools, bicycle, ladder, bucket, broom, wheel, tyre, box, barrel, radio, dog, brick, log,"
        " stool",
        welcome="*materials, *technology, *home, *sports",
        words="workshop, room",
    ),
    Setting(
        Message("settings.concert"),
        _concert,
        indoors=True,
        staples="",
        usual="*music, singer, dancer, juggler, clown, magician, microphone, balloon, disco ball, stool",
        welcome="*celebrations, *fantasy, *people, *toys",
        full_board=False,
    ),
)
