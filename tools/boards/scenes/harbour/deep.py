"""Under the waves."""

from tools.boards.scene import Scene
from tools.boards.scenes.harbour import drawings, wildlife
from trainer.boards.engine.paint import INK, IRON, ORANGE, PINK, RED, WHITE, YELLOW
from trainer.boards.engine.placement import Area, scatter
from trainer.boards.engine.shapes import disc, glow, group, line, path
from trainer.boards.kit.buildings import sign
from trainer.boards.kit.nature import boulder, land, pebbles
from trainer.boards.kit.props import table

MURK = ("#2f8fb5", 0.16)
_WAVES = "M0 806" + "q30 18 60 0" * 40
_REEF = "#7f86b8"


def draw_water(s: Scene) -> None:
    s.draw(
        "sea, water",
        path(f"{_WAVES}V1600H0Z", ("#8ae6de", "#3fb6cc", "#2a83b8", "#28629f")),
        line(_WAVES, WHITE, 8).named("wave"),
    )
    rays = (
        path(f"M{x} 815h{w}L{x - 150 + w * 2} 1400H{x - 190}Z", WHITE, shade="flat")
        for x, w in ((1050, 50), (1330, 70), (1750, 60), (1960, 36), (2230, 70))
    )
    s.add(group(rays).faded(0.09).blurred(8))
    s.draw(
        "rock.n.01",
        path("M0 1100H700Q750 1150 720 1220Q800 1290 790 1400H0Z", ("#3f7fae", "#2f6aa3")).soft(14),
    )
    slope = "M1968 812Q1930 900 2040 1000T2130 1200T2100 1400H2400V806" + "q-30 18-60 0" * 7
    s.add(path(slope, ("#cfe6bd", "#63b9bf", "#3a88b6", "#3a7fb4")))
    s.add(land([(0, 1250), (400, 1330), (900, 1370), (1400, 1340), (1900, 1370), (2400, 1270)], "#3a7fb4"))
    s.add(
        *(
            wildlife.seaweed(h, "#3496ac").at(x, y)
            for x, y, h in ((980, 1400, 190), (1590, 1380, 140), (1830, 1400, 180))
        )
    )
    s.draw(
        "seabed, sand",
        land(
            [(0, 1440), (500, 1470), (1000, 1445), (1500, 1430), (2000, 1455), (2400, 1420)],
            ("#ecdcab", "#cdb98f"),
        ),
    )
    s.add(pebbles((0, 1480, 2400, 1600), 60, "#b3a290", 6))


def draw_life(s: Scene) -> None:
    _swimmers(s)
    _wreck(s)
    _concert(s)
    _ruins(s)


def _bubbles(s: Scene, area: Area, count: int) -> None:
    for n, spot in enumerate(scatter(area, count)):
        radius = 5 + n * 5 % 8
        film = disc(0, 0, radius, WHITE, "flat").faded(0.3) + line(
            f"M0 {-radius}a{radius} {radius} 0 1 0 .1 0", "#eaffff", 1.6
        )
        s.draw(
            "bubble", (film + disc(radius * 0.35, -radius * 0.35, radius * 0.22, WHITE)).at(spot.x, spot.y)
        )


def _swimmers(s: Scene) -> None:
    link = line("M-6 4a6 6 0 0 1 12 0v10a6 6 0 0 1-12 0ZM0 16v14", IRON, 4)
    s.draw("chain, anchor chain", disc(1052, 742, 12, INK), *(link.at(1052, y) for y in range(744, 1090, 30)))
    s.hang("anchor", 1052, 1080, 115, hue=170, shadow=False)
    s.swim("whale", 865, 1085, 245, flip=True, turn=-8, tint=("#3b3fa8", 0.3))
    s.swim("diving-mask", 985, 935, 68, turn=-20)

    # The shark is having its teeth brushed.
    s.swim("shark", 1480, 1090, 200)
    s.draw("hose, air hose", line("M1235 1010Q1215 985 1240 966", YELLOW, 6))
    s.stand(
        "woman-astronaut-medium",
        1250,
        1105,
        112,
        shadow=False,
        means="diver, astronaut, woman, ^helmet, diving suit, scuba diving",
    )
    legs = line("M1232 1108q-6 34-36 48M1268 1108q0 44-24 66", "#e4dcf2", 30)
    fins = path("M1204 1146l-58-6q-8 24 6 42l56-16ZM1250 1164l-54 22q4 24 24 34l38-40Z", ORANGE).named(
        "flipper/sports"
    )
    s.add(legs + fins + line("M1284 1078l42 8", "#e4dcf2", 22) + disc(1330, 1086, 12, ORANGE))
    s.swim("toothbrush", 1366, 1082, 84, flip=True, turn=35)
    _bubbles(s, (1290, 980, 1380, 1040), 6)

    s.add(drawings.submarine().at(2110, 1050))
    for x, name in ((2005, "dog-face"), (2110, "old-man-light"), (2215, "lion")):
        s.put(name, x, 1052, 66)
    _bubbles(s, (2310, 860, 2390, 1000), 8)
    s.swim("dolphin", 1830, 900, 145, tint=("#4a4fb0", 0.25))
    s.add(drawings.message_bottle().at(1985, 838, turn=-20))
    s.swim("turtle", 2235, 878, 108, turn=12, also="sea turtle")
    s.swim("jellyfish", 1690, 1040, 92, hue=75, turn=12)
    s.swim("jellyfish", 1765, 1105, 66, hue=75, turn=-8)
    s.add(
        *(
            wildlife.sardine().at(spot.x, spot.y, spot.size, turn=spot.turn)
            for spot in scatter((1620, 1160, 1900, 1250), 13, tilt=8)
        )
    )
    s.place("school.n.07", (1595, 1150, 1930, 1260))
    s.swim("squid", 2325, 1215, 115, turn=25)
    s.swim("blowfish", 2010, 1205, 88)
    s.swim("tropical-fish", 2135, 1195, 76, hue=140)
    s.swim("tropical-fish", 2205, 1235, 58, hue=140, turn=10)


