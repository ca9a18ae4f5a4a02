"""Random rooms and landscapes, drawn or textured, that know what is where."""

import colorsys
import math
import string
from collections.abc import Sequence
from random import Random

from PIL import Image, ImageDraw, ImageFont

from tools.pocket.art import Art

Colour = tuple[int, int, int]
Point = tuple[float, float]
Rectangle = tuple[float, float, float, float]

SIDE = 448
# Wide areas, known by any patch of them.
AREAS = (
    "sky",
    "grass",
    "sea",
    "sand",
    "snow",
    "road",
    "pavement",
    "wall",
    "brick",
    "floor",
    "ceiling",
    "hill",
)
# Known by their whole shape.
FIXTURES = (
    *("window", "door", "roof", "building", "fence", "shelf", "table", "rug", "bush", "tree", "cloud"),
    *("mountain", "awning", "stairs", "curtain", "crate", "lettering"),
)
LABELS = ("", *AREAS, *FIXTURES)
_TEXTURES = {
    "sky": ("blueSky", "cloudy", "veryCloudy"),
    "grass": ("grass",),
    "bush": ("boxTree",),
    "road": ("roughcast",),
    "pavement": ("pavingStone", "stoneTiles", "greyTile"),
    "brick": ("smallBricks", "smallRedBricks", "smallWhiteBricks"),
    "wall": ("marbleWall", "roughcast", "wallBeigeTile", "stoneWall", "stone2Wall", "lightBlueTile"),
    "floor": ("woodenFloor", "oldWoodenFloor", "beigeTile", "redTiles", "blackAndWhiteTiles", "greyTile"),
    "table": ("Wood", "woodenFloor"),
}


