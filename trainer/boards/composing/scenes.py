"""One picture in a setting: the listed things, then the setting's own, then the layers to paint."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from trainer.boards.art import Place
from trainer.boards.composing.arranging import FRAME, Arrangement, Fit, Placed
from trainer.boards.composing.extras import BUILT_IN, ON_RAILS, extras, quota, staples
from trainer.boards.composing.items import Item, concepts_of, is_among
from trainer.boards.composing.page import Page
from trainer.boards.composing.stage import Row, Setting, Stage
from trainer.boards.engine.paint import CREAM, DARK_WOOD, IRON, WHITE, WOOD, darker
from trainer.boards.engine.placement import Area
from trainer.boards.engine.raster import HEIGHT, WIDTH
from trainer.boards.engine.shapes import Art, disc, line, rect, shadow
from trainer.words import Concept

Crowd = Literal["calm", "busy", "crowded"]
FULL_BOARD = 104  # things, before scenery is counted
_TURNS_ROUND = "animal, vehicle"
_GIVE_UP = 120  # things in a row that find no room


class _Density(NamedTuple):
    scales: tuple[float, ...]  # tried in turn, until everything fits
    things: int  # in all, if the list leaves room for so many
    fewest_extras: int
    rows_full: float


_DENSITIES: dict[Crowd, _Density] = {
    "calm": _Density((1.12, 1, 0.92, 0.84, 0.77), 21, 5, 0.75),
    "busy": _Density((0.86, 0.78, 0.73), 60, 25, 0.95),
    "crowded": _Density((0.6, 0.54, 0.49, 0.45), 135, 80, 1),
}
_SMALLEST_WITH_A_LIST = 0.73  # below it, a shelf has no room for a listed thing


@dataclass(frozen=True)
class Staged:
    page: Page
    left_over: list[Item]
    in_scenery: set[Concept]


def stage_scene(
    setting: Setting, items: Sequence[Item], others: Sequence[Concept], crowd: Crowd, seed: str
) -> Staged:
    """`others` are the list's other words. The scenery may show them, but no extra does."""
    density = _DENSITIES[crowd]
    scales = [s for s in density.scales if s >= _SMALLEST_WITH_A_LIST or not items] or [_SMALLEST_WITH_A_LIST]
    for scale in scales:
        stage = Stage(Random(seed), scale)
        setting.draw(stage)
        arrangement = Arrangement(stage, setting.indoors)
        offered = _offered(stage, [*(item.concept for item in items), *others])
        for area in offered.values():
            arrangement.reserve(area)
        wanted = [item for item in items if item.concept not in offered]
        basics = staples(setting, wanted)
        left_over = [item for item in basics if not arrangement.place(item, spares=True) and item.listed]
        rest = [*left_over, *(item for item in wanted if item not in basics)]
        left_over = arrangement.place_all(rest, frame_any=scale == scales[-1])
        if left_over and scale != scales[-1]:
            continue
        _add_extras(arrangement, setting, [*items, *basics], others, crowd)
        if items or crowd != "crowded" or len(arrangement) >= FULL_BOARD:
            break
    return Staged(_page(setting, arrangement, offered), left_over, set(offered))


def _offered(stage: Stage, concepts: Sequence[Concept]) -> dict[Concept, Area]:
    offers = {concept: area for word, area in stage.offers.items() for concept in concepts_of(word)}
    return {concept: offers[concept] for concept in concepts if concept in offers}


