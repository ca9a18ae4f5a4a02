"""Furniture that is made to measure, with the rows that things stand on or hang from."""

from collections.abc import Collection
from dataclasses import replace

from trainer.boards.art import Place
from trainer.boards.composing.extras import ON_RAILS
from trainer.boards.composing.stage import Fixture, Row, Stage
from trainer.boards.engine.paint import (
    CREAM,
    DARK_WOOD,
    IRON,
    PALE_WOOD,
    RED,
    STONE,
    WOOD,
    darker,
    lighter,
)
from trainer.boards.engine.placement import Area
from trainer.boards.engine.shapes import Art, disc, group, line, path, rect, shadow
from trainer.boards.kit import props
from trainer.boards.kit.buildings import awning, shade

_PLANK = 30  # a shelf and the air above the things below it


def prop(art: Art, footprint: Area) -> Fixture:
    """Scenery that stands among the things."""
    return Fixture(art, footprint[3], footprint)


def liking(fixture: Fixture, likes: str) -> Fixture:
    return replace(fixture, rows=tuple(replace(row, likes=likes) for row in fixture.rows))


def lane(
    left: float,
    right: float,
    y: float,
    tallest: float,
    places: Collection[Place],
    *,
    facing_right: bool | None = None,
) -> Fixture:
    """A row on bare ground: a line of houses, or of traffic."""
    row = Row(places, tallest=tallest, left=left, right=right, y=y, facing_right=facing_right)
    return Fixture(Art(), y, row.band, (row,))


def railway(y: float, tallest: float) -> Fixture:
    sleepers = line("".join(f"M{x} {y - 20}l-10 34" for x in range(20, 2420, 52)), DARK_WOOD, 13)
    track = rect(0, y - 30, 2400, 54, STONE, 0, shade="flat") + sleepers
    track += line(f"M0 {y - 13}H2400M0 {y + 4}H2400", IRON, 7)
    row = Row((), likes=ON_RAILS, tallest=tallest, left=40, right=2360, y=y)
    return Fixture(track.named("railway track"), y - 1, (0, y - tallest, 2400, y + 24), (row,))


