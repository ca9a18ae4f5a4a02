"""A picture-dictionary page: one thing to a card, and nothing else."""

import math
from collections.abc import Sequence
from random import Random

from trainer.boards.composing.items import Item
from trainer.boards.composing.page import Page
from trainer.boards.composing.tiles import tile
from trainer.boards.engine.paint import BLUE, GREEN, ORANGE, PINK, PURPLE, TEAL, lighter
from trainer.boards.engine.placement import Area
from trainer.boards.engine.raster import HEIGHT, WIDTH
from trainer.boards.engine.shapes import Art, group, rect
from trainer.i18n import LANGUAGES, Message
from trainer.key import Thing
from trainer.words.word_classes import ClassWord

_MARGIN, _GUTTER = 40, 28
_LARGEST_CARD = 720
_FILLED = 0.76  # of a card


def chart(entries: Sequence[Item | ClassWord], seed: str) -> Page:
    chance = Random(seed)
    # Like stays with like, in an order that gives no answer away.
    ordered = sorted(chance.sample(entries, len(entries)), key=_group)
    cards, accent = _cards(len(entries)), chance.choice((BLUE, TEAL, ORANGE, GREEN, PURPLE, PINK))
    paper = rect(0, 0, WIDTH, HEIGHT, lighter(accent, 0.88), 0, shade="flat")
    page = Page(Message("settings.chart"), paper + group(_card(area, accent) for area in cards))
    for entry, (left, top, right, bottom) in zip(ordered, cards, strict=True):
        x, y, half = (left + right) / 2, (top + bottom) / 2, min(right - left, bottom - top) * _FILLED / 2
        if isinstance(entry, Item):
            wide = (right - left) * _FILLED / 2
            page.show(entry, "put", (x - wide, y - half, x + wide, y + half), plain=True)
        elif art := tile(entry):
            half *= 1.12
            page.add(art.at(x - half, y - half, half / 50))
            page.name_own(_thing(entry), (x - half, y - half, x + half, y + half))
    return page


def _group(entry: Item | ClassWord) -> str:
    return entry.concept.theme if isinstance(entry, Item) else f"~{entry.word_class}"


def _thing(word: ClassWord) -> Thing:
    names = {language: (word.word(language),) for language in LANGUAGES}
    return Thing(concept=word.concept(""), word=word.word("en"), names=names)


def _cards(count: int) -> list[Area]:
    """The grid that gives the largest cards, with its last row centred."""

    def pitch(columns: int) -> tuple[float, float]:
        return (WIDTH - 2 * _MARGIN) / columns, (HEIGHT - 2 * _MARGIN) / math.ceil(count / columns)

    columns = max(range(1, count + 1), key=lambda columns: (min(pitch(columns)), -columns))
    side = min(*pitch(columns), _LARGEST_CARD)
    across, down = (min(length, side * 1.3) for length in pitch(columns))
    rows = math.ceil(count / columns)
    cards = []
    for index in range(count):
        row, column = divmod(index, columns)
        left = (WIDTH - min(columns, count - row * columns) * across) / 2 + column * across + _GUTTER / 2
        top = (HEIGHT - rows * down) / 2 + row * down + _GUTTER / 2
        cards.append((left, top, left + across - _GUTTER, top + down - _GUTTER))
    return cards


def _card(area: Area, accent: str) -> Art:
    left, top, right, bottom = area
    rim = rect(left, top, right - left, bottom - top, lighter(accent, 0.45), 34, shade="flat")
    return rim + rect(left + 6, top + 6, right - left - 12, bottom - top - 12, "#ffffff", 28, shade="flat")
