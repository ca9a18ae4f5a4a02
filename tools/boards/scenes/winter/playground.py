"""The foreground: a food stall, the snowman, the frozen pond, an igloo and a bear's den."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.winter import drawings
from tools.boards.scenes.winter.drawings import LAMPLIGHT, SNOW, villager
from trainer.boards.engine.paint import (
    BLUE,
    CREAM,
    DARK_WOOD,
    GREEN,
    INK,
    NAVY,
    ORANGE,
    PALE_WOOD,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from trainer.boards.engine.placement import scatter
from trainer.boards.engine.shapes import blob, disc, glow, group, line, oval, path, rect, text
from trainer.boards.kit.buildings import awning, lamp_post, sign
from trainer.boards.kit.nature import bush, fir, land


def draw(s: Scene) -> None:
    _pond(s)
    _skaters(s)
    _stall(s)
    _snowman(s)
    _igloo(s)
    _den(s)
    _woodland(s)
    flakes = (disc(p.x, p.y, p.size, WHITE, "flat") for p in scatter((0, 0, 2400, 1400), 190, 3.6))
    s.draw("snowflake, snowfall", group(flakes).faded(0.6))


def _pond(s: Scene) -> None:
    shore = [(1020, 1170), (1500, 1100), (2060, 1150), (2080, 1400), (1960, 1600), (1350, 1590), (1000, 1440)]
    ice = blob(shore, ("#6fb4e8", "#a5e2f5", "#7cc4ee"))
    scratches = line(
        "M1130 1330q120 70 260 10t200-40q90 30 0 70t-120-30M1500 1190q160 50 330 0M1250 1490q200 60 420 10",
        WHITE,
        3,
    ).faded(0.7)
    s.draw(
        "pond, lake, ice.n.01, ice rink",
        blob(shore, WHITE).at(-62, -54, 1.04),
        ice,
        glow(1400, 1180, 200, 70, "#ffe9a0", 0.6),
        scratches,
    )
    s.add(lamp_post(1000, 1235, 250, lit=True))


def _skaters(s: Scene) -> None:
    villager(
        s,
        "woman-light",
        1340,
        1290,
        195,
        WHITE,
        top=RED,
        legs="dress",
        arms=(115, 60),
        stride=10,
        skating=True,
        also="skater, skating, ice skating",
    )
    villager(
        s,
        "boy-medium",
        1460,
        1290,
        150,
        GREEN,
        top=YELLOW,
        arms=(100, 110),
        stride=18,
        skating=True,
        also="skater, skating, ice skating",
    )
    s.stand("flamingo", 1165, 1310, 160, flip=True)
    s.add(drawings.bobble_hat(TEAL).at(1200, 1160, 0.55))
    s.stand("goal-net", 1930, 1275, 150)
    s.stand("penguin", 1905, 1295, 98, also="goalkeeper")
    villager(
        s,
        "girl-dark",
        1640,
        1275,
        165,
        ORANGE,
        top=PURPLE,
        arms=(70, 35),
        stride=14,
        skating=True,
        also="skater, hockey player",
    )
    s.stand("ice-hockey", 1728, 1284, 100, flip=True)
    s.stand("curling-stone", 1200, 1440, 76)
    s.stand("swan", 1330, 1545, 96)
    s.stand("beaver", 1105, 1415, 84, flip=True)
    s.stand("duck", 1310, 1430, 84, turn=-24)
    s.stand("cow", 1490, 1500, 170, turn=14)
    s.draw("hole, fishing hole, water", oval(1850, 1490, 78, 28, WHITE), oval(1850, 1493, 66, 21, NAVY))
    s.stand("seal", 1950, 1440, 110)
    s.draw("stool", line("M1680 1470l-10 50M1720 1470l10 50M1668 1468h64", DARK_WOOD, 10))
    _, (x, y) = villager(
        s,
        "man-medium-dark",
        1700,
        1464,
        185,
        RED,
        top=BLUE,
        sitting=True,
        arms=(15, 65),
        also="fisherman, fishing",
    )
    s.draw(
        "fishing rod, fishing line",
        line(f"M{x} {y}Q1800 1340 1850 1350", DARK_WOOD, 5),
        line("M1850 1350v140", INK, 2),
    )
    s.put("fish", 1850, 1428, 72, turn=80, hue=170, also="goldfish")
    s.stand("bucket", 1615, 1550, 68)
    s.add(sign("NO SWIMMING", 1830, 1556, 20, board=YELLOW, post=36))


def _stall(s: Scene) -> None:
    s.draw(
        "stall, market stall, booth, market",
        rect(30, 1170, 370, 170, LAMPLIGHT),
        line("M34 1160V1400M396 1160V1400", DARK_WOOD, 14),
    )
    figure(s, "woman-red-hair-medium-light", 215, 1408, 200, top=GREEN, arms=(20, 125), also="vendor")
    s.draw("counter", rect(22, 1325, 386, 92, WOOD, 4, "planks"), rect(12, 1318, 406, 16, PALE_WOOD))
    s.add(awning(25, 1135, 380, 46), rect(14, 1120, 402, 24, SNOW, 12))
    s.row("fondue:80, teapot:72", 30, 182, 1322)
    s.row("waffle:66, chestnut:58", 268, 400, 1322)
    s.draw("menu, blackboard", rect(70, 1346, 290, 60, INK, 6), text("SOUP  SAUSAGES", 215, 1376, 27, CREAM))
    s.stand("dog", 480, 1425, 105)


def _snowman(s: Scene) -> None:
    s.add(drawings.snowman().at(690, 1420, 0.92))
    s.put("billed-cap", 684, 1158, 80, turn=-6)
    s.stand("blackbird", 785, 1240, 62, shadow=False)
    (x, y), _ = villager(
        s, "child-medium-light", 545, 1320, 155, BLUE, top=ORANGE, arms=(100, 110), also="blonde"
    )
    s.put("lollipop", x - 12, y - 22, 62)
    s.add(drawings.shovel().at(810, 1420, 0.9, turn=14))
    _, (x, y) = villager(s, "girl-medium", 900, 1430, 165, YELLOW, top=PINK, arms=(30, 140), stride=8)
    s.draw("snowball", disc(x + 4, y - 20, 17, (WHITE, "#aebbee")))
    s.add(drawings.snowballs(985, 1470))
    s.place("snowball fight", (840, 1250, 1040, 1480))


def _igloo(s: Scene) -> None:
    s.add(drawings.igloo().at(2250, 1420))
    s.stand("satellite-antenna", 2320, 1268, 80, shadow=False)
    s.stand("television", 2186, 1432, 76, shadow=False)
    s.add(glow(2130, 1540, 150, 100, ORANGE, 0.6))
    s.draw("campfire, log, firewood", line("M2085 1574l90-18M2175 1574l-90-18", DARK_WOOD, 16))
    s.stand("fire", 2130, 1564, 88, shadow=False)
    s.stand("axe", 2040, 1590, 68)
    s.stand("camel", 2300, 1580, 165)
    s.add(drawings.bobble_hat(RED).at(2256, 1424, 0.6))


def _den(s: Scene) -> None:
    s.draw(
        "snowdrift, snow",
        land([(0, 1432), (300, 1428), (520, 1462), (700, 1540), (1050, 1580), (1200, 1610)], SNOW),
    )
    s.draw(
        "den, cave, burrow, bedroom",
        path("M14 1600Q0 1452 180 1452H350Q540 1470 560 1600Z", DARK_WOOD),
        path("M34 1600Q24 1468 190 1468H345Q520 1486 538 1600Z", LAMPLIGHT),
    )
    s.draw(
        "bed, pillow",
        rect(90, 1562, 270, 38, WOOD),
        rect(84, 1510, 18, 90, DARK_WOOD),
        oval(150, 1552, 52, 22, WHITE),
    )
    s.put("bear", 160, 1522, 88, turn=-24)
    s.draw(
        "blanket, quilt, check.x.01, tartan",
        path("M186 1582Q180 1510 260 1512Q350 1516 362 1582Z", RED, "checks"),
    )
    s.stand("mouse", 285, 1518, 62, shadow=False)
    s.stand("honey-pot", 402, 1596, 70)
    s.stand("alarm-clock", 478, 1596, 62)


def _woodland(s: Scene) -> None:
    s.put("fox", 640, 1466, 86, turn=-10)
    s.add(bush(630, 1600, 170, "#2b7f7c", RED), oval(630, 1514, 56, 13, SNOW))
    s.stand("rabbit", 785, 1570, 88, flip=True, tint=("#b98a68", 0.3))
    s.stand("carrot", 858, 1574, 62)
    s.put("paw-prints", 860, 1478, 56, turn=70, tint=("#8f97d6", 0.8), shadow=False)
    s.stand("wood", 960, 1600, 76)
    s.stand("chipmunk", 960, 1540, 70, shadow=False)
    s.put("raccoon", 1128, 1500, 72, turn=16)
    s.add(fir(1085, 1610, 170, "#2b7f7c", snowy=True))
    s.stand("hedgehog", 1200, 1594, 78)
    s.stand("red-apple", 1270, 1594, 56)
