"""The road and its two pavements. All the traffic has stopped for a zebra."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.street import drawings
from trainer.boards.engine.paint import CREAM, DARK_WOOD, GREEN, INK, IRON, ORANGE, PURPLE, RED, TEAL, WHITE
from trainer.boards.engine.shapes import line, oval, path, rect
from trainer.boards.kit.buildings import lamp_post, puddle
from trainer.boards.kit.props import ladder, stool, table
from trainer.boards.kit.town import lead, litter_bin, parasol, pigeon, pole, pram, signpost


def draw(s: Scene) -> None:
    _road(s)
    _far_pavement(s)
    _rescue(s)
    _crossing(s)
    _bus(s)
    _cafe(s)
    _near_pavement(s)


def _road(s: Scene) -> None:
    s.draw(
        "road, street, asphalt, crossroads, lane",
        rect(0, 984, 2400, 256, ("#8581a8", "#74709a"), 0),
        line("M20 1112H900M1330 1112H2400", CREAM, 7, "60 50").named("line/signs, road marking"),
    )
    for outline in ("M0 902H965L925 976H0Z", "M1245 902H2400V976H1283Z"):
        s.draw("pavement", path(outline, "#b2a6bd").at(0, 12).named("kerb"), path(outline, "#e6d9d6", "grid"))
    bars = (
        path(f"M{985 - n * 9} {1000 + n * 40}h{240 + n * 18}l5 23h{-250 - n * 18}Z", WHITE) for n in range(6)
    )
    s.draw("zebra crossing, stripe", *bars)
    s.draw(
        "pavement",
        rect(0, 1238, 2400, 112, "#e6d9d6", 0, "grid"),
        rect(0, 1234, 2400, 10, "#c9bdcc", 0).named("kerb"),
    )
    s.add(puddle(1740, 1176, 120))


def _far_pavement(s: Scene) -> None:
    worker(s, "man-cook-light", 368, 950, 172, also="baker")
    s.put("baguette-bread", 70, 930, 70, turn=-20, tint=("#b8642c", 0.3))
    s.stand("dog", 130, 978, 96)
    figure(s, "man-beard-dark", 806, 958, 176, top=RED, arms=(10, -30), also="musician, saxophonist, busker")
    s.put("saxophone", 782, 884, 88)
    s.stand("top-hat", 704, 968, 58, turn=180)
    for x in (900, 1306):
        s.add(pole(x, 966, 170))
        s.put("vertical-traffic-light", x, 770, 104)
    s.add(pole(1590, 966, 40, RED, 22))
    s.stand("postbox", 1590, 940, 72, shadow=False)
    left, _ = figure(s, "girl-medium", 1690, 966, 140, top=GREEN, legs="dress", arms=(80, 20))
    s.put("love-letter", left[0] - 4, left[1] - 12, 56, turn=-14)
    s.stand("mouse", 1800, 948, 66)
    s.add(pole(2330, 920, 130))
    s.put("bus-stop", 2348, 780, 84)


def _rescue(s: Scene) -> None:
    """The cat does not want to be rescued."""
    s.add(ladder((470, 980), (446, 430), 46, "#d9dcef"))
    worker(s, "woman-firefighter-medium-light", 452, 600, 156, bottom=RED)
    s.stand("fire-engine", 540, 1106, 232)
    s.stand("woman-biking-dark", 290, 1100, 150)
    s.stand("motorcycle", 96, 1100, 132)
    s.stand("rabbit", 116, 1050, 66, shadow=False)


def _crossing(s: Scene) -> None:
    s.place("traffic jam", (1340, 930, 2400, 1226))
    s.stand("ambulance", 1440, 1098, 200)
    s.stand("delivery-truck", 1700, 1126, 164)
    s.stand("zebra", 1130, 1100, 176)
    worker(s, "man-police-officer-medium-dark", 968, 1130, 180)
    s.put("stop-sign", 922, 1048, 56, also="stop sign")
    s.stand("taxi", 790, 1226, 216, flip=True)
    s.stand("luggage", 750, 1086, 64, turn=90, shadow=False)
    s.stand("goose", 1062, 1222, 104)
    for x in (1140, 1196, 1250):
        s.stand("baby-chick", x, 1222, 56, also="duckling")
    s.stand("sport-utility-vehicle", 410, 1230, 176, flip=True)


def _bus(s: Scene) -> None:
    s.stand("giraffe", 2120, 922, 330, cut=0.57, flip=True, shadow=False)
    s.add(drawings.double_decker(1842, 1226))
    upstairs = ("old-man-dark", "koala", "woman-red-hair-light", "frog", "child-medium")
    downstairs = ("pig-face", "boy-light", "man-wearing-turban-medium", "woman-medium-dark")
    for top, riders in ((934, upstairs), (1060, downstairs)):
        for n, rider in enumerate(riders):
            s.stand(rider, 1906 + n * 104, top + 80, 72, shadow=False, also="passenger")
    s.put(
        "woman-pilot-medium-dark",
        2322,
        1104,
        72,
        means="bus driver, woman, cap/clothes, peaked cap, uniform",
        shadow=False,
    )


def _cafe(s: Scene) -> None:
    s.add(parasol(150, 1330, 168, 230, TEAL), stool(44, 1338, 48).unnamed(), stool(258, 1338, 48).unnamed())
    figure(
        s,
        "woman-curly-hair-medium-dark",
        44,
        1292,
        156,
        top=ORANGE,
        also="stool",
        sitting=True,
        arms=(15, 70),
    )
    figure(
        s,
        "bear",
        258,
        1292,
        160,
        top=WHITE,
        pattern="dots",
        bottom=RED,
        skin=DARK_WOOD,
        sitting=True,
        arms=(60, 15),
    )
    s.add(table(150, 1346, 140, 62, cloth=RED).named("café, ~restaurant"))
    s.stand("teapot", 122, 1286, 58)
    s.stand("pancakes", 180, 1288, 58)


def _near_pavement(s: Scene) -> None:
    s.add(drawings.hydrant(356, 1322), lamp_post(668, 1280, 270, "#3d4a7a"))
    s.stand("poodle", 462, 1340, 92)
    left, right = figure(
        s, "old-woman-medium", 574, 1340, 178, top=PURPLE, legs="dress", pattern="dots", arms=(50, 25)
    )
    s.add(lead(left, (450, 1290)))
    s.hang("handbag", right[0] + 8, right[1] - 4, 56)
    s.put("skateboard", 750, 1322, 100, turn=45)
    s.stand("turtle", 750, 1314, 80, shadow=False, flip=True, also="skateboarding")
    s.stand("snail", 852, 1300, 58, flip=True)
    s.stand("man-in-manual-wheelchair-medium", 970, 1342, 156, flip=True)
    s.add(pigeon(1110, 1322, True), pigeon(1240, 1336), pigeon(1190, 1290))
    s.put("pizza", 1172, 1320, 60, turn=70)
    s.add(signpost(1352, 1300, 180, "ZOO, BEACH"))
    s.put("baby-medium-light", 1560, 1240, 62)
    s.add(pram(1564, 1340))
    figure(
        s,
        "man-red-hair-light",
        1456,
        1342,
        180,
        top=GREEN,
        arms=(15, 60),
        stride=6,
        also="father, pedestrian",
    )
    s.hang("balloon", 1630, 1140, 104)
    s.draw("manhole, hole", oval(1740, 1324, 74, 22, IRON), oval(1740, 1324, 60, 15, INK))
    s.stand("man-mechanic-medium", 1740, 1332, 106, shadow=False, also="plumber")
    s.stand("construction", 1876, 1306, 92)
    s.add(drawings.cone(1836, 1344))
    s.put("banana", 1976, 1320, 56, turn=50, also="banana peel")
    left, _ = figure(
        s,
        "woman-blonde-hair-light",
        2076,
        1340,
        176,
        top=TEAL,
        legs="skirt",
        arms=(100, 20),
        stride=8,
        also="pedestrian",
    )
    s.put("mobile-phone", left[0] - 6, left[1] - 16, 56, turn=-12)
    s.stand("kick-scooter", 2200, 1336, 100)
    s.put("broom", 2372, 1290, 104, turn=-48)
    s.stand("raccoon", 2310, 1268, 70, shadow=False)
    s.add(litter_bin(2310, 1344))