def _wreck(s: Scene) -> None:
    for x, y, width in (
        (40, 1185, 150),
        (175, 1170, 130),
        (300, 1165, 120),
        (590, 1168, 130),
        (690, 1180, 120),
    ):
        s.add(boulder(x, y, width, "#5480b4", 0.5))
    s.add(wildlife.seaweed(280).at(40, 1500), drawings.wreck().at(410, 1520, 0.92, turn=6))
    s.swim("ghost", 425, 1465, 92, turn=-6)
    s.stand("wheel", 215, 1308, 84, shadow=False, means="ship's wheel, wheel")
    s.stand("skull", 340, 1368, 62, turn=-12)
    s.stand("bone", 398, 1376, 58, turn=30)
    s.stand("lobster", 580, 1385, 88, turn=20, shadow=False)
    s.swim("shrimp", 650, 1250, 66)
    s.add(sign("NO FISHING", 150, 1470, 24, post=90))

    # Whatever falls off the quay ends up here.
    s.stand("shopping-cart", 312, 1590, 135, tint=("#5d5878", 0.3))
    s.put("teddy-bear", 305, 1490, 74, turn=14)
    s.stand("hiking-boot", 62, 1592, 78, turn=-10)
    s.stand("closed-umbrella", 190, 1598, 86, turn=-60)
    s.stand("telephone", 425, 1594, 72, turn=8)
    s.place("rubbish", (20, 1455, 465, 1600))
    s.add(boulder(540, 1590, 130, _REEF), wildlife.starfish(RED).at(540, 1550, 1, turn=14))

    # The crab has found the key.
    s.add(glow(780, 1470, 170, 130, "#fff0a0", 0.6), drawings.chest_lid().at(780, 1560, 1.1))
    s.put("coin", 728, 1462, 58, turn=-15)
    s.put("prayer-beads", 836, 1450, 68, turn=-30, tint=(WHITE, 0.3))
    s.put("crown", 780, 1432, 76, turn=-8)
    s.add(drawings.chest().at(780, 1560, 1.1))
    s.stand("trophy", 650, 1570, 76, turn=-14)
    s.stand("gem-stone", 715, 1596, 60, turn=-20)
    s.stand("ring", 850, 1596, 58, turn=20)
    s.stand("crab", 945, 1570, 96)
    s.put("key", 985, 1478, 60, turn=10)
    s.swim("tropical-fish", 820, 1305, 72, flip=True)
    s.add(wildlife.seahorse().at(925, 1330), wildlife.seahorse(PINK).at(985, 1365, 0.75, flip=True))


def _concert(s: Scene) -> None:
    """The mermaid sings; the octopus is all the rest of the band."""
    s.add(wildlife.seaweed(230).at(1070, 1490), boulder(1180, 1520, 230, _REEF, 0.5))
    s.stand("woman-merpeople-medium-dark", 1170, 1432, 195, shadow=False, also="singer")
    s.put("microphone", 1232, 1285, 58, turn=20)
    s.swim("musical-notes", 1315, 1262, 64, turn=10, tint=(WHITE, 0.85))
    s.stand("octopus", 1450, 1480, 175)
    s.put("top-hat", 1462, 1300, 70, turn=10)
    s.put("trumpet", 1560, 1365, 88, turn=10)
    s.put("violin", 1350, 1400, 100, flip=True, tint=(ORANGE, 0.25))
    s.put("maracas", 1565, 1458, 66, turn=25)
    s.stand("drum", 1440, 1555, 92)
    s.stand("saxophone", 1345, 1556, 100, tint=(ORANGE, 0.2))
    s.place("musician, band/music, concert", (1100, 1235, 1610, 1560))
    s.stand("oyster", 1110, 1585, 80)
    s.stand("spiral-shell", 1225, 1590, 66)
    s.add(wildlife.urchin().at(1545, 1565), wildlife.starfish().at(1215, 1478, 0.85, turn=-15))


def _ruins(s: Scene) -> None:
    s.stand(
        "classical-building",
        2090,
        1480,
        215,
        tint=MURK,
        turn=-5,
        means="temple, column, ruin, ^pediment, ~marble/materials",
        cut=0.04,
    )
    s.stand("moai", 2290, 1500, 190, tint=MURK, turn=7)
    s.put("glasses", 2258, 1366, 84, turn=7)
    s.add(wildlife.seaweed(240, "#5cc26b").at(2385, 1540), wildlife.anemone(PINK).at(1965, 1490))

    # Tea is served, if rather watery.
    s.add(table(1780, 1545, 170, 78, cloth=RED))
    s.stand("teapot", 1750, 1470, 70)
    s.stand("shortcake", 1825, 1472, 58)
    s.stand("chair", 1655, 1550, 112)
    s.swim("fish", 1668, 1428, 84, flip=True, hue=180, turn=8, also="goldfish")
    s.swim("otter", 1900, 1372, 104, turn=-15, tint=(ORANGE, 0.15))
    _bubbles(s, (1690, 1300, 1790, 1390), 6)
    s.stand("amphora", 1925, 1590, 98, turn=-20)
    s.stand("coral", 2060, 1598, 125)
    s.add(boulder(2195, 1612, 150, _REEF, 0.45))
    s.stand("snail", 2180, 1556, 62)
    s.stand("coral", 2330, 1610, 135, hue=-50)
    s.stand("sponge", 2255, 1598, 62)
    s.place("reef", (2000, 1470, 2400, 1600))
