"""The room, and all that hangs on its walls or stands against them."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.classroom import drawings
from trainer.boards.engine.paint import (
    BLUE,
    CREAM,
    DARK_WOOD,
    ORANGE,
    PURPLE,
    RED,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from trainer.boards.engine.shapes import disc, group, line, oval, path, rect
from trainer.boards.kit.buildings import bunting, shade, sign, wall
from trainer.boards.kit.furniture import BRASS, desk, drawers, frame, mouse_hole, sheet
from trainer.boards.kit.nature import cloud, land, tree
from trainer.boards.kit.props import bench, cupboard, shelf


def draw(s: Scene) -> None:
    for story in (_room, _late_arrival, _cloakroom, _window, _pets, _lesson, _gallery, _mobile):
        story(s)


def _room(s: Scene) -> None:
    s.draw(
        "",
        drawings.tiled_floor(),
        wall(300, 110, 1800, 740, ("#ffe9b0", "#fff4d2"), "stripes").named("wallpaper, stripe"),
    )
    s.draw("ceiling", rect(0, 0, 2400, 112, ("#3c4a96", "#6577c4"), 0))
    s.add(
        rect(300, 660, 1800, 190, "#7fd0c4", 0, "planks").named("plank, panel, panelling"),
        line("M300 660H2100M300 844H2100", WHITE, 14).named("skirting board"),
        shade(300, 851, 1800, 40),
    )
    s.add(drawings.side_wall(), drawings.side_wall().at(2400, 0, flip=True))
    s.add(path("M1480 870H2060L1860 1330H1060Z", "#fffbe0", shade="flat").faded(0.3))


def _late_arrival(s: Scene) -> None:
    """The dog really has eaten his homework."""
    s.draw(
        "door",
        path("M40 420L262 440V877L40 1032Z", WHITE),
        path("M58 442L246 456V888L58 1020Z", ("#7c6fb4", "#b7a6d8")),
    )
    s.draw("door", path("M58 442L6 470V1090L58 1020Z", RED), disc(22, 790, 10, BRASS).named("doorknob"))
    s.add(sign("EXIT", 0, 0, 36, "#2f9c74", WHITE).named("exit sign").at(152, 376, turn=5))
    s.draw("bracket.n.04", line("M40 130v70M40 146H104v20M40 190l44-44", DARK_WOOD, 8))
    s.hang("bell", 98, 160, 90, turn=10)
    s.put("loudspeaker", 226, 250, 90, flip=True)
    left, right = figure(
        s,
        "boy-medium-light",
        150,
        965,
        290,
        top=ORANGE,
        legs="shorts",
        arms=(20, 140),
        stride=8,
        also="pupil/people",
    )
    s.put("billed-cap", 142, 682, 100)
    s.put("alarm-clock", right[0] + 6, right[1] - 36, 72, turn=14)
    s.hang("briefcase", left[0], left[1] - 6, 80, also="schoolbag")
    s.stand("dog", 330, 975, 150, flip=True)
    s.put("page-with-curl", 424, 896, 62, turn=-30, also="homework")


def _cloakroom(s: Scene) -> None:
    s.add(frame(490, 256, 270, 200, WHITE, WOOD, "poster"))
    s.put("world-map", 490, 256, 216, also="world map, continent")
    s.add(shelf(490, 478, 330))
    s.row("trophy:92, 1st-place-medal:66, rescue-workers-helmet:72, volleyball:66", 335, 650, 478, 70)
    s.draw(
        "coat rack",
        rect(325, 524, 330, 22, DARK_WOOD),
        *(disc(370 + n * 80, 535, 8, BRASS).named("hook.n.05") for n in range(4)),
    )
    s.hang("coat", 378, 534, 140, hue=180)
    s.hang("scarf", 462, 534, 88)
    s.hang("backpack", 536, 534, 100, hue=70)
    s.hang("closed-umbrella", 616, 530, 108, turn=42)
    s.fly("bat", 470, 56, 104, turn=25, tint=(CREAM, 0.2))
    s.add(bench(520, 872, 250))
    s.stand("basketball", 470, 822, 68)
    s.stand("roller-skate", 566, 824, 76)
    s.stand("womans-boot", 510, 902, 72, hue=60)
    s.stand("soccer-ball", 590, 914, 70)
    s.stand("cricket-game", 668, 880, 130, turn=-22)


def _window(s: Scene) -> None:
    """A giraffe leans in from the playground to taste the class's plants."""
    pane = rect(1470, 210, 560, 400, ("#6cc4f7", "#dff5fb"), 2)
    s.draw("window", rect(1452, 192, 596, 430, WHITE, 8).raised(5), pane.named("sky"))
    arcs = (
        line(f"M{1480 + n * 11} 480a{150 - n * 11} {150 - n * 11} 0 0 1 {300 - n * 22} 0", colour, 12)
        for n, colour in enumerate((RED, ORANGE, YELLOW, TEAL, BLUE, PURPLE))
    )
    s.draw("rainbow", group(arcs).faded(0.75).clipped(pane))
    s.put("sun", 1950, 278, 96, shadow=False)
    s.add(
        cloud(1690, 296, 130),
        land(((1470, 460), (1700, 440), (2030, 470)), "#8fd873", 610)
        .named("grass, playground, hill")
        .clipped(pane),
    )
    s.add(tree(1976, 520, 160, spread=0.3))
    s.stand("bus", 1550, 540, 130, also="school bus")
    s.stand("playground-slide", 1680, 530, 104)
    s.fly("kite", 1545, 256, 76)
    s.add(line("M1750 210V610", WHITE, 10))
    s.stand("giraffe", 2030, 612, 700, cut=0.58, shadow=False, inside=(1470, 210, 2030, 612))
    drape = path("M0 0H84Q80 200 24 290L46 450H0Z", RED, "dots", "across")
    s.draw("curtain", drape.at(1416, 176), drape.at(2086, 176, flip=True))
    s.draw("curtain rod", line("M1404 176H2096", DARK_WOOD, 11))
    s.draw("windowsill", rect(1436, 608, 628, 20, CREAM).raised(5))
    s.stand("cactus", 1500, 612, 84)
    s.stand("snail", 1590, 612, 60, flip=True)
    s.stand("seedling", 1668, 612, 66)
    s.stand("potted-plant", 1772, 612, 140)


