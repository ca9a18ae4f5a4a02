"""What a setting offers: scenery, and the rows and zones where things can go."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from random import Random

from trainer.boards.art import Place
from trainer.boards.engine.placement import Area
from trainer.boards.engine.scene import Pose
from trainer.boards.engine.shapes import Art, group
from trainer.i18n import Message

_SHELF_ROOM = 165  # pixels of headroom on a shelf, at full scale


@dataclass(frozen=True, eq=False)
class Home:
    """Somewhere that takes things of these `places`, and before all others those that it `likes`."""

    places: Collection[Place]
    pose: Pose = "stand"
    likes: str = ""
    only_liked: bool = False
    grudging: bool = False  # it takes what it does not like only from the list: a crab in a duck pond
    largest: float = float("inf")  # centimetres: no whale in a pond
    tallest: float = float("inf")  # pixels


@dataclass(frozen=True, eq=False, kw_only=True)
class Row(Home):
    """Things side by side, standing on the line or hanging from it."""

    left: float
    right: float
    y: float
    facing_right: bool | None = None

    @property
    def band(self) -> Area:
        top = self.y if self.pose == "hang" else self.y - self.tallest
        return self.left, top, self.right, top + self.tallest


@dataclass(frozen=True, eq=False, kw_only=True)
class Zone(Home):
    """Things anywhere in an area. It bounds their feet or their hooks; one in mid-air lies wholly inside."""

    area: Area
    scale: tuple[float, float] = (1, 1)  # at the back and at the front
    frames: bool = False  # what fits nowhere may be shown here as a picture: on the wall, or on a sign


@dataclass(frozen=True, eq=False)
class Fixture:
    """Furniture and the rows on it. Nothing else may stand in its `footprint`."""

    art: Art
    depth: float
    footprint: Area
    rows: tuple[Row, ...] = ()


@dataclass
class Stage:
    """A setting draws itself on one. `scale` is that of the things to come, so shelves can be made to fit."""

    chance: Random
    scale: float
    backdrop: Art = field(default_factory=Art)
    fixtures: list[Fixture] = field(default_factory=list)
    spares: list[Fixture] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    kept_clear: list[Area] = field(default_factory=list)
    offers: dict[str, Area] = field(default_factory=dict)

    @property
    def headroom(self) -> float:
        return round(_SHELF_ROOM * self.scale)

    def pick(self, *colours: str) -> str:
        return self.chance.choice(colours)

    def paint(self, *drawings: Art) -> None:
        """Scenery behind everything. None of it may hide another's named part."""
        self.backdrop = group(self.backdrop, *drawings)

    def add(self, *fixtures: Fixture) -> None:
        self.fixtures += fixtures

    def spare(self, *fixtures: Fixture) -> None:
        """Brought in only when something needs it, and if its place is still free."""
        self.spares += fixtures

    def zone(self, *zones: Zone) -> None:
        self.zones += zones

    def keep_clear(self, area: Area, word: str = "") -> None:
        self.kept_clear.append(area)
        if word:
            self.offer(word, area)

    def offer(self, word: str, area: Area) -> None:
        """The scenery shows this word there. If it is listed, the area is kept clear and becomes its box."""
        self.offers[word] = area


@dataclass(frozen=True)
class Setting:
    """`staples` make it what it is, `usual` things are at home in it, and `welcome` ones look right."""

    title: Message
    draw: Callable[[Stage], None]
    indoors: bool
    staples: str
    usual: str
    welcome: str
    # Beyond what every room, or every place out of doors, has room for.
    also_hosts: Collection[Place] = ()
    only_hosts: Collection[Place] = ()
    largest_in_water: float = float("inf")  # centimetres
    # What the whole picture is, for the key.
    words: str = ""
    # Whether it has room, and reason, for the hundred things of a board to play.
    full_board: bool = True

    @property
    def name(self) -> str:
        return self.title.code.partition(".")[2]

    def hosts(self, place: Place) -> bool:
        if self.only_hosts:
            return place in self.only_hosts
        inside = (Place.WALL, Place.CEILING)
        outside = (Place.SKY, Place.BUILDING, Place.ROAD, Place.CEILING)
        anywhere = (Place.GROUND, Place.TABLE, Place.RAIL, Place.FLIES)
        return place in (*anywhere, *(inside if self.indoors else outside), *self.also_hosts)
