"""The sky, the garden, the earth, and the shell that holds the rooms."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.house.drawings import box_room
from trainer.boards.engine.paint import CREAM, DARK_WOOD, RED, WHITE, WOOD, YELLOW
from trainer.boards.engine.placement import scatter
from trainer.boards.engine.shapes import disc, glow, group, line, path, rect
from trainer.boards.kit.buildings import chimney, fence, sign
from trainer.boards.kit.furniture import pendant
from trainer.boards.kit.nature import bush, cloud, flowers, foliage, land, pebbles, sky
from trainer.boards.kit.props import shelf
from trainer.boards.kit.town import litter_bin


def draw(s: Scene) -> None:
    for story in (_evening, _earth, _tree, _shell, _garage):
        story(s)


def _evening(s: Scene) -> None:
    s.add(sky(1200, ("#2f3487", "#6d5cb8", "#e592b0", "#ffd39a")))
    s.add(
        group(disc(spot.x, spot.y, spot.size, CREAM, "flat") for spot in scatter((10, 10, 2390, 420), 90, 3))
    )
    s.add(
        glow(170, 130, 190, 190, "#fff3b8", 0.45),
        cloud(2320, 540, 190, "#f6c6dc"),
        cloud(330, 250, 170, "#b9a6e6"),
    )
    s.fly("crescent-moon", 160, 125, 150)
    for x, y, size in ((370, 70, 58), (50, 270, 40), (2340, 70, 46), (2160, 110, 40)):
        s.fly("star", x, y, size)
    s.fly("helicopter", 2280, 330, 150, turn=-8)
    s.fly("bat", 2130, 480, 96)
    s.draw(
        "hill, night, sunset, landscape.n.01",
        land(((0, 900), (400, 860), (1900, 720), (2200, 680), (2400, 720)), ("#7b86c9", "#62a98c"), 1200),
    )
    s.stand("houses", 2290, 712, 130, tint=("#8a78c4", 0.3), also="village")
    s.stand("evergreen-tree", 2150, 700, 100, tint=("#8a78c4", 0.3))


def _earth(s: Scene) -> None:
    s.draw("soil, ground", rect(0, 1194, 2400, 406, ("#8a5a48", "#553648"), 0))
    s.add(pebbles((10, 1240, 280, 1590), 14, "#a98a86"), pebbles((2030, 1240, 2390, 1590), 16, "#a98a86"))
    s.draw(
        "root",
        line(
            "M110 1200q-10 60-70 90M120 1200q10 70-14 130M130 1200q40 50 110 60M190 1248l20 50", "#c49a6c", 11
        ),
    )
    s.put("worm", 200, 1360, 70)
    s.put("bone", 70, 1420, 84, turn=20)
    s.put("amphora", 190, 1510, 110, turn=-50)
    s.put("coin", 92, 1544, 56)
    s.draw(
        "burrow, tunnel, cave",
        path(
            "M2070 1480Q2040 1480 2044 1430Q2056 1316 2200 1316"
            "Q2300 1320 2400 1260V1330Q2350 1360 2356 1440Q2358 1480 2330 1480Z",
            ("#c9935f", "#f3cf94"),
        ),
    )
    s.add(pendant(2160, 1318, 14, RED))
    s.stand("rabbit", 2256, 1476, 116, tint=("#8a6a5a", 0.3))

    s.stand("carrot", 2120, 1476, 80, turn=30)
    s.put("old-key", 2130, 1548, 64, turn=40)
    s.put("spiral-shell", 2300, 1546, 60)
    s.draw("grass, lawn, garden", rect(0, 1130, 2400, 80, ("#56ad6e", "#78c96e"), 0))


def _tree(s: Scene) -> None:
    s.add(fence((0, 1140), (300, 1140), 90, WHITE, "pickets").named("picket fence"))
    trunk = path("M20 1170Q56 1100 50 700H110Q104 1100 140 1170Z", DARK_WOOD, shade="across") + line(
        "M90 830Q170 790 280 796", DARK_WOOD, 22
    ).named("branch")
    s.draw("tree", trunk, foliage(110, 570, 200, 210, "#3fa66f").named("leaf"))
    s.stand("nest-with-eggs", 80, 540, 84)
    s.stand("owl", 200, 660, 96)
    s.stand("chipmunk", 216, 790, 78)
    s.draw(
        "swing/toys",
        line("M160 800V1070M256 796V1070", "#f0d6a0", 5).named("rope"),
        rect(146, 1064, 124, 14, RED),
    )
    figure(
        s,
        "girl-medium",
        208,
        1064,
        180,
        top=YELLOW,
        legs="dress",
        sitting=True,
        arms=(40, 40),
        also="daughter",
    )
    s.add(bush(30, 1186, 110), flowers((150, 1160, 290, 1200), 7, size=1.3))
    s.stand("hedgehog", 120, 1204, 76, flip=True)


def _shell(s: Scene) -> None:
    """Santa Claus has come early, and is stuck."""
    s.put("santa-claus-light", 1950, 122, 96, turn=10)
    s.add(chimney(0, 0, 110, smoke=False).at(1950, 376, 1.8))
    s.stand("sled", 1720, 90, 96, also="sleigh, Christmas")
    s.stand("wrapped-gift", 1730, 58, 56, shadow=False)
    s.stand("deer", 1600, 90, 88, also="reindeer")
    tiles = path("M238 458L498 88H1802L2062 458Z", "#d9544f", "tiles").raised(6).named("roof, roof tile")
    s.draw(
        "house, building",
        rect(300, 440, 1700, 1160, "#f7e8d0", 0),
        rect(300, 1196, 1700, 404, "#9c93ae", 0, "stones"),
        tiles,
        rect(300, 440, 1700, 18, "#f7e8d0", 0).named("ceiling"),
    )
    s.stand("black-cat", 760, 92, 84, flip=True, tint=("#e8e0ff", 0.3))
    s.stand("dove", 900, 92, 64)
    s.stand("satellite-antenna", 1200, 94, 84)


def _garage(s: Scene) -> None:
    s.draw("", rect(2000, 820, 390, 376, "#f7e8d0", 0))
    s.add(box_room((2000, 846, 2374, 1194), "garage", "#e0b8a0", "bricks", "#aaa4bb", "grid"))
    s.draw("roof", path("M2000 750L2400 800V850H2000Z", "#d9544f", "tiles").raised(5))
    s.add(sign("BEWARE OF THE TIGER", 2196, 846, 24, YELLOW))
    s.hang("bicycle", 2104, 880, 136, 6)
    s.add(shelf(2284, 980, 140, WOOD))
    s.stand("toolbox", 2256, 980, 70)
    s.stand("flashlight", 2322, 980, 58)
    s.stand("automobile", 2160, 1186, 250, flip=True)
    s.put("raccoon", 2342, 1098, 72, turn=10)
    s.add(litter_bin(2342, 1202))
