"""The rows of cells that every kind of file is turned into."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

TITLE_ROWS = 10
SAMPLE_ROWS = 200

# With the colour codes and control characters that exports leave behind.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\u00ad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]"
)


class CellRow(NamedTuple):
    # The line of the file or the row of the sheet, from 1.
    number: int
    # Without stray spaces, and without empty cells at the end.
    cells: list[str]
    # A text file's line with its spacing, which may be all that sets columns apart.
    line: str = ""


@dataclass(frozen=True)
class CellSheet:
    # Empty for a text file.
    title: str
    rows: list[CellRow]
    # What parts the cells of a text file.
    separator: str = ""
    # Whether the file or the teacher has said where the cells are, so that none is split further.
    settled: bool = False
    # What an export says of its columns, apart from its rows: their names, and those that hold no word.
    headings: list[str] = field(default_factory=list)
    unused: frozenset[int] = frozenset()
    # The further lines of a card, by the number of its row.
    continued: Mapping[int, str] = field(default_factory=dict)


def visible(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def cell_row(number: int, texts: Iterable[str], line: str = "") -> CellRow:
    cells = [" ".join(visible(text).split()) for text in texts]
    while cells and not cells[-1]:
        cells.pop()
    return CellRow(number, cells, visible(line))


def most(facts: Iterable[bool]) -> bool:
    listed = list(facts)
    return sum(listed) * 2 > len(listed)
