"""A scene: what is on a board, from back to front. Describing one draws nothing yet."""

from dataclasses import dataclass
from typing import Literal, TypedDict, Unpack

from trainer.boards.engine import placement
from trainer.boards.engine.placement import Area
from trainer.boards.engine.shapes import Art, Point, group, line, rect, split_words

Pose = Literal["stand", "hang", "put", "fly", "float"]


class Appearance(TypedDict, total=False):
    flip: bool  # most emoji face left
    turn: float  # degrees, clockwise
    tint: tuple[str, float]  # a colour and its share: distance, deep water, dusk
    hue: float  # degrees round the colour wheel: a second car in another colour
    cut: float  # the share taken off the bottom: a boat's own strip of water, a carrot's buried tip
    inside: Area  # show only what lies in this box: a face at a window
    shadow: bool
    means: str  # what it is here, in place of its usual words; "" keeps it out of the key
    also: str  # further words that are true of it here


@dataclass(frozen=True)
class Shown:
    """`word` is what a sprite is; `details` are what it visibly holds, wears or comes with."""

    word: str
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sprite:
    """A ready drawing whose longer side is `size` pixels."""

    name: str
    pose: Pose
    x: float
    y: float
    size: float
    look: Appearance
    entry: Shown


class Scene:
    """Whatever is added later lies in front. Positions are pixels of the 2400 x 1600 board."""

    def __init__(self, en: str, fr: str, es: str) -> None:
        self.titles = {"en": en, "fr": fr, "es": es}
        self.layers: list[Art | Sprite] = []
        self.absent: tuple[str, ...] = ()

    def describe(self, name: str) -> Shown:
        """A sprite is named by the word that it shows."""
        return Shown(name)

    def add(self, *drawings: Art) -> None:
        """Scenery. Each drawing can hide the ones before it."""
        self.layers += drawings

    def draw(self, words: str, *pieces: Art) -> None:
        """One piece of scenery, and what it is called."""
        self.add(group(*pieces).named(words))

    def place(self, words: str, area: Area) -> None:
        """Name what several things make together, such as a bedroom or a flock. It draws nothing."""
        left, top, right, bottom = area
        self.add(Art("", rect(left, top, right - left, bottom - top, "black").named(words).parts))

    def without(self, words: str) -> None:
        """Parts that the lexicon expects, but that nothing here shows: this knight has no sword."""
        self.absent += split_words(words)

    def stand(self, name: str, x: float, y: float, size: float, **look: Unpack[Appearance]) -> None:
        """With its feet at (x, y) and a shadow on the ground."""
        self._place(name, "stand", x, y, size, look)

    def hang(
        self, name: str, x: float, y: float, size: float, cord: float = 0, **look: Unpack[Appearance]
    ) -> None:
        """From (x, y), on a cord of that length, with a shadow on the wall."""
        if cord:
            self.add(line(f"M{x:g} {y:g}v{cord + size * 0.15:g}", "#6b5670", 2.5))
        self._place(name, "hang", x, y + cord, size, look)

    def put(self, name: str, x: float, y: float, size: float, **look: Unpack[Appearance]) -> None:
        """Centred on (x, y), close against what is behind: held, worn, pinned up or lying flat."""
        self._place(name, "put", x, y, size, look)

    def fly(self, name: str, x: float, y: float, size: float, **look: Unpack[Appearance]) -> None:
        """Centred on (x, y), in the air or under water, with no shadow."""
        self._place(name, "fly", x, y, size, look)

    swim = fly

    def afloat(self, name: str, x: float, y: float, size: float, **look: Unpack[Appearance]) -> None:
        """With its waterline at (x, y), and a reflection."""
        self._place(name, "float", x, y, size, {"cut": 0.12, **look})

    def row(self, things: str, left: float, right: float, y: float, size: float = 80) -> None:
        """Things standing on a shelf or counter: "teapot, jar:60, candle"."""
        names, sizes = _sized(things, size)
        for name, spot in zip(names, placement.along((left, y), (right, y), sizes), strict=True):
            self.stand(name, spot.x, spot.y, spot.size)

    def string(self, things: str, start: Point, end: Point, size: float = 80, sag: float = 0) -> None:
        """Things hanging along a line or a rail, which is drawn separately."""
        names, sizes = _sized(things, size)
        for name, spot in zip(names, placement.along(start, end, sizes, sag, tilt=5), strict=True):
            self.hang(name, spot.x, spot.y - 4, spot.size, turn=spot.turn)

    def heap(self, name: str, x: float, y: float, width: float, size: float = 60, rows: int = 2) -> None:
        """A pile of one thing, centred on x and resting on y."""
        for spot in placement.heap(x, y, width, size, rows):
            self.put(name, spot.x, spot.y - spot.size / 2, spot.size, turn=spot.turn)

    def _place(self, name: str, pose: Pose, x: float, y: float, size: float, look: Appearance) -> None:
        entry = self.describe(name)
        if "means" in look:
            word, *details = split_words(look["means"]) or ("",)
            entry = Shown(word, tuple(details))
        entry = Shown(entry.word, entry.details + split_words(look.get("also", "")))
        self.layers.append(Sprite(name, pose, x, y, size, look, entry))


def _sized(things: str, usual: float) -> tuple[list[str], list[float]]:
    pairs = [thing.partition(":") for thing in split_words(things)]
    return [name for name, _, _ in pairs], [float(size or usual) for _, _, size in pairs]