def _pets(s: Scene) -> None:
    s.add(
        drawings.radiator(1500, 836),
        cupboard(1850, 930, 500, 120, "#f0a65c", words="cupboard, sideboard"),
        drawings.aquarium(1760, 804),
    )
    s.swim("tropical-fish", 1700, 700, 66, flip=True)
    s.swim("blowfish", 1826, 696, 64)
    s.stand("coral", 1770, 786, 62)
    s.stand("crab", 1846, 792, 58)
    s.draw("", oval(2010, 768, 76, 20, STRAW, "straw"))
    s.put("hamster", 2010, 742, 74, also="hay")
    s.add(drawings.cage_bars(2010, 804), sign("DO NOT FEED THE SHARK", 1850, 872, 24))
    s.stand("turtle", 1570, 940, 96)
    s.stand("leafy-green", 1488, 942, 62, turn=-30)


def _lesson(s: Scene) -> None:
    s.add(drawings.blackboard(), drawings.alphabet(700, 240), mouse_hole(770, 850))
    s.put("ten-oclock", 1004, 160, 84)
    s.stand("parrot", 1350, 302, 100)
    _, right = figure(
        s,
        "woman-medium-dark",
        1320,
        890,
        380,
        top=PURPLE,
        legs="dress",
        pattern="dots",
        arms=(135, 25),
        also="teacher",
    )
    s.put("glasses", 1320, 588, 88)
    s.draw("pointer.x.02", line("M1208 606L1176 486", WOOD, 7))
    s.put("clipboard", right[0] + 8, right[1] + 10, 84, turn=10)
    s.add(desk(1030, 915, 400, WOOD, DARK_WOOD), drawers(900, 916, 120, 72, WOOD, 2, ""))
    s.draw("", line("M905 796v-24M880 800h50M862 700a56 56 0 0 0 78 62", BRASS, 8))
    s.put("globe-showing-europe-africa", 908, 718, 96)
    s.stand("books", 1005, 806, 84)
    s.stand("red-apple", 1080, 816, 60)
    s.put("worm", 1098, 752, 56, turn=-20)
    s.stand("teacup-without-handle", 1166, 814, 70)
    s.stand("wastebasket", 1120, 926, 78)


def _gallery(s: Scene) -> None:
    """The class's drawings, over a skeleton dressed for the school play."""
    s.draw(
        "noticeboard, corkboard, cork.n.01",
        path("M2126 190L2384 112V570L2126 520Z", WOOD).raised(4),
        path("M2138 200L2372 130V554L2138 510Z", "#e2b57c", "dots"),
    )
    for name, x, y, turn in (
        ("sailboat", 2196, 262, -7),
        ("castle", 2312, 226, 5),
        ("unicorn", 2200, 392, 4),
        ("butterfly", 2314, 362, -6),
    ):
        s.add(sheet(x, y, 100, 112, turn))
        s.put(name, x, y + 6, 76, turn=turn, shadow=False)
    s.put("spiral-calendar", 2316, 484, 88, turn=6)
    s.add(drawings.skeleton(2200, 975))
    s.put("skull", 2200, 642, 84)
    s.put("top-hat", 2190, 580, 80, turn=-12)
    s.put("ribbon", 2200, 694, 56, also="bow tie")
    s.put("fire-extinguisher", 2350, 800, 120)


def _mobile(s: Scene) -> None:
    s.add(bunting((0, 8), (300, 112), 16), bunting((2100, 112), (2400, 8), 16))
    for name, x, cord, size in (
        ("full-moon", 720, 56, 76),
        ("ringed-planet", 860, 40, 124),
        ("star", 1130, 70, 64),
        ("rocket", 1270, 30, 120),
        ("comet", 1400, 56, 84),
        ("flying-saucer", 1540, 26, 110),
        ("satellite", 1680, 40, 90),
    ):
        s.draw("string, mobile/home", line(f"M{x} 0v{cord + size / 2}", CREAM, 2.5))
        s.hang(name, x, cord, size, also="solar system" if name == "ringed-planet" else "")