def _add_extras(
    arrangement: Arrangement, setting: Setting, present: list[Item], others: Sequence[Concept], crowd: Crowd
) -> None:
    density, stage = _DENSITIES[crowd], arrangement.stage
    if crowd != "calm":
        arrangement.bring_spares()
    in_scenery = ", ".join(stage.offers)
    goal, misses = max(density.things, len(arrangement) + density.fewest_extras), 0
    counts: Counter[str] = Counter()
    for item in extras(setting, present, stage.chance):
        enough = len(arrangement) >= goal or (crowd == "calm" and not is_among(item, setting.usual))
        if misses == _GIVE_UP or (enough and not arrangement.has_bare_row()):
            return
        sort, most = quota(item) or ("", goal)
        if (
            item.concept in others
            or is_among(item, in_scenery)
            or (enough and not arrangement.bare_row_takes(item))
        ):
            continue
        if sort and counts[sort] >= most * goal / _DENSITIES["crowded"].things + 1:
            continue
        worst = Fit.LIKED if is_among(item, f"{BUILT_IN}, {ON_RAILS}") else Fit.USUAL
        placed = arrangement.place(item, worst, full=density.rows_full)
        misses = 0 if placed else misses + 1
        counts[sort] += placed


def _page(setting: Setting, arrangement: Arrangement, offered: dict[Concept, Area]) -> Page:
    stage = arrangement.stage
    page = Page(setting.title, stage.backdrop, mirrored=stage.chance.random() < 0.5)
    # Furniture comes first, so that what is as deep lies on it.
    layers: list[tuple[float, Art | Placed]] = [
        (one.depth, one.art) for one in arrangement.fixtures if one.art.svg
    ]
    layers += ((placed.depth, placed) for placed in arrangement.placed())
    for _, layer in sorted(layers, key=lambda entry: entry[0]):
        if isinstance(layer, Art):
            page.add(layer)
        else:
            _add_thing(page, layer, stage.chance)
    for concept, area in offered.items():
        page.point_out(concept.id, area)
    page.name_whole(setting.words, (0, 0, WIDTH, HEIGHT))
    return page


def _add_thing(page: Page, placed: Placed, chance: Random) -> None:
    item, home, box = placed.item, placed.home, placed.box
    left, top, right, _ = box
    if placed.framed:
        side = right - left
        margin = side * FRAME / (1 + 2 * FRAME)
        page.add(_frame(box, chance) if home.pose == "put" else _sign(box))
        page.show(item, "fly", (left + margin, top + margin, right - margin, top + side - margin), plain=True)
        return
    if home.pose == "hang":
        page.add(*_hook(placed))
    facing = home.facing_right if isinstance(home, Row) else None
    turned = chance.random() < 0.5 if facing is None else facing != page.mirrored
    page.show(
        item, home.pose, box, flip=turned and is_among(item, _TURNS_ROUND) and not item.drawing.lettering
    )


def _hook(placed: Placed) -> Iterator[Art]:
    left, top, right, bottom = placed.box
    x = (left + right) / 2
    if placed.item.place is Place.RAIL:
        yield line(f"M{x:g} {top - 14:g}v{14 + (bottom - top) * 0.12:g}", IRON, 5) + disc(
            x, top - 14, 8, WOOD
        )
    else:
        yield line(f"M{x:g} {top - 50:g}v{50 + (bottom - top) * 0.15:g}", "#6b5670", 3)


def _frame(box: Area, chance: Random) -> Art:
    left, top, right, bottom = box
    wood, rim = chance.choice((WOOD, DARK_WOOD, "#e9b44c")), (right - left) * 0.05
    outer = rect(left, top, right - left, bottom - top, wood, 6).raised(4)
    canvas = rect(left + rim, top + rim, right - left - 2 * rim, bottom - top - 2 * rim, WHITE, shade="flat")
    return (outer + canvas).named("picture frame, picture.n.01")


def _sign(box: Area) -> Art:
    left, top, right, foot = box
    side = right - left
    legs = line(
        f"M{left + side * 0.22:g} {top + 20:g}V{foot - 6:g}m{side * 0.56:g} 0V{top + 20:g}", DARK_WOOD, 14
    )
    board = rect(left, top, side, side, darker(WOOD, 0.05), 12)
    board += rect(left + 11, top + 11, side - 22, side - 22, CREAM, 6, shade="flat")
    return shadow(left + side / 2, foot, side * 0.8) + (legs + board).named("signboard.n.01")
