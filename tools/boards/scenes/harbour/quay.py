"""The houses, the quay, the cave beneath it, and the boat being loaded."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.harbour import drawings, wildlife
from trainer.boards.engine.paint import (
    BLUE,
    CREAM,
    DARK_WOOD,
    GLASS,
    INK,
    IRON,
    NAVY,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from trainer.boards.engine.shapes import disc, glow, group, line, oval, path, rect, text
from trainer.boards.kit.buildings import (
    awning,
    bunting,
    chimney,
    door,
    gable,
    lamp_post,
    roof,
    shade,
    sign,
    wall,
    window,
)
from trainer.boards.kit.props import barrel, crate, ladder, rope, shelf, table

DUSK = ("#5d4f8f", "#8b78b8")


def draw(s: Scene) -> None:
    _houses(s)
    _quayside(s)
    _cave(s)
    _boat(s)
    _galley(s)


def _houses(s: Scene) -> None:
    s.add(chimney(60, 235, 70, smoke=False))
    s.draw(
        "house, fishmonger's", wall(0, 290, 290, 350, "#9fd6e8", "boards"), roof(0, 290, 290, 90, "#6f7fb5")
    )
    s.draw(
        "house, café, restaurant, bakery",
        wall(560, 310, 250, 330, "#ffb9a8"),
        roof(560, 310, 250, 85, "#d9705a"),
    )
    s.draw(
        "hotel",
        wall(290, 250, 270, 390, "#ffe08f", "bricks"),
        gable(290, 250, 270, 105, "#ffe08f", RED),
    )
    s.place("village, town, facade", (0, 150, 830, 640))
    s.put("three-oclock", 425, 215, 62)
    s.add(wildlife.standing_gull().at(170, 196, flip=True))
    s.stand("triangular-flag", 715, 222, 70, shadow=False)

    s.add(window(40, 325, 76, 84, curtains=PINK), window(170, 325, 84, 84, glass=DUSK, bars=False))
    s.stand("old-woman-dark", 212, 412, 74, inside=(170, 325, 254, 409))
    s.add(window(318, 290, 88, 120, glass=DUSK, bars=False), window(446, 290, 80, 96, curtains=TEAL))
    s.stand("unicorn", 354, 411, 104, shadow=False)
    s.add(sign("HOTEL", 425, 452, 30, NAVY, WHITE), door(378, 505, 94, 135, RED, arched=True))
    s.hang("red-paper-lantern", 335, 490, 60, cord=8)
    s.put("ring-buoy", 520, 520, 66)
    s.add(window(605, 340, 70, 76, shutters=TEAL), window(730, 340, 56, 76, glass=DUSK, bars=False))
    s.stand("potted-plant", 758, 418, 66)

    # The cat is first in the queue at the fishmonger's.
    s.add(rect(20, 490, 250, 150, DUSK), awning(16, 462, 258, 34, BLUE), sign("FISH", 145, 450, 26))
    worker(s, "man-cook-medium-light", 150, 690, 180, also="fishmonger")
    s.draw(
        "shop_counter.x.01, counter, stall",
        rect(0, 628, 284, 66, BLUE, 0, "checks"),
        rect(2, 616, 286, 16, "#c9ecfa", 8).named("ice"),
    )
    s.stand("sushi", 48, 622, 62)
    s.stand("lemon", 245, 622, 56)
    s.add(
        rect(585, 500, 200, 110, ("#fff3cf", "#f5c98a")).named("window"),
        awning(578, 470, 214, 32, TEAL),
        sign("CAFE", 685, 456, 26),
    )
    s.row("croissant:62, cupcake:62, doughnut:60", 592, 784, 602)


def _quayside(s: Scene) -> None:
    paving = path("M0 692H282V638H935L985 790H0Z", ("#d9cdd0", "#eadfd6"), "stones")
    face = path("M0 790H985V850H940Q720 850 690 1130H0Z", ("#b3a7c0", "#7e8fb4", "#5583ad"), "stones")

    s.draw(
        "quay, harbour, sea wall",
        paving.named("paving stone, pavement, street, cobblestone"),
        face.named("wall, rock.n.02"),
        rect(0, 782, 992, 20, "#c8bcc8", 6),
        shade(0, 802, 985, 30),
    )
    s.add(drawings.dock_crane().at(880, 690), lamp_post(560, 660, 230))
    s.add(wildlife.crane_bird().at(905, 215, 0.95, flip=True))
    s.heap("fish", 75, 746, 130, 60)
    s.add(crate(75, 775, 130, 48))
    s.stand("cat", 205, 778, 98)
    s.stand("motor-scooter", 330, 722, 112, flip=True)

    # The wind has taken her hat, and the gull has its eye on her chips.
    figure(s, "woman-medium", 600, 780, 178, top=PURPLE, legs="skirt", arms=(15, 125))
    s.fly("womans-hat", 1040, 60, 80, turn=25)
    s.add(line("M930 92q30-34 62-22M950 112q22-18 46-14", WHITE, 4).faded(0.8).named("wind"))
    s.add(table(735, 778, 150, 68, cloth=RED))
    s.stand("teacup-without-handle", 700, 714, 62)
    s.stand("french-fries", 768, 714, 64)
    s.add(wildlife.standing_gull().at(858, 776, 0.95))
    hand, _ = figure(
        s,
        "boy-light",
        475,
        778,
        160,
        top=RED,
        legs="shorts",
        arms=(40, 20),
        pattern="bands",
        also="tourist, photographer",
    )
    s.put("camera", 478, 706, 56)
    s.stand("luggage", hand[0] - 26, 780, 82)
    s.add(drawings.bollard().at(950, 780), ladder((900, 900), (900, 790), 44, IRON))
    s.draw(
        "tyre",
        line("M690 826a27 27 0 1 0 .1 0", INK, 20),
        line("M690 820a33 33 0 1 0 .1 0", IRON, 4, "5 8"),
        line("M690 800v34", "#e3c08a", 6),
    )


def _cave(s: Scene) -> None:
    """A pirate has retired under the quay."""
    vault = "M40 1090V930Q50 836 190 836H480Q620 836 630 930V1090Z"
    s.draw(
        "cave, cellar, arch, vault",
        line(vault, "#c8bcc8", 22),
        path(vault, ("#b98a6a", "#e9c08c"), "bricks"),
        glow(340, 920, 280, 150, "#fff0b0", 0.7),
    )
    s.draw("floor", rect(40, 1058, 590, 34, WOOD, 0, "planks"))
    s.put("pirate-flag", 140, 905, 92, turn=-5)
    s.put("world-map", 448, 900, 84, turn=4, also="~treasure map")
    s.add(barrel(100, 1080, 96), shelf(560, 945, 110))
    s.stand("candle", 100, 990, 60)
    s.row("hourglass-done:60, compass:56", 505, 615, 945)
    left, right = figure(
        s,
        "man-beard-medium",
        262,
        1078,
        200,
        top=RED,
        bottom=INK,
        arms=(40, 75),
        pattern="bands",
        also="pirate",
    )
    hat = path("M206 902Q222 858 262 852Q302 858 318 902Q262 882 206 902Z", INK) + line(
        "M210 899Q262 880 314 899", YELLOW, 4
    )
    s.draw("pirate hat", hat)
    s.draw("eye patch", line("M236 904l52 24", INK, 3), oval(275, 923, 10, 9, INK))
    s.put("hook", left[0] - 4, left[1] + 20, 56)
    s.stand("parrot", right[0] + 8, right[1] - 2, 82, shadow=False)
    s.stand("money-bag", 370, 1082, 72)
    s.stand("telescope", 470, 1082, 112)
    s.stand("rat", 585, 1084, 70)
    s.stand("game-die", 172, 1086, 58)
    s.hang("spider", 366, 836, 56, cord=6)


def _boat(s: Scene) -> None:
    s.draw("mast", line("M1640 690V400M1600 450h80", DARK_WOOD, 10))
    s.add(bunting((1640, 405), (1500, 462), 10))
    s.draw("funnel/vehicles", rect(1462, 462, 56, 80, RED, 5, shade="across"), rect(1458, 456, 64, 20, INK))
    s.draw(
        "cabin/vehicles, wheelhouse",
        rect(1385, 540, 215, 160, WHITE, 10),
        rect(1370, 526, 245, 20, NAVY, 9),
        rect(1402, 560, 112, 104, GLASS, 10).named("window"),
        drawings.porthole(1558, 600, 18),
    )
    s.stand(
        "woman-pilot-medium-dark",
        1462,
        668,
        106,
        inside=(1402, 556, 1514, 664),
        means="captain, woman, ^cap/clothes, uniform, tie/clothes, jacket",
    )
    s.hang("bell", 1672, 452, 56, cord=6)
    s.stand("police-car-light", 1570, 528, 58, shadow=False)

    # The last piece of cargo is coming aboard.
    s.draw("cable", line("M1210 135V212", IRON, 4))
    s.fly("elephant", 1200, 400, 195, turn=-6)
    s.draw(
        "strap, harness",
        line("M1220 262L1200 328M1220 262L1256 326", IRON, 3),
        line("M1200 326q-8 52 6 108M1256 324q10 50 4 104", RED, 11),
    )
    s.fly("hook", 1220, 236, 62)
    s.add(drawings.trunk().at(1085, 688, 0.95, turn=12))
    s.stand("package", 1092, 632, 66, also="cargo")
    s.stand("oil-drum", 1180, 704, 86)
    worker(s, "man-construction-worker-medium-dark", 1315, 730, 180, also="docker")
    s.put("megaphone", 1262, 618, 60, turn=20)
    s.stand("penguin", 1660, 694, 76)
    hull = path(
        "M1000 660Q1100 700 1250 700H1600Q1670 696 1720 676Q1712 900 1620 965H1160Q1030 880 1000 660Z",
        "#e8564f",
    )
    band = path("M990 650H1730V745Q1400 775 990 730Z", NAVY).clipped(hull)
    s.draw(
        "boat, ship, fishing boat, hull, deck, keel, tugboat, ~steamboat, ~cargo ship, crew",
        (hull + band).soft(8),
        line("M1000 660Q1100 700 1250 700H1600Q1670 696 1720 676", WHITE, 12),
    )
    s.add(rect(1000, 812, 730, 160, NAVY, 0, shade="flat").faded(0.3).clipped(hull))
    s.add(text("MARIGOLD", 1190, 728, 26, WHITE), rope((950, 750), (1030, 690), 22))


def _galley(s: Scene) -> None:
    room = path("M1130 775H1665Q1655 880 1605 940H1180Q1140 880 1130 775Z", CREAM, "planks")
    s.draw(
        "kitchen, galley",
        line("M1130 775H1665Q1655 880 1605 940H1180Q1140 880 1130 775Z", DARK_WOOD, 12),
        room,
        shade(1134, 775, 528, 30),
        rect(1130, 920, 540, 22, WOOD).clipped(room),
    )
    s.draw(
        "stove",
        rect(1195, 868, 96, 62, IRON, 6),
        rect(1209, 890, 68, 30, ("#ffd04d", "#ff7a3c"), 5),
        group(disc(x, 879, 4, WHITE) for x in (1215, 1243, 1271)),
    )
    s.stand("pot-of-food", 1243, 872, 66)
    s.hang("cooking", 1172, 782, 58, turn=-45)
    figure(s, "panda", 1345, 934, 145, top=BLUE, arms=(85, 30), skin=INK, pattern="bands", also="sailor")
    s.add(table(1500, 934, 170, 48))
    s.stand("spaghetti", 1470, 892, 62)
    s.stand("pineapple", 1545, 890, 74)
    s.add(shelf(1612, 842, 74))
    s.stand("banana", 1612, 842, 60)
    s.put("fork-and-knife", 1428, 808, 56, tint=(IRON, 0.35))
