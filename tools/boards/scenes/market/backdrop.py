"""The hill town, the bay, the arcade and the farmers' corner."""

from tools.boards.people import figure, worker
from tools.boards.scene import Scene
from tools.boards.scenes.market import drawings
from trainer.boards.engine.paint import (
    BLUE,
    CREAM,
    DARK_WOOD,
    PINK,
    RED,
    SHADOW,
    STRAW,
    WHITE,
    YELLOW,
    lighter,
)
from trainer.boards.engine.shapes import blob, glow, group, line, oval, rect
from trainer.boards.kit.buildings import bunting, fence, shade, sign
from trainer.boards.kit.nature import cloud, land, ripples, sky
from trainer.boards.kit.props import barrel, shelf
from trainer.boards.kit.town import easel, parasol, pigeon

_SHOPS = (
    ("BUTCHER", "#fbe0da", "butcher's"),
    ("DAIRY", "#a8d8f0", "dairy.x.01"),
    ("BREAD", "#b7dcc0", "bakery"),
    ("HATS", "#e0cdf5", "clothes shop, hat shop"),
)
_WALLS = ("#fff0d2", "#ffd2c0", "#ffe39c", "#f6e4f0", "#cfe9e4")


def draw(s: Scene) -> None:
    _bay(s)
    _hill(s)
    _paving(s)
    _terrace(s)
    _arcade(s)
    _farmers(s)


def _bay(s: Scene) -> None:
    s.add(sky(320, ("#6cc4f0", "#bfe9f6", "#ffefcc")), glow(2220, 130, 420, 260, "#fff3b8", 0.85))
    s.fly("sun", 2240, 100, 140)
    s.add(
        cloud(1400, 100, 200),
        cloud(2080, 190, 170),
        cloud(900, 80, 150),
        drawings.gull(1900, 70),
        drawings.gull(1500, 200),
    )
    s.draw(
        "sea, bay, coast, water, horizon",
        rect(1200, 280, 1200, 300, ("#3d9fe0", "#6fdbe0"), 0),
        ripples((1400, 300, 2380, 500), 40),
    )
    s.add(drawings.lighthouse(2010, 322))
    s.afloat("sailboat", 1690, 366, 140, cut=0.22)
    s.afloat("dolphin", 1872, 376, 100, cut=0.12, tint=("#eef0ff", 0.5))
    s.add(drawings.flying_carpet(1720, 166))
    s.stand("cat", 1690, 160, 92, shadow=False)
    s.stand("glass-of-milk", 1780, 164, 58, shadow=False)


def _hill(s: Scene) -> None:
    s.draw(
        "hill",
        land(
            [(0, 130), (380, 90), (800, 130), (1200, 220), (1480, 330), (1600, 520)],
            ("#a9d488", "#7fbf7a"),
            580,
        ),
    )
    for n, (x, y) in enumerate(((90, 190), (290, 160), (470, 150), (850, 200), (1030, 230))):
        s.add(drawings.cypress(x + 92, y, 110), drawings.cottage(x, y, 104, 88, lighter(_WALLS[n], 0.2)))
    s.add(drawings.belfry(660, 296))
    s.put("bell", 660, 118, 62)
    for n, (x, y) in enumerate(
        (
            (30, 330),
            (200, 320),
            (380, 316),
            (540, 330),
            (800, 336),
            (960, 350),
            (1130, 350),
            (1290, 380),
            (1450, 470),
        )
    ):
        s.add(drawings.cottage(x, y, 136, 130, _WALLS[(n * 2 + 1) % 5]))
    s.add(drawings.cypress(1550, 510, 170), glow(600, 310, 1000, 170, "#fff6e4", 0.8))


def _paving(s: Scene) -> None:
    s.draw(
        "wall, rock.n.02",
        rect(1380, 500, 1020, 72, "#e8cfae", 0, "stones"),
        rect(1380, 492, 1020, 16, CREAM).raised(3),
    )
    ground = rect(0, 570, 2400, 1030, ("#f3dcb4", "#e6c39c"), 0)
    stones = rect(0, 570, 2400, 1030, "#ecd0a8", 0, "stones").faded(0.5)
    rings = (
        oval(1190, 1010, 470 - n * 38, 190 - n * 16, colour, shade="flat").faded(0.55)
        for n, colour in enumerate(("#dd9a78", "#fff0d2", "#8fc9c4", "#fff0d2"))
    )
    s.draw(
        "square/places, cobblestone, pavement.n.01, ground, market",
        ground,
        stones,
        group(rings),
        glow(640, 700, 860, 56, SHADOW, 0.3),
        shade(1400, 570, 1000, 30),
    )


