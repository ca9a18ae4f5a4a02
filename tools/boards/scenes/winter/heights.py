"""The evening sky, the mountains, the railway and the ski slope."""

from tools.boards.scene import Scene
from tools.boards.scenes.winter import drawings
from tools.boards.scenes.winter.drawings import villager
from trainer.boards.engine.paint import BLUE, CREAM, INK, IRON, ORANGE, RED, WHITE, YELLOW
from trainer.boards.engine.placement import scatter
from trainer.boards.engine.shapes import disc, glow, group, line, path, rect
from trainer.boards.kit.buildings import sign
from trainer.boards.kit.nature import fir, land, mountain, sky

DUSK = "#8f8fd8"


def draw(s: Scene) -> None:
    _sky(s)
    _sleigh(s)
    _railway(s)
    _slope(s)


def _sky(s: Scene) -> None:
    s.add(sky(720, ("#23286e", "#47459e", "#b673b8", "#ffb994", "#ffdcaa")).named("dusk, night, evening"))
    s.draw(
        "star.n.03", *(disc(p.x, p.y, p.size, CREAM, "flat") for p in scatter((0, 0, 2400, 300), 110, 2.6))
    )
    ribbon = (
        "M1120 210C1280 30 1420 55 1580 115S1900 150 2070 50C1920 195 1740 210 1570 150S1290 80 1120 210Z"
    )
    rays = (
        path(ribbon, colour).at(0, -n * 20).faded(0.7 - n * 0.13)
        for n, colour in enumerate(("#7dffc4", "#55e8c0", "#4fc4e0", "#b88cf5"))
    )
    s.draw("aurora.n.02", group(rays).blurred(9))
    s.add(glow(170, 140, 240, 240, "#fff0c0", 0.5))
    s.fly("crescent-moon", 165, 135, 160)
    s.fly("comet", 1250, 75, 95)
    s.fly("ringed-planet", 2130, 70, 88)
    s.fly("glowing-star", 400, 60, 66)
    s.fly("flying-saucer", 1610, 240, 100, turn=-10)
    for x, y, size in ((350, 200, 72), (1260, 270, 64), (2330, 50, 60)):
        s.fly("snowflake", x, y, size, tint=(WHITE, 0.6))
    for x, width, height in (
        (90, 800, 370),
        (1000, 700, 330),
        (620, 760, 370),
        (1800, 900, 480),
        (1420, 760, 400),
    ):
        s.add(mountain(x, 670, width, height, "#7f7cc8"))


def _sleigh(s: Scene) -> None:
    s.draw("sack", path("M1000 150Q960 84 1004 70L996 48H1034L1026 70Q1074 90 1040 150Z", "#c99866").soft(4))
    s.add(rect(900, 126, 70, 60, RED, 20))
    s.fly("santa-claus-light", 934, 102, 84)
    s.add(drawings.sleigh().at(945, 228, 1.15, turn=5))
    s.draw("reins", line("M905 150Q780 180 730 140Q640 170 560 128", YELLOW, 3))
    for x, y in ((750, 140), (580, 122)):
        s.fly("deer", x, y, 135, turn=12, also="reindeer")
    s.fly("wrapped-gift", 985, 285, 62, turn=30)


def _railway(s: Scene) -> None:
    s.add(drawings.viaduct(380, 1300, 470))
    s.draw(
        "steam, smoke",
        group(disc(615 + n * 34, 348 - n * 9, 13 + n * 3, drawings.SNOW) for n in range(5)).faded(0.9),
    )
    s.stand("locomotive", 640, 468, 118, shadow=False, also="train")
    for x in (762, 880):
        s.stand("railway-car", x, 468, 114, shadow=False)


def _slope(s: Scene) -> None:
    s.stand("castle", 2270, 330, 185, tint=(DUSK, 0.2), shadow=False)
    hill = land(
        [(1100, 760), (1400, 590), (1750, 450), (2080, 340), (2400, 300)], ("#f3e4f7", "#c3c8f2"), 1000
    )
    s.draw("hill, slope, ski slope, snow, ski resort, slalom", hill)
    tracks = line("M2150 390Q1900 440 1990 510T1720 590T1560 690", "#a9b0e6", 4)
    s.draw("ski track", tracks, tracks.at(8, 10))
    s.draw("pylon, pole", line("M1335 640V432M1305 440l60-18M2372 330V110M2342 120l60-18", IRON, 10))
    s.draw("cable.n.02, ski lift", line("M1190 476L2400 102", INK, 4))
    s.hang("mountain-cableway", 1590, 336, 130, shadow=False)
    s.hang("aerial-tramway", 1990, 212, 115, shadow=False, hue=150)
    s.put("moose", 2285, 452, 120)
    s.put("wolf", 1532, 572, 80, turn=14)
    s.add(
        *(
            fir(x, y, high, "#2b7f7c", snowy=True)
            for x, y, high in (
                (2385, 520, 200),
                (2350, 630, 200),
                (2275, 640, 120),
                (1420, 610, 110),
                (1490, 640, 150),
            )
        )
    )
    s.place("forest", (2220, 320, 2400, 640))
    s.add(drawings.yeti().at(2140, 590, 0.95))
    s.put("soft-ice-cream", 2060, 420, 76, turn=-10)
    s.stand("skier", 1900, 545, 135, flip=True)
    s.add(drawings.snowboard().at(1700, 642))
    villager(
        s,
        "boy-medium-dark",
        1700,
        636,
        125,
        BLUE,
        top=ORANGE,
        arms=(115, 70),
        stride=16,
        also="snowboarder, snowboarding",
    )
    s.stand("triangular-flag", 1800, 530, 66)
    s.stand("triangular-flag", 2040, 560, 66, hue=220)
    s.stand("mammoth", 1875, 725, 135, also="ice cube")
    s.draw(
        "ice.n.01, block.n.01",
        rect(1790, 582, 172, 150, "#a8ecff", 16).faded(0.42),
        line("M1806 716V598H1946M1904 620l36 40", WHITE, 5).faded(0.8),
    )
    s.add(sign("BEACH 800 KM", 1660, 712, 21, post=70).named("number"))
