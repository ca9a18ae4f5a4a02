"""The rooms of a home, and the whole house."""

from trainer.boards.art import Place
from trainer.boards.composing import fixtures
from trainer.boards.composing.settings.walls import PAPERS, bare_wall, door, room, window
from trainer.boards.composing.stage import Setting, Stage, Zone
from trainer.boards.engine.paint import (
    BLUE,
    CREAM,
    DARK_WOOD,
    ORANGE,
    PALE_WOOD,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    lighter,
)
from trainer.boards.engine.shapes import group, oval, path, rect
from trainer.boards.kit import buildings
from trainer.boards.kit.buildings import chimney, shade
from trainer.boards.kit.nature import cloud, sky
from trainer.i18n import Message


def _rug(stage: Stage, x: float, y: float, rx: float, ry: float) -> None:
    colour = stage.pick(RED, TEAL, PURPLE, BLUE)
    tints = (lighter(colour, 0.25), CREAM, lighter(colour, 0.5), lighter(colour, 0.7))
    rings = (oval(x, y, rx - n * 34, ry - n * 17, tint, shade="flat") for n, tint in enumerate(tints))
    stage.paint(group(rings).named("rug"))


def _kitchen(stage: Stage) -> None:
    accent = stage.pick(TEAL, BLUE, "#f08a6c", "#7cb872")
    room(stage, stage.pick("#ffeec7", "#fff3e2", "#e9f3dc"), "#e9d9c4", tiled=True, dado=lighter(accent, 0.7))
    window(stage, 1010, 140, 380, 330, stage.pick(RED, ORANGE, YELLOW))
    bare_wall(stage, 2210, 60)
    stage.add(
        fixtures.counter(stage, (50, 740, 1420, 960), accent),
        fixtures.shelves(stage, (70, 110, 880, 520)),
        fixtures.liking(
            fixtures.table(stage, 900, 1560, 1150, cloth=stage.pick(RED, BLUE, ORANGE)), "meal, dessert"
        ),
    )
    stage.spare(
        fixtures.shelves(stage, (1520, 60, 2180, 450)),
        fixtures.table(stage, 1860, 1500, 560, rows=1),
        fixtures.wall_rail(stage, 1540, 2160, 130),
    )


def _bedroom(stage: Stage) -> None:
    room(stage, stage.pick(*PAPERS), PALE_WOOD)
    window(stage, 960, 150, 400, 300, stage.pick(PINK, BLUE, YELLOW, TEAL))
    _rug(stage, 1150, 1290, 720, 220)
    bare_wall(stage, 700, 70)
    stage.add(fixtures.shelf_unit(stage, (1760, 330, 2350, 960), stage.pick(TEAL, BLUE, ORANGE)))
    stage.spare(
        fixtures.shelves(stage, (60, 70, 680, 460)),
        fixtures.wall_rail(stage, 70, 670, 130),
        fixtures.clothes_rail(stage, 80, 720, 1560),
        fixtures.table(stage, 1790, 1570, 660, PALE_WOOD),
        fixtures.shelves(stage, (1500, 70, 2350, 290)),
    )


def _living_room(stage: Stage) -> None:
    room(stage, stage.pick(*PAPERS))
    window(stage, 1000, 150, 440, 300, stage.pick(RED, TEAL, ORANGE))
    door(stage, 2120, stage.pick(TEAL, DARK_WOOD, BLUE))
    _rug(stage, 1200, 1330, 800, 220)
    bare_wall(stage, 2180, 230)
    stage.add(
        fixtures.shelf_unit(stage, (50, 320, 620, 960), DARK_WOOD),
        fixtures.table(stage, 1200, 1450, 720, rows=1),
    )
    stage.spare(
        fixtures.shelves(stage, (1570, 70, 2090, 460)),
        fixtures.table(stage, 390, 1570, 700, PALE_WOOD),
        fixtures.shelves(stage, (60, 60, 860, 280)),
        fixtures.clothes_rail(stage, 1660, 2110, 1540, WOOD),
    )


def _bathroom(stage: Stage) -> None:
    accent = stage.pick(BLUE, TEAL, PINK)
    room(stage, lighter(accent, 0.85), "#dfe6f3", tiled=True, dado=lighter(accent, 0.5))
    window(stage, 1090, 140, 300, 260)
    _rug(stage, 1200, 1200, 480, 130)
    bare_wall(stage, 2200, 70)
    stage.add(
        fixtures.counter(stage, (50, 740, 760, 960), accent),
        fixtures.shelves(stage, (70, 110, 760, 520), WHITE),
    )
    stage.spare(
        fixtures.wall_rail(stage, 1520, 2160, 140),
        fixtures.table(stage, 480, 1570, 820, PALE_WOOD),
        fixtures.shelf_unit(stage, (1560, 1170, 2130, 1570), accent),
    )


_STOREYS = ((400, 940), (970, 1510))
_ROOMS = (
    ("bedroom", 0, 90, 900, "bed, wardrobe, chest of drawers, pillow, blanket, alarm clock, clothes, *toys"),
    (
        "bathroom",
        0,
        920,
        1560,
        "bathtub, toilet, washbasin, shower, toiletry.n.01, towel, washing machine, mirror",
    ),
    ("", 0, 1580, 2310, "desk, chair, bookcase, computer, laptop, *school"),
    ("living room", 1, 90, 1240, "sofa, armchair, television, piano, lamp, radio, fireplace, door, *music"),
    (
        "kitchen",
        1,
        1260,
        2310,
        "fridge, cooker, oven, sink, dishwasher, cupboard, table/home, *kitchen, *food",
    ),
)


