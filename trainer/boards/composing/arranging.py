"""Finds each thing a place on a stage. No two boxes meet, so everything placed is wholly in view."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from trainer.boards.art import Place
from trainer.boards.composing.cutouts import aspect
from trainer.boards.composing.items import Item, is_among
from trainer.boards.composing.stage import Fixture, Home, Row, Stage, Zone
from trainer.boards.engine.placement import Area
from trainer.boards.engine.raster import HEIGHT, WIDTH

SMALLEST_LISTED = 112  # pixels on the longer side: 12 mm on A4
FRAME = 0.16  # of a framed drawing's longer side, all round it
SIGN_LEGS = 70
_SMALLEST = 68
_APPLE, _APPLE_CM = 142, 12  # the pixels that something of an apple's size gets, at full scale
_WIDEST = 600
_EDGE = 14
_TRIES = 260
_CROWDED = 0.8  # of the full scale
_BARE = 0.3  # a shelf with less on it looks forgotten
_PORTABLE = 45  # centimetres: it may be lifted onto a shelf
_STURDY = 18  # and this may be left on the ground
_WHEELED_IN = 200  # a bicycle may come indoors


class Fit(IntEnum):
    LIKED = 0
    USUAL = 1
    MAKESHIFT = 2
    FRAMED = 3


@dataclass(frozen=True)
class Placed:
    """`box` takes in the frame, if there is one."""

    item: Item
    home: Home
    box: Area
    depth: float
    framed: bool = False


class Arrangement:
    def __init__(self, stage: Stage, indoors: bool) -> None:
        self.stage, self._indoors = stage, indoors
        self.fixtures: list[Fixture] = []
        self._rows: dict[Row, list[Placed]] = {}
        self._loose: list[Placed] = []
        self._taken = list(stage.kept_clear)
        self._owners = {row: fixture for fixture in (*stage.fixtures, *stage.spares) for row in fixture.rows}
        self._chance = np.random.default_rng(stage.chance.getrandbits(64))
        self._gap = 8 + 26 * max(0, stage.scale - 0.6)
        for fixture in stage.fixtures:
            self._bring(fixture)

    def __len__(self) -> int:
        return len(self._loose) + sum(map(len, self._rows.values()))

    def placed(self) -> list[Placed]:
        return [*self._loose, *(one for row in self._rows for one in self._spaced(row))]

    def reserve(self, area: Area) -> None:
        self._taken.append(area)

    def bring_spares(self) -> None:
        for fixture in self.stage.spares:
            if fixture not in self.fixtures and self._is_free(fixture.footprint):
                self._bring(fixture)

    def has_bare_row(self) -> bool:
        return any(self._bare_rows())

    def bare_row_takes(self, item: Item) -> bool:
        return any(item.place in row.places for row in self._bare_rows())

    def place_all(self, items: Iterable[Item], *, frame_any: bool) -> list[Item]:
        """Returns those that found no room. What needs furniture goes first, then the largest."""

        def turn(item: Item) -> tuple[bool, bool, float]:
            fit, home = next(self._homes(item, Fit.FRAMED, spares=True), (Fit.FRAMED, None))
            return not isinstance(home, Row), fit > Fit.LIKED, -item.centimetres

        def worst(item: Item) -> Fit:
            at_home = any(self._homes(item, Fit.MAKESHIFT, spares=True))
            return Fit.MAKESHIFT if at_home and not frame_any else Fit.FRAMED

        return [item for item in sorted(items, key=turn) if not self.place(item, worst(item), spares=True)]

    def place(self, item: Item, worst: Fit = Fit.USUAL, *, spares: bool = False, full: float = 1) -> bool:
        """`full` is the share of a row beyond which it takes no more."""
        for fit, home in self._homes(item, worst, spares=spares):
            if isinstance(home, Row) and self._put_in_row(item, home, full):
                return True
            if isinstance(home, Zone) and self._put_in_zone(item, home, fit is Fit.FRAMED):
                return True
        return False

    def _homes(self, item: Item, worst: Fit, *, spares: bool) -> Iterator[tuple[Fit, Home]]:
        """Best first. Of equal rows, one with its kin, else the emptiest."""
        ranked = []
        for home in (*self._owners, *self.stage.zones):
            fit = self._fit(item, home)
            if fit is None or fit > worst:
                continue
            if not isinstance(home, Row):
                crowding = self._chance.uniform(0, 0.6)
            elif home in self._rows:
                kin = any(_alike(item, other.item) for other in self._rows[home])
                crowding = self._filled(home) - 0.3 * kin
            elif spares:
                crowding = 0.72 + len(self._owners[home].rows) / 100  # the least furniture that will do
            else:
                continue
            ranked.append((fit, crowding, home))
        return ((fit, home) for fit, _, home in sorted(ranked, key=lambda rank: rank[:2]))

    def _fit(self, item: Item, home: Home) -> Fit | None:
        place, size = item.place, item.centimetres
        last_resort = Fit.FRAMED if isinstance(home, Zone) and home.frames else None
        if size > home.largest or place is Place.CARD:
            return last_resort
        if is_among(item, home.likes) and (place in home.places or not home.places):
            return Fit.LIKED
        if home.only_liked:
            return None
        if place in home.places:
            return Fit.MAKESHIFT if home.grudging else Fit.USUAL
        creature = item.concept.theme == "animals" and not self._indoors
        lifted = place in (Place.GROUND, Place.WALL, Place.CEILING) and size <= _PORTABLE and not creature
        lowered = (
            (place is Place.TABLE and size >= _STURDY)
            or (place is Place.ROAD and (size <= _WHEELED_IN or not self._indoors))
            or (place in (Place.CEILING, Place.TABLE) and creature)
        )
        if (lifted and Place.TABLE in home.places) or (lowered and Place.GROUND in home.places):
            return Fit.MAKESHIFT
        return last_resort

    def _size(self, item: Item, tallest: float) -> tuple[float, float]:
        """Sizes keep their order, but are drawn together: an ant must be seen beside an elephant."""
        shape = aspect(item.drawing)
        side = _APPLE * (item.centimetres / _APPLE_CM) ** (0.36 if self._indoors else 0.27)
        side *= min(max(shape, 1 / shape), 3) ** 0.16  # a slender thing looks smaller than a round one
        side = max(min(max(side, 128), _WIDEST) * self.stage.scale, _least(item))
        width, height = (side, side / shape) if shape > 1 else (side * shape, side)
        shrink = min(1, tallest / height)
        return width * shrink, height * shrink

    def _put_in_row(self, item: Item, row: Row, full: float) -> bool:
        width, height = self._size(item, row.tallest)
        shrink = min(1, row.tallest * (1.35 if Place.TABLE in row.places else 3) / width)
        width, height = width * shrink, height * shrink
        wanted = self._filled(row) + (width + self._gap) / (row.right - row.left)
        if max(width, height) < _least(item) - 1 or wanted > (full if self._rows.get(row) else 1):
            return False
        if row not in self._rows:
            if not self._is_free(self._owners[row].footprint):
                return False
            self._bring(self._owners[row])
        self._rows[row].append(Placed(item, row, (0, 0, width, height), self._owners[row].depth))
        return True

    def _put_in_zone(self, item: Item, zone: Zone, framed: bool) -> bool:
        left, top, right, bottom = zone.area
        width, height = self._framed_size(item, zone) if framed else self._size(item, zone.tallest)
        if max(width, height) < _least(item) - 1:
            return False
        across, down = self._chance.random((2, _TRIES * (3 if item.listed else 1)))
        scale = np.interp(down, (0, 1), (1, 1) if framed else zone.scale)
        scale = np.maximum(scale, min(1, _least(item) / max(width, height)))
        widths, heights = width * scale, height * scale
        lefts = left + across * (right - left - widths)
        if zone.pose in ("fly", "put"):
            tops = top + down * (bottom - top - heights)
        else:
            tops = top + down * (bottom - top) - (0 if zone.pose == "hang" else heights)
        boxes = np.stack([lefts, tops, lefts + widths, tops + heights], axis=1)
        gaps = self._gaps(boxes)
        fits = (gaps >= self._gap) & (widths <= right - left) & _on_board(boxes)
        if zone.pose in ("fly", "put"):
            fits &= heights <= bottom - top
        if not fits.any():
            return False
        # Things are spread out, except on the ground of a crowded picture, where every inch is needed.
        packed = self.stage.scale < _CROWDED and zone.pose == "stand" and not zone.only_liked
        ease = -gaps if packed else np.minimum(gaps, 120 * self.stage.scale)
        x0, y0, x1, y1 = map(float, boxes[np.argmax(np.where(fits, ease, -np.inf))])
        self._loose.append(Placed(item, zone, (x0, y0, x1, y1), 1 if zone.pose == "put" else y1, framed))
        self._taken.append((x0, y0, x1, y1))
        return True

    def _framed_size(self, item: Item, zone: Zone) -> tuple[float, float]:
        side = max(190 * self.stage.scale, _least(item) + 4) * (1 + 2 * FRAME)
        return side, side + (SIGN_LEGS if zone.pose == "stand" else 0)

    def _gaps(self, boxes: NDArray[np.float64]) -> NDArray[np.float64]:
        """How far each is from the nearest thing already there. Below zero, they overlap."""
        taken = np.array([(-999, -999, -999, -999), *self._taken])
        apart = np.maximum(taken[None, :, :2] - boxes[:, None, 2:], boxes[:, None, :2] - taken[None, :, 2:])
        return np.asarray(apart.max(axis=2).min(axis=1))

    def _is_free(self, area: Area) -> bool:
        return bool(self._gaps(np.array([area], dtype=float))[0] >= 0)

    def _bring(self, fixture: Fixture) -> None:
        self.fixtures.append(fixture)
        self._taken.append(fixture.footprint)
        self._rows |= {row: [] for row in fixture.rows}

    def _bare_rows(self) -> Iterator[Row]:
        return (row for row in self._rows if self._filled(row) < _BARE)

    def _filled(self, row: Row) -> float:
        return sum(one.box[2] + self._gap for one in self._rows.get(row, ())) / (row.right - row.left)

    def _spaced(self, row: Row) -> Iterator[Placed]:
        """The row's things, with its spare room shared out a little unevenly."""
        things = self._rows[row]
        order = self._chance.permutation(len(things))
        shares = self._chance.uniform(0.7, 1.3, len(things) + 1)
        shares[[0, -1]] *= 0.6
        spare = shares / shares.sum() * (row.right - row.left) * (1 - self._filled(row))
        x = row.left - self._gap / 2
        for index, before in zip(order, spare, strict=False):
            _, _, width, height = things[index].box
            x += float(before) + self._gap
            top = row.y if row.pose == "hang" else row.y - height
            yield replace(things[index], box=(x, top, x + width, top + height))
            x += width


def _least(item: Item) -> float:
    return SMALLEST_LISTED + 6 if item.listed else _SMALLEST


def _alike(one: Item, other: Item) -> bool:
    return bool(one.concept.kinds) and one.concept.kinds[:1] == other.concept.kinds[:1]


def _on_board(boxes: NDArray[np.float64]) -> NDArray[np.bool_]:
    inside = (boxes[:, :2] >= _EDGE) & (boxes[:, 2:] <= (WIDTH - _EDGE, HEIGHT - _EDGE))
    return np.asarray(inside.all(axis=1))
