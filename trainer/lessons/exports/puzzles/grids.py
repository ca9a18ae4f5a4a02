"""Words as letters in the cells of a grid."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from trainer.lessons.exports.printout import Printout
from trainer.lessons.exports.puzzles.parts import Frame
from trainer.printing.pdf import POINT

MOST_LETTERS = 20
Cell = tuple[int, int]  # column, row
Letters = tuple[str, ...]
ACROSS, DOWN = (1, 0), (0, 1)
_LIGATURES = str.maketrans({"œ": "oe"})


class Run(NamedTuple):
    """A word in a grid."""

    letters: Letters
    start: Cell
    step: Cell

    @property
    def cells(self) -> list[Cell]:
        (x, y), (across, down) = self.start, self.step
        return [(x + n * across, y + n * down) for n in range(len(self.letters))]


def pieces_of(text: str) -> list[Letters]:
    """The letters between spaces and hyphens. A letter keeps its accent, so é, e and ñ all differ.

    An aside in brackets and a second form after a slash stay out.
    """
    text = re.sub(r"\(.*?\)|/.*", "", unicodedata.normalize("NFC", text.lower())).translate(_LIGATURES)
    pieces: list[list[str]] = [[]]
    for character in text:
        kind = unicodedata.category(character)
        if character.isalnum():
            pieces[-1].append(character)
        elif kind[0] == "M" and pieces[-1]:
            pieces[-1][-1] += character
        elif character.isspace() or kind == "Pd":
            pieces.append([])
    return [tuple(piece) for piece in pieces if piece]


def letters_of(text: str) -> Letters:
    """One for each cell, or none if the word is too short or too long for a grid."""
    letters = tuple(letter for piece in pieces_of(text) for letter in piece)
    return letters if 2 <= len(letters) <= MOST_LETTERS else ()


def letters_in(runs: Iterable[Run]) -> dict[Cell, str]:
    return {cell: letter for run in runs for cell, letter in zip(run.cells, run.letters, strict=True)}


def extent(cells: Collection[Cell]) -> tuple[int, int, int, int]:
    """The first column and row, and how many there are of each."""
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


class GridOnPage:
    """Where cells fall when a grid hangs from the top of a frame. Arabic and Hebrew run from the right."""

    def __init__(self, letters: dict[Cell, str], frame: Frame, largest: float) -> None:
        self._column, self._row, columns, rows = extent(letters)
        self.side = min(largest, frame.width / columns, frame.height / rows)
        width, height = columns * self.side, rows * self.side
        self.frame = Frame(frame.x + (frame.width - width) / 2, frame.y, width, height)
        self.mirrored = all(
            unicodedata.bidirectional(letter[0]) != "L" for letter in letters.values()
        ) and any(letter.isalpha() for letter in letters.values())
        self._letters = letters

    def middle(self, cell: Sequence[float]) -> tuple[float, float]:
        x, y, width, _ = self.frame
        along = (cell[0] - self._column + 0.5) * self.side
        return x + (width - along if self.mirrored else along), y + (cell[1] - self._row + 0.5) * self.side

    def write(self, pdf: Printout, cells: Iterable[Cell], *, bold: bool = False) -> None:
        for cell in cells:
            x, y = self.middle(cell)
            size = self.side * 0.62 / POINT
            pdf.put(x - self.side / 2, y, self.side, self._letters[cell], size, bold=bold, align="C")
