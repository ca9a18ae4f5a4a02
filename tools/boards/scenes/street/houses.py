"""The skyline, the houses with their shops, and the building site."""

from tools.boards.people import worker
from tools.boards.scene import Scene
from tools.boards.scenes.street import drawings
from trainer.boards.engine.paint import (
    BLUE,
    CREAM,
    GREEN,
    IRON,
    NAVY,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from trainer.boards.engine.shapes import disc, glow, group, line, path, rect, text
from trainer.boards.kit.buildings import chimney, door, roof, sign, wall, window
from trainer.boards.kit.nature import cloud, sky, tree
from trainer.boards.kit.props import rope, shelf
from trainer.boards.kit.town import easel, pigeon

_HAZE = ("#cfe3fb", 0.22)
_INDOORS = ("#6b5796", "#9a80b8")


def draw(s: Scene) -> None:
    _skyline(s)
    _avenue(s)
    _brick_house(s)
    _gabled_house(s)
    _hotel(s)
    _shops(s)
    _building_site(s)


def _skyline(s: Scene) -> None:
    s.add(sky(910, ("#5cb4f2", "#b4e2fb", "#fff0d8")), glow(930, 90, 380, 280, "#fff6c8", 0.8))
    s.fly("sun", 930, 88, 130)
    s.add(cloud(330, 110, 210), cloud(1010, 160, 170), cloud(1700, 110, 170), cloud(2160, 80, 170))
    for x, top, width in (
        (350, 170, 120),
        (860, 280, 110),
        (1090, 400, 100),
        (1860, 330, 130),
        (2120, 290, 110),
        (2310, 340, 100),
    ):
        s.add(drawings.skyscraper(x, top, width, "#adc0ee"))
    s.add(drawings.skyscraper(1165, 345, 185, "#93a7e2"), drawings.skyscraper(900, 420, 100, "#b3a6e4"))
    s.stand("t-rex", 1262, 328, 150, shadow=False, also="monster")
    s.put("soft-ice-cream", 1186, 240, 62, turn=-12)
    s.add(drawings.clock_tower(1050, 720))
    s.put("ten-oclock", 1050, 364, 96)
    s.fly("helicopter", 1200, 80, 150)
    s.draw(
        "banner",
        line("M1270 66L1320 46M1270 66L1320 98", IRON, 2),
        path("M1320 44q70-16 130 0t130 0l-20 28 20 28q-70 16-130 0t-130 0Z", CREAM),
        text("CIRCUS", 1440, 72, 40, RED),
    )


def _avenue(s: Scene) -> None:
    """The side street runs away under the railway bridge."""
    s.add(
        rect(860, 600, 500, 110, ("#c9d6f5", "#fff0d8"), 0),
        group(
            drawings.skyscraper(x, top, 62, "#c3c4ee")
            for x, top in ((960, 640), (1030, 668), (1130, 660), (1196, 640))
        ).unnamed(),
    )
    s.draw("pavement", rect(860, 700, 500, 210, "#ddd0d4", 0))
    s.draw(
        "road, street",
        path("M1040 700h130L1310 990H900Z", ("#b3afd0", "#8581a8")),
        line("M1105 705V980", WHITE, 5, "22 22"),
    )
    s.add(tree(975, 770, 110), tree(1240, 770, 110, "#7ccb62"))
    s.stand("tram-car", 1215, 566, 150, shadow=False)
    s.stand("railway-car", 960, 566, 140, shadow=False)
    arch = path("M860 580H1360V800H1300Q1290 622 1105 622Q930 622 915 800H860Z", "#dba58c", "bricks")
    s.draw(
        "bridge, viaduct, arch, brick", arch.raised(5), rect(860, 562, 500, 22, "#f0cdb0").named("railway")
    )
    s.stand("oncoming-police-car", 1156, 796, 100, tint=_HAZE)
    s.stand("oncoming-bus", 1036, 900, 156)
    s.stand("oncoming-automobile", 1190, 912, 124)


def _occupied(
    s: Scene, name: str, x: float, y: float, size: float = 84, curtains: str = "", top: str = ""
) -> None:
    s.add(
        window(
            x, y, 96, 112, glass=_INDOORS if "dark" not in name else "#ffe9a8", bars=False, curtains=curtains
        )
    )
    if top:
        s.add(path(f"M{x + 16} {y + 112}q0-30 32-30t32 30Z", top))
    s.stand(name, x + 48, y + (92 if top else 114), size, shadow=False, inside=(x, y, x + 96, y + 112))


def _brick_house(s: Scene) -> None:
    s.add(drawings.water_tower(70, 262))
    s.stand("woman-in-lotus-position-medium", 200, 258, 120)
    s.stand("sunflower", 296, 232, 90, shadow=False)
    s.draw("flowerpot", path("M272 224h48l-7 36h-34Z", "#d9836a"))
    s.fly("honeybee", 362, 150, 58)
    s.stand("cactus", 372, 260, 72)
    s.draw(
        "block of flats, apartment, house, cornice",
        wall(0, 260, 440, 644, "#dd8468", "bricks"),
        drawings.cornice(0, 258, 440).named("roof"),
    )
    _occupied(s, "old-woman-light", 36, 316, 76, PINK, TEAL)
    s.add(window(172, 316, 96, 112, curtains=YELLOW))
    s.stand("parrot", 232, 430, 88)
    s.add(window(308, 316, 96, 112), drawings.window_box(308, 430, 96))
    _occupied(s, "boy-medium-light", 36, 486, 74, top=GREEN)
    s.put("trumpet", 142, 562, 92, turn=28, also="trumpeter")
    s.put("musical-notes", 222, 505, 62, tint=(WHITE, 0.85))
    _occupied(s, "hear-no-evil-monkey", 278, 486, 92)


def _gabled_house(s: Scene) -> None:
    s.add(chimney(800, 215, 100))
    front = path("M440 904V240h40v-44h50v-44h50Q590 84 660 76Q730 84 740 152h50v44h50v44h40V904Z", "#ffd989")
    coping = line("M440 240h40v-44h50v-44h50Q590 84 660 76Q730 84 740 152h50v44h50v44h40", WHITE, 13)
    s.draw(
        "house, wall, facade", front.raised(5), coping.named("roof, gable"), rect(440, 455, 440, 10, WHITE)
    )
    s.draw("window", disc(660, 190, 54, WHITE), disc(660, 190, 45, _INDOORS))
    s.stand("owl", 660, 230, 72, shadow=False)
    s.stand("nest-with-eggs", 550, 150, 66)
    s.add(window(500, 300, 90, 112, shutters=TEAL, curtains=WHITE))
    s.stand("black-cat", 520, 414, 90)
    s.add(window(730, 300, 90, 112, shutters=TEAL, glass=_INDOORS, bars=False))
    s.add(path("M742 412q0-30 32-30t32 30Z", RED))
    s.stand("girl-light", 774, 392, 76, shadow=False)
    s.fly("bubbles", 660, 330, 76)
    s.add(window(560, 490, 110, 112, curtains=RED), easel(740, 604, 134))
    s.stand("woman-artist-medium-dark", 630, 604, 132, shadow=False)
    s.put("framed-picture", 740, 520, 66, also="easel")
    s.stand("potted-plant", 818, 604, 76)
    s.add(drawings.balcony(520, 604, 320))
    s.draw("drainpipe, pipe.n.02", line("M872 246V896", "#8f9ab8", 11))


def _hotel(s: Scene) -> None:
    s.add(roof(1364, 300, 472, 84, "#7480b8"))
    s.stand("satellite-antenna", 1690, 216, 90)
    s.stand("telescope", 1440, 214, 84, flip=True)
    s.add(pigeon(1536, 212, True), pigeon(1602, 212))
    s.draw("hotel, building", wall(1340, 304, 520, 600, "#f7bcc6"), rect(1340, 468, 520, 10, WHITE))
    s.add(sign("HOTEL", 1600, 266, 36, NAVY, YELLOW))
    _occupied(s, "woman-with-veil-dark", 1372, 338, 102)
    _occupied(s, "panda", 1732, 338, 76, GREEN, RED)
    _occupied(s, "man-office-worker-medium-light", 1372, 498, 100)
    s.place("businessman", (1382, 510, 1460, 610))
    s.put("telephone-receiver", 1462, 556, 58, flip=True)
    s.add(
        window(1500, 338, 80, 112, curtains=PURPLE),
        window(1620, 338, 80, 112),
        window(1732, 498, 96, 112, glass="#ffe9a8", bars=False),
    )
    s.stand("couch-and-lamp", 1780, 610, 88)
    s.add(rope((1506, 304), (1506, 606)), rope((1700, 304), (1700, 606)))
    s.stand("octopus", 1580, 604, 128, also="window cleaner")
    s.put("sponge", 1646, 496, 58)
    s.stand("bucket", 1668, 604, 62)
    s.draw("plank", rect(1494, 602, 218, 15, WOOD).raised(4))


def _shops(s: Scene) -> None:
    s.add(
        drawings.shopfront(0, 440, "#58b3a4", "BAKERY", "bakery, shop"),
        drawings.display(22, 290),
        door(336, 720, 80, 184, RED),
        shelf(167, 786, 290),
    )
    s.row("bread, croissant, pretzel, doughnut:58", 28, 306, 786, 66)
    s.row("cupcake:60, birthday-cake:80, pie, cookie:56", 28, 306, 876, 64)
    s.add(
        drawings.shopfront(440, 426, "#8f74cc", "MUSIC", "music shop, shop"),
        drawings.display(490, 270, "#e2f6ff"),
        door(780, 720, 72, 184, "#bfe6df"),
    )
    s.hang("guitar", 530, 712, 126, turn=-42)
    s.hang("violin", 612, 708, 84)
    s.hang("maracas", 712, 710, 68)
    s.stand("drum", 620, 876, 76)
    s.stand("accordion", 712, 876, 80)
    s.add(drawings.shopfront(1340, 230, "#5b9be0", "BARBER", "hairdresser's"), drawings.display(1392, 160))
    s.put("barber-pole", 1362, 770, 104, also="barber's pole")
    s.draw("cape", path("M1412 876Q1420 806 1456 804Q1494 806 1502 876Z", TEAL, "stripes"))
    s.put("lion", 1456, 776, 92)
    s.put("scissors", 1520, 746, 58, turn=60)
    s.hang("hair-pick", 1526, 800, 56)
    s.add(
        drawings.shopfront(1570, 290, "#f59a55", "GADGETS", "shop"),
        drawings.display(1588, 254, "#c4ecf0"),
        shelf(1715, 786, 254, WHITE),
    )
    s.row("television:76, camera, video-game", 1594, 1838, 786, 64)
    s.row("laptop:76, radio:70, computer-mouse:58", 1594, 1838, 876)


def _building_site(s: Scene) -> None:
    s.draw(
        "building site",
        wall(1880, 620, 390, 284, "#e9b49a", "bricks"),
        line("M1890 470V900M2075 470V900M2260 470V900M1890 610l185-140", "#b8484c", 13).named("scaffolding"),
    )
    s.add(
        drawings.girder(1870, 612, 410),
        drawings.girder(2066, 462, 214),
        drawings.tower_crane(),
        drawings.crane_bird(1900, 148),
    )
    s.draw("cable.n.02", line("M1925 410L2048 262L2165 410", IRON, 3.5))
    s.stand("hippopotamus", 2044, 410, 150, shadow=False)
    s.add(drawings.girder(1910, 408, 270))
    s.stand("toolbox", 2226, 462, 66)
    worker(s, "woman-construction-worker-medium", 1950, 612, 160, bottom=BLUE)
    s.put("megaphone", 2010, 528, 58, flip=True)
    worker(s, "man-factory-worker-light", 2150, 612, 140)
    s.stand("brick", 2232, 612, 60)
    s.draw("fence, plank", rect(1860, 720, 540, 184, "#7cc0a0", 0, "planks").raised(4))
    s.draw(
        "poster, advertisement",
        rect(1890, 740, 130, 130, CREAM).raised(3),
        text("CINEMA", 1955, 762, 25, RED),
    )
    s.put("clapper-board", 1955, 824, 72)
    s.stand("beaver", 2090, 722, 84, flip=True)
    s.put("carpentry-saw", 2162, 700, 70)
    s.put("warning", 2100, 790, 70, also="exclamation mark")
