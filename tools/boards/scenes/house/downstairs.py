"""The ground floor and the cellar."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.house import drawings
from tools.boards.scenes.house.drawings import WATER, box_room
from trainer.boards.engine.paint import (
    GREEN,
    NAVY,
    ORANGE,
    PALE_WOOD,
    PURPLE,
    RED,
    STONE,
    TEAL,
    WHITE,
    YELLOW,
)
from trainer.boards.engine.shapes import glow, line, oval, rect
from trainer.boards.kit.buildings import door, sign
from trainer.boards.kit.furniture import drawers, mouse_hole, sofa
from trainer.boards.kit.props import crate, cupboard, rope, rug, shelf, table


def draw(s: Scene) -> None:
    for story in (_kitchen, _hall, _living_room, _laundry, _boiler_room, _workshop):
        story(s)


def _kitchen(s: Scene) -> None:
    """A penguin lives in the fridge, and the dog has plans for the cake."""
    s.add(
        box_room((320, 828, 1000, 1194), "kitchen", "#fdeeb0", "grid", "#5f8fd0", "checks"),
        drawings.fridge(424, 1160),
    )
    s.stand("glass-of-milk", 394, 970, 56)
    s.stand("cheese-wedge", 452, 970, 56)
    s.stand("broccoli", 394, 1040, 56)
    s.stand("watermelon", 454, 1040, 56)
    s.stand("penguin", 424, 1146, 96)
    s.stand("pineapple", 424, 894, 64)
    s.add(
        drawings.cooker(580, 1146),
        drawings.tap(880, 1020),
        cupboard(810, 1140, 320, 116, TEAL).named("counter/home"),
        rect(846, 1014, 100, 14, STONE).named("sink, kitchen sink"),
        shelf(856, 912, 230),
    )
    s.stand("pot-of-food", 552, 1020, 72, also="saucepan")
    s.row("teapot:66, honey-pot, salt, bread", 746, 968, 912, 56)
    left, _ = figure(
        s,
        "woman-curly-hair-medium-dark",
        716,
        1166,
        230,
        top=ORANGE,
        arms=(110, 60),
        also="cook, mother.n.01",
    )
    s.put("cooking", left[0] - 14, left[1] - 30, 66)
    s.stand("banana", 810, 1016, 56)
    s.add(table(866, 1190, 210, 80, cloth=RED))
    s.stand("birthday-cake", 826, 1114, 80)
    s.stand("spaghetti", 916, 1116, 66)
    s.stand("dog", 600, 1192, 110, flip=True)


def _hall(s: Scene) -> None:
    """A snake has taken a fancy to the vacuum cleaner."""
    s.add(box_room((1018, 828, 1330, 1194), "hall", "#c6e6a8", "stripes"))
    s.put("three-oclock", 1090, 896, 70)
    s.add(drawings.staircase(1060, 1136), door(1226, 1030, 66, 106, PURPLE), sign("ZOO", 1258, 994, 24))
    s.stand("roller-skate", 1156, 998, 58, shadow=False)
    s.stand("snake", 1130, 1188, 84, flip=True)
    s.stand("womans-boot", 1054, 1190, 58)
    s.stand("package", 1186, 1134, 56)
    s.add(drawings.vacuum_cleaner(1276, 1190))


def _living_room(s: Scene) -> None:
    """The bath is coming through the ceiling, but Grandfather has not finished the paper."""
    s.add(
        box_room((1348, 828, 1980, 1194), "living room", "#d5c4f2", "dots"),
        rug(1660, 1168, 420, 44, TEAL),
        drawings.fireplace(1460, 1132),
    )
    s.stand("fire", 1460, 1128, 76, shadow=False)
    s.row("candle:60, mantelpiece-clock:72, trophy:58", 1374, 1550, 970, 60)
    s.put("framed-picture", 1880, 902, 96)
    s.draw(
        "water, leak",
        oval(1720, 832, 70, 10, WATER),
        line("M1690 846v22M1752 846v34M1792 900v70", WATER, 6, "8 16"),
    )
    s.fly("droplet", 1630, 880, 56)
    s.add(sofa(1690, 1150, 260, GREEN, "sofa, armchair"))
    figure(s, "old-man-light", 1700, 1086, 210, top=RED, sitting=True, arms=(20, 110))
    s.put("newspaper", 1676, 1056, 74, turn=-8)
    s.put("umbrella", 1756, 930, 160, turn=-20)
    s.add(drawers(1896, 1150, 120, 66, PALE_WOOD, 1, "TV stand"))
    s.stand("television", 1896, 1080, 116)
    s.stand("cat", 1560, 1190, 84)
    s.stand("yarn", 1470, 1190, 58)
    s.stand("bucket", 1800, 1186, 62, hue=160)
    s.stand("video-game", 1900, 1192, 58)


def _laundry(s: Scene) -> None:
    """So that is where the socks go."""
    s.add(
        box_room((320, 1218, 900, 1582), "basement, laundry room", "#b9cdea", "bricks", STONE, "grid"),
        rope((346, 1250), (874, 1250), 22, 4, "washing line, laundry"),
    )
    s.string("t-shirt:92, jeans:100, briefs:64, shorts:76, scarf:70", (370, 1252), (860, 1252), 80, 20)
    s.add(drawings.washing_machine(440, 1550))
    s.swim("tropical-fish", 440, 1478, 66)
    s.add(drawings.ironing_board(650, 1544), mouse_hole(0, 0).at(846, 1510, 0.75))
    s.stand("mouse", 800, 1574, 80, flip=True, tint=("#a0704c", 0.35))
    s.stand("broom", 790, 1506, 130, turn=-32)
    s.put("socks", 722, 1548, 66, turn=60)
    s.stand("thread", 590, 1428, 56)


def _boiler_room(s: Scene) -> None:
    """A dragon heats the water."""
    s.add(
        box_room((918, 1218, 1440, 1582), "basement, boiler room", "#d8b8a8", "stones", STONE, "grid"),
        glow(1060, 1490, 190, 130, YELLOW, 0.6),
        drawings.boiler(1020, 1558),
    )
    s.put("spider-web", 1372, 1272, 100, tint=(WHITE, 0.8))
    s.hang("spider", 1290, 1218, 56, 70)
    s.stand("fire", 1020, 1556, 74, shadow=False)
    s.put("fire", 1082, 1452, 84, turn=-130)
    s.stand("dragon", 1216, 1566, 210)
    s.stand("wood", 1350, 1556, 74)
    s.stand("fire-extinguisher", 1406, 1574, 92)
    s.put("thermometer", 1180, 1280, 70, turn=45)


def _workshop(s: Scene) -> None:
    """Grandmother is building a rocket."""
    s.add(
        box_room((1458, 1218, 1980, 1582), "workshop, basement", "#b5d6c0", "bricks", STONE, "grid"),
        rect(1496, 1252, 260, 110, PALE_WOOD, 6, "dots").raised(4).named("pegboard"),
    )
    for name, x, turn in (
        ("carpentry-saw", 1534, 45),
        ("hammer", 1600, 40),
        ("screwdriver", 1660, 40),
        ("clamp", 1718, 0),
    ):
        s.put(name, x, 1306, 70, turn=turn)
    s.add(table(1590, 1556, 200, 104).named("workbench"))
    s.stand("radio", 1546, 1458, 76)
    s.stand("nut-and-bolt", 1634, 1460, 56)
    s.heap("potato", 1570, 1532, 106, 62, 1)
    s.add(crate(1570, 1574, 100, 54))
    s.stand("rocket", 1884, 1560, 220, turn=-45, cut=0.1)
    _, right = figure(
        s,
        "old-woman-medium",
        1738,
        1570,
        210,
        top=PURPLE,
        bottom=NAVY,
        arms=(20, 115),
        also="~mechanic, ~inventor",
    )
    s.put("wrench", right[0] + 14, right[1] - 22, 64, flip=True, tint=(NAVY, 0.4))
    s.add(sign("TO MARS", 1880, 1250, 22, YELLOW))
