"""The evening sky and the big rides."""

import math

from tools.boards.scene import Scene
from tools.boards.scenes.fairground import drawings
from trainer.boards.engine.paint import BLUE, BRIGHTS, GREEN, INK, NAVY, ORANGE, PINK, TEAL, YELLOW
from trainer.boards.engine.placement import scatter
from trainer.boards.engine.shapes import glow, group, line, path, rect
from trainer.boards.kit.buildings import sign
from trainer.boards.kit.nature import cloud, grass, land, sky
from trainer.boards.kit.town import balloons


def draw(s: Scene) -> None:
    _evening(s)
    _roller_coaster(s)
    _ground(s)
    _ferris_wheel(s)
    _circus(s)
    _haunted_house(s)


def _evening(s: Scene) -> None:
    s.draw("sunset, night", sky(780, ("#36388c", "#7558b8", "#e487b4", "#ffcb8e")))
    twinkle = path("M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9Z", "#fff8d8")
    s.add(
        group(
            twinkle.at(spot.x, spot.y, spot.size).named("star") for spot in scatter((10, 10, 2390, 300), 60)
        )
    )
    s.add(
        glow(90, 86, 150, 150, drawings.LAMPLIGHT, 0.4),
        cloud(1070, 370, 170, "#e2a4d0"),
        cloud(1730, 400, 170, "#e2a4d0"),
    )
    s.fly("crescent-moon", 86, 86, 110, also="crater.n.03")
    s.add(
        drawings.firework(1130, 130, 108, YELLOW),
        drawings.firework(1690, 130, 112, PINK),
        drawings.firework(1850, 230, 66, "#7ff0e0"),
    )
    s.fly("ringed-planet", 2320, 70, 92)
    s.fly("comet", 1480, 56, 70)
    s.fly("rocket", 1980, 96, 120)
    s.add(balloons((950, 226), 950, 120))
    s.hang("pig", 950, 216, 96, shadow=False, turn=-8)


def _roller_coaster(s: Scene) -> None:
    s.draw("hill", land([(0, 660), (400, 620), (900, 680), (1500, 640), (2400, 660)], "#8a6cb4", 800))
    s.add(drawings.roller_coaster(770), line("M1270 260Q1390 170 1500 270L1580 364", INK, 5))
    for rider, x, y, turn, colour in (
        ("girl-dark", 1288, 284, -42, YELLOW),
        ("old-woman-light", 1390, 242, 0, TEAL),
        ("tiger-face", 1486, 296, 40, BLUE),
        ("boy-medium-light", 1566, 384, 53, GREEN),
    ):
        lean = math.radians(turn)
        s.put(
            rider,
            x + 86 * math.sin(lean) - 8 * math.cos(lean),
            y - 86 * math.cos(lean) - 8 * math.sin(lean),
            68,
            turn=turn,
            shadow=False,
            also="passenger",
        )
        s.add(drawings.coaster_car(x, y, turn, colour))
    s.fly("womans-hat", 1330, 96, 64, turn=-30)


def _ground(s: Scene) -> None:
    s.draw(
        "grass, ground, fairground",
        land([(0, 750), (800, 735), (1600, 745), (2400, 735)], ("#3f7c80", "#4c9a7c")),
        grass((0, 780, 2400, 1590), 150, "#5aae84"),
    )
    way = path(
        "M1380 820H1780Q1800 856 1900 860H2400V930Q1900 930 1760 980Q1700 1090 1900 1130H2400V1240H1700"
        "Q1560 1400 1640 1600H760Q860 1380 700 1250H0V1130H600"
        "Q760 1040 660 930Q300 940 0 900V840H700Q1300 860 1380 820Z",
        ("#b98ca4", "#dcab9c", "#e9bf9e"),
    )
    confetti = (
        rect(-5, -2.5, 10, 5, BRIGHTS[n % 6], 1).at(spot.x, spot.y, turn=spot.turn)
        for n, spot in enumerate(scatter((700, 1150, 1700, 1590), 90, tilt=80))
    )
    s.draw(
        "path, sand",
        way.soft(3),
        group(confetti).named("confetti"),
        glow(1200, 1420, 520, 240, drawings.LAMPLIGHT, 0.55),
        glow(1700, 930, 280, 140, drawings.LAMPLIGHT, 0.7),
    )


def _ferris_wheel(s: Scene) -> None:
    s.add(drawings.ferris_wheel(460, 380, 322, 836))
    s.put("glowing-star", 460, 378, 78, shadow=False)
    riders = (
        "panda",
        "woman-curly-hair-medium",
        "frog",
        "old-man-dark",
        "koala",
        "child-light",
        "owl",
        "man-beard-medium",
        "fox",
        "unicorn",
    )
    for n, rider in enumerate(riders):
        x, y = 460 + 322 * math.sin(math.tau * n / 10), 380 - 322 * math.cos(math.tau * n / 10)
        s.add(drawings.cabin_roof(x, y, BRIGHTS[n % 5]))
        s.stand(rider, x, y + 98, 74, shadow=False)
        s.add(drawings.cabin(x, y, BRIGHTS[n % 5]))


def _circus(s: Scene) -> None:
    s.stand("giraffe", 1780, 606, 290, cut=0.5, flip=True, shadow=False)
    s.add(drawings.big_top(1700, 820), sign("LIONS TONIGHT", 1700, 596, 26, NAVY, drawings.LAMPLIGHT))
    s.stand("elephant", 1700, 822, 136)
    s.add(drawings.helter_skelter(930, 850))
    s.stand("hamster", 930, 526, 58, shadow=False)
    s.stand("otter", 920, 606, 60, shadow=False, turn=-14)
    s.add(drawings.fairy_lights((990, 450), (1420, 630), 70))


def _haunted_house(s: Scene) -> None:
    s.add(drawings.haunted_house(2206, 850))
    s.stand("man-vampire-light", 2110, 694, 92, shadow=False)
    s.put("skull", 2300, 646, 70)
    s.put("spider-web", 2266, 506, 80)
    s.hang("spider", 2330, 700, 56, 14)
    s.fly("ghost", 2206, 790, 104)
    s.fly("bat", 2190, 290, 110, tint=(ORANGE, 0.15))
    s.stand("cat", 2120, 472, 76, flip=True)
    s.stand("jack-o-lantern", 2082, 862, 72)
    s.stand("headstone", 2330, 862, 76, also="grave")
