"""The farmhouse, the barn, and the yard between them."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.farm import drawings
from trainer.boards.engine.paint import (
    CREAM,
    DARK_WOOD,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SHADOW,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from trainer.boards.engine.placement import curve
from trainer.boards.engine.shapes import blob, glow, group, line, oval, path, rect, shadow
from trainer.boards.kit.buildings import chimney, door, fence, puddle, roof, shade, sign, wall, window
from trainer.boards.kit.nature import bush, flowers, foliage, grass, pebbles, tree
from trainer.boards.kit.props import bale, barrel, ladder, sack, shelf


def draw(s: Scene) -> None:
    _ground(s)
    _farmhouse(s)
    _washing(s)
    _barn(s)
    _apple_tree(s)
    _hens(s)
    _band(s)
    _pigsty(s)


def _ground(s: Scene) -> None:
    s.add(grass((0, 640, 2400, 1420), 190), glow(900, 1280, 600, 200, "#c3e877", 0.6))
    earth = path(
        "M290 775H420Q520 830 800 835Q1150 850 1330 800"
        "Q1440 770 1560 790H2200Q2260 860 2080 930Q1960 1010 1900 1090"
        "Q1700 1170 1420 1130Q1100 1090 860 1110Q640 1130 560 1200"
        "Q300 1260 0 1235V1130Q560 1150 640 1010Q680 920 470 880Q330 850 290 775Z",
        ("#f0d9a0", "#e6c384"),
    )
    s.draw(
        "path, lane, farmyard, soil",
        earth.soft(3),
        pebbles((300, 800, 2100, 1220), 70, "#cfa971", 6).clipped(earth),
    )


def _farmhouse(s: Scene) -> None:
    s.add(shadow(330, 785, 620), chimney(470, 300, 85))
    s.draw(
        "farmhouse, cottage, house, farm",
        wall(50, 400, 540, 380, CREAM),
        rect(50, 730, 540, 52, "#cfc3cf", 0, "stones"),
        roof(50, 400, 540, 135, "#e8705a"),
    )
    s.stand("black-cat", 290, 262, 88, flip=True, shadow=False)
    s.stand("bird", 392, 262, 62, shadow=False)
    s.stand("satellite-antenna", 165, 365, 92, shadow=False)

    dusk = ("#5d4f8f", "#8b78b8")
    s.add(
        window(115, 445, 96, 96, shutters=TEAL, curtains=PINK),
        window(428, 445, 96, 96, shutters=TEAL, glass=dusk, bars=False),
    )
    s.stand("baby-medium-light", 476, 543, 76, inside=(428, 445, 524, 541))
    s.put("eight-oclock", 322, 480, 76)
    s.add(
        foliage(163, 552, 66, 20),
        flowers((110, 556, 216, 562), 7, (RED, PINK, WHITE)),
        rect(102, 552, 122, 22, WOOD).named("window box"),
    )

    # A pie is cooling on the sill, and somebody has noticed.
    s.add(window(105, 612, 150, 104, glass=dusk, curtains=YELLOW, bars=False))
    s.draw("", oval(200, 716, 44, 30, PURPLE).clipped(rect(105, 612, 150, 104, INK)))
    s.put("old-woman-medium-light", 200, 660, 76)
    s.stand("pie", 138, 724, 68)
    s.draw("steam", line("M126 650q-9-10 0-20t0-20M148 648q-9-10 0-20t0-20", WHITE, 4).faded(0.8))
    s.put("raccoon", 58, 712, 80, turn=14)
    s.add(bush(50, 812, 140))

    s.add(
        door(310, 610, 92, 168, TEAL, arched=True).named("front door"),
        rect(292, 774, 128, 16, "#bdb5c6").named("doorstep"),
    )
    s.hang("bell", 442, 596, 60, cord=10)
    s.put("old-key", 283, 640, 56, turn=-45)
    s.stand("broom", 470, 790, 120, turn=-28)
    s.stand("womans-boot", 250, 796, 60)
    s.stand("womans-boot", 272, 804, 60, also="rubber_boot.n.01")
    s.stand("potted-plant", 176, 812, 84)
    s.add(foliage(570, 640, 40, 130, "#4db868").named("rose bush"))
    for x, y in ((562, 580), (586, 660), (552, 715)):
        s.put("rose", x, y, 68, turn=x - 570)
    s.add(drawings.kennel().at(600, 830))
    s.stand("dog", 545, 880, 108, flip=True)
    s.stand("bone", 640, 878, 58, turn=35)


def _washing(s: Scene) -> None:
    start, end = (592, 590), (1030, 610)
    s.draw(
        "clothesline", line("M1030 600V790", WOOD, 9).named("pole"), line(curve(start, end, 26), WHITE, 3.5)
    )
    s.string("dress:104, womans-clothes:84, jeans:100, briefs:62, socks:72", (620, 594), (1020, 610), sag=22)
    s.draw(
        "clothes peg",
        *(
            rect(x - 3, y - 10, 7, 22, ORANGE, 3)
            for x, y in (
                (655, 602),
                (685, 608),
                (745, 616),
                (775, 620),
                (822, 622),
                (862, 623),
                (906, 622),
                (945, 620),
                (990, 614),
            )
        ),
    )
    s.stand("goat", 900, 812, 128, flip=True)
    s.put("scarf", 982, 756, 66, turn=10)
    s.stand("basket", 740, 812, 90, also="~laundry basket")


def _barn(s: Scene) -> None:
    s.add(shadow(1900, 835, 760), drawings.silo().at(2200, 815))
    s.stand("nest-with-eggs", 2200, 325, 78, shadow=False)
    front = path("M1560 830V500L1650 335L1850 245L2050 335L2140 500V830Z", "#df5a55", "planks")
    edge = "M1540 520L1645 330L1850 238L2055 330L2160 520"
    eaves = line(edge, SHADOW, 70).faded(0.16).clipped(front) + (
        line(edge, "#5d5878", 30) + line(edge, WHITE, 9).at(0, 13)
    ).named("roof")
    s.add(drawings.weathervane().at(1850, 232))
    s.draw("barn, farm", front.named("wall, plank"), eaves)
    s.stand("rooster", 1850, 188, 92, shadow=False)
    s.fly("dove", 1640, 235, 80, flip=True)

    # The hayloft, where the night shift sleeps.
    s.draw(
        "loft, hayloft",
        rect(1738, 330, 224, 170, WHITE, 8),
        rect(1750, 342, 200, 148, ("#3b2a4d", "#6b4a5e")),
    )
    s.draw("hay", path("M1750 490V462Q1800 432 1850 462Q1900 440 1950 468V490Z", STRAW, "straw"))
    s.stand("owl", 1795, 470, 84)
    s.fly("bat", 1892, 396, 88, turn=35, tint=("#f0c0a0", 0.3))
    s.add(sign("SUNNY FARM", 1850, 535, 32))

    # The workshop.
    s.draw(
        "workshop",
        rect(1728, 574, 394, 256, WHITE, 6),
        rect(1740, 586, 370, 244, "#a9765a", 0, "boards"),
        shade(1740, 586, 370, 80, 0.4),
    )
    s.add(rect(1740, 790, 370, 42, "#d9b06a", 0, "straw").named("floor, straw/materials"))
    s.add(glow(2060, 640, 110, 110, "#ffe9a0", 0.6))
    s.put("spider-web", 1776, 620, 76, inside=(1740, 586, 2110, 830))
    s.hang("spider", 1776, 640, 60, cord=26)
    s.put("carpentry-saw", 1865, 634, 76)
    s.put("hammer", 1935, 632, 64, turn=40)
    s.put("wrench", 1986, 634, 60, turn=40)
    s.hang("light-bulb", 2060, 586, 60, cord=14, turn=180)
    s.add(shelf(1975, 738, 250))
    s.row("toolbox:70, radio:72, flashlight:62", 1860, 2095, 738)
    s.add(sack(1790, 826, 84))
    s.stand("mouse-trap", 2062, 828, 66)
    s.stand("mouse", 1978, 830, 68, flip=True)
    s.stand("oil-drum", 1880, 836, 78)

    s.draw("stable", rect(1578, 600, 134, 230, WHITE, 6), rect(1589, 611, 112, 219, ("#3b2a4d", "#6b4a5e")))
    s.stand("horse-face", 1640, 738, 122)
    s.draw(
        "door",
        rect(1586, 730, 118, 100, "#c94b4b", 2, "planks"),
        line("M1591 735h108v90h-108zl108 90m0-90l-108 90", WHITE, 9),
    )
    s.draw("horseshoe", line("M1629 542q-10 36 16 36t16-36", "#d8dcec", 9).raised(2))
    s.add(drawings.rake().at(2160, 842, turn=-7), barrel(2260, 860, 100))
    s.stand("cat", 2260, 764, 84)
    s.stand("wheel", 2185, 862, 84)
    s.put("axe", 2340, 812, 78, turn=-80, flip=False)
    s.stand("wood", 2350, 888, 72)


def _apple_tree(s: Scene) -> None:
    s.draw("apple tree", tree(1210, 900, 350, spread=0.46))
    for x, y in ((1110, 650), (1185, 595), (1300, 700), (1215, 690), (1125, 725)):
        s.put("red-apple", x, y, 50 + x % 3 * 5, turn=x % 30 - 15)
    s.put("kite", 1290, 590, 100, turn=20)
    s.add(ladder((1320, 905), (1262, 730), 46))
    s.stand("chipmunk", 1135, 890, 76, flip=True)
    s.add(drawings.well().at(1455, 880, 0.95))
    s.put("bucket", 1455, 794, 60)


def _hens(s: Scene) -> None:
    s.put("fox", 994, 950, 84, turn=28)
    s.add(drawings.hen_house().at(895, 1030))
    s.stand("chicken", 890, 984, 72, inside=(850, 880, 930, 982))
    s.stand("egg", 968, 1064, 58)
    s.stand("hatching-chick", 1022, 1078, 70)
    s.draw("grain, seed", pebbles((720, 1060, 830, 1095), 26, "#e8a020", 3.5).unnamed())
    worker(s, "woman-farmer-medium-dark", 690, 1085, 215, bottom="#3a78d8")
    for x, y, flip in ((785, 1070, False), (835, 1100, False), (905, 1096, True)):
        s.stand("baby-chick", x, y, 60, flip=flip)
    s.stand("turkey", 1125, 1040, 118)
    s.add(sack(1190, 1030, 100))


def _band(s: Scene) -> None:
    """The animals give a concert, and even the donkey dances."""
    s.add(puddle(1275, 1092, 140))
    s.stand("goose", 1265, 1092, 118, flip=True)
    s.add(bale(1620, 1010, 140), bale(1762, 1016, 140))
    figure(
        s,
        "bear",
        1620,
        940,
        200,
        sitting=True,
        top=TEAL,
        bottom=DARK_WOOD,
        arms=(-30, 60),
        skin="#9c6b57",
        pattern="checks",
    )
    s.put("banjo", 1640, 908, 100, turn=24)
    figure(s, "frog", 1762, 944, 170, sitting=True, top=ORANGE, arms=(45, 45), skin="#4fd69c", legs="shorts")
    s.put("accordion", 1762, 920, 76)
    s.fly("musical-notes", 1865, 885, 62, turn=-12)
    s.stand("drum", 1880, 1012, 84)
    s.place("musician, band/music, concert", (1550, 790, 1925, 1015))
    s.stand("cow", 1435, 1110, 200)
    s.add(drawings.churn().at(1570, 1120), drawings.churn().at(1622, 1108, 0.9))
    s.stand("woman-dancing-medium", 1725, 1185, 175)
    s.stand("donkey", 1895, 1170, 150)


def _pigsty(s: Scene) -> None:
    s.add(fence((1990, 945), (2400, 955), 76, WOOD))
    mud = blob([(1960, 1030), (2050, 950), (2440, 950), (2440, 1190), (2050, 1180)], ("#a8744f", "#8a5a44"))
    s.draw(
        "mud, pigsty, pen.n.02",
        mud.soft(5),
        group(oval(x, y, 34, 7, "#c08f68") for x, y in ((2100, 1000), (2330, 1130), (2190, 1140))),
    )
    s.put("pig-face", 2222, 962, 92, turn=-10)
    s.stand("bathtub", 2255, 1110, 190)
    s.fly("bubbles", 2345, 915, 66)
    s.stand("pig", 2075, 1100, 130, flip=True)
    s.put("top-hat", 2110, 1000, 62, turn=12)
    s.stand("soap", 2358, 1128, 62)
    s.stand("sponge", 2170, 1140, 60)
    s.add(fence((1990, 1195), (2400, 1210), 62, WOOD))
