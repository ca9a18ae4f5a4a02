"""The carousel, the bumper cars, the band and the performers."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.fairground import drawings
from trainer.boards.engine.paint import BLUE, GREEN, ORANGE, PURPLE, RED, STONE, TEAL, WHITE, YELLOW
from trainer.boards.engine.shapes import line, path, rect, shadow
from trainer.boards.kit.buildings import sign


def draw(s: Scene) -> None:
    _tickets(s)
    _carousel(s)
    _bumper_cars(s)
    _band(s)
    _performers(s)


def _tickets(s: Scene) -> None:
    s.draw(
        "ticket office, booth",
        shadow(100, 920, 160),
        rect(24, 752, 152, 168, PURPLE, 4, "stripes"),
        rect(46, 782, 108, 86, drawings.LAMPLIGHT, 14).named("window"),
        drawings.canopy(184, 54, YELLOW, count=5).at(100, 748),
    )
    s.stand("sloth", 100, 866, 82, shadow=False)
    s.add(sign("TICKETS", 100, 892, 20))
    s.place("queue", (190, 800, 650, 950))
    left, _ = figure(s, "boy-dark", 262, 950, 146, top=YELLOW, legs="shorts", arms=(100, 15))
    s.put("admission-tickets", left[0] - 12, left[1] - 10, 56, turn=-20)
    s.stand("turtle", 356, 934, 72)
    s.stand("snail", 436, 930, 56)
    s.stand("kangaroo", 580, 930, 130)


def _carousel(s: Scene) -> None:
    s.add(drawings.carousel_base(1130, 1090))
    s.stand("zebra", 900, 1050, 128, shadow=False)
    s.stand("swan", 1346, 1056, 116)
    s.stand("carousel-horse", 1054, 1086, 176, shadow=False, means="horse/animals, saddle.n.01, pole")
    s.stand("dragon", 1212, 1084, 146, shadow=False)
    s.draw("carousel", drawings.canopy(660, 140, "#e8589c", count=11).at(1130, 806))
    s.put("mirror-ball", 1130, 886, 62)


def _bumper_cars(s: Scene) -> None:
    rink = path("M-20 990H610L690 1176H-20Z", ("#6c78c0", "#94a4e0"), "grid")
    s.draw(
        "floor, bumper car track, grid",
        line("M-20 990H610L690 1176H-20", YELLOW, 18),
        rink,
        drawings.bulbs("M0 1182H690"),
    )
    for rider, x, y, colour, flip in (
        ("woman-red-hair-light", 120, 1090, GREEN, True),
        ("alien", 530, 1076, ORANGE, False),
        ("bear", 266, 1162, RED, True),
        ("girl-medium", 436, 1164, YELLOW, False),
    ):
        s.draw("sweater", rect(x + (-34 if flip else -14), y - 64, 48, 40, TEAL, 14))
        s.put(rider, x + (-10 if flip else 10), y - 88, 70)
        s.add(drawings.bumper_car(x, y, colour, flip))
    s.fly("sparkles", 352, 1092, 56, also="spark")


def _band(s: Scene) -> None:
    s.add(drawings.bandstand())
    worker(s, "woman-singer-dark", 2140, 1118, 190, bottom=WHITE)
    figure(s, "wolf", 2020, 1112, 170, top=RED, skin=STONE, arms=(-20, 60), also="guitarist, musician")
    s.put("guitar", 2034, 1036, 100, turn=18)
    s.stand("octopus", 2300, 1076, 116, also="drummer")
    s.stand("drum", 2262, 1126, 76)
    s.stand("long-drum", 2352, 1126, 76)
    s.put("maracas", 2366, 1010, 58)
    s.fly("musical-notes", 2222, 962, 56, tint=(YELLOW, 0.9))


def _performers(s: Scene) -> None:
    s.add(drawings.podium(1550, 990, BLUE))
    s.stand("seal", 1550, 946, 100)
    s.put("basketball", 1530, 846, 56)
    s.stand("woman-cartwheeling-medium", 1686, 980, 136, also="cartwheel.n.02")
    s.stand("man-lifting-weights-medium-dark", 1836, 1020, 164, also="T-shirt")
    s.add(drawings.high_striker(760, 1150))
    s.put("bell", 760, 830, 62)
    s.stand("mouse", 738, 1216, 62, flip=True)
    s.put("hammer", 790, 1166, 70, turn=70)
    s.add(drawings.unicycle(1560, 1220))
    s.stand("monkey", 1566, 1138, 92, shadow=False)
    worker(s, "man-juggling-light", 1700, 1196, 190, bottom=RED, also="brace.n.06, bowler hat")
    s.stand("poodle", 1840, 1170, 92)
    s.put("ribbon", 1816, 1072, 56)
