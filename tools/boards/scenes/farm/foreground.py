"""The farm shop, the vegetable patch, the picnic, the pond, and what lives underneath."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.farm import drawings
from trainer.boards.engine.paint import DARK_WOOD, GREEN, NAVY, PINK, RED, WHITE, WOOD, YELLOW
from trainer.boards.engine.shapes import blob, glow, group, line, oval, path, rect, shadow
from trainer.boards.kit.buildings import awning, puddle, sign
from trainer.boards.kit.nature import boulder, bush, flowers, grass, land, pebbles, pond, reeds, skyline
from trainer.boards.kit.props import crate, rug


def draw(s: Scene) -> None:
    _shop(s)
    _pond(s)
    _picnic(s)
    _vegetables(s)
    _burrows(s)


def _shop(s: Scene) -> None:
    s.draw(
        "market stall, shop, market, ~produce",
        shadow(260, 1140, 460),
        rect(62, 890, 396, 170, "#f3dcae", 0, "planks"),
        line("M62 880V1130M458 880V1130", WOOD, 14),
        awning(55, 850, 410, 46, GREEN),
    )
    s.add(sign("FARM SHOP", 260, 846, 28, "#fff1d6", "#2f7d4f"))
    s.hang("garlic", 112, 912, 60, cord=4)
    s.hang("hot-pepper", 178, 912, 60, cord=4)
    figure(
        s, "man-beard-medium-light", 268, 1112, 195, top=RED, arms=(10, 130), pattern="checks", also="seller"
    )
    s.draw(
        "shop_counter.x.01, market stall",
        rect(52, 1050, 416, 90, WOOD, 3, "planks"),
        rect(42, 1036, 436, 18, "#ecc48c"),
    )
    s.row("honey-pot:62, cheese-wedge:62, glass-of-milk:60", 48, 236, 1042)
    s.row("bread:64, balance-scale:92", 315, 470, 1042)
    for x, y, fruit in ((85, 1195, "tomato"), (215, 1202, "pear"), (345, 1198, "eggplant")):
        s.heap(fruit, x, y - 30, 100, 62)
        s.add(crate(x, y, 122, 46))
    s.stand("bicycle", 520, 1190, 160)
    s.add(bush(560, 1030, 110), flowers((490, 1020, 610, 1050), 5))
    s.stand("open-mailbox-with-raised-flag", 540, 985, 92)


def _pond(s: Scene) -> None:
    s.draw(
        "lake",
        pond(
            [(1560, 1400), (1740, 1250), (2100, 1270), (2480, 1230), (2520, 1640), (1900, 1680), (1600, 1580)]
        ),
    )
    s.add(reeds(2340, 1300, 120), reeds(1960, 1282, 90))
    s.afloat("swan", 2215, 1362, 135)
    s.afloat("duck", 2060, 1360, 92)
    for x, y in ((2110, 1408), (2172, 1436)):
        s.afloat("baby-chick", x, y, 60, cut=0.25, means="duckling")
    s.add(puddle(2335, 1518, 80, "#b9ecf9").unnamed())
    s.stand("flamingo", 2338, 1520, 160, shadow=False)

    # An hour's fishing has brought up one boot.
    s.draw(
        "jetty",
        line("M1700 1380v50M1820 1380v50", DARK_WOOD, 16),
        path("M1600 1330H1820L1845 1385H1590Z", "#dcae78", "planks"),
        rect(1590, 1383, 255, 12, WOOD),
    )
    _, hand = figure(
        s,
        "old-man-medium",
        1720,
        1358,
        200,
        sitting=True,
        also="fisherman, fishing",
        top=YELLOW,
        bottom="#3f8f6b",
        arms=(10, 65),
    )
    s.put("billed-cap", 1726, 1208, 74, flip=True)
    s.draw(
        "fishing rod",
        line(f"M{hand[0] - 16} {hand[1] + 16}Q1870 1230 1955 1235", DARK_WOOD, 5),
        line("M1955 1235V1345", WHITE, 2),
    )
    s.hang("hiking-boot", 1945, 1335, 66, turn=30, shadow=False)
    s.stand("canned-food", 1640, 1372, 60)
    s.afloat("fish", 1900, 1478, 76, turn=35, cut=0.15)

    s.draw(
        "lily pad", group(oval(x, y, 44, 14, GREEN) for x, y in ((2040, 1490), (2120, 1550), (2250, 1560)))
    )
    s.stand("lotus", 2040, 1496, 66, shadow=False)
    s.afloat("sailboat", 2190, 1540, 100, cut=0.22)
    s.add(boulder(1750, 1530, 140, tall=0.4))
    s.stand("turtle", 1752, 1492, 88, flip=True)
    s.afloat("otter", 1950, 1575, 100, cut=0.2)
    s.fly("mosquito", 2060, 1242, 60)
    s.add(reeds(2400, 1620, 110))


def _picnic(s: Scene) -> None:
    s.draw("daisy", flowers((820, 1130, 1600, 1400), 34))
    s.add(rug(1160, 1320, 440, 140, "#6fb0f0", "checks", "blanket, picnic blanket, rug, tablecloth, picnic"))
    figure(s, "girl-medium", 1020, 1290, 170, top=PINK, legs="dress", arms=(20, 125), pattern="dots")
    s.fly("balloon", 1086, 1134, 96)
    s.stand("teddy-bear", 1125, 1290, 88)
    s.stand("teapot", 1205, 1300, 70)
    s.stand("birthday-cake", 1290, 1296, 86)
    s.stand("sandwich", 1000, 1372, 70)
    s.stand("watermelon", 1085, 1356, 72)
    s.stand("grapes", 1150, 1380, 64)
    s.stand("beverage-box", 1235, 1372, 66)
    s.put("strawberry", 1322, 1338, 60, turn=70)
    s.stand("ant", 1335, 1408, 64, flip=True)
    _, hand = figure(
        s,
        "boy-dark",
        1450,
        1310,
        165,
        top=NAVY,
        bottom=GREEN,
        legs="shorts",
        arms=(30, 70),
        pattern="bands",
        stride=6,
    )
    s.put("cricket-game", hand[0] + 22, hand[1] + 8, 88, flip=True, turn=0)
    s.stand("soccer-ball", 1420, 1378, 62)

    s.fly("butterfly", 1300, 1165, 68, turn=20)


def _vegetables(s: Scene) -> None:
    s.add(drawings.beehive().at(880, 1260))
    s.fly("honeybee", 808, 1150, 60, turn=-15)
    s.fly("honeybee", 940, 1150, 60, flip=True, turn=10)
    s.stand("sunflower", 700, 1270, 135)
    s.stand("sunflower", 770, 1290, 112, flip=True)
    bed = blob(
        [(-60, 1260), (340, 1240), (720, 1270), (830, 1420), (300, 1460), (-60, 1450)], ("#b07c54", "#94623f")
    )
    s.draw(
        "vegetable garden, garden, soil",
        bed,
        line("M0 1320Q380 1300 740 1325M0 1378Q380 1362 780 1385", "#7d5039", 6).faded(0.5).clipped(bed),
    )
    for x, y in ((30, 1300), (78, 1312)):
        s.stand("ear-of-corn", x, y, 84, turn=-25)
    for x, y, name in ((150, 1306, "broccoli"), (215, 1300, "leafy-green"), (272, 1312, "leafy-green")):
        s.stand(name, x, y, 72)
    s.stand("bug", 245, 1372, 66)
    s.add(drawings.spade().at(335, 1345, 0.85, turn=8))
    s.heap("potato", 470, 1280, 140, 62)
    s.add(
        drawings.wheelbarrow().at(475, 1345, 0.9),
        drawings.pumpkin().at(675, 1335, 0.75),
        drawings.pumpkin().at(625, 1372, 1.05),
    )
    s.add(drawings.watering_can().at(140, 1388, 0.9))
    s.stand("snail", 740, 1388, 66)
    s.stand("seedling", 36, 1392, 60)


def _burrows(s: Scene) -> None:
    edge = [(0, 1408), (400, 1402), (900, 1418), (1350, 1425), (1560, 1480), (1660, 1610)]
    s.draw("soil", land(edge, ("#8f5f43", "#6a4340"), 1620), pebbles((0, 1450, 1520, 1600), 46, "#a9826b", 8))
    s.add(line(skyline(edge), "#5cb457", 18), grass((800, 1415, 1350, 1424), 16, "#5cb457"))

    s.put("worm", 90, 1462, 68, tint=(PINK, 0.4))
    s.put("amphora", 55, 1548, 84, turn=60, tint=(YELLOW, 0.2))
    s.put("coin", 140, 1562, 58)

    # The rabbit shops from below; next door, the badger has come home late.
    lit = ("#d9a066", "#f6d59a")
    tunnel = line("M600 1550H800M1180 1550Q1330 1560 1400 1515T1470 1462", "#c8925f", 56)
    rooms = path("M190 1590V1540Q200 1462 330 1466H540Q680 1462 690 1540V1590Z", lit) + path(
        "M760 1590V1530Q770 1450 900 1452H1100Q1230 1450 1240 1530V1590Z", lit
    )
    s.draw("burrow, den, cave", tunnel.named("tunnel"), rooms, glow(1000, 1520, 200, 70, "#fff3c0", 0.7))
    s.draw("floor", rect(190, 1574, 500, 26, WOOD, 0, "planks"), rect(760, 1574, 480, 26, WOOD, 0, "planks"))
    for x, y in ((335, 1420), (395, 1440), (560, 1418)):
        s.put("carrot", x, y, 80, turn=-45)
    s.put("onion", 690, 1436, 64)
    s.add(drawings.mole().at(1500, 1440, 1.05))
    s.stand("television", 255, 1586, 90)
    s.stand("rabbit", 400, 1590, 104)
    s.stand("couch-and-lamp", 520, 1588, 116)
    s.stand("books", 640, 1588, 62)
    s.stand("bed", 850, 1588, 118)
    s.put("framed-picture", 965, 1490, 60)
    s.stand("alarm-clock", 950, 1590, 60)
    s.stand("badger", 1070, 1588, 112)
    s.stand("candle", 1180, 1586, 66)
    s.place("living room", (190, 1466, 690, 1590))
    s.place("bedroom", (760, 1452, 1240, 1590))
    s.stand("hedgehog", 1305, 1576, 78)
    s.put("gem-stone", 1480, 1556, 64, turn=20, also="treasure")
    s.add(bush(1630, 1640, 170, berries=RED))
    s.stand("mushroom", 895, 1420, 66)
    s.stand("lady-beetle", 1625, 1556, 60, turn=30, shadow=False)
    s.stand("four-leaf-clover", 828, 1412, 60)
    s.stand("tulip", 1590, 1500, 78)
