"""The sky, the hills and the fields."""

from tools.boards.scene import Scene
from tools.boards.scenes.farm import drawings
from trainer.boards.engine.paint import STRAW, WHITE, WOOD
from trainer.boards.engine.shapes import glow, group, line, path
from trainer.boards.kit.buildings import fence
from trainer.boards.kit.nature import bush, cloud, fir, flowers, grass, land, mountain, sky, tree

HAZE = ("#cfe9f7", 0.2)


def draw(s: Scene) -> None:
    _sky(s)
    _hills(s)
    _fields(s)


def _sky(s: Scene) -> None:
    s.add(sky(480), glow(130, 100, 330, 300, "#fff7c2", 0.9))
    s.fly("sun", 130, 105, 165)
    bands = enumerate(("#ff7b7b", "#ffb062", "#ffe66e", "#7fdc8a", "#6fb8f7", "#a78bea"))
    arcs = (
        line(f"M{620 + 13 * n} 470a{330 - 13 * n} {330 - 13 * n} 0 0 1 {660 - 26 * n} 0", c, 14)
        for n, c in bands
    )
    s.draw("rainbow", group(arcs).faded(0.7))
    s.add(
        cloud(330, 170, 230),
        cloud(1130, 250, 200),
        cloud(1640, 110, 250),
        cloud(2330, 270, 240),
        cloud(700, 90, 150),
    )
    s.add(drawings.hot_air_balloon().at(2125, 262, 0.95))
    s.stand("penguin", 2125, 252, 66, shadow=False)
    s.add(drawings.balloon_basket().at(2125, 262, 0.95))
    s.fly("small-airplane", 1090, 80, 115, turn=20)
    s.add(line("M1020 100q-70 30-110-5t-90-20", WHITE, 5, "2 14"))
    s.fly("eagle", 2310, 85, 100)


def _hills(s: Scene) -> None:
    s.add(
        mountain(930, 430, 520, 215).named("mountain range, snowy peak"),
        mountain(700, 430, 420, 150, "#a9b6e6"),
        mountain(1160, 440, 380, 140, "#a9b6e6"),
    )
    s.draw(
        "hill",
        land(
            [
                (0, 380),
                (330, 350),
                (720, 385),
                (1020, 400),
                (1380, 345),
                (1800, 390),
                (2150, 380),
                (2400, 330),
            ],
            ("#a5dba4", "#8fd08e"),
            620,
        ),
    )
    s.stand("castle", 700, 392, 118, tint=HAZE)
    s.add(fir(625, 398, 70, "#62b795"), fir(780, 402, 62, "#62b795"))
    s.stand("house", 905, 420, 66, tint=HAZE)
    s.stand("church", 975, 418, 100, tint=HAZE, also="village")
    s.stand("house-with-garden", 1055, 422, 72, tint=HAZE)
    s.add(drawings.windmill().at(1500, 385, 0.82))
    s.draw(
        "forest.n.01",
        *(fir(x, y, h, "#4fae8b") for x, y, h in ((2270, 385, 110), (2385, 370, 130), (2330, 405, 125))),
    )
    s.stand("deer", 2345, 500, 105, flip=True)

    # One cow is going on a journey.
    s.draw("beam.n.04", path("M1290 120h60L1410 440Q1310 470 1210 440Z", ("#ffe95c", "#fffbd0")).faded(0.6))
    s.fly("cow", 1312, 285, 118, turn=-24)
    s.fly("alien", 1378, 62, 66, turn=18)
    s.fly("flying-saucer", 1322, 106, 190, turn=-12, cut=0.33)


def _fields(s: Scene) -> None:
    s.draw(
        "meadow, countryside, land.n.04, horizon, valley",
        land(
            [(0, 500), (500, 470), (900, 490), (1300, 450), (1800, 470), (2400, 500)],
            ("#a8dc6e", "#82cb62", "#6dbf5c"),
        ),
    )
    wheat = path("M560 462Q800 425 1130 452Q1110 520 1010 585Q780 560 560 600Z", STRAW, "straw")
    furrows = line("".join(f"M{640 + n * 62} 440q-30 70-{120 - n * 4} 160" for n in range(10)), "#dba63e", 4)
    s.draw("wheat field, wheat", wheat, furrows.faded(0.6).clipped(wheat))
    s.add(drawings.scarecrow().at(735, 570, 0.86))
    s.stand("blackbird", 790, 472, 64, shadow=False)
    s.stand("tractor", 945, 560, 150)
    s.draw(
        "wheat",
        *(
            drawings.wheat().at(x, 592 - x % 17 - (x - 600) / 22, turn=x % 13 - 6)
            for x in range(600, 870, 15)
        ),
    )
    s.draw("hedge", bush(1125, 480, 90), bush(1090, 530, 80, "#5cc26b"), bush(1045, 590, 90))

    # One of the flock is not what it seems.
    s.add(fence((1170, 478), (1600, 486), 40, WOOD), grass((1100, 500, 1550, 680), 26, "#74c257", 16))
    s.stand("ewe", 1215, 545, 92, flip=True)
    s.stand("ram", 1360, 560, 100)
    s.stand("llama", 1485, 590, 135)
    s.stand("ewe", 1420, 655, 104)
    s.put("wolf", 1386, 582, 66)
    s.place("herd", (1165, 470, 1480, 655))
    s.add(tree(2365, 765, 240, "#63bd62"), flowers((1100, 560, 1330, 680), 9, size=0.8))