def shelves(stage: Stage, area: Area, colour: str = WOOD) -> Fixture:
    """As many as fit on that part of a wall."""
    left, top, right, bottom = area
    count = max(1, int((bottom - top) // (stage.headroom * 0.9 + _PLANK)))
    pitch = (bottom - top) / count
    ys, room = [bottom - 14 - n * pitch for n in range(count)], min(1, (pitch - _PLANK) / stage.headroom)
    planks = group(props.shelf((left + right) / 2, y, right - left, colour) for y in ys)
    rows = tuple(_row(stage, left + 8, right - 8, y, room) for y in ys)
    return Fixture(planks, 0, (left, rows[-1].band[1], right, bottom + 20), rows)


def shelf_unit(stage: Stage, area: Area, colour: str = WOOD) -> Fixture:
    left, top, right, foot = area
    count = max(1, int((foot - top) // (stage.headroom * 0.92 + 24)))
    pitch = (foot - top - 16) / count
    ys = [foot - 22 - n * pitch for n in range(count)]
    nooks = group(
        rect(left + 16, y - pitch + 20, right - left - 32, pitch - 18, lighter(colour, 0.62), shade="flat")
        + shade(left + 16, y - pitch + 20, right - left - 32, 34, 0.3)
        for y in ys
    )
    case = rect(left, top, right - left, foot - top, colour, 8, shade="flat") + nooks.named("shelf")
    room = min(1, (pitch - 22) / stage.headroom)
    rows = tuple(_row(stage, left + 22, right - 22, y, room) for y in ys)
    return Fixture(shadow((left + right) / 2, foot, right - left) + case, foot, area, rows)


def counter(stage: Stage, area: Area, colour: str, words: str = "cupboard") -> Fixture:
    """Cupboards under a worktop. Things may stand in front of it."""
    left, top, right, foot = area
    count = max(2, round((right - left) / 190))
    wide = (right - left - 16) / count
    doors = group(
        rect(left + 14 + n * wide, top + 46, wide - 12, foot - top - 72, lighter(colour, 0.22), 8)
        + disc(left + 8 + (n + (0.18 if n % 2 else 0.82)) * wide, top + 84, 9, CREAM)
        for n in range(count)
    )
    worktop = path(f"M{left + 8} {top - 22}H{right - 8}l20 40H{left - 12}Z", lighter(PALE_WOOD, 0.4))
    worktop += rect(left - 12, top + 16, right - left + 24, 18, PALE_WOOD)
    case = rect(left, top + 20, right - left, foot - top - 20, colour, shade="flat")
    art = shadow((left + right) / 2, foot, right - left) + (case + doors + worktop).named(words)
    row = _row(stage, left + 10, right - 10, top + 4, 1.15)
    # Its footprint stops short of the floor, yet keeps out whatever would stand with its back to the wall.
    return Fixture(art, foot, (left - 12, row.band[1], right + 12, top + 110), (row,))


def table(
    stage: Stage, x: float, foot: float, width: float, colour: str = WOOD, cloth: str = "", rows: int = 2
) -> Fixture:
    """Seen from a little above, so that it has room for one row behind another."""
    left, right, edge = x - width / 2, x + width / 2, foot - 70 - 70 * stage.scale
    deep = (rows - 1) * (stage.headroom + 6) + 84
    lean = deep * 0.22
    top = f"M{left + lean} {edge - deep}H{right - lean}L{right} {edge}H{left}Z"
    legs = group(
        rect(at, edge, 28, foot - edge - up, darker(colour, dark), 6, shade="across")
        for inset, up, dark in ((lean + 40, 46, 0.4), (24, 0, 0.12))
        for at in (left + inset, right - inset - 28)
    )
    art = (legs + path(top, lighter(colour, 0.35)) + rect(left, edge, width, 24, colour)).named("table/home")
    if cloth:
        scallops = round(width / 60)
        hem = f"q{-width / scallops / 2:.1f} 20 {-width / scallops:.1f} 0" * scallops
        drop = path(f"M{left} {edge}h{width}v44{hem}Z", cloth, "checks", "flat")
        art += (path(top, lighter(cloth, 0.72), shade="flat") + drop).named("tablecloth")
    ups = [22 + n * (stage.headroom + 6) for n in reversed(range(rows))]
    lines = tuple(_row(stage, left + 20 + up * 0.22, right - 20 - up * 0.22, edge - up) for up in ups)
    return Fixture(shadow(x, foot - 14, width) + art, foot, (left, lines[0].band[1], right, foot - 30), lines)


def blanket(stage: Stage, x: float, near: float, width: float, colour: str, words: str = "rug") -> Fixture:
    """Spread on the ground, with its near edge at `near`."""
    deep = stage.headroom + 130
    left, right, lean = x - width / 2, x + width / 2, deep * 0.25
    outline = f"M{left + lean} {near - deep}H{right - lean}L{right} {near}H{left}Z"
    art = path(outline, lighter(colour, 0.3), "checks", "flat") + line(outline, colour, 10)
    ups = (stage.headroom + 44, 36)
    rows = tuple(_row(stage, left + 24 + up * 0.25, right - 24 - up * 0.25, near - up) for up in ups)
    return Fixture(art.named(words), near - deep, (left, rows[0].band[1], right, near), rows)


def stall(stage: Stage, left: float, right: float, foot: float, colour: str = RED) -> Fixture:
    """A market stall with two tiers under its awning."""
    width, front = right - left, foot - 96
    upper = front - stage.headroom - 26
    roof = upper - stage.headroom - 112
    back = rect(left + 12, roof + 40, width - 24, front - roof, CREAM, 0, shade="flat")
    posts = group(rect(at, roof + 20, 16, foot - roof - 20, DARK_WOOD) for at in (left, right - 16))
    boards = rect(left + 10, upper - 2, width - 20, 16, WOOD) + rect(
        left, front, width, 96, WOOD, 4, "planks"
    )
    boards += rect(left - 10, front - 4, width + 20, 20, PALE_WOOD)
    art = group(back, shade(left + 12, roof + 70, width - 24, 70), posts, boards).named("stall")
    art += awning(left, roof, width, 60, colour)
    rows = tuple(_row(stage, left + 22, right - 22, y) for y in (upper, front))
    footprint = (left - 20, roof, right + 20, foot - 40)
    return Fixture(shadow(left + width / 2, foot, width) + art, foot, footprint, rows)


def clothes_rail(stage: Stage, left: float, right: float, foot: float, colour: str = IRON) -> Fixture:
    drop = stage.headroom * 1.55
    top = foot - drop - 70
    frame = line(
        f"M{left} {foot}V{top}H{right}V{foot}M{left - 30} {foot}h60M{right - 30} {foot}h60", colour, 13
    )
    row = Row((Place.RAIL,), "hang", tallest=drop, left=left + 14, right=right - 14, y=top + 14)
    art = shadow((left + right) / 2, foot, right - left, 0.25) + frame.named("clothes rail")
    return Fixture(art, foot, (left - 10, top - 10, right + 10, foot - 30), (row,))


def wall_rail(stage: Stage, left: float, right: float, y: float, colour: str = WOOD) -> Fixture:
    drop = stage.headroom * 1.55
    bar = line(f"M{left} {y}H{right}", colour, 14) + group(
        disc(x, y, 15, darker(colour)) for x in (left, right)
    )
    row = Row((Place.RAIL,), "hang", tallest=drop, left=left + 16, right=right - 16, y=y + 14)
    return Fixture(bar.named("clothes rail"), 0, (left - 15, y - 15, right + 15, y + 14 + drop), (row,))


def washing_line(stage: Stage, left: float, right: float, foot: float) -> Fixture:
    drop = stage.headroom * 1.45
    top = foot - drop - 70
    posts = group(
        shadow(x, foot, 50) + rect(x - 9, top - 20, 18, foot - top + 20, WOOD, 6, shade="across")
        for x in (left, right)
    )
    art = (line(f"M{left} {top}H{right}", CREAM, 6) + posts).named("washing line")
    row = Row((Place.RAIL,), "hang", tallest=drop, left=left + 16, right=right - 16, y=top + 14)
    return Fixture(art, foot, (left - 10, top - 20, right + 10, foot - 30), (row,))


def _row(stage: Stage, left: float, right: float, y: float, room: float = 1) -> Row:
    return Row((Place.TABLE,), tallest=stage.headroom * room, left=left, right=right, y=y)
