"""Under the street: the subway station, the sewer, and what lies buried."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.street import drawings
from trainer.boards.engine.paint import GLASS, NAVY, RED, STONE, TEAL, WHITE, YELLOW
from trainer.boards.engine.shapes import glow, line, rect
from trainer.boards.kit.buildings import shade, sign, steps
from trainer.boards.kit.nature import pebbles, ripples
from trainer.boards.kit.props import bench, ladder


def draw(s: Scene) -> None:
    s.draw(
        "soil, ground",
        rect(0, 1350, 2400, 250, ("#8d6250", "#654540"), 0),
        pebbles((1400, 1370, 2400, 1590), 60, "#a98670", 7),
        rect(0, 1348, 2400, 14, "#a79bb4", 0),
    )
    _station(s)
    _sewer(s)
    s.put("amphora", 2246, 1426, 84, turn=30)
    s.put("bone", 2340, 1410, 66)
    s.put("crown", 2330, 1540, 70, also="treasure", turn=-16)
    s.put("coin", 2232, 1552, 56)
    s.put("worm", 1452, 1440, 58)
    s.put("old-key", 1452, 1545, 60)


def _station(s: Scene) -> None:
    s.draw(
        "station, wall, tile",
        rect(-40, 1378, 1440, 260, "#bfe6df", 40, "grid"),
        shade(0, 1378, 1370, 40),
        rect(0, 1470, 1400, 12, TEAL, 0),
    )
    s.draw(
        "tunnel",
        rect(-60, 1386, 720, 260, ("#3a3058", "#554a78"), 70),
        rect(0, 1580, 660, 8, STONE, 0).named("railway"),
    )
    s.add(drawings.subway_train())
    for n, rider in enumerate(("fox", "woman-student-medium-dark", "alien", "man-detective-light")):
        s.stand(rider, 60 + n * 116, 1504, 74, shadow=False, also="commuter")
    s.draw("platform", rect(650, 1566, 750, 34, "#d8cdd8", 0), rect(650, 1590, 750, 7, YELLOW, 0))
    s.add(sign("OPERA", 1010, 1412, 26, NAVY, WHITE), bench(950, 1584, 220))
    worker(s, "woman-astronaut-light", 730, 1586, 172, bottom="#dcd6ea")
    s.stand("briefcase", 796, 1586, 56)
    figure(s, "old-man-light", 904, 1532, 146, top=RED, sitting=True, arms=(-20, -20))
    s.put("newspaper", 904, 1518, 58)
    s.stand("backpack", 1000, 1532, 62)
    s.put("world-map", 1140, 1436, 84)
    s.stand("penguin", 1126, 1586, 88)
    s.put("ticket", 1186, 1540, 56, turn=-20)
    s.add(
        steps(1230, 1586, 5, 34, 34, STONE).named("exit"),
        sign("EXIT", 1270, 1420, 24, "#2f9c74", WHITE).named("exit sign"),
    )
    s.put("fire-extinguisher", 1366, 1536, 62)


def _sewer(s: Scene) -> None:
    s.draw(
        "sewer, tunnel, brick",
        rect(1696, 1360, 88, 60, "#7f9c98", 0),
        rect(1500, 1392, 660, 300, "#9db5ad", 90, "bricks"),
        glow(1740, 1440, 260, 130, "#fff3b0", 0.6),
    )
    s.add(ladder((1740, 1550), (1740, 1366), 44, "#d9dcef"))
    s.draw("pipe.n.02", line("M2180 1470H2090v22", "#c77d55", 30), line("M2090 1506v50", GLASS, 16))
    s.draw(
        "water", rect(1500, 1548, 660, 52, ("#6cc9c0", "#3d9ba6"), 0), ripples((1510, 1560, 2120, 1594), 12)
    )
    s.afloat("canoe", 1604, 1584, 150, cut=0.22, also="oar")
    s.stand("rat", 1580, 1556, 66, shadow=False)
    s.add(drawings.crocodile(1906, 1580))
    s.afloat("ring-buoy", 2116, 1594, 64, cut=0.2)
    s.hang("light-bulb", 1640, 1394, 56, 6, turn=180)
    s.put("spider-web", 2072, 1426, 62)
    s.hang("spider", 1996, 1394, 56, 36)