def _terrace(s: Scene) -> None:
    s.place("café, ~restaurant", (70, 150, 430, 310))
    s.add(parasol(250, 346, 140, 200, YELLOW))
    s.stand("man-in-tuxedo-medium", 120, 316, 112, shadow=False, means="waiter, man, suit, bow tie, tuxedo")
    s.stand("woman-tipping-hand-dark", 370, 316, 108, shadow=False)
    s.stand("woman-artist-light", 1060, 316, 112, shadow=False)
    s.add(easel(1166, 312, 140))
    s.put("framed-picture", 1166, 228, 66, also="easel")
    posts = (oval(x, 330, 8, 20, "#fff3da", shade="across") for x in range(12, 1400, 26))
    s.draw(
        "terrace, railing, balcony",
        rect(0, 310, 1400, 40, "#c99a86", 0),
        group(posts),
        rect(0, 304, 1404, 13, "#fff3da").raised(3),
    )
    s.row("tropical-drink, ice-cream", 186, 312, 306, 60)
    s.stand("peacock", 850, 308, 116)
    s.stand("cactus", 1350, 306, 76)


def _arcade(s: Scene) -> None:
    s.draw(
        "building, facade, arcade, wall, column, ~brick, masonry",
        rect(0, 348, 1400, 354, "#f2b98a", 0, "stones"),
        rect(0, 344, 1410, 16, "#fff3da").raised(4),
    )
    for n, (name, colour, words) in enumerate(_SHOPS):
        s.add(
            drawings.archway(32 + n * 346, colour).named(words),
            sign(name, 177 + n * 346, 396, 28, "#3f7f8c", CREAM),
        )
    s.add(drawings.sausages((70, 476), (284, 476), 5, 16))
    s.hang("meat-on-bone", 92, 500, 66, 8, turn=45)
    figure(s, "man-bald-light", 186, 690, 178, top=RED, pattern="bands", also="butcher")
    s.hang("bacon", 268, 498, 66, 8, turn=-40)
    s.add(drawings.counter(177, 704, 270, 62, RED))
    s.stand("cut-of-meat", 94, 642, 66)
    s.stand("poultry-leg", 266, 642, 62)
    figure(s, "cow-face", 520, 680, 196, top=PINK, pattern="dots", skin=WHITE, arms=(15, 120))
    s.add(shelf(432, 548, 84), drawings.counter(523, 704, 270, 62, BLUE))
    s.stand("jar", 432, 548, 58)
    s.stand("butter", 432, 644, 66, also="plate")
    s.stand("cheese-wedge", 604, 644, 84)
    s.stand("mouse", 690, 716, 58)
    s.draw("pole", line("M750 474H990", DARK_WOOD, 5))
    s.string("pretzel, bagel", (760, 476), (880, 476), 58)
    s.stand("woman-cook-medium-dark", 934, 640, 132, also="baker")
    s.add(drawings.counter(869, 704, 270, 62, "#4f9e86"))
    s.row("bread, croissant:60", 740, 876, 642, 68)
    s.stand("baguette-bread", 1030, 700, 92, turn=-32)
    s.stand("basket", 1034, 722, 66)
    s.add(
        rect(1080, 664, 270, 38, "#c9a07c", 0, "boards").named("floor"),
        shelf(1215, 520, 250),
        shelf(1130, 606, 96),
    )
    s.row("top-hat, billed-cap, womans-hat", 1100, 1330, 520, 64)
    s.stand("graduation-cap", 1128, 610, 62)
    s.put("mirror", 1322, 600, 80)
    s.stand("flamingo", 1236, 694, 128, flip=True)
    s.put("crown", 1258, 545, 56, turn=10)
    s.add(drawings.climber(6, 340), drawings.climber(1392, 340), drawings.climber(696, 330))


def _farmers(s: Scene) -> None:
    s.add(bunting((1420, 372), (2310, 384), 26))
    s.stand("monkey", 2130, 498, 78, flip=True)
    s.heap("melon", 1660, 612, 150, 60, 2)
    s.stand("pickup-truck", 1600, 716, 260)
    s.stand("melon", 1786, 730, 60, turn=70)
    s.draw(
        "straw/materials, hay, pen/places",
        blob([(1850, 584), (2100, 580), (2560, 580), (2560, 756), (2000, 756), (1820, 756)], STRAW, "straw"),
    )
    s.stand("palm-tree", 2310, 630, 320)
    worker(s, "man-farmer-medium", 1900, 690, 176)
    s.add(barrel(2040, 660, 76))
    s.stand("rooster", 2040, 588, 88)
    s.stand("llama", 2200, 690, 160)
    s.stand("pig", 2084, 724, 106)
    s.stand("ewe", 2330, 730, 104)
    s.add(fence((1850, 752), (2400, 752), 44, WHITE))
    s.add(pigeon(1660, 494, True, WHITE, "seagull"), pigeon(1740, 494, False, WHITE, "seagull"))