class Backdrop:
    """`image` is the picture, `labels` the index in LABELS of each pixel, `fixtures` their boxes."""

    def __init__(self, random: Random, photos: Sequence[Art]) -> None:
        self.random = random
        self.textured = random.random() < 0.3
        self._textures = {photo.name: photo.image for photo in photos}
        self.image = Image.new("RGB", (SIDE, SIDE), "white")
        self.labels = Image.new("L", (SIDE, SIDE))
        self.fixtures: list[tuple[str, Rectangle]] = []
        self._pen = ImageDraw.Draw(self.image)
        self._outline = (40, 35, 40) if random.random() < 0.15 else None
        (self._landscape if random.random() < 0.55 else self._room)()
        for _ in range(random.choice((0, 0, 1, 2))):
            self._lettering()

    def _landscape(self) -> None:
        between, chance = self.random.uniform, self.random.random
        horizon = between(40, 330)
        self._fill(
            "sky", _corners((0, 0, SIDE, SIDE)), self._colour(0.57, 0.4, 0.95 if chance() < 0.85 else 0.35)
        )
        for _ in range(self.random.randint(0, 2)):
            self._puffs("cloud", between(0, SIDE), between(0, horizon * 0.6), between(25, 70), 0.45)
        if chance() < 0.3:
            x, size = between(0, SIDE), between(80, 220)
            peak = [(x - size, horizon), (x, horizon - size * 0.9), (x + size, horizon)]
            self._fill("mountain", peak, self._colour(0.65, 0.25, 0.65))
            cap = [peak[1], (x + size / 4, horizon - size * 0.675), (x - size / 4, horizon - size * 0.675)]
            self._pen.polygon(cap, "white")
        ground = self.random.choice(("grass", "grass", "sea", "sand", "snow", "road", "pavement"))
        if ground == "grass" and chance() < 0.6:
            self._fill("hill", self._swell(horizon - 30, between(20, 50)), self._colour(0.3, 0.45, 0.7))
        if ground != "sea":
            for _ in range(self.random.randint(0, 3)):
                self._building(between(-60, SIDE), horizon + 8)
        self._ground(ground, horizon)
        if chance() < 0.4:
            self._ground(self.random.choice(("road", "sea", "sand", "grass")), between(horizon + 60, SIDE))
        for _ in range(self.random.randint(0, 3) * (ground != "sea")):
            draw = self.random.choice((self._fence, self._tree, self._bush, self._crate, self._stall))
            draw(between(-20, SIDE - 40), between(horizon + 10, SIDE))

    def _room(self) -> None:
        between, chance = self.random.uniform, self.random.random
        skirting = between(200, 430)
        wall = "brick" if chance() < 0.15 else "wall"
        colour = self._colour(0.03, 0.55, 0.72) if wall == "brick" else self._colour(chance(), 0.18, 0.88)
        grid = (between(24, 50), between(12, 20)) if wall == "brick" else (between(15, 70), SIDE * 2)
        self._fill(
            wall, _corners((0, 0, SIDE, SIDE)), colour, grid if wall == "brick" or chance() < 0.4 else None
        )
        if chance() < 0.3:
            top = [
                (0, 0),
                (SIDE, 0),
                (SIDE, between(10, 120)),
                (between(0, SIDE), 130),
                (0, between(10, 120)),
            ]
            self._fill("ceiling", top, self._colour(0.12, 0.05, 0.9))
        boards = (between(25, 160), between(12, 40))
        self._fill("floor", _corners((0, skirting, SIDE, SIDE)), self._wood(), boards)
        self._pen.rectangle((0, skirting - between(2, 12), SIDE, skirting), self._colour(0.1, 0.1, 0.85))
        for _ in range(self.random.randint(1, 4)):
            x, size, kind = between(-20, SIDE - 60), between(60, 170), self.random.randrange(8)
            if kind < 2:
                self._window(x, between(10, skirting - 150), size, size * between(0.8, 1.3), chance() < 0.4)
            elif kind == 2:
                self._door(x, skirting, size * 0.7)
            elif kind == 3:
                self._shelves(x, between(30, skirting - 120), size * 1.5)
            elif kind == 4:
                y = between(skirting, SIDE)
                self._fill("rug", _oval(x + size, y, size, size / 4), self._colour(chance(), 0.55, 0.75))
                self._pen.line(_oval(x + size, y, size * 0.8, size / 6), self._colour(chance(), 0.3, 0.95), 3)
            else:
                (self._table, self._stairs, self._crate)[kind - 5](x, between(skirting, SIDE))

    def _ground(self, label: str, top: float) -> None:
        tones = {
            "grass": (0.27, 0.55, 0.72),
            "sea": (0.55, 0.7, 0.78),
            "sand": (0.11, 0.38, 0.92),
            "snow": (0.58, 0.05, 0.98),
            "road": (0.65, 0.08, 0.42),
            "pavement": (0.1, 0.08, 0.75),
        }
        colour, between = self._colour(*tones[label]), self.random.uniform
        flat = label in ("road", "pavement")
        slabs = (between(25, 70), between(15, 35)) if label == "pavement" else None
        self._fill(label, self._swell(top, 0 if flat else between(0, 14)), colour, slabs)
        if label == "road":
            for dash in range(0, SIDE, 80):
                self._pen.rectangle((dash, top + 50, dash + 42, top + 55), (240, 238, 225))
        for _ in range(0 if flat or top > SIDE - 20 else self.random.randint(0, 50)):
            x, y = between(0, SIDE), between(top + 20, SIDE)
            if label == "grass":
                self._pen.line(
                    [(x - 4, y - 7), (x, y), (x, y - 9), (x, y), (x + 4, y - 7)], _times(colour, 0.75), 2
                )
            else:
                self._pen.arc(
                    (x, y, x + between(4, 40), y + 7), 0, 180, _times(colour, between(0.85, 1.3)), 2
                )

    def _building(self, x: float, foot: float) -> None:
        between = self.random.uniform
        width, height, pane = between(110, 300), between(100, 300), between(22, 60)
        bricks = (between(16, 40), between(8, 16)) if self.random.random() < 0.4 else None
        front = _corners((x, foot - height, x + width, foot))
        self._fill("building", front, self._colour(self.random.gauss(0.08, 0.15), 0.35, 0.82), bricks)
        if self.random.random() < 0.7:
            inset, ridge = between(0.1, 0.5) * width, foot - height - between(30, 90)
            eaves = [(x + width + 12, foot - height), (x - 12, foot - height)]
            colour = self._colour(self.random.choice((0.02, 0.06, 0.62)), 0.55, 0.58)
            self._fill("roof", [(x + inset, ridge), (x + width - inset, ridge), *eaves], colour, (16, 10))
        for row in range(int((height - pane) / (pane * 1.9))):
            for column in range(int(width / (pane * 1.7))):
                self._window(
                    x + pane * (0.4 + 1.7 * column),
                    foot - height + pane * (0.4 + 1.8 * row),
                    pane,
                    pane * 1.2,
                )
        self._door(x + between(0.1, 0.6) * width, foot - 8, pane * 0.8)

    def _window(self, x: float, y: float, width: float, height: float, curtains: bool = False) -> None:
        glass = self._colour(0.56, 0.3, 0.9) if self.random.random() < 0.8 else self._colour(0.13, 0.5, 1)
        frame, bar = (
            self._wood() if self.random.random() < 0.4 else (245, 243, 238),
            max(2, round(width / 16)),
        )
        self._fill("window", _corners((x, y, x + width, y + height)), glass)
        self._pen.rectangle((x, y, x + width, y + height), outline=frame, width=bar)
        self._pen.line((x + width / 2, y, x + width / 2, y + height), frame, bar)
        for row in range(1, rows := self.random.randint(1, 3)):
            self._pen.line((x, y + height * row / rows, x + width, y + height * row / rows), frame, bar)
        cloth = self._colour(self.random.random(), 0.55, 0.8)
        for left in (x - width * 0.25, x + width * 0.9) if curtains else ():
            drape = _corners((left, y - 8, left + width * 0.35, y + height * 1.25))
            self._fill("curtain", drape, cloth, (width / 12, SIDE * 2))

    def _door(self, x: float, foot: float, width: float) -> None:
        colour = self._wood() if self.random.random() < 0.6 else self._colour(self.random.random(), 0.6, 0.6)
        self._fill("door", _corners((x, foot - width * 2, x + width, foot)), colour)
        for top in (1.8, 0.9):
            panel = (x + width * 0.2, foot - width * top, x + width * 0.75, foot - width * (top - 0.7))
            self._pen.rectangle(panel, outline=_times(colour, 0.7), width=2)
        self._pen.circle((x + width * 0.86, foot - width), width / 18, (240, 200, 80))

    def _fence(self, x: float, foot: float) -> None:
        height, gap = self.random.uniform(25, 80), self.random.uniform(0.3, 1)
        posts = [x + step * height * gap for step in range(self.random.randint(4, 9))]
        bars = [(x, foot - height * up, posts[-1], foot - height * (up - 0.13)) for up in (0.8, 0.4)]
        self._joinery("fence", [*bars, *((post, foot - height, post + height / 6, foot) for post in posts)])

    def _shelves(self, x: float, y: float, width: float) -> None:
        boards = [(x, y + 60 * row, x + width, y + 60 * row + 8) for row in range(self.random.randint(1, 4))]
        sides = [(left, y, left + 7, boards[-1][3] + 18) for left in (x + 5, x + width - 12)]
        self._joinery("shelf", [*boards, *sides])

    def _table(self, x: float, foot: float) -> None:
        width, height = self.random.uniform(100, 300), self.random.uniform(50, 110)
        legs = [(left, foot - height, left + width / 16, foot) for left in (x + 8, x + width * 0.89)]
        self._joinery(
            "table", [*legs, (x, foot - height, x + width, foot - height * self.random.uniform(0.5, 0.85))]
        )

    def _stairs(self, x: float, foot: float) -> None:
        rise, count = self.random.uniform(12, 26), self.random.randint(5, 9)
        steps = [
            (x + rise * n, foot - rise * (n + 1), x + rise * count, foot - rise * n) for n in range(count)
        ]
        self._joinery("stairs", steps)

    def _crate(self, x: float, foot: float) -> None:
        size = self.random.uniform(35, 100)
        slats = [(x, foot - size * (n + 0.9) / 4, x + size, foot - size * n / 4) for n in range(3)]
        self._joinery(
            "crate", [*slats, *((n, foot - size * 0.73, n + size / 9, foot) for n in (x, x + size * 0.89))]
        )

    def _stall(self, x: float, foot: float) -> None:
        self._table(x, foot)
        stripe, top = self.random.uniform(14, 30), foot - self.random.uniform(150, 220)
        self._fill("awning", _corners((x, top, x + stripe * 9, top + stripe * 2.5)), (250, 245, 235))
        colour = self._colour(self.random.random(), 0.7, 0.85)
        for left in (x + stripe * n for n in range(0, 9, 2)):
            self._pen.rounded_rectangle((left, top, left + stripe, top + stripe * 2.8), 6, colour)

    def _tree(self, x: float, foot: float) -> None:
        size = self.random.uniform(30, 90)
        self._pen.rectangle(
            (x - size / 7, foot - size * 1.5, x + size / 7, foot), self._colour(0.07, 0.55, 0.45)
        )
        self._puffs("tree", x, foot - size * 1.7, size, 0.9)
        left, top, right, _ = self.fixtures.pop()[1]
        self.fixtures.append(("tree", (left, top, right, foot)))

    def _bush(self, x: float, foot: float) -> None:
        self._puffs("bush", x, foot, self.random.uniform(25, 70), 0.6)

    def _puffs(self, label: str, x: float, y: float, size: float, roundness: float) -> None:
        lobes = self.random.randint(3, 5)
        bumps = [(n * math.pi / 40, 0.82 + 0.18 * abs(math.sin(n * math.pi / 40 * lobes))) for n in range(80)]
        shape = [(x + size * r * math.cos(a), y + size * r * roundness * math.sin(a)) for a, r in bumps]
        self._fill(label, shape, (252, 252, 255) if label == "cloud" else self._colour(0.33, 0.62, 0.55))

    def _lettering(self) -> None:
        random = self.random
        letters = random.choice((string.ascii_uppercase, string.ascii_lowercase + "  "))
        text = "".join(random.choices(letters, k=random.randint(3, 12))).strip() or "a"
        font, at = (
            ImageFont.load_default(random.randint(12, 44)),
            (random.uniform(0, 330), random.uniform(0, 400)),
        )
        left, top, right, bottom = self._pen.textbbox(at, text, font)
        dark = random.random() < 0.5
        board = self._colour(random.random(), 0.5 if dark else 0.1, 0.4 if dark else 0.97)
        self._fill("lettering", _corners((left - 8, top - 8, right + 8, bottom + 8)), board)
        self._pen.text(at, text, "white" if dark else "black", font, stroke_width=random.choice((0, 0.6)))

    def _joinery(self, label: str, pieces: Sequence[Rectangle]) -> None:
        colour = self._wood() if self.random.random() < 0.8 else (240, 238, 232)
        for piece in pieces:
            self._fill(label, _corners(piece), _times(colour, self.random.uniform(0.85, 1.1)))
        del self.fixtures[-len(pieces) :]
        self.fixtures.append((label, _bounds([corner for piece in pieces for corner in _corners(piece)])))

    def _fill(self, label: str, shape: Sequence[Point], colour: Colour, grid: Point | None = None) -> None:
        box = _bounds(shape)
        left, top = int(box[0]), int(box[1])
        size = (int(box[2]) - left + 2, int(box[3]) - top + 2)
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in shape], 255)
        self.image.paste(self._surface(label, size, colour, grid), (left, top), mask)
        self.labels.paste(LABELS.index(label), (left, top), mask)
        if self._outline:
            self._pen.line([*shape, shape[0]], self._outline, 2)
        if label in FIXTURES:
            self.fixtures.append((label, box))

    def _surface(self, label: str, size: tuple[int, int], colour: Colour, grid: Point | None) -> Image.Image:
        between = self.random.uniform
        if self.textured and label in _TEXTURES and (label != "wall" or self.random.random() < 0.5):
            side = max(size) if label == "sky" else round(between(90, 300))
            tile = self._textures[self.random.choice(_TEXTURES[label])].resize(
                (side, side if label == "sky" else side // 2)
            )
            surface = Image.new("RGB", size)
            for at in ((x, y) for x in range(0, size[0], tile.width) for y in range(0, size[1], tile.height)):
                surface.paste(tile, at)
            return Image.blend(
                surface, Image.new("RGB", size, colour), between(0, 0.7 if label == "road" else 0.3)
            )
        lights = Image.new("RGB", (3, 3) if self.textured else (1, 2))
        spread = 0.25 if self.textured else 0.1
        lights.putdata(
            [_times(colour, between(1 - spread, 1.08)) for _ in range(lights.width * lights.height)]
        )
        surface = lights.resize(size, Image.Resampling.BICUBIC)
        if grid:
            pen, joint = ImageDraw.Draw(surface), _times(colour, between(0.75, 0.92))
            for row in range(int(size[1] / grid[1]) + 1):
                y = row * grid[1]
                pen.line((0, y, size[0], y), joint, 2)
                for x in ((n + row % 2 / 2) * grid[0] for n in range(int(size[0] / grid[0]) + 1)):
                    pen.line((x, y, x, y + grid[1]), joint, 2)
        return surface

    def _swell(self, top: float, height: float) -> list[Point]:
        length, phase = self.random.uniform(25, 120), self.random.uniform(0, 7)
        edge = [(float(x), top + height * math.sin(x / length + phase)) for x in range(0, SIDE + 1, 8)]
        return [*edge, (SIDE, SIDE + 60), (0, SIDE + 60)]

    def _wood(self) -> Colour:
        return self._colour(0.08, 0.5, self.random.uniform(0.5, 0.88))

    def _colour(self, hue: float, saturation: float, value: float) -> Colour:
        vary = self.random.gauss
        saturation *= vary(0.65 if self.textured else 1, 0.2)
        hsv = ((hue + vary(0, 0.018)) % 1, min(1, max(0, saturation)), min(1, max(0, value + vary(0, 0.06))))
        red, green, blue = (round(255 * channel) for channel in colorsys.hsv_to_rgb(*hsv))
        return red, green, blue


def _times(colour: Colour, factor: float) -> Colour:
    red, green, blue = (min(255, round(channel * factor)) for channel in colour)
    return red, green, blue


def _corners(box: Rectangle) -> list[Point]:
    return [(box[0], box[1]), (box[2], box[1]), (box[2], box[3]), (box[0], box[3])]


def _oval(x: float, y: float, width: float, height: float) -> list[Point]:
    return [
        (x + width * math.cos(n * math.pi / 20), y + height * math.sin(n * math.pi / 20)) for n in range(41)
    ]


def _bounds(shape: Sequence[Point]) -> Rectangle:
    xs, ys = zip(*shape, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
