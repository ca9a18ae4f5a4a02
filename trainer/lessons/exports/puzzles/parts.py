"""What the puzzles share: a word's clue, its share of a page, and the frame of an answer."""

import math
import random
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from trainer import i18n
from trainer.lessons.exports.printout import MARGIN, Printout
from trainer.lessons.vocabulary import LessonWord
from trainer.printing.pdf import POINT

Crops = Mapping[str, bytes]
_Item = TypeVar("_Item")


class Frame(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Solution(NamedTuple):
    """A puzzle's answer, to be drawn small on the teacher's pages."""

    title: str
    draw: Callable[[Frame], None]


@dataclass(frozen=True)
class Clue:
    """What stands for a word: its picture, or else its meaning. False if it has neither."""

    picture: bytes | None = None
    text: str = ""

    @classmethod
    def of(cls, word: LessonWord, crops: Crops) -> "Clue":
        if picture := crops.get(word.concept):
            return cls(picture)
        untold = re.sub(rf"(?i)\b{re.escape(word.text)}(e?s)?\b", "…", word.definition)
        return cls(text=word.translation or untold)

    def __bool__(self) -> bool:
        return bool(self.picture or self.text)

    def draw(self, pdf: Printout, frame: Frame) -> None:
        x, y, width, height = frame
        if self.picture:
            side = min(width, height)
            pdf.closeup(self.picture, x + (width - side) / 2, y + (height - side) / 2, side)
        else:
            fill_with_text(pdf, frame, self.text, min(14, height * 0.9))


def fill_with_text(pdf: Printout, frame: Frame, text: str, size: float) -> None:
    """Centred, and made smaller until no word is broken and the lines fit."""
    x, y, width, height = frame
    widest = max(pdf.width_of(word, size) for word in text.split())
    size = max(6.5, min(size, size * 0.97 * width / max(widest, 1)))
    while size > 7 and len(pdf.wrap(text, width, size, most=30)) * size * POINT * 1.2 > height:
        size -= 1
    leading = size * POINT * 1.2
    lines = pdf.wrap(text, width, size, most=max(1, int(height / leading)))
    for n, line in enumerate(lines):
        pdf.put(x, y + height / 2 + (n - (len(lines) - 1) / 2) * leading, width, line, size, align="C")


def as_clues(crops: Crops, words: Iterable[LessonWord], *, grey: bool) -> Crops:
    """In grey, a colour's swatch is no clue."""
    useless = {word.concept for word in words if grey and word.swatch}
    return {concept: crop for concept, crop in crops.items() if concept not in useless}


def say(pdf: Printout, name: str) -> str:
    return i18n.text(f"puzzle_sheets.{name}", pdf.language)


def state_rules(pdf: Printout, top: float, rules: Mapping[str, bool]) -> float:
    """Under the task, those of the texts that this page's words call for. Returns the new top."""
    line = " ".join(say(pdf, name) for name, needed in rules.items() if needed)
    pdf.small(MARGIN, top - 0.5, pdf.width, line, 9.5)
    return top + 4 if line else top


def grouped(keyed: Iterable[tuple[_Item, LessonWord]]) -> dict[_Item, list[LessonWord]]:
    """The words of each clue or spelling. Those with none are left out."""
    groups: dict[_Item, list[LessonWord]] = {}
    for key, word in keyed:
        if key:
            groups.setdefault(key, []).append(word)
    return groups


def label_of(words: Iterable[LessonWord]) -> str:
    """Words that are asked together: "la bicyclette / le vélo"."""
    return " / ".join(dict.fromkeys(word.label for word in words))


def even_pages(items: Sequence[_Item], most: int) -> Iterator[tuple[Sequence[_Item], str]]:
    """Each page's items and its "2/3". Thirteen make six and seven, so no puzzle is left with one word."""
    count = math.ceil(len(items) / most)
    for n in range(count):
        page = items[len(items) * n // count : len(items) * (n + 1) // count]
        yield page, f"{n + 1}/{count}" if count > 1 else ""


def chance_for(texts: Iterable[str]) -> random.Random:
    """The same words make the same puzzle, so answers printed another day still fit."""
    return random.Random("\n".join(texts).encode(errors="replace"))
