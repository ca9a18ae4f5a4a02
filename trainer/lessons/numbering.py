"""The numbers that a picture's words carry, on every sheet and on screen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from trainer.key import Box
from trainer.lessons.teachable import same_place
from trainer.lessons.vocabulary import LessonWord

MOST_ON_A_PAGE = 30
_Located = tuple[Sequence[LessonWord], tuple[Box, ...]]


@dataclass(frozen=True)
class Place:
    """A word on a picture. Its number goes on the first box."""

    number: int
    word: LessonWord
    boxes: tuple[Box, ...]
    # The lesson's other words for the same place, which share its number.
    synonyms: tuple[LessonWord, ...] = ()

    @property
    def words(self) -> tuple[LessonWord, ...]:
        return self.word, *self.synonyms

    @property
    def label(self) -> str:
        return " / ".join(dict.fromkeys(word.label for word in self.words))


def by_place(located: Sequence[tuple[LessonWord, tuple[Box, ...]]]) -> list[_Located]:
    """Words that point at one place, such as synonyms, go together."""
    groups: list[tuple[list[LessonWord], tuple[Box, ...]]] = []
    for word, boxes in located:
        if shared := next((words for words, other in groups if same_place(boxes[0], other[0])), None):
            shared.append(word)
        else:
            groups.append(([word], boxes))
    return list(groups)


def numbered(located: Sequence[_Located], aspect: float, most: int = MOST_ON_A_PAGE) -> list[list[Place]]:
    """Neighbours share a page, and are numbered in reading order. `aspect` is width over height."""
    pages: list[list[Place]] = []
    done = 0
    for group in _groups(list(located), math.ceil(len(located) / most), aspect):
        ordered = enumerate(_in_reading_order(group), done + 1)
        pages.append([Place(number, words[0], boxes, tuple(words[1:])) for number, (words, boxes) in ordered])
        done += len(group)
    return pages


def _groups(located: list[_Located], count: int, aspect: float) -> list[list[_Located]]:
    if count <= 1:
        return [located] if located else []
    xs, ys = zip(*map(_centre, located), strict=True)
    # A page shows a view half as wide again as it is high.
    axis = 0 if (max(xs) - min(xs)) * aspect > (max(ys) - min(ys)) * 1.45 else 1
    located = sorted(located, key=lambda entry: _centre(entry)[axis])
    cut = round(len(located) * (count // 2) / count)
    return [*_groups(located[:cut], count // 2, aspect), *_groups(located[cut:], count - count // 2, aspect)]


def _in_reading_order(located: list[_Located]) -> list[_Located]:
    downwards = sorted(located, key=lambda entry: _centre(entry)[1])
    ys = [_centre(entry)[1] for entry in downwards]
    band = max(0.05, 0.6 * (ys[-1] - ys[0]) / math.sqrt(len(ys)))
    rows: list[list[_Located]] = []
    for entry, y in zip(downwards, ys, strict=True):
        if not rows or y - _centre(rows[-1][0])[1] > band:
            rows.append([])
        rows[-1].append(entry)
    return [entry for row in rows for entry in sorted(row, key=_centre)]


def _centre(entry: _Located) -> tuple[float, float]:
    left, top, right, bottom = entry[1][0]
    return (left + right) / 2, (top + bottom) / 2
