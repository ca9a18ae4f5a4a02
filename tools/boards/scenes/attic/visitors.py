"""The floor of the museum, and who is about on it."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.attic import drawings
from trainer.boards.engine.paint import (
    CREAM,
    DARK_WOOD,
    GREEN,
    INK,
    NAVY,
    ORANGE,
    PINK,
    PURPLE,
    STONE,
    TEAL,
    WOOD,
    YELLOW,
)
from trainer.boards.engine.shapes import rect
from trainer.boards.kit.buildings import sign
from trainer.boards.kit.furniture import carton, cushion, desk, rocking_horse, round_rug
from trainer.boards.kit.props import barrel, crate, rug


def draw(s: Scene) -> None:
    for story in (_dressing_up, _theft, _entrance, _tour, _unsorted):
        story(s)


def _dressing_up(s: Scene) -> None:
    s.add(rug(480, 1290, 760, 120, PURPLE), drawings.clothes_rail(40, 330, 1310))
    s.string("kimono:116, coat:110, dress:140", (46, 1072), (326, 1072), 120)
    s.stand("womans-boot", 96, 1306, 74)
    s.stand("ballet-shoes", 184, 1310, 62)
    s.stand("ice-skate", 270, 1310, 72)
    s.add(drawings.trunk(490, 1320))
    s.stand("cat", 450, 1246, 124, shadow=False)
    s.stand("womans-hat", 552, 1216, 84, turn=14, shadow=False)
    s.add(drawings.trunk_front(490, 1320))
    s.hang("prayer-beads", 534, 1208, 66)
    _, right = figure(
        s,
        "girl-medium-light",
        700,
        1330,
        230,
        top=PINK,
        legs="dress",
        pattern="dots",
        arms=(30, 120),
        also="magician, costume",
    )
    s.put("top-hat", 696, 1094, 84, turn=-8)
    s.put("magic-wand", right[0] + 24, right[1] - 26, 72, tint=(YELLOW, 0.6))


def _theft(s: Scene) -> None:
    """A raccoon has the diamond, and the guard has noticed nothing."""
    s.add(
        rug(1990, 1300, 760, 110, "#b8324c"),
        drawings.plinth(1700, 1300, 110, 130),
        cushion(1700, 1172, 84, PURPLE),
    )
    s.stand("crown", 1700, 1146, 72, shadow=False, also="treasure")
    s.add(drawings.bell_jar(1700, 1170, 104, 124), drawings.plinth(1980, 1310, 110, 110))
    s.stand("amphora", 1980, 1202, 120)
    left, right = figure(
        s,
        "raccoon",
        1846,
        1320,
        220,
        top=INK,
        bottom=INK,
        pattern="bands",
        skin=STONE,
        arms=(125, 40),
        stride=10,
        also="thief",
    )
    s.put("gem-stone", left[0] - 2, left[1] - 30, 64)
    s.hang("money-bag", right[0] + 6, right[1] - 8, 78)
    s.add(drawings.plinth(2120, 1300, 120, 80), sign("UNICORN", 2120, 1262, 19))
    s.stand("dodo", 2120, 1222, 130)
    worker(s, "man-guard-medium", 2290, 1330, 260)
    s.put("old-key", 2346, 1272, 60, turn=-40)


def _entrance(s: Scene) -> None:
    """Visitors come up through the trapdoor, and pay Grandmother."""
    s.add(drawings.hatch(180, 1580))
    _, right = figure(s, "child-medium-dark", 170, 1660, 250, top=GREEN, arms=(20, 110), also="visitor")
    s.put("flashlight", right[0] + 22, right[1] - 20, 72, flip=True)
    s.add(rect(20, 1580, 330, 22, DARK_WOOD))
    figure(s, "old-woman-light", 580, 1566, 250, top=YELLOW, arms=(100, 20), also="cashier")
    s.put("admission-tickets", 484, 1390, 62, turn=-20)
    s.add(
        desk(600, 1596, 420, "#e8b878", WOOD), drawings.typewriter(690, 1494), sign("TICKETS", 690, 1540, 24)
    )
    s.stand("bellhop-bell", 440, 1498, 58)
    s.stand("coin", 510, 1502, 56)
    s.stand("candle", 776, 1492, 84)


def _tour(s: Scene) -> None:
    """Grandfather shows the way, while a detective follows the thief's prints."""
    s.add(round_rug(1200, 1470, 350, 104, NAVY, CREAM, "#b8324c", YELLOW, "#b8324c"))
    left, right = figure(
        s, "old-man-light", 900, 1470, 280, top=ORANGE, bottom=TEAL, arms=(25, 135), also="guide"
    )
    s.put("ribbon", 900, 1304, 56, hue=200, also="bow tie")
    s.put("white-cane", left[0] - 6, left[1] + 46, 84, turn=-40)
    s.put("megaphone", right[0] + 34, right[1] - 16, 78)
    _, right = figure(
        s, "boy-light", 1070, 1540, 200, top=TEAL, legs="shorts", arms=(20, 100), also="visitor"
    )
    s.hang("balloon", right[0] + 20, right[1] - 116, 120)
    s.stand("turtle", 1190, 1560, 96, flip=True)
    s.stand("cupcake", 1182, 1504, 56, shadow=False)
    worker(s, "woman-detective-medium-dark", 1330, 1540, 260)
    for x, y, turn in ((1450, 1470, 90), (1536, 1412, 90), (1620, 1360, 100), (1724, 1350, 120)):
        s.put("paw-prints", x, y, 56, turn=turn, shadow=False, tint=(CREAM, 0.85))
    s.stand("mouse-trap", 880, 1590, 76)
    s.stand("mouse", 980, 1592, 72)


def _unsorted(s: Scene) -> None:
    """What has not been labelled yet."""
    s.add(rocking_horse(1690, 1580, 1.05))
    s.stand("teddy-bear", 1712, 1476, 80, shadow=False)
    s.stand("chess-pawn", 1560, 1590, 62, tint=(CREAM, 0.7))
    s.put("joker", 1420, 1570, 58, turn=70)
    s.stand("game-die", 1490, 1592, 56)
    s.stand("cricket-game", 1856, 1506, 130, turn=-40)
    s.stand("tennis", 1960, 1506, 120, turn=-16)
    s.add(carton(1900, 1590, 170, 100, "DRAGON"))
    s.stand("rugby-football", 2026, 1594, 70)
    s.add(crate(2160, 1570, 210, 100))
    s.stand("television", 2120, 1472, 124)
    s.stand("film-projector", 2140, 1596, 92)
    s.stand("jack-o-lantern", 2226, 1474, 70)
    s.add(barrel(2334, 1570, 140))
    s.stand("globe-showing-asia-australia", 2334, 1438, 90)
    s.stand("anchor", 2250, 1594, 110, turn=10)
    s.stand("bowling", 2354, 1598, 76)
