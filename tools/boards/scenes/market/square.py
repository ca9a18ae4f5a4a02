"""The fountain, and the stalls round it."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.market import drawings
from trainer.boards.engine.paint import BLUE, NAVY, ORANGE, RED, TEAL, WHITE, WOOD
from trainer.boards.engine.shapes import path, split_words
from trainer.boards.kit.buildings import sign
from trainer.boards.kit.nature import pebbles
from trainer.boards.kit.props import crate
from trainer.boards.kit.town import pigeon


def draw(s: Scene) -> None:
    _fish(s)
    _fountain(s)
    _fruit(s)
    _shoppers(s)


def crates(s: Scene, things: str, left: float, y: float, width: float = 124, size: float = 62) -> None:
    """A run of full crates. A dash leaves a gap."""
    for n, name in enumerate(split_words(things)):
        if name != "-":
            x = left + width * (n + 0.5)
            s.heap(name, x, y - 30, width + 14, size, 2)
            s.add(crate(x, y, width - 6, 40))


def _fish(s: Scene) -> None:
    s.add(drawings.stall(30, 1150, 560, BLUE), sign("OYSTERS & EELS", 310, 774, 26))
    s.hang("squid", 96, 862, 96, 6)
    s.hang("anchor", 530, 864, 70, 4, tint=(NAVY, 0.5))
    _, right = figure(
        s,
        "woman-curly-hair-dark",
        300,
        1064,
        204,
        top=RED,
        pattern="bands",
        arms=(20, 125),
        also="fishmonger, fishmonger's",
    )
    s.put("fish", right[0] + 42, right[1] + 4, 84, flip=True, hue=170, also="goldfish")
    s.stand("balance-scale", 190, 990, 84)
    s.add(drawings.counter(310, 1156, 570, 70, "#3f7f8c"))
    s.draw(
        "ice.n.01",
        path("M56 986H564L596 1086H24Z", ("#bfe6f7", WHITE)).soft(4),
        pebbles((50, 996, 570, 1076), 46, "#b5dff5", 8).unnamed(),
    )
    for name, x, y, size, turn in (
        ("lobster", 96, 1036, 96, -20),
        ("shrimp", 190, 1046, 60, 0),
        ("oyster", 268, 1046, 66, 0),
        ("tropical-fish", 356, 1046, 76, 12),
        ("spiral-shell", 438, 1050, 56, 0),
    ):
        s.put(name, x, y, size, turn=turn)
    s.stand("octopus", 528, 1072, 104)
    s.stand("crab", 640, 1200, 74, turn=-8)
    s.stand("penguin", 420, 1214, 106)
    s.stand("bucket", 492, 1216, 60)
    s.stand("seal", 290, 1216, 104, flip=True)


def _fountain(s: Scene) -> None:
    s.place("circle", (720, 820, 1660, 1200))
    s.add(drawings.basin(1190, 1030))
    s.stand("spouting-whale", 1190, 820, 104, tint=("#8fd0c4", 0.45), also="statue", shadow=False)
    s.afloat("woman-merpeople-medium", 1040, 986, 150, cut=0.06)
    s.afloat("duck", 1236, 1002, 72)
    s.afloat("swan", 1340, 980, 96)
    s.add(pigeon(1130, 1032), pigeon(1310, 1130), pigeon(1240, 1140, True))


def _fruit(s: Scene) -> None:
    s.add(drawings.stall(1740, 1170, 630, "#4cb56a"), sign("FIGS & PLUMS", 2055, 792, 26))
    s.hang("grapes", 1800, 880, 66, 4)
    s.hang("cherries", 1880, 880, 58, 4)
    s.hang("banana", 2310, 880, 66, 4)
    figure(
        s, "old-man-medium-light", 2054, 1100, 214, top=ORANGE, arms=(110, 110), also="grocer, greengrocer's"
    )
    s.put("pineapple", 1974, 930, 84)
    s.put("watermelon", 2144, 940, 66)
    s.add(drawings.counter(2055, 1150, 630, 96, WOOD))
    crates(s, "red-apple, lemon, -, pear, peach", 1745, 1076)
    s.stand("coconut", 2054, 1066, 56)
    crates(s, "kiwi-fruit, strawberry, mango, blueberries, tangerine", 1745, 1180)
    s.place("produce, fruit stall", (1745, 960, 2365, 1180))
    s.add(
        drawings.price("50c", 1931, 1162),
        drawings.price("99c", 2179, 1162),
        drawings.kiwi_bird(1672, 1206).at(3344, 0, flip=True),
    )


def _shoppers(s: Scene) -> None:
    s.stand("dog", 780, 846, 104, tint=("#a8643c", 0.25))
    s.add(drawings.sausages((736, 790), (630, 850), 3, 22))
    left, _ = figure(s, "boy-medium-dark", 950, 880, 146, top=RED, legs="shorts", arms=(100, 20), stride=8)
    s.put("lollipop", left[0] - 6, left[1] - 22, 56, turn=40)
    figure(
        s,
        "man-wearing-turban-medium",
        684,
        1080,
        200,
        top=TEAL,
        arms=(15, -30),
        also="musician, busker, accordionist",
    )
    s.put("accordion", 688, 1002, 82)
    s.put("musical-notes", 770, 912, 56)
    s.stand("woman-dancing-medium-dark", 840, 1100, 176)
    s.stand("woman-walking-medium-light", 1470, 900, 170, also="customer, shopper")
    s.stand("shopping-bags", 1500, 880, 62, shadow=False)
    left, right = figure(
        s, "old-woman-light", 1600, 1080, 190, top=RED, legs="skirt", arms=(25, 70), also="customer, shopper"
    )
    s.hang("purse", right[0] + 8, right[1] - 8, 56, hue=-70, also="handbag")
    s.hang("closed-umbrella", left[0] - 6, left[1] - 6, 72, turn=30)
    s.stand("goose", 1660, 880, 104, flip=True)
