"""The far forest, the great tree with its look-out, and the leaves that frame the page."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.jungle import drawings
from trainer.boards.engine.paint import DARK_WOOD, ORANGE, PALE_WOOD, PINK, RED, WHITE, WOOD, YELLOW
from trainer.boards.engine.shapes import glow, group, line, oval, path, rect
from trainer.boards.kit.buildings import shade, sign, wall
from trainer.boards.kit.nature import bush, cloud, flowers, foliage, grass, land, sky
from trainer.boards.kit.props import ladder

MIST, BARK = "#d5f2d8", "#8f6248"


def distance(s: Scene) -> None:
    s.add(sky(700, ("#6fcbe0", "#d8f3d2", "#fff0b0")), glow(1480, 200, 480, 340, "#fff6b8", 0.9))
    s.fly("sun", 1490, 190, 140)
    s.add(cloud(1380, 270, 230), cloud(860, 215, 190))
    s.draw(
        "smoke",
        group(oval(1110 + n * 26, 185 - n * 25, 24 + n * 7, 18 + n * 4, "#ece6f2") for n in range(4)).faded(
            0.85
        ),
    )
    s.stand("volcano", 1100, 450, 300, tint=(MIST, 0.3), shadow=False)
    s.fly("helicopter", 1660, 190, 125)
    s.fly("parachute", 905, 270, 125)
    s.stand("sauropod", 740, 520, 250, hue=110, tint=(MIST, 0.2), flip=True, shadow=False)
    for y, colour, shift in ((500, "#9bd8ae", 0), (610, "#62b98b", 130), (740, "#35936d", 40)):
        crowns = (foliage(x + shift, y + x * 7 % 60, 190, 115, colour) for x in range(-40, 2500, 270))
        s.draw("jungle.n.03, rainforest, forest, tree, landscape, nature, wildlife", *crowns)
        s.add(glow(1200, y + 70, 1500, 90, MIST, 0.4))
    s.draw(
        "ground, grass",
        land(
            [(0, 830), (600, 810), (1200, 790), (1800, 830), (2400, 820)], ("#74bf62", "#9ad066", "#4ea65c")
        ),
    )
    s.add(grass((0, 860, 2400, 1600), 150, "#4aa552", 28))


def trees(s: Scene) -> None:
    _clearing(s)
    _great_tree(s)
    _look_out(s)
    _canopy(s)


def _clearing(s: Scene) -> None:
    s.add(
        drawings.plant().at(420, 850, 0.8),
        drawings.fern().at(610, 850),
        drawings.plant("#58b85a").at(850, 830, 0.6),
    )
    s.add(drawings.rope_bridge((560, 520), (930, 462), 46))
    s.stand("woman-walking-medium", 735, 534, 150, flip=True, shadow=False, also="explorer")
    s.add(drawings.palm(270).at(745, 930))


def _great_tree(s: Scene) -> None:
    trunk = path(
        "M40 0Q96 300 70 620Q66 860-30 960Q60 960 110 915Q120 975 170 985Q186 930 214 915"
        "Q270 965 350 955Q236 850 232 620Q220 300 270 0Z",
        BARK,
        shade="across",
    )
    grain = line(
        "M110 560q-10 160-14 280M196 580q-4 150 24 280M120 40q20 90 14 190M200 60q-14 80-14 150", "#6e4840", 5
    )
    s.draw("tree, tree trunk, bark, root", trunk, grain)
    s.draw("hollow, hole", oval(150, 740, 52, 66, "#6e4840"), oval(150, 744, 43, 57, drawings.GLOOM))
    s.put("owl", 150, 752, 84)
    s.put("lizard", 130, 872, 88, hue=-70)
    s.draw(
        "branch", line("M230 190Q440 120 760 128", BARK, 30), line("M2400 215Q2260 170 2090 196", BARK, 26)
    )


def _look_out(s: Scene) -> None:
    s.add(line("M226 660L420 535M80 640L20 535", DARK_WOOD, 16))
    s.draw(
        "tree house, hut, cabin",
        wall(50, 330, 320, 190, PALE_WOOD, "planks"),
        drawings.thatch(410, 105).at(210, 335),
    )
    s.draw("window", rect(76, 384, 112, 96, WOOD), rect(84, 392, 96, 80, drawings.GLOOM))
    s.put("girl-medium-light", 132, 436, 80, also="blonde")
    s.draw("doorway, door", rect(236, 372, 100, 148, drawings.GLOOM, 10))
    s.hang("red-paper-lantern", 286, 378, 72, cord=8)
    s.add(shade(70, 540, 165, 40, 0.4))
    s.draw("platform, plank, balcony, patio.n.01", rect(0, 516, 570, 26, WOOD, 6, "planks"))
    s.stand("telescope", 505, 518, 118, flip=True)
    figure(s, "boy-medium-dark", 405, 520, 160, top=YELLOW, legs="shorts", arms=(15, 85))
    s.add(ladder((300, 930), (320, 540), 50, PALE_WOOD), sign("LOOKOUT", 135, 574, 27))


def _canopy(s: Scene) -> None:
    s.add(
        drawings.vine((1180, 0), (1560, 0), 70),
        drawings.vine((18, 80), (22, 300)),
        drawings.vine((2370, 60), (2356, 470)),
        drawings.vine((790, 40), (796, 220)),
    )
    for colour, y, spots in (
        ("#1f8060", 20, (60, 330, 2120, 2360)),
        ("#37a562", -22, (170, 520, 780, 1020, 1730, 1960, 2270)),
    ):
        s.draw("treetop, leaf", *(foliage(x, y, 190, 100, colour) for x in spots))
    s.hang("sloth", 590, 116, 150)
    s.stand("parrot", 712, 122, 108, shadow=False)
    s.stand("nest-with-eggs", 395, 160, 88, shadow=False)
    s.stand("snake", 160, 234, 120, hue=-90, shadow=False, also="~python, ~boa/animals")
    s.add(drawings.toucan().at(2150, 182, 1.05))
    s.hang("spider-web", 2290, 200, 120, tint=(WHITE, 0.7))
    s.hang("spider", 2290, 290, 70, cord=36)
    s.fly("butterfly", 500, 310, 72, hue=200, turn=-20)


def undergrowth(s: Scene) -> None:
    s.add(flowers((1760, 1330, 2400, 1560), 14, (PINK, ORANGE, YELLOW), 1.3))
    s.put("tiger-face", 2290, 1372, 125)
    s.add(bush(2290, 1530, 250, "#2c9662", RED))
    s.add(
        drawings.plant("#1f8a62").at(2400, 1640, 1.2),
        drawings.fern().at(2140, 1620, 1.3),
        drawings.plant().at(1790, 1640, 0.9),
    )
    s.put("hibiscus", 2260, 1545, 105)
    s.put("lady-beetle", 2355, 1500, 76, turn=-25)
    s.put("bug", 1775, 1530, 76, hue=-100)
    s.draw(
        "log, moss",
        rect(1880, 1492, 240, 62, BARK, 26, "boards"),
        oval(1896, 1523, 22, 31, PALE_WOOD),
        oval(1896, 1523, 12, 19, DARK_WOOD),
        oval(2040, 1496, 62, 11, "#8fd45a"),
    )
    for x in (1950, 2018):
        s.stand("ant", x, 1496, 62, shadow=False)
    s.put("cupcake", 1984, 1418, 72, turn=-8)
    s.stand("snail", 2088, 1496, 70, shadow=False)
    s.stand("mushroom", 1930, 1592, 76)
    s.put("beetle", 2020, 1562, 68, turn=70, hue=90)
    s.add(
        drawings.plant("#1f8a62").at(0, 1650, 1.2),
        drawings.fern().at(200, 1640, 1.1),
        drawings.plant().at(900, 1660, 0.8),
    )
    s.put("rosette", 60, 1555, 84)
    s.fly("honeybee", 150, 1490, 66)
