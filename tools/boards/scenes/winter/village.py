"""The shops, the clock tower, and the band that plays under the tree."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.winter import drawings
from tools.boards.scenes.winter.drawings import LAMPLIGHT, villager
from trainer.boards.engine.paint import (
    BLUE,
    BRIGHTS,
    DARK_WOOD,
    GREEN,
    NAVY,
    ORANGE,
    PALE_WOOD,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    YELLOW,
)
from trainer.boards.engine.shapes import disc, glow, line, path, rect
from trainer.boards.kit.buildings import chimney, door, lamp_post, sign, window
from trainer.boards.kit.nature import fir, land
from trainer.boards.kit.props import bench


def draw(s: Scene) -> None:
    s.draw(
        "snow, ground, winter",
        land(
            [(0, 640), (700, 640), (1250, 640), (1700, 790), (2400, 760)], ("#b9bdec", "#d9dcf8", "#c3cbf3")
        ),
    )
    street = path(
        "M0 1010Q600 950 1100 900Q1700 870 2400 1030V1120Q1700 1060 1100 1085Q500 1110 0 1150Z",
        "#b2a9d8",
        "stones",
    )
    s.draw(
        "street, road, cobblestone, town square, kerb",
        street,
        line("M0 1150Q500 1110 1100 1085Q1700 1060 2400 1120", "#eef0ff", 18),
    )
    _tower(s)
    _toy_shop(s)
    _bakery(s)
    _ski_hire(s)
    _tree(s)
    _band(s)
    _street(s)
    s.place("village, town, mountain range", (0, 300, 2400, 1150))


def _tower(s: Scene) -> None:
    s.add(fir(1250, 800, 190, "#2b7f7c", snowy=True), drawings.clock_tower().at(1110, 910))
    s.hang("bell", 1110, 488, 66)
    s.put("eight-oclock", 1110, 640, 112)
    s.add(door(1068, 770, 84, 140, NAVY, arched=True))
    s.stand("rooster", 1110, 322, 70, shadow=False, tint=(YELLOW, 0.4), also="weathervane")


def _toy_shop(s: Scene) -> None:
    s.add(drawings.house(560, 975, 440, 310, 150, "#5fb5b8", "boards").named("toy shop, shop"))
    s.add(window(738, 580, 84, 70, glass=LAMPLIGHT, bars=False))
    s.stand("black-cat", 780, 650, 66, shadow=False)
    s.add(drawings.shop_window(580, 765, 400, 190, RED), sign("TOYS", 780, 722, 32, board=YELLOW))
    s.row("nesting-dolls:78, robot:72, rocket:76, yo-yo:64, game-die:60", 586, 974, 860)
    s.row("teddy-bear:82, drum:72, carousel-horse:82, soccer-ball:62, puzzle-piece:64", 586, 974, 955)
    s.stand("owl", 930, 588, 76, shadow=False)


def _bakery(s: Scene) -> None:
    s.add(chimney(420, 470, 110), drawings.house(20, 1040, 490, 520, 180, "#f2b38c").named("bakery, shop"))
    s.draw("beam, timber", line("M28 530V720M502 530V720M265 530V720M28 722H502", DARK_WOOD, 14))
    s.add(window(222, 412, 86, 84, glass=LAMPLIGHT, bars=False))
    s.stand("candle", 265, 496, 70, shadow=False)
    for x in (92, 336):
        s.add(
            window(x, 585, 104, 100, glass=LAMPLIGHT, bars=False, shutters=GREEN),
            drawings.snow_cap(x - 16, 706, 136),
        )
    s.put("old-woman-medium-light", 144, 642, 86)
    s.put("baby-medium-dark", 388, 645, 80)
    s.add(drawings.shop_window(45, 830, 300, 186, DARK_WOOD), sign("BAKERY", 195, 782, 32))
    s.row("croissant, pretzel, doughnut, cookie:62", 50, 340, 923, 70)
    s.row("bread, birthday-cake:82, cupcake:66, pie", 50, 340, 1016, 70)
    s.add(door(385, 850, 100, 190, RED), drawings.wreath().at(435, 912))
    s.put("ribbon", 435, 950, 58)
    s.hang("red-paper-lantern", 435, 745, 76, cord=8)
    s.stand("bird", 266, 309, 64, shadow=False, flip=True)
    s.stand("broom", 366, 1050, 105, turn=-32)


def _ski_hire(s: Scene) -> None:
    s.add(
        drawings.house(1990, 1050, 400, 270, 135, "#b8734f", "boards").named("chalet, cabin, shop"),
        sign("SKI HIRE", 2190, 738, 27),
    )
    s.add(drawings.shop_window(2060, 838, 310, 186, GREEN))
    s.row("goggles, gloves, socks, scarf", 2064, 2366, 931, 72)
    s.row("ice-skate, womans-boot, trophy, coat:80", 2064, 2366, 1024, 72)
    s.put("thermometer", 2020, 870, 76, turn=40)
    s.add(
        drawings.pair_of_skis(YELLOW).at(1975, 1070, 0.85, turn=9),
        drawings.pair_of_skis(RED).at(2020, 1076, 0.8, turn=4),
    )
    s.stand("goat", 2025, 668, 92)


def _tree(s: Scene) -> None:
    s.add(drawings.fairy_lights((1186, 720), (1990, 790), 50), glow(1390, 820, 230, 280, "#fff6d0", 0.6))
    s.add(fir(1390, 1010, 450, "#2a9a6c").named("Christmas tree, Christmas"))
    s.add(
        *(
            drawings.fairy_lights((1390 - half, y), (1390 + half, y + 22), 20)
            for half, y in ((40, 660), (72, 750), (100, 850))
        )
    )
    spots = (
        (1390, 630),
        (1356, 728),
        (1420, 738),
        (1330, 830),
        (1392, 822),
        (1452, 838),
        (1300, 930),
        (1370, 926),
        (1470, 936),
    )
    s.draw("bauble, decoration", *(disc(x, y, 14, BRIGHTS[n % 3]) for n, (x, y) in enumerate(spots)))
    s.put("star", 1390, 555, 80)
    for x, y, size, hue in ((1300, 1022, 78, 0), (1430, 1016, 70, 150), (1368, 1044, 66, 280)):
        s.stand("wrapped-gift", x, y, size, hue=hue)
    worker(s, "man-elf-light", 1490, 1078, 125, bottom=GREEN)


def _band(s: Scene) -> None:
    s.add(lamp_post(1915, 990, 260, lit=True))
    villager(
        s,
        "woman-medium-dark",
        1570,
        1010,
        195,
        YELLOW,
        top=PURPLE,
        legs="dress",
        arms=(40, 80),
        also="musician, busker, violinist",
    )
    s.put("violin", 1608, 908, 92)
    villager(
        s, "man-beard-light", 1710, 985, 200, RED, top=GREEN, arms=(25, 25), also="musician, accordionist"
    )
    s.put("accordion", 1710, 905, 88)
    figure(
        s,
        "polar-bear",
        1840,
        1035,
        215,
        top=RED,
        skin=WHITE,
        arms=(20, 60),
        pattern="dots",
        also="saxophonist",
    )
    s.put("saxophone", 1858, 955, 100)
    s.fly("musical-notes", 1785, 800, 60)
    s.stand("top-hat", 1680, 1068, 70, turn=180)
    s.put("rabbit-face", 1680, 995, 62, also="magic trick")
    s.put("postal-horn", 1765, 1040, 70, turn=40)
    s.place("band/music, concert", (1510, 780, 1910, 1070))


def _street(s: Scene) -> None:
    s.add(drawings.fairy_lights((510, 680), (1036, 690), 0))
    s.stand("postbox", 1030, 940, 76, shadow=False)
    s.add(rect(1022, 938, 16, 62, NAVY))
    _, (x, y) = villager(s, "girl-light", 1125, 1040, 155, PINK, top=BLUE, arms=(120, 60))
    s.put("envelope", 1068, 912, 58, turn=-20)
    s.draw("leash", line(f"M{x} {y}Q1195 1030 1240 1030", RED, 4))
    s.stand("poodle", 1245, 1088, 98)
    s.stand("sled", 905, 1105, 125, flip=True)
    s.stand("package", 897, 1040, 66, shadow=False)
    s.draw("reins, harness", line("M740 1050Q800 1080 850 1062", DARK_WOOD, 4))
    s.stand("horse", 715, 1128, 165)
    worker(s, "man-cook-medium", 520, 1100, 190, also="baker")
    s.put("baguette-bread", 584, 1012, 84, turn=-20)
    s.add(bench(2240, 1200, 250, PALE_WOOD))
    villager(s, "old-man-dark", 2170, 1148, 165, ORANGE, top=TEAL, sitting=True, arms=(10, 10))
    s.put("newspaper", 2170, 1134, 62)
    s.stand("hot-beverage", 2245, 1152, 58, shadow=False, also="hot chocolate")
    s.stand("backpack", 2318, 1152, 74, shadow=False)
    s.stand("turkey", 890, 1222, 84, flip=True)
