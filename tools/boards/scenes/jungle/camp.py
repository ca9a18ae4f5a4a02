"""The explorers' camp: a siesta, a tent with a guest, supper, and the naturalist's table."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.jungle import drawings
from trainer.boards.engine.paint import BLUE, DARK_WOOD, PURPLE, RED
from trainer.boards.engine.shapes import blob, line
from trainer.boards.kit.buildings import sign
from trainer.boards.kit.nature import pebbles
from trainer.boards.kit.props import crate, rope, rug, table


def draw(s: Scene) -> None:
    earth = blob(
        [(-120, 1010), (420, 960), (900, 960), (1060, 1200), (980, 1480), (600, 1620), (-100, 1560)],
        ("#ecd7a0", "#ddb87c"),
    )
    s.draw(
        "campsite, camp, clearing, soil, camping",
        earth.soft(3),
        pebbles((0, 1000, 1000, 1560), 46, "#c9a26c", 6).clipped(earth),
    )
    s.place("expedition", (0, 960, 1050, 1600))
    _siesta(s)
    _tent(s)
    _supper(s)
    _laboratory(s)
    _campfire_song(s)


def _siesta(s: Scene) -> None:
    s.put("panda", 450, 764, 105, turn=-18)
    s.put("open-book", 560, 786, 84, turn=10)
    s.add(drawings.hammock((340, 740), (738, 740)))
    s.add(rope((335, 905), (735, 868), 14, 4, "washing line"))
    s.string("socks:70, t-shirt:80, shorts:72", (470, 904), (725, 872), sag=6)
    s.add(sign("DESERT 900 KM", 880, 985, 21, post=95).named("number"))
    s.stand("bird", 815, 966, 66, shadow=False)


def _tent(s: Scene) -> None:
    s.stand("tiger", 590, 1084, 160, flip=True)
    s.add(drawings.tent().at(275, 1185, 0.92))
    s.add(sign("BASE CAMP", 335, 1012, 23))
    s.stand("alarm-clock", 258, 1184, 64)
    s.stand("teddy-bear", 190, 1182, 88)
    s.stand("hiking-boot", 75, 1235, 78)
    s.stand("backpack", 440, 1215, 98)
    s.stand("flashlight", 350, 1232, 68)


def _supper(s: Scene) -> None:
    s.add(crate(905, 1195, 140, 72))
    s.stand("mango", 868, 1126, 62)
    s.stand("avocado", 940, 1126, 66)
    s.add(drawings.hearth().at(735, 1300))
    s.stand("fire", 735, 1290, 92, shadow=False)
    s.hang("pot-of-food", 735, 1122, 92)
    worker(s, "man-cook-medium-dark", 585, 1305, 210)
    s.stand("basket", 985, 1290, 84)
    s.stand("teapot", 885, 1305, 76)
    s.stand("cooking", 800, 1378, 80, turn=-30)
    s.stand("wood", 905, 1400, 74)
    s.put("axe", 932, 1335, 66, turn=-70)


def _laboratory(s: Scene) -> None:
    worker(s, "woman-scientist-medium", 215, 1425, 205)
    s.add(table(240, 1470, 400, 96))
    s.stand("microscope", 92, 1378, 92)
    s.stand("laptop", 315, 1376, 88)
    s.stand("computer-mouse", 378, 1384, 58, turn=50)
    s.stand("jar", 160, 1382, 64)
    s.put("world-map", 250, 1422, 92, turn=-4)
    s.hang("compass", 340, 1394, 62, cord=4)
    s.stand("mouse", 435, 1378, 66)
    s.stand("radio", 345, 1545, 84)
    s.stand("toolbox", 255, 1535, 76)


def _campfire_song(s: Scene) -> None:
    s.add(rug(620, 1540, 380, 90, PURPLE, "stripes", "blanket, picnic blanket, mat, picnic"))
    s.draw("log", line("M510 1478H620", DARK_WOOD, 40))
    figure(
        s,
        "man-beard-medium-light",
        560,
        1456,
        195,
        top=RED,
        pattern="checks",
        sitting=True,
        arms=(20, 70),
        also="explorer, musician",
    )
    s.put("banjo", 578, 1420, 108, turn=20)
    s.fly("musical-notes", 660, 1360, 62)
    figure(s, "girl-medium-dark", 730, 1545, 160, top=BLUE, bottom="#b89a5e", legs="shorts", arms=(15, 125))
    s.add(drawings.binoculars().at(792, 1412, 0.95))
    s.stand("sandwich", 490, 1578, 68)
    s.stand("beverage-box", 570, 1580, 64)
    s.put("chocolate-bar", 648, 1552, 64)
    s.stand("dog", 860, 1535, 112, tint=(RED, 0.15))
    s.stand("cricket", 905, 1445, 74, hue=-30)
