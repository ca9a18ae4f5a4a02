"""The sky, the open water and the beach."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.harbour import drawings, wildlife
from trainer.boards.engine.paint import PURPLE, RED, SAND, WHITE
from trainer.boards.engine.shapes import blob, glow, line, path, rect
from trainer.boards.kit.buildings import sign
from trainer.boards.kit.nature import boulder, bush, cloud, land, pebbles, ripples, sky
from trainer.boards.kit.props import rug

HORIZON = 400
HAZE = ("#ffe6cf", 0.18)


def draw(s: Scene) -> None:
    _sky(s)
    _open_sea(s)
    _beach(s)


def _sky(s: Scene) -> None:
    s.add(sky(HORIZON + 5, ("#79bdf2", "#c5e2f5", "#ffe2bd")), glow(1760, 330, 420, 280, "#fff3b8", 0.9))
    s.fly("sun", 1790, 255, 135, also="sunset")
    warm = "#fff6f0"
    s.add(
        cloud(220, 110, 240, warm),
        cloud(620, 150, 170, warm),
        cloud(1420, 300, 170, warm),
        cloud(1880, 320, 170, warm),
        cloud(2370, 130, 170, warm),
    )
    s.fly("airplane", 1400, 70, 125, flip=True, turn=-38)
    s.draw("banner", line("M1460 72l50-22m-50 22l50 26", "#7b6478", 2))
    s.add(sign("HAPPY HOLIDAYS", 1655, 74, 26, WHITE, RED))
    s.fly("parachute", 2000, 205, 150, turn=10)
    s.fly("helicopter", 800, 70, 110, flip=True)
    gull = wildlife.flying_gull()
    s.add(gull.at(440, 90, 0.9, flip=True), gull.at(1560, 220, 0.9), gull.at(1655, 180, 0.7, turn=12))


def _open_sea(s: Scene) -> None:
    s.stand("volcano", 1015, HORIZON + 8, 135, tint=HAZE, shadow=False)
    s.draw(
        "sea, water, horizon, bay",
        rect(0, HORIZON, 2400, 440, ("#8fd3ee", "#45b4e4", "#2fa6dc"), 0),
        glow(1790, 430, 240, 60, "#fff3c8", 0.8),
    )
    s.add(ripples((900, 420, 2100, 780), 70).named("wave"))
    s.afloat("desert-island", 1735, 428, 120, cut=0.1)
    s.afloat("ship", 2010, 432, 125, cut=0.22, tint=HAZE)
    s.afloat("speedboat", 1370, 462, 125, cut=0.34)
    s.afloat("man-rowing-boat-medium", 1040, 545, 150, cut=0.22)
    s.afloat("sailboat", 1880, 480, 135, cut=0.25)
    s.afloat("dragon", 1775, 562, 120, cut=0.2, also="sea monster")

    s.afloat("woman-surfing-dark", 1822, 722, 165, cut=0.04)
    s.add(drawings.buoy().at(1915, 590, 0.95))
    s.afloat("man-swimming-light", 1880, 792, 88, cut=0.3)


def _beach(s: Scene) -> None:
    cliff = path("M2000 520L2022 440L2046 400L2080 385H2400V600H2040Z", "#c9a59a") + line(
        "M2070 415l-12 50M2130 420l14 24-8 30M2220 418l-10 44M2290 414l12 40", "#a9848a", 5
    )
    s.draw(
        "cliff, headland",
        cliff,
        land([(2055, 405), (2110, 368), (2260, 355), (2400, 345)], "#7cc96a", 410).named("grass, hill"),
    )
    s.add(drawings.lighthouse().at(2190, 388, 0.98), bush(2100, 400, 70))
    s.stand("goat", 2335, 372, 92)
    shore = blob([(1980, 560), (2060, 480), (2500, 440), (2500, 900), (1900, 880), (2030, 690)], SAND)
    s.draw(
        "beach, sand, summer",
        blob([(1955, 560), (2050, 474), (2500, 440), (2500, 900), (1870, 880), (2005, 690)], WHITE).faded(
            0.7
        ),
        shore,
    )
    s.add(pebbles((2060, 560, 2400, 790), 24, "#e0b878", 4), boulder(2030, 545, 110, "#b79aa0"))
    s.stand("seal", 2030, 500, 88)
    s.stand("palm-tree", 2356, 600, 205)
    s.put("lizard", 2350, 530, 72, turn=20)
    s.stand("coconut", 2318, 612, 58)

    # A snowman on his summer holiday.
    s.add(
        rug(2200, 650, 210, 56, PURPLE, "stripes", "beach towel"),
        drawings.parasol().at(2165, 630, 0.9, turn=3),
    )
    s.stand("snowman-without-snow", 2215, 655, 135)
    s.put("sunglasses", 2214, 566, 56)
    s.stand("tropical-drink", 2290, 690, 72)
    s.stand("radio", 2110, 668, 62)
    s.stand("thong-sandal", 2068, 718, 62, turn=75)
    hand, _ = figure(
        s, "girl-medium-dark", 2352, 796, 150, top=RED, legs="dress", arms=(60, 20), pattern="dots"
    )
    s.put("soft-ice-cream", hand[0] - 8, hand[1] + 2, 64, tint=("#ff8db5", 0.25))
    s.add(drawings.sandcastle().at(2205, 790))
    s.stand("bucket", 2118, 790, 60, hue=150)
    s.stand("volleyball", 2035, 792, 60, also="beach ball")
