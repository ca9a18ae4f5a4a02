"""What the class is up to, from the desks at the back to the corners at the front."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.classroom import drawings
from trainer.boards.engine.paint import (
    BLUE,
    CREAM,
    GREEN,
    NAVY,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    STONE,
    TEAL,
    WHITE,
    YELLOW,
)
from trainer.boards.engine.shapes import line, oval, rect
from trainer.boards.kit.buildings import sign
from trainer.boards.kit.furniture import blocks, carton, cushion, desk, round_rug, sofa, spines
from trainer.boards.kit.props import cupboard, stool

PUPIL = "pupil/people, schoolchild"


def draw(s: Scene) -> None:
    for story in (_sums, _snack, _computer, _band, _painting, _experiment, _story_time):
        story(s)


def _sums(s: Scene) -> None:
    """The robot always knows the answer."""

    figure(s, "robot", 770, 1150, 270, top=TEAL, bottom=TEAL, skin=WHITE, arms=(125, 20))
    _, right = figure(s, "girl-dark", 960, 1150, 260, top=YELLOW, bottom=RED, arms=(20, 120), also=PUPIL)
    s.put("pencil", right[0] + 12, right[1] - 26, 72, turn=-20)
    s.add(desk(870, 1200, 430, legs=BLUE, words="school desk, table/home"), drawings.calculator(800, 1098))
    s.stand("abacus", 716, 1096, 84)
    s.stand("triangular-ruler", 872, 1094, 68, tint=(TEAL, 0.45))
    s.stand("ledger", 956, 1104, 64, turn=-10)
    s.add(drawings.pencil_pot(1036, 1094))
    s.stand("backpack", 900, 1232, 92)
    s.put("straight-ruler", 770, 1210, 96, turn=-36, tint=(YELLOW, 0.5))


def _snack(s: Scene) -> None:
    """While he launches a paper plane, a monkey helps itself to his lunch."""
    left, _ = figure(s, "boy-medium", 1290, 1160, 260, top=GREEN, pattern="bands", arms=(140, 20), also=PUPIL)
    s.add(
        drawings.paper_plane(1150, 946, left),
        desk(1380, 1210, 430, legs=RED, words="school desk, table/home"),
    )
    s.stand("beverage-box", 1216, 1106, 72)
    s.stand("sandwich", 1296, 1114, 72)
    s.stand("bento-box", 1384, 1112, 80, also="lunch")
    s.stand("monkey", 1520, 1106, 150)
    s.put("banana", 1440, 1024, 70, flip=True)
    s.stand("cookie", 1450, 1118, 56)
    s.stand("skateboard", 1300, 1226, 116, turn=45)


def _computer(s: Scene) -> None:
    """One mouse meets another."""
    s.add(desk(270, 1236, 440, ORANGE))
    s.stand("printer", 116, 1130, 96)
    s.stand("desktop-computer", 250, 1138, 150)
    s.stand("computer-mouse", 358, 1138, 56, tint=(NAVY, 0.2))
    s.stand("mouse", 436, 1134, 78, tint=("#a0704c", 0.3))
    s.put("red-heart", 392, 1036, 56)
    s.stand("woman-in-manual-wheelchair-medium", 560, 1226, 235, also=f"{PUPIL}, girl")
    s.hang("headphone", 300, 1156, 70, tint=(NAVY, 0.7))


def _band(s: Scene) -> None:
    s.add(drawings.piano(2190, 1240))
    s.put("musical-score", 2190, 1068, 76)
    s.stand("trumpet", 2090, 1014, 96, turn=30)
    s.stand("maracas", 2300, 1020, 74)
    s.stand("chair", 1660, 1090, 150, tint=(YELLOW, 0.7))
    s.stand("violin", 1660, 1040, 90, shadow=False)
    figure(
        s,
        "child-light",
        1770,
        1210,
        260,
        top=BLUE,
        arms=(30, 70),
        stride=6,
        also=f"{PUPIL}, musician, guitarist",
    )
    s.put("guitar", 1786, 1104, 160, turn=16)
    s.fly("musical-notes", 1880, 976, 68)
    s.stand("gorilla", 1946, 1170, 160)
    s.stand("drum", 1910, 1222, 100)
    s.add(drawings.xylophone(2190, 1288))


def _painting(s: Scene) -> None:
    """The octopus has the arms for painting, and the cat has walked through the purple."""
    s.draw(
        "newspaper",
        rect(-150, -34, 300, 68, "#eeeaf4").raised(2).at(330, 1556, turn=-3),
        line("M200 1550l50-3M200 1562l50-3M200 1574l50-3M400 1560l56-3M400 1572l56-3", STONE, 4),
    )
    s.add(drawings.easel(140, 1590))
    s.stand("house-with-garden", 116, 1410, 116, shadow=False)
    s.stand("tulip", 210, 1416, 70, shadow=False)
    s.add(stool(370, 1560, 96, TEAL))
    s.add(drawings.tentacles(370, 1474))
    s.stand("octopus", 370, 1474, 160, shadow=False, also="painter, artist")
    s.put("paintbrush", 256, 1376, 76, turn=60)
    s.put("artist-palette", 500, 1372, 84)
    s.put("crayon", 498, 1530, 66, turn=-20)
    s.draw("beret", (oval(0, 0, 58, 21, NAVY) + line("M0-18l4-14", NAVY, 7)).at(378, 1322, turn=10))
    s.add(
        drawings.paint_pot(270, 1584, RED),
        drawings.paint_pot(440, 1586, YELLOW),
        drawings.splash(660, 1550, PURPLE),
        drawings.paint_pot(556, 1524, PURPLE, 80),
    )
    s.put("paw-prints", 676, 1484, 58, tint=(PURPLE, 0.9), shadow=False)
    s.stand("cat", 690, 1440, 150, flip=True)
    s.add(drawings.glue(790, 1590))
    s.put("scissors", 560, 1280, 70, turn=70)


def _experiment(s: Scene) -> None:
    """The volcano works too well, and the frog is off."""
    worker(s, "woman-scientist-medium-light", 1000, 1500, 290, also=PUPIL)
    _, right = figure(s, "boy-dark", 1400, 1522, 290, top=RED, arms=(120, 110), also=PUPIL)
    s.put("magnifying-glass-tilted-right", right[0] + 24, right[1] - 26, 78)
    s.add(
        desk(1200, 1566, 760, CREAM, NAVY, "table/home, laboratory, experiment"),
        drawings.eruption(1200, 1478),
    )
    s.stand("volcano", 1200, 1462, 220, also="experiment, eruption")
    s.stand("microscope", 884, 1462, 112)
    s.stand("petri-dish", 966, 1472, 56)
    s.stand("alembic", 1058, 1468, 88)
    s.stand("magnet", 1350, 1470, 62)
    s.stand("balance-scale", 1450, 1470, 90)
    s.stand("jar", 1530, 1466, 84)
    s.put("frog", 1530, 1378, 62)
    s.add(sign("SCIENCE", 1000, 1508, 24, YELLOW))
    s.stand("battery", 940, 1590, 60, turn=80)
    s.stand("light-bulb", 1080, 1592, 64)
    s.draw("wire", line("M970 1572q40 24 104 14", RED, 4))
    s.stand("lizard", 1440, 1594, 80, turn=-60)


def _story_time(s: Scene) -> None:
    """A bear reads aloud."""
    s.add(
        round_rug(1980, 1480, 390, 116, PURPLE, CREAM, TEAL, CREAM, PINK),
        cupboard(2290, 1560, 200, 200, GREEN, 2, "bookcase"),
    )
    s.add(spines(2206, 1448, 168, 72), spines(2206, 1548, 100, 72))
    s.stand("nesting-dolls", 2344, 1548, 70)
    s.stand("owl", 2346, 1356, 96)
    s.stand("hourglass-not-done", 2240, 1356, 66)
    s.add(sofa(2050, 1500, 220, RED, "armchair"))
    figure(s, "bear", 2050, 1432, 250, top=TEAL, skin="#8a5a4e", sitting=True, arms=(10, 10))
    s.put("open-book", 2050, 1390, 100, also="storybook")
    s.add(cushion(1860, 1480, 160, BLUE))
    figure(
        s, "girl-light", 1860, 1436, 220, top=ORANGE, legs="dress", sitting=True, arms=(60, 10), also=PUPIL
    )
    s.hang("balloon", 1776, 1250, 130, hue=200)
    s.stand("t-rex", 1668, 1400, 110)
    s.add(carton(1680, 1460, 140, 84, "TOYS").named("toy box"), blocks(1660, 1580))
    s.stand("teddy-bear", 1790, 1560, 104)
    s.stand("locomotive", 1920, 1586, 96, also="toy train")
    s.put("puzzle-piece", 2020, 1562, 60, hue=120)
    s.stand("game-die", 2100, 1586, 58)
    s.stand("yo-yo", 2160, 1540, 60, hue=140)
