"""Shares a list out among pictures, and chooses the setting of each."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from trainer.boards.art import Place
from trainer.boards.composing.chart import chart
from trainer.boards.composing.figure import figure, figure_parts
from trainer.boards.composing.items import Item, concepts_of, is_among
from trainer.boards.composing.page import Page
from trainer.boards.composing.scenes import Crowd, stage_scene
from trainer.boards.composing.stage import Setting
from trainer.boards.composing.tiles import tile
from trainer.boards.composing.wishes import items_for
from trainer.words import Concept
from trainer.words.senses import Meaning
from trainer.words.word_classes import ClassWord

MOST_ON_A_PAGE = 30  # as many as a worksheet numbers
_UNEVEN = 4
_FEWEST = 5  # so few words get a scene only if they are the whole list
_FEWEST_ON_THE_FIGURE = 3  # fewer parts of the body are shown by their own drawings, if they have any
_MOST_FRAMED = 0.4  # with more of its words hung up as pictures, a scene is worse than a chart
_AT_HOME = 2.0
_AS_GOOD = 0.9  # settings that score this share of the best are drawn among by the seed


def pages_for(
    meanings: Sequence[Meaning], settings: Sequence[Setting], crowd: Crowd, seed: int
) -> Iterator[Page]:
    """With no settings to choose from, every page is a chart."""
    concepts = [meaning for meaning in meanings if isinstance(meaning, Concept)]
    items = items_for(concepts)
    undrawn = [concept for concept in concepts if all(item.concept != concept for item in items)]
    parts = [concept for concept in concepts if concept.id in figure_parts()]
    if len(parts) >= _FEWEST_ON_THE_FIGURE or any(part in undrawn for part in parts):
        yield figure(f"{seed}")
        items = items_for([concept for concept in concepts if concept not in parts])
    tiles = [meaning for meaning in meanings if isinstance(meaning, ClassWord) and tile(meaning)]
    # A few views and symbols can hang in frames. More, or beside other cards, are better on a chart.
    charted = [item for item in items if item.place is Place.CARD]
    if not tiles and len(charted) < (_FEWEST if len(items) <= MOST_ON_A_PAGE else 3):
        charted = []
    items = [item for item in items if item not in charted]
    used: list[Setting] = []
    while items and settings and (len(items) >= _FEWEST or not (used or charted or tiles)):
        setting, chosen = _best(items, settings, used, Random(f"{seed} {len(used)}"))
        strays = [item for item in chosen if not _fits(item, setting)]
        if len(strays) > _MOST_FRAMED * len(chosen) and settings[1:]:
            break
        if charted or tiles:
            chosen = [item for item in chosen if item not in strays]
        others = [concept for concept in concepts if all(item.concept != concept for item in chosen)]
        staged = stage_scene(setting, chosen, others, crowd, f"{seed} {len(used)}") if chosen else None
        if staged is None or len(staged.left_over) == len(chosen):
            break
        yield staged.page
        used.append(setting)
        done = {item.concept for item in chosen if item not in staged.left_over} | staged.in_scenery
        items, charted = ([item for item in some if item.concept not in done] for some in (items, charted))
    cards: list[Item | ClassWord] = [*items, *charted, *tiles]
    count = math.ceil(len(cards) / MOST_ON_A_PAGE)
    for n in range(count):
        yield chart(cards[n * len(cards) // count : (n + 1) * len(cards) // count], f"{seed} {n}")


def _best(
    items: Sequence[Item], settings: Sequence[Setting], used: Sequence[Setting], chance: Random
) -> tuple[Setting, list[Item]]:
    pages = math.ceil(len(items) / MOST_ON_A_PAGE)
    even = math.ceil(len(items) / pages)
    suits = {setting: sorted((_suits(item, setting) for item in items), reverse=True) for setting in settings}
    scores = {s: sum(suits[s][:even]) - 0.2 * even * used.count(s) for s in settings}
    best = max(scores.values())
    setting = chance.choice([s for s in settings if scores[s] >= best - abs(best) * (1 - _AS_GOOD)])
    # It takes what is at home in it, but the pages stay much of a size.
    most = len(items) if pages == 1 else min(MOST_ON_A_PAGE, even + _UNEVEN)
    fewest = max(len(items) - MOST_ON_A_PAGE * (pages - 1), even - _UNEVEN)
    count = max(fewest, min(most, sum(score >= _AT_HOME for score in suits[setting])))
    return setting, sorted(items, key=lambda item: -_suits(item, setting))[:count]


def _fits(item: Item, setting: Setting) -> bool:
    """Whether it can be there in the flesh, and not only as a picture."""
    if item.place in (Place.SWIMS, Place.FLOATS) and item.centimetres > setting.largest_in_water:
        return False
    return setting.hosts(item.place) or (bool(setting.only_hosts) and is_among(item, setting.usual))


def _suits(item: Item, setting: Setting) -> float:
    if item.concept in concepts_of(f"{setting.staples}, {setting.usual}, {setting.words}"):
        score = 3.0
    elif is_among(item, setting.usual):
        score = 2.4
    else:
        score = float(is_among(item, setting.welcome))
    if not _fits(item, setting):
        return score / 3 - 2
    return score - (0 if (item.drawing.indoors if setting.indoors else item.drawing.outdoors) else 0.7)
