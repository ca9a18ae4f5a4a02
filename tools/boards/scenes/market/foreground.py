"""The vegetables, the flower cart, an elephant's shopping and the flea market."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.market import drawings
from tools.boards.scenes.market.square import crates
from trainer.boards.engine.paint import BLUE, GREEN, IRON, PALE_WOOD, PINK, RED, YELLOW
from trainer.boards.engine.shapes import line, path, rect
from trainer.boards.kit.props import rug, stool, table
from trainer.boards.kit.town import handcart


def draw(s: Scene) -> None:
    _flowers(s)
    _elephant(s)
    _flea_market(s)
    _vegetables(s)
    _lunch(s)


def _flowers(s: Scene) -> None:
    figure(
        s,
        "woman-red-hair-light",
        730,
        1400,
        200,
        top=GREEN,
        legs="dress",
        arms=(15, 40),
        also="florist, flower shop",
    )
    for name, x, size in (
        ("sunflower", 812, 124),
        ("tulip", 880, 88),
        ("rose", 934, 96),
        ("hyacinth", 990, 94),
    ):
        s.stand(name, x, 1252, size, shadow=False)
        s.draw("flowerpot", path(f"M{x - 24} 1240h48l-6 30h-36Z", drawings.CLAY))
    s.add(handcart(900, 1378, 240, PINK, "ORCHIDS").named("flower cart"))
    s.fly("butterfly", 1036, 1136, 58, turn=20)
    s.fly("honeybee", 900, 1136, 56)
    s.stand("goat", 1130, 1250, 120)
    s.put("bouquet", 1066, 1208, 62, turn=-30)


def _elephant(s: Scene) -> None:
    s.heap("peanuts", 1278, 1300, 120, 56, 2)
    s.put("peanuts", 1280, 1218, 60, turn=30)
    s.stand("shopping-cart", 1290, 1366, 150, tint=(IRON, 0.4))
    s.stand("elephant", 1500, 1372, 270, also="proboscis.n.02")
    s.stand("parrot", 1500, 1152, 76, shadow=False)


def _flea_market(s: Scene) -> None:
    s.place("flea market, antique", (1680, 1220, 2400, 1590))
    s.add(rug(2040, 1490, 720, 200, "#5f86b8"))
    s.draw("clothes rail", line("M2070 1410V1226H2384V1410", IRON, 8))
    s.string("dress:112, t-shirt:84, jeans:104", (2084, 1234), (2376, 1234))
    s.add(drawings.trunk(1800, 1440))
    s.stand("teddy-bear", 1766, 1364, 78, shadow=False)
    s.stand("nesting-dolls", 1844, 1362, 64, shadow=False)
    s.add(stool(1976, 1426, 54).unnamed())
    figure(
        s,
        "man-beard-medium-dark",
        1976,
        1374,
        196,
        top=YELLOW,
        also="musician",
        sitting=True,
        arms=(-20, 40),
    )
    s.put("banjo", 1990, 1330, 104, turn=16)
    s.place("stool", (1947, 1372, 2005, 1426))
    s.add(table(2200, 1470, 220, 62))
    s.row("mantelpiece-clock:70, candle:62, teapot:66", 2096, 2304, 1410)
    s.stand("amphora", 2350, 1490, 108)
    s.add(drawings.gramophone(1756, 1570))
    for name, x, y, size in (
        ("books", 1856, 1520, 66),
        ("telephone", 1888, 1584, 66),
        ("globe-showing-europe-africa", 1972, 1530, 70),
        ("camera", 2040, 1584, 62),
        ("roller-skate", 2104, 1534, 62),
        ("radio", 2186, 1580, 76),
        ("hourglass-done", 2258, 1544, 62),
        ("womans-boot", 2328, 1584, 64),
    ):
        s.stand(name, x, y, size)


def _vegetables(s: Scene) -> None:
    worker(s, "woman-farmer-medium-dark", 110, 1440, 230)
    s.draw("stall", rect(0, 1400, 690, 200, "#a8704c", 0, "boards"), rect(0, 1394, 696, 14, PALE_WOOD))
    crates(s, "-, ear-of-corn, eggplant, leafy-green, onion", 0, 1400, 138, 68)
    s.stand("garlic", 40, 1398, 56)
    crates(s, "tomato, broccoli, potato, bell-pepper, hot-pepper", 0, 1500, 138, 66)
    crates(s, "cucumber, brown-mushroom, pea-pod, avocado, carrot", 0, 1604, 138, 66)
    s.add(drawings.price("20c", 345, 1482), drawings.price("75c", 207, 1382))
    s.place("produce", (0, 1270, 690, 1600))
    s.stand("rabbit", 750, 1586, 100)
    s.stand("snail", 486, 1300, 56, shadow=False)
    s.add(drawings.watering_can(830, 1450))


def _lunch(s: Scene) -> None:
    worker(s, "man-cook-light", 1010, 1600, 216)
    s.add(table(1010, 1622, 330, 88, cloth=RED))
    s.stand("pot-of-food", 896, 1540, 80)
    s.stand("shallow-pan-of-food", 1124, 1546, 88)
    s.stand("basket", 1236, 1500, 96, turn=80)
    for x, y in ((1296, 1494), (1346, 1522), (1280, 1572), (1400, 1470), (1384, 1590)):
        s.stand("tangerine", x, y, 56)
    _, right = figure(
        s, "girl-medium", 1500, 1584, 170, top=BLUE, legs="dress", pattern="dots", arms=(70, 110)
    )
    s.put("soft-ice-cream", right[0] + 2, right[1] - 22, 60)
    s.stand("hedgehog", 1626, 1580, 72)
    s.put("tangerine", 1636, 1508, 48)
