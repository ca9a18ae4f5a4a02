"""Where labels go on a picture: near their things, off other things, and never on each other."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Rect = tuple[float, float, float, float]
Point = tuple[float, float]
_Array = NDArray[np.float64]


class NoRoomError(Exception):
    """The labels do not all fit. Try again with smaller ones."""


@dataclass(frozen=True)
class Label:
    """A label's rectangle, and the point on its thing that a line should lead to."""

    rect: Rect
    anchor: Point

    @property
    def centre(self) -> Point:
        return (self.rect[0] + self.rect[2]) / 2, (self.rect[1] + self.rect[3]) / 2


def place_labels(
    targets: Sequence[Rect], sizes: Sequence[Point], frame: Point, others: Sequence[Rect] = ()
) -> list[Label]:
    """One label per target, inside the frame. All in one unit; `others` are things best left uncovered."""
    things = np.array(list(dict.fromkeys([*targets, *others])), dtype=float).reshape(-1, 4)
    anchors = np.array([_anchor(target, things) for target in targets]).reshape(-1, 2)
    placed: dict[int, Label] = {}
    # Small things first: they have the fewest good places.
    for index in sorted(range(len(targets)), key=lambda i: _areas(np.array([targets[i]]))[0]):
        size, target = sizes[index], targets[index]
        taken = np.array([label.rect for label in placed.values()]).reshape(-1, 4)
        rects = _free(_nearby(target, anchors[index], size), size, frame, taken)
        if not len(rects):
            rects = _free(_anywhere(size, frame), size, frame, taken)
            rects = rects[np.argsort(_distances(rects, anchors[index]))[:200]]
        if not len(rects):
            raise NoRoomError
        cost = _cost(rects, target, anchors[index], things) + _tangle(rects, index, anchors, placed)
        left, top, right, bottom = rects[np.argmin(cost)].tolist()
        placed[index] = Label((left, top, right, bottom), (anchors[index, 0], anchors[index, 1]))
    return [placed[index] for index in range(len(targets))]


def _anchor(target: Rect, things: _Array) -> _Array:
    """Near the middle, but not on a smaller thing in front: the table, not the cup that stands on it."""
    left, top, right, bottom = target
    steps = np.linspace(-0.3, 0.3, 7)
    offsets = _grid(steps, steps)
    points = offsets * (right - left, bottom - top) + ((left + right) / 2, (top + bottom) / 2)
    smaller = things[_areas(things) < 0.8 * (right - left) * (bottom - top)]
    hidden = _contains(smaller, points).any(axis=0)
    best: _Array = points[np.argmin(hidden + np.hypot(*offsets.T))]
    return best


def _nearby(target: Rect, anchor: _Array, size: Point) -> _Array:
    """Centres along the target's edges, and in rings around its anchor."""
    left, top, right, bottom = target
    width, height = size
    xs = [left - width / 2, left + width / 2, (left + right) / 2, right - width / 2, right + width / 2]
    ys = [top - height / 2, top + height / 2, (top + bottom) / 2, bottom - height / 2, bottom + height / 2]
    angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    compass = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    rings = [
        anchor + compass * (width / 2 + reach * height, height / 2 + reach * height)
        for reach in (0.4, 0.8, 1.2, 1.7, 2.3, 3, 4)
    ]
    return np.concatenate([_grid(np.array(xs), np.array(ys)), *rings])


def _anywhere(size: Point, frame: Point) -> _Array:
    return _grid(np.arange(0, frame[0], size[0] / 2), np.arange(0, frame[1], size[1] / 2))


def _free(centres: _Array, size: Point, frame: Point, taken: _Array) -> _Array:
    """The rectangles at these centres, moved inside the frame, that keep clear of earlier labels."""
    half, gap = np.array(size) / 2, size[1] * 0.08
    if size[0] > frame[0] or size[1] > frame[1]:
        raise NoRoomError
    centres = np.clip(centres, half, np.array(frame) - half)
    rects = np.concatenate([centres - half, centres + half], axis=1)
    free: _Array = rects[~_overlaps(rects + np.array([-gap, -gap, gap, gap]), taken).any(axis=1)]
    return free


def _cost(rects: _Array, target: Rect, anchor: _Array, things: _Array) -> _Array:
    height, area = rects[0, 3] - rects[0, 1], _areas(rects)[0]
    # Hiding part of a large thing matters little; hiding a small one matters a lot.
    hidden = (_overlaps(rects, things) / np.maximum(_areas(things), area / 2)).sum(axis=1)
    own = np.array([target])
    hidden += _overlaps(rects, own)[:, 0] / max(_areas(own)[0], area / 2)
    length = _distances(rects, anchor) / height
    below = (rects[:, 1] > anchor[1]) * 0.05  # all else being equal, labels sit above
    cost: _Array = 6 * hidden + 0.7 * length + 3 * (length < 0.3) + below
    return cost


def _tangle(rects: _Array, index: int, anchors: _Array, placed: dict[int, Label]) -> _Array:
    """The cost of hiding another label's dot or line, or of leading a line under another label."""
    cost: _Array = 8.0 * _contains(rects, anchors).sum(axis=1)
    if placed:
        along = np.linspace(0.1, 0.9, 6)[:, None, None]
        ends = np.array([(label.anchor, label.centre) for label in placed.values()])
        lines = (ends[:, 0] + along * (ends[:, 1] - ends[:, 0])).reshape(-1, 2)
        cost += 3 * _contains(rects, lines).any(axis=1)
        own_lines = anchors[index] + along * ((rects[:, :2] + rects[:, 2:]) / 2 - anchors[index])
        crossed = _contains(np.array([label.rect for label in placed.values()]), own_lines.reshape(-1, 2))
        cost += 3 * crossed.any(axis=0).reshape(len(along), -1).any(axis=0)
    return cost


def _grid(xs: _Array, ys: _Array) -> _Array:
    return np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)


def _areas(rects: _Array) -> _Array:
    return (rects[:, 2] - rects[:, 0]) * (rects[:, 3] - rects[:, 1])


def _overlaps(rects: _Array, others: _Array) -> _Array:
    """The area that each rectangle shares with each of the others."""
    a, b = rects[:, None], others[None]
    width = np.minimum(a[..., 2], b[..., 2]) - np.maximum(a[..., 0], b[..., 0])
    height = np.minimum(a[..., 3], b[..., 3]) - np.maximum(a[..., 1], b[..., 1])
    shared: _Array = width.clip(0) * height.clip(0)
    return shared


def _contains(rects: _Array, points: _Array) -> NDArray[np.bool_]:
    a, x, y = rects[:, None], points[:, 0], points[:, 1]
    return (a[..., 0] <= x) & (x <= a[..., 2]) & (a[..., 1] <= y) & (y <= a[..., 3])


def _distances(rects: _Array, point: _Array) -> _Array:
    nearest = np.clip(point, rects[:, :2], rects[:, 2:])
    distances: _Array = np.hypot(*(nearest - point).T)
    return distances
