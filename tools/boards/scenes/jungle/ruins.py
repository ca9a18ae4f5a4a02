"""The temple, the monkeys' loot, the treasure, and the dig on the bank below."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.jungle import drawings
from tools.boards.scenes.jungle.drawings import GLOOM, MASONRY
from trainer.boards.engine.paint import CREAM, DARK_WOOD, TEAL, darker, lighter
from trainer.boards.engine.shapes import blob, group, line, oval, path, rect, shadow
from trainer.boards.kit.buildings import shade, sign
from trainer.boards.kit.nature import foliage, pebbles
from trainer.boards.kit.props import rope


def draw(s: Scene) -> None:
    _temple(s)
    _monkeys(s)
    _vaults(s)
    _forecourt(s)
    _dig(s)


def _temple(s: Scene) -> None:
    s.add(shadow(1930, 905, 960), drawings.palm(300, "#4db577").at(2300, 720, 0.8))
    for half, top, foot in ((135, 270, 440), (280, 440, 560), (370, 560, 690), (455, 690, 905)):
        face = path(
            f"M{1930 - half + 14} {top}H{1930 + half - 14}L{1930 + half} {foot}H{1930 - half}Z",
            MASONRY,
            "stones",
        )
        s.draw(
            "temple, pyramid/places, ruin.n.02, wall, rock.n.02, block.n.01, masonry",
            face,
            shade(1944 - half, top + 26, 2 * half - 28, 30),
            drawings.frieze(1930 - half, top, 2 * half),
        )
    s.draw("doorway", path("M1872 440V362Q1930 284 1988 362V440Z", GLOOM))
    flight = path("M1860 440H2000L2030 910H1830Z", lighter(MASONRY, 0.4))
    risers = group(rect(1820, y, 220, 11, darker(MASONRY, 0.16), 0) for y in range(456, 910, 28)).clipped(
        flight
    )
    s.draw(
        "stairway.n.01, step",
        flight,
        risers,
        line("M1856 444L1826 904M2004 444L2034 904", darker(MASONRY, 0.1), 18),
    )
    s.draw(
        "crack", line("M1700 592l16 26l-14 20l18 30M2150 474l-14 24l16 18l-10 30", darker(MASONRY, 0.5), 4)
    )
    s.draw(
        "moss",
        *(
            foliage(x, y, 58, 24, "#7cc455")
            for x, y in ((1820, 270), (2170, 444), (1590, 562), (2345, 690), (1500, 692))
        ),
    )
    s.add(
        drawings.vine((1812, 280), (1804, 420)),
        drawings.vine((2186, 450), (2196, 550)),
        drawings.vine((1490, 700), (1484, 860)),
    )


def _monkeys(s: Scene) -> None:
    s.stand("orangutan", 1930, 470, 135, also="king")
    s.put("crown", 1930, 326, 72, turn=-8)
    s.stand("triangular-flag", 2030, 272, 92, shadow=False)
    s.stand("monkey", 1725, 442, 112, flip=True)
    s.put("banana", 1790, 405, 66)
    s.stand("peacock", 2125, 440, 125)
    s.stand("monkey", 1690, 562, 105)
    s.put("camera", 1618, 530, 70, turn=-12)
    s.stand("pineapple", 1790, 562, 84)
    s.stand("gorilla", 2130, 692, 160)
    s.stand("long-drum", 2010, 700, 96)
    s.put("maracas", 2250, 655, 76, turn=20)
    s.stand("leopard", 1600, 694, 150, flip=True)
    s.stand("amphora", 1765, 692, 92)
    s.stand("monkey", 1915, 790, 108, flip=True)
    s.put("womans-hat", 1932, 686, 74, turn=12)
    s.put("watermelon", 1985, 765, 66)


def _vaults(s: Scene) -> None:
    for left in (1525, 2065):
        hole = path(f"M{left} 905V780l26-10l8-30h210l10 26l26 12V905Z", GLOOM)
        s.draw("chamber, cave", hole, rect(left, 884, 280, 22, darker(MASONRY, 0.3), 0))
    s.add(drawings.treasure_chest().at(1665, 896))
    s.stand("trophy", 1563, 896, 80)
    s.stand("gem-stone", 1765, 898, 68)
    s.hang("old-key", 1760, 750, 64)
    s.hang("bat", 2140, 745, 92, tint=(CREAM, 0.2))
    s.fly("ghost", 2256, 800, 105)
    s.stand("candle", 2105, 898, 70)
    s.stand("scroll", 2180, 900, 68, turn=14, also="parchment")


def _forecourt(s: Scene) -> None:
    s.add(drawings.column(150).at(2345, 1050))
    s.stand("dodo", 2352, 902, 92, shadow=False)
    s.stand("moai", 2205, 1085, 175, turn=7, cut=0.06)
    s.put("sunglasses", 2180, 972, 96, turn=7)
    s.add(drawings.fern().at(2300, 1100, 0.6))
    s.stand("scorpion", 2075, 1066, 72, turn=-50)
    s.add(sign("BEWARE OF THE LION", 1915, 950, 25, post=84))
    s.stand("elephant", 1610, 1095, 235)
    s.draw(
        "splash, water",
        line("M1500 1030Q1440 880 1385 985M1500 1030Q1450 920 1420 1000", "#e6fbff", 9, "2 17"),
    )


def _dig(s: Scene) -> None:
    rim = blob(
        [(1780, 1180), (2050, 1130), (2380, 1150), (2390, 1320), (2050, 1370), (1790, 1340)], "#dcb37a"
    )
    s.draw(
        "excavation, pit, hole, soil",
        rim,
        oval(2090, 1262, 225, 76, ("#6e4840", "#a9764f")),
        pebbles((1800, 1150, 2380, 1350), 20, "#c39760").clipped(rim),
    )
    s.add(drawings.skeleton().at(2090, 1274, 1.1))
    worker(s, "woman-detective-medium-light", 1985, 1200, 195, bottom=DARK_WOOD, also="blonde")
    s.put("paw-prints", 2090, 1120, 64, turn=60, tint=(DARK_WOOD, 0.6))
    s.add(drawings.spade().at(2350, 1240, turn=10))
    s.stand("bucket", 2265, 1195, 78)
    s.stand("pick", 2165, 1200, 82)
    _, right = figure(
        s,
        "man-red-hair-light",
        1815,
        1320,
        205,
        top=TEAL,
        bottom="#b89a5e",
        legs="shorts",
        arms=(15, 60),
        also="explorer, archaeologist, palaeontologist",
    )
    s.add(drawings.sun_helmet().at(1815, 1134))
    s.put("paintbrush", right[0] + 20, right[1] + 14, 70, turn=270)
    s.draw(
        "stake, fence, barrier",
        line("M1900 1372v-44M2160 1380v-44", DARK_WOOD, 9),
        rope((1900, 1334), (2160, 1342), 16, 4),
    )
    s.stand("hatching-chick", 1850, 1440, 72)
