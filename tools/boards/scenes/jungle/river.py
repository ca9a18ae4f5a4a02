"""The waterfall, the river, and everyone who is in it or on it."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.jungle import drawings
from trainer.boards.engine.paint import DARK_WOOD, GREEN, PINK, RED, WHITE, WOOD, darker
from trainer.boards.engine.placement import scatter
from trainer.boards.engine.shapes import disc, glow, group, line, oval, path, rect
from trainer.boards.kit.buildings import sign
from trainer.boards.kit.nature import boulder, foliage, reeds, ripples
from trainer.boards.kit.props import rope

ROCK = "#a08f9e"
COURSE = (
    "M960 790H1400Q1480 850 1440 930Q1420 1060 1600 1140"
    "Q1740 1230 1710 1380Q1700 1500 1780 1610H900Q1060 1450 1080 1300Q1090 1150 980 1040Q800 880 960 790Z"
)


def water(s: Scene) -> None:
    cliff = path("M860 830L880 640L905 600L900 470L1080 440H1290L1450 455L1470 590L1510 650L1520 830Z", ROCK)
    ledges = line(
        "M905 600l90 12l60-16M884 700l70 14l90-10M960 480l10 120M1000 612l-8 94M1310 560l80 14l76-6"
        "M1400 574l8 100M1320 690l90-14l96 10",
        darker(ROCK, 0.3),
        5,
    )
    s.draw(
        "cliff, rock.n.01", cliff.soft(10), ledges, *(foliage(x, 452, 95, 30, "#6cc060") for x in (985, 1375))
    )
    s.draw("riverbank, shore, sand", line(COURSE, "#e6d197", 44).clipped(rect(0, 810, 2400, 800, WHITE)))
    river = path(COURSE, ("#8fe6e6", "#45bfd4", "#2a93c4"))
    s.draw("river, stream, ~pond, water, wave", river, ripples((880, 840, 1760, 1600), 60).clipped(river))
    streaks = "".join(f"M{1102 + n * 24} {462 + n * 37 % 60}L{1084 + n * 29} 800" for n in range(8))
    s.draw(
        "waterfall",
        path("M1080 440Q1185 424 1290 440Q1312 600 1314 820H1056Q1058 600 1080 440Z", ("#5cc8e8", "#c9f5fa")),
        line(streaks, WHITE, 6, "70 36 24 30").faded(0.7),
    )
    bands = ("#ff6b6b", "#ffb347", "#ffe866", "#6fdc7a", "#5ab0ff", "#a682f0")
    s.draw(
        "rainbow",
        group(
            line(f"M{1000 + n * 10} 800a{185 - n * 10} {175 - n * 10} 0 0 1 {370 - n * 20} 0", colour, 10)
            for n, colour in enumerate(bands)
        ).faded(0.6),
    )
    s.draw(
        "foam, splash, mist",
        glow(1185, 800, 260, 80, WHITE, 0.8),
        group(disc(p.x, p.y, p.size, (WHITE, "#d9f4fc")) for p in scatter((1040, 795, 1330, 835), 22, 24)),
    )
    s.stand("man-in-lotus-position-medium", 1010, 452, 105)
    s.stand("goat", 1385, 446, 98)
    s.afloat("duck", 1200, 444, 72)
    s.draw("cave", path("M1350 800Q1340 690 1410 690Q1476 700 1470 800Z", drawings.GLOOM))
    s.put("eyes", 1410, 750, 62)
    s.add(rope((1356, 474), (1356, 690), 0, 5))
    figure(
        s,
        "woman-light",
        1392,
        660,
        135,
        top=RED,
        legs="shorts",
        arms=(140, 110),
        stride=16,
        also="climber, climbing",
    )


def traffic(s: Scene) -> None:
    _pool(s)
    _raft(s)
    _shallows(s)


def _pool(s: Scene) -> None:
    s.afloat("flamingo", 965, 930, 140, flip=True)
    s.stand("umbrella", 1335, 908, 105, turn=14, shadow=False, hue=60)
    s.afloat("hippopotamus", 1310, 976, 185, cut=0.25)
    s.afloat("dolphin", 1120, 950, 115, hue=115, tint=(WHITE, 0.35), cut=0.2)
    s.afloat("otter", 1095, 1065, 95, cut=0.2)


def _raft(s: Scene) -> None:
    s.add(drawings.raft().at(1370, 1225, 1.15))
    s.stand("luggage", 1480, 1205, 100)
    left, _ = figure(
        s,
        "woman-dark",
        1285,
        1212,
        195,
        top=PINK,
        bottom="#b89a5e",
        legs="shorts",
        arms=(70, 15),
        also="explorer",
    )
    s.add(drawings.sun_helmet().at(1285, 1034, 0.95))
    s.draw(
        "paddle, oar",
        line(f"M{left[0] + 12} {left[1] - 60}L1186 1220", DARK_WOOD, 8),
        oval(0, 0, 15, 36, WOOD).at(1180, 1245, turn=12),
    )
    s.stand("penguin", 1385, 1222, 105)
    s.add(sign("ICEBERG?", 1405, 1085, 22), line("M1428 1108v66", WOOD, 7))
    s.afloat("ring-buoy", 1590, 1275, 84, cut=0.25)


def _shallows(s: Scene) -> None:
    s.draw(
        "jetty, pier, plank",
        *(rect(x, 1380, 16, 66, DARK_WOOD) for x in (1075, 1190)),
        path("M960 1340H1195L1222 1390H950Z", WOOD, "planks"),
        rect(950, 1388, 272, 13, darker(WOOD)),
    )
    _, (x, y) = figure(
        s,
        "old-man-medium",
        1140,
        1372,
        195,
        top=GREEN,
        arms=(15, 70),
        sitting=True,
        also="fisherman, fishing",
    )
    s.draw(
        "fishing rod, fishing line",
        line(f"M{x - 14} {y + 8}Q1240 1262 1290 1276", DARK_WOOD, 6),
        line("M1290 1276v44", WHITE, 2.5),
    )
    s.hang("pizza", 1290, 1308, 66, also="bait")
    s.stand("canned-food", 1050, 1378, 62)
    s.add(drawings.crocodile().at(1440, 1410, 0.95))
    s.stand("crab", 1660, 1200, 74)
    s.swim("tropical-fish", 1300, 1476, 82, flip=True, hue=170)
    for x, y in ((1310, 1562), (1400, 1510), (1440, 1566)):
        s.swim("fish", x, y, 66, hue=150, also="goldfish, ~piranha")
    s.afloat("canoe", 1110, 1570, 220, cut=0.31)
    s.add(boulder(1650, 1385, 110))
    s.stand("turtle", 1650, 1338, 95)
    s.add(drawings.lily_pad().at(1625, 1570, 1.6), drawings.lily_pad().at(1520, 1490), reeds(1725, 1470, 130))
    s.stand("lotus", 1520, 1498, 70, shadow=False)
    s.add(drawings.frog_body().at(1622, 1572))
    s.put("frog", 1622, 1486, 92)
    s.fly("mosquito", 1120, 1150, 76, flip=True)
