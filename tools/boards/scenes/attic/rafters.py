"""The roof, what hangs from it, and the two galleries."""

from tools.boards.people import figure
from tools.boards.scene import Scene
from tools.boards.scenes.attic import drawings
from tools.boards.scenes.attic.drawings import beam
from trainer.boards.engine.paint import CREAM, PALE_WOOD, WHITE, YELLOW
from trainer.boards.engine.placement import scatter
from trainer.boards.engine.shapes import Art, disc, glow, group, line, path, rect
from trainer.boards.kit.buildings import shade, sign
from trainer.boards.kit.furniture import BRASS, frame, pendant


def draw(s: Scene) -> None:
    for story in (_roof, _window, _hanging, _portraits, _music, _models):
        story(s)


def _slope() -> Art:
    boards = rect(-200, -640, 1700, 660, ("#432c58", "#7a506c"), 0, "boards").at(0, 650, turn=-27.3)
    return (boards + drawings.rafters()).clipped(rect(0, 0, 1200, 660, WHITE, 0))


def _roof(s: Scene) -> None:
    s.draw(
        "roof, ceiling",
        rect(0, 0, 2400, 660, "#553860", 0, shade="flat"),
        _slope(),
        _slope().at(2400, 0, flip=True),
    )
    s.draw(
        "wall, wallpaper, gable, stripe",
        path("M1200 40L2400 660V1012H0V660Z", ("#2f7f8c", "#4aa8a0"), "stripes"),
    )
    s.add(
        glow(1200, 760, 640, 420, "#c8f5d8", 0.45),
        drawings.floorboards(),
        rect(0, 990, 2400, 24, "#25646e", 0).named("skirting board"),
        shade(0, 1012, 2400, 60, 0.3),
    )
    s.add(beam("M-20 660L1200 30 2420 660"), beam("M-20 330L660-20M2420 330L1740-20", 42))
    s.add(glow(1200, 1340, 760, 280, "#ffcf80", 0.4))
    lights = drawings.fairy_lights((20, 336), (560, 362), 44)
    s.add(lights, lights.at(2400, 0, flip=True))


def _window(s: Scene) -> None:
    pane = disc(1200, 280, 156, ("#3c4aa8", "#1f2462"))
    stars = group(
        disc(spot.x, spot.y, spot.size, CREAM, "flat") for spot in scatter((1060, 140, 1340, 420), 22, 3)
    ).clipped(pane)
    s.draw(
        "window, skylight, porthole",
        disc(1200, 280, 178, PALE_WOOD).raised(6),
        pane.named("sky, night, space"),
        stars,
    )
    s.fly("full-moon", 1138, 218, 100)
    s.fly("comet", 1266, 214, 76)
    s.fly("star", 1134, 344, 56)
    s.fly("rocket", 1266, 342, 76)
    s.add(
        line("M1200 124V436M1044 280H1356", PALE_WOOD, 11),
        sign("GRANDPA'S MUSEUM", 1200, 500, 42, "#b8324c", CREAM),
    )
    s.add(pendant(930, 180, 90, BRASS), pendant(1470, 180, 90, BRASS))


def _hanging(s: Scene) -> None:
    s.put("spider-web", 66, 62, 140, tint=(WHITE, 0.6))
    for name, x, top, y, size in (
        ("spider", 170, 0, 120, 64),
        ("whale", 350, 156, 270, 170),
        ("small-airplane", 580, 30, 170, 160),
        ("ringed-planet", 770, 0, 110, 116),
        ("mirror-ball", 930, 0, 70, 84),
        ("red-paper-lantern", 130, 270, 330, 84),
        ("kite", 1510, 0, 76, 110),
        ("satellite", 1650, 0, 130, 100),
        ("parachute", 1810, 24, 170, 140),
        ("shark", 2010, 130, 250, 160),
        ("piata", 2190, 224, 306, 100),
        ("wind-chime", 2340, 300, 420, 96),
        ("flying-saucer", 1400, 536, 610, 110),
        ("phoenix-bird", 1170, 536, 620, 110),
    ):
        s.draw("string", line(f"M{x} {top}V{y}", CREAM, 2.5))
        s.put(name, x, y, size, tint=(CREAM, 0.55 if name == "spider" else 0))
    s.fly("bat", 2180, 74, 120, tint=("#f0c8a0", 0.2))
    s.fly("bat", 2320, 140, 80, flip=True, tint=("#f0c8a0", 0.2))
    s.stand("owl", 300, 150, 96, shadow=False)


def _portraits(s: Scene) -> None:
    s.add(
        frame(790, 440, 110, 136, "#f8d8e0", words="picture frame, portrait, painting"),
        frame(1610, 430, 110, 126, "#fbe9b8", words="picture frame, portrait, painting"),
    )
    s.stand("princess-medium-dark", 790, 507, 122, shadow=False)
    s.put("lion", 1610, 434, 96, shadow=False)
    s.put("performing-arts", 930, 410, 80)
    s.put("boomerang", 1470, 410, 78)


def _music(s: Scene) -> None:
    """A ghost plays the violin."""
    s.draw("shelf, balcony, mezzanine", shade(0, 620, 740, 70, 0.35), beam("M-10 616H740", 30))
    s.add(drawings.gramophone(76, 598))
    s.stand("accordion", 214, 598, 100)
    s.stand("long-drum", 312, 598, 96)
    s.stand("saxophone", 392, 598, 120)
    s.fly("ghost", 530, 490, 170, also="violinist")
    s.put("violin", 604, 516, 110)
    s.fly("musical-notes", 668, 420, 60, tint=(CREAM, 0.9))
    s.fly("musical-note", 210, 452, 56, tint=(CREAM, 0.9))
    s.stand("banjo", 700, 600, 104, turn=-25)


def _models(s: Scene) -> None:
    """The wonders of the world in small, and a boy who has spotted something outside."""
    s.draw("shelf, balcony, mezzanine", shade(1660, 620, 740, 70, 0.35), beam("M1660 616H2410", 30))
    figure(s, "boy-dark", 1850, 598, 200, top=YELLOW, legs="shorts", arms=(100, 20))
    s.stand("telescope", 1750, 598, 160)
    s.stand("statue-of-liberty", 1962, 598, 130)
    s.stand("tokyo-tower", 2046, 598, 170, also="Eiffel Tower")
    s.stand("castle", 2146, 598, 120, also="scale_model.x.01")
    s.stand("ferris-wheel", 2256, 598, 124, also="scale_model.x.01")
    s.stand("locomotive", 2350, 598, 84, also="toy train")
