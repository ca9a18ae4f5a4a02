"""The loft and the bedroom floor."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.house import drawings
from tools.boards.scenes.house.drawings import box_room, night_window
from trainer.boards.engine.paint import BLUE, CREAM, DARK_WOOD, GREEN, PURPLE, RED, TEAL, WHITE, YELLOW
from trainer.boards.engine.shapes import line, path
from trainer.boards.kit.buildings import bunting, door, sign
from trainer.boards.kit.furniture import (
    blocks,
    carton,
    drawers,
    frame,
    rocking_horse,
    round_rug,
    spines,
)
from trainer.boards.kit.props import ladder, rug, shelf, table

_LOFT = path("M330 440L540 134H1760L1970 440Z", WHITE, shade="flat")


def draw(s: Scene) -> None:
    for story in (_study, _playroom, _bedroom, _landing, _bathroom):
        story(s)


def _study(s: Scene) -> None:
    s.add(
        box_room((300, 134, 1000, 440), "attic, office, study", "#f0c890", "planks").clipped(_LOFT),
        night_window(560, 180, 100, 100),
    )
    s.stand("telescope", 500, 424, 160, flip=True)
    s.stand("luggage", 404, 434, 84)
    s.add(shelf(850, 226, 220), spines(752, 226, 110, 58))
    s.stand("globe-showing-americas", 912, 226, 66)
    worker(s, "woman-technologist-dark", 720, 412, 200)
    s.add(table(760, 428, 290, 86, DARK_WOOD).named("desk"))
    s.stand("computer-mouse", 806, 350, 56)
    s.stand("printer", 866, 346, 72)
    s.stand("teacup-without-handle", 644, 346, 56)
    s.stand("wastebasket", 944, 430, 68)
    s.put("envelope", 780, 412, 58, turn=-14)


def _playroom(s: Scene) -> None:
    """The ghost only wants to join in."""
    s.add(
        box_room((1018, 134, 2000, 440), "playroom", "#aee0f5", "dots", "#e8b878").clipped(_LOFT),
        line("M1009 136V440", CREAM, 18),
    )
    s.add(
        bunting((1050, 140), (1400, 140), 24),
        bunting((1400, 140), (1750, 140), 24),
        round_rug(1400, 408, 210, 28, GREEN, CREAM, YELLOW),
    )
    s.put("bullseye", 1100, 246, 72)
    s.hang("kite", 1210, 196, 84)
    s.hang("small-airplane", 1590, 136, 84, 56)
    s.add(blocks(1220, 424))
    s.stand("cricket-game", 1068, 410, 104, turn=-20)
    _, right = figure(
        s,
        "boy-medium-dark",
        1330,
        420,
        190,
        top=RED,
        bottom=RED,
        pattern="bands",
        arms=(20, 110),
        also="pyjamas, son, ~prince, ~magician.n.01",
    )
    s.put("crown", 1330, 226, 58)
    s.put("magic-wand", right[0] + 22, right[1] - 26, 66)
    s.stand("locomotive", 1440, 428, 76, also="toy train")
    s.fly("ghost", 1484, 256, 104)
    s.add(rocking_horse(1580, 428, 0.8))
    s.put("robot", 1700, 328, 66, turn=-10)
    s.stand("sauropod", 1780, 376, 100, flip=True)
    s.add(carton(1736, 424, 140, 66, "TOYS").named("toy box"))
    s.hang("balloon", 1700, 176, 96)
    s.stand("teddy-bear", 1874, 434, 80)


def _bedroom(s: Scene) -> None:
    """What big ears Grandmother has. There is a monster under the bed, too."""
    s.add(
        box_room((320, 458, 1000, 810), "bedroom", "#f8c2cf", "stripes"),
        night_window(610, 506, 130, 120, PURPLE),
        rug(640, 788, 330, 36, TEAL),
    )
    s.add(frame(500, 540, 76, 84, "#fff6d8", words="picture frame, picture"))
    s.put("rose", 500, 540, 68, shadow=False)
    s.add(drawers(384, 776, 84, 88, CREAM, 2, "bedside table, chest of drawers"))
    s.stand("alarm-clock", 384, 684, 64)
    s.put("alien-monster", 640, 760, 74, also="eye")
    s.add(drawings.bed(590, 786, 310, DARK_WOOD))
    s.put("wolf", 524, 640, 98, turn=-8)
    s.put("glasses", 524, 644, 66, turn=-8)
    s.add(drawings.quilt(556, 786, 170, RED), drawings.wardrobe(868, 764))
    s.hang("dress", 838, 532, 116)
    s.hang("coat", 902, 534, 92)
    s.stand("handbag", 900, 712, 58)
    s.stand("high-heeled-shoe", 830, 712, 56)
    s.put("womans-hat", 738, 646, 68, turn=14)
    s.stand("basket", 790, 804, 76)
    s.stand("ballet-shoes", 500, 808, 56, also="slipper")


def _landing(s: Scene) -> None:
    """He has been waiting for the bathroom for some time."""
    s.add(
        box_room((1018, 458, 1330, 810), "landing, hall", "#fbe39a", "dots"),
        ladder((1076, 770), (1096, 462), 56),
        door(1200, 540, 96, 198, TEAL),
    )
    s.add(sign("BUSY", 1248, 506, 24, RED, WHITE))
    left, right = figure(
        s,
        "man-beard-medium-light",
        1210,
        796,
        226,
        top=BLUE,
        bottom=BLUE,
        pattern="stripes",
        arms=(120, 40),
        also="pyjamas, father.n.01",
    )
    s.put("toothbrush", left[0] - 4, left[1] - 28, 66, turn=30)
    s.put("stopwatch", right[0] + 10, right[1] + 8, 56)


def _bathroom(s: Scene) -> None:
    s.add(
        box_room((1348, 458, 1980, 810), "bathroom", "#9fe0dc", "grid", "#7fa6e0", "checks"),
        drawings.basin(1440, 764),
    )
    s.put("mirror", 1440, 536, 104)
    s.stand("lotion-bottle", 1490, 640, 56)
    s.add(shelf(1870, 560, 150, WHITE))
    s.row("lipstick, razor, hair-pick", 1796, 1946, 560, 56)
    s.add(drawings.towel(1544, 482, YELLOW))
    s.draw("", line("M1768 690V490h-30", "#8f93b3", 9))
    s.put("shower", 1716, 516, 80)
    s.stand("hippopotamus", 1664, 692, 220, shadow=False)
    s.fly("bubbles", 1634, 504, 60)
    s.add(drawings.tub(1660, 796), drawings.rubber_duck(1780, 672))
    s.stand("toilet", 1892, 784, 140)
    s.put("roll-of-paper", 1850, 626, 56)
    s.stand("plunger", 1950, 806, 70, turn=-40)
    s.stand("soap", 1500, 806, 58)
    s.stand("sponge", 1410, 806, 56)
