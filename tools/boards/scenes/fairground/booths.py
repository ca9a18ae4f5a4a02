"""The booths in front, and the crowd between them."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.fairground import drawings
from trainer.boards.engine.paint import (
    BLUE,
    CREAM,
    DARK_WOOD,
    GREEN,
    INK,
    ORANGE,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    YELLOW,
)
from trainer.boards.engine.shapes import glow, line, oval, path, shadow
from trainer.boards.kit.props import shelf
from trainer.boards.kit.town import balloons, handcart


def draw(s: Scene) -> None:
    _prizes(s)
    _games(s)
    _snacks(s)
    _fortune_teller(s)
    _crowd(s)


def _prizes(s: Scene) -> None:
    s.add(
        drawings.booth(14, 440, BLUE, "WIN A GOLDFISH"),
        shelf(234, 1382, 412, WHITE),
        shelf(130, 1462, 204, WHITE),
    )
    s.row("teddy-bear:76, robot, nesting-dolls, trophy, kite:70, yo-yo:56", 32, 436, 1382, 64)
    s.row("soccer-ball:56, game-die:56, racing-car:76", 32, 232, 1462)
    s.hang("1st-place-medal", 406, 1398, 56)
    figure(
        s,
        "man-curly-hair-medium-dark",
        310,
        1596,
        196,
        top=RED,
        pattern="bands",
        arms=(20, 20),
        also="vendor",
    )
    s.add(drawings.booth_counter(14, 440, BLUE))
    s.row("wrapped-gift, cricket-game:70, piata:68", 30, 244, 1538, 60)
    s.place("prize", (30, 1300, 440, 1540))
    s.stand("sauropod", 400, 1538, 76)


def _games(s: Scene) -> None:
    s.add(drawings.booth(484, 270, "#3fb58c", "3 THROWS"), shelf(560, 1462, 120, WHITE))
    s.place("number", (540, 1213, 560, 1238))
    s.put("bullseye", 556, 1350, 78, also="dartboard")
    s.put("ping-pong", 636, 1420, 60)
    s.put("boomerang", 636, 1342, 60)
    s.stand("bowling", 560, 1462, 66)
    s.add(drawings.booth_counter(484, 270, "#3fb58c"))
    for x, y in ((660, 1538), (708, 1538), (684, 1486)):
        s.stand("canned-food", x, y, 56)
    s.hang("boxing-glove", 706, 1310, 62, 12)
    s.stand("baseball", 530, 1538, 56)
    s.stand("coconut", 594, 1538, 56)


def _snacks(s: Scene) -> None:
    s.add(drawings.booth(1660, 440, ORANGE, "TOFFEE APPLES"), shelf(1770, 1384, 190, WHITE))
    s.row("doughnut, cupcake, chocolate-bar", 1680, 1864, 1384, 58)
    s.add(shelf(2030, 1446, 110, WHITE), line("M1880 1316H2086", DARK_WOOD, 4))
    s.string("pretzel, lollipop, candy", (1890, 1316), (2084, 1316), 58)
    s.row("bubble-tea, waffle", 1980, 2086, 1446, 58)
    s.add(shelf(1770, 1466, 190, WHITE))
    s.row("cookie, shortcake, beverage-box", 1680, 1864, 1466, 56)
    s.stand("woman-cook-medium", 1920, 1538, 140)
    s.add(drawings.booth_counter(1660, 440, ORANGE))
    s.row("hamburger:60, french-fries:58, hot-dog:58", 1674, 1866, 1538)
    s.stand("cup-with-straw", 2006, 1538, 70)
    s.stand("pizza", 2060, 1538, 56)


def _fortune_teller(s: Scene) -> None:
    s.add(drawings.booth(2130, 260, PURPLE, "FORTUNES"))
    s.hang("red-paper-lantern", 2176, 1306, 66, 6, also="paper lantern")
    s.put("joker", 2340, 1340, 58, turn=12)
    s.stand(
        "woman-mage-medium-dark",
        2262,
        1538,
        184,
        shadow=False,
        also="fortune teller, wizard, walking_stick.n.01",
    )
    s.add(drawings.booth_counter(2130, 260, PURPLE), glow(2250, 1506, 50, 50, "#e0b0ff", 0.8))
    s.stand("crystal-ball", 2250, 1542, 68)
    s.stand("candle", 2168, 1538, 64)
    s.stand("hourglass-not-done", 2346, 1538, 58)


def _crowd(s: Scene) -> None:
    _, right = figure(
        s,
        "clown-face",
        880,
        1390,
        214,
        top=YELLOW,
        bottom=BLUE,
        pattern="dots",
        skin=WHITE,
        arms=(40, 110),
        stride=8,
    )
    s.add(balloons(right, 1010, 1186))
    s.add(handcart(1380, 1350, 190, TEAL, "ICES"))
    s.stand("snowman-without-snow", 1420, 1238, 110)
    s.stand("ice-cream", 1326, 1238, 60, also="cherry")
    s.stand("penguin", 1226, 1340, 88)
    s.put("soft-ice-cream", 1184, 1278, 56, turn=-16)
    left, _ = figure(s, "girl-light", 1116, 1436, 150, top=RED, legs="dress", pattern="dots", arms=(100, 20))
    s.add(drawings.candy_floss(*left))
    _ducks(s)
    s.place("crowd", (810, 1170, 1630, 1590))
    figure(
        s,
        "woman-medium-dark",
        1440,
        1590,
        204,
        top=PURPLE,
        legs="skirt",
        bottom=TEAL,
        arms=(-30, 40),
        also="mother, photographer, family, visitor",
    )
    s.put("camera", 1440, 1494, 58)
    _, right = figure(s, "child-medium", 1550, 1584, 146, top=GREEN, legs="shorts", arms=(40, 80), also="son")
    s.put("popcorn", right[0] + 10, right[1] - 16, 60)
    s.stand("rabbit-face", 1580, 1326, 66, shadow=False, also="magic trick")
    s.add(drawings.podium(1580, 1424, PURPLE))
    s.stand("top-hat", 1580, 1382, 72, turn=180, shadow=False)
    s.put("magic-wand", 1516, 1366, 60, flip=True)


def _ducks(s: Scene) -> None:
    tub = (
        path("M-170-50V-10A170 40 0 0 0 170-10V-50Z", RED, "stripes")
        + oval(0, -50, 172, 46, CREAM)
        + oval(0, -50, 156, 36, ("#4ab0e8", "#9be4f6")).named("water")
    )
    s.add(shadow(1150, 1580, 340), tub.at(1150, 1560).named("paddling pool, ~tub.n.02"))
    s.afloat("spouting-whale", 1230, 1526, 96, cut=0.15)
    for x, y in ((1050, 1516), (1122, 1532)):
        s.afloat("baby-chick", x, y, 60, cut=0.2, means="rubber duck, duck/animals")
    _, right = figure(s, "boy-light", 890, 1580, 160, top=BLUE, pattern="bands", legs="shorts", arms=(15, 80))
    s.put("billed-cap", 894, 1424, 60, flip=True, hue=140)
    s.draw(
        "fishing rod",
        line(f"M{right[0]:g} {right[1]:g}L1036 1420", DARK_WOOD, 5),
        line("M1036 1420v34a7 7 0 1 1-9 8", INK, 2.5),
    )
    s.stand("hedgehog", 990, 1380, 62)
    s.stand("dog", 804, 1590, 78, flip=True)