def _house(stage: Stage) -> None:
    tiles = stage.pick(RED, "#7d86c9", "#d9774f")
    stage.paint(sky(1600), cloud(170, 130, 240), cloud(2230, 170, 260), chimney(0, 0, 60).at(2010, 300, 2))
    roof = path("M20 392L430 40H1970L2380 392Z", tiles, "tiles", "flat")
    attic = path("M330 372L560 96H1840L2070 372Z", "#ecd2ab", shade="flat") + shade(560, 96, 1280, 40)
    stage.paint(
        rect(0, 1520, 2400, 80, "#7cc765", 0).named("grass"),
        (
            roof.named("roof, roof tile")
            + attic.named("attic")
            + rect(62, 372, 2276, 1166, CREAM, 0, shade="flat")
        ),
    )
    stage.offer("wall", (1400, 1240, 1540, 1340))
    stage.offer("roof", (130, 200, 380, 370))
    stage.zone(Zone((Place.GROUND,), area=(520, 364, 1880, 364), tallest=240, largest=200))
    papers = stage.chance.sample(PAPERS, len(PAPERS))
    for (name, storey, left, right, likes), paper in zip(_ROOMS, papers, strict=True):
        top, foot = _STOREYS[storey]
        wall = rect(left, top, right - left, foot - top, paper, 0, shade="flat") + shade(
            left, top, right - left, 50
        )
        floor = rect(left, foot - 150, right - left, 150, PALE_WOOD, 0, "boards", "flat")
        skirting = rect(left, foot - 164, right - left, 16, WHITE, 0, shade="flat")
        stage.paint((wall.named("wall") + floor.named("floor") + skirting).named(name))
        feet, wall_area = (
            (left + 10, foot - 130, right - 10, foot - 8),
            (left + 10, top + 14, right - 10, foot - 190),
        )
        stage.zone(
            Zone((Place.GROUND,), likes=likes, area=feet, tallest=215 * stage.scale + 30, scale=(0.9, 0.9)),
            Zone((Place.WALL,), "put", likes=likes, area=wall_area, tallest=170 * stage.scale, frames=True),
            Zone((Place.FLIES,), "fly", area=wall_area, tallest=150, largest=150),
            Zone((Place.CEILING,), "hang", area=(left + 10, top + 50, right - 10, top + 50), tallest=150),
        )
        shelf = (left + 30, top + 6, left + (right - left) * 0.68, top + max(stage.headroom + 40, 260))
        stage.add(fixtures.liking(fixtures.shelves(stage, shelf), likes))
        if right - left > 800:
            pane = (right - 170, top + 70, 120, 150)
            stage.paint(buildings.window(*pane, curtains=stage.pick(RED, BLUE, ORANGE)))
            stage.keep_clear((right - 186, top + 60, right - 34, top + 234), "window")
    stage.spare(fixtures.wall_rail(stage, 620, 1300, 104))


_CHILDREN = "girl, boy"
SETTINGS = (
    Setting(
        Message("settings.kitchen"),
        _kitchen,
        indoors=True,
        staples="fridge, cooker",
        usual="*kitchen, *food, cook, cat, chair, stool, clock, bin, broom, apron, dishwasher, sink,"
        " calendar, pot plant, basket, mop, bucket",
        welcome="*home, pet",
        words="kitchen, room",
    ),
    Setting(
        Message("settings.bedroom"),
        _bedroom,
        indoors=True,
        staples="bed, wardrobe",
        usual=f"*toys, {_CHILDREN}, cat, alarm clock, lamp, pillow, blanket, book, mirror, poster,"
        " chest of drawers, slipper, pyjamas, backpack, guitar, desk, chair, bunk bed, cot, football,"
        " skateboard, comic",
        welcome="*clothes, *home, *school, *sports, *fantasy, *technology",
        words="bedroom, room",
    ),
    Setting(
        Message("settings.living_room"),
        _living_room,
        indoors=True,
        staples="sofa, armchair",
        usual="*technology, television, lamp, clock, vase, book, pot plant, cushion, candle, dog, cat,"
        " piano, radio, newspaper, picture.n.01, grandmother, grandfather, mother, father, baby, brother,"
        f" sister, aunt, uncle, {_CHILDREN}, present, teapot, cup, fireplace, bookcase, coffee table, chair",
        welcome="*home, *music, *toys, *celebrations, pet",
        words="living room, room",
    ),
    Setting(
        Message("settings.bathroom"),
        _bathroom,
        indoors=True,
        staples="bathtub, toilet, washbasin",
        usual="toiletry.n.01, soap, towel, toothbrush, toothpaste, shampoo, comb, hairbrush, sponge, mirror,"
        " shower, toilet paper, rubber duck, hair dryer, razor, bathrobe, slipper, bucket, washing machine,"
        " laundry basket, stool, mop, plunger, tap, perfume, plaster, thermometer, pot plant, boy",
        welcome="*home, *clothes",
        words="bathroom, room",
        full_board=False,
    ),
    Setting(
        Message("settings.house"),
        _house,
        indoors=True,
        staples="bed, bathtub, toilet, sofa, cooker, fridge, desk",
        usual=f"furniture, home_appliance.n.01, *home, cat, dog, {_CHILDREN}, television, book, teddy bear,"
        " computer",
        welcome="*kitchen, *toys, *technology, *food, *clothes, *music, toiletry.n.01",
        words="house, home",
    ),
)
