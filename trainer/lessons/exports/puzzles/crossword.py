"""A crossword whose clues are pictures."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, product

from trainer.lessons.exports.printout import MARGIN, Printout
from trainer.lessons.exports.puzzles.grids import (
    ACROSS,
    DOWN,
    Cell,
    GridOnPage,
    Letters,
    Run,
    extent,
    letters_in,
    letters_of,
    pieces_of,
)
from trainer.lessons.exports.puzzles.parts import (
    Clue,
    Crops,
    Frame,
    Solution,
    chance_for,
    even_pages,
    say,
    state_rules,
)
from trainer.lessons.vocabulary import LessonWord

_ATTEMPTS = (12, 120)  # the fewest, and the most while some word stands apart
_ROOM = (16, 13)  # the columns and rows that a page holds at a good size for handwriting


def cross_words(words: Sequence[Letters]) -> list[Run]:
    """A run for each of these different words, in their order. One that can cross no other stands apart."""
    chance = chance_for(map("".join, words))
    best = _attempt(words, chance)
    for attempt in range(1, _ATTEMPTS[1]):
        (apart, *_), _ = best = min(best, _attempt(words, chance))
        if not apart and attempt >= _ATTEMPTS[0]:
            break
    _, runs = best
    return sorted(runs, key=lambda run: words.index(run.letters))


def _attempt(words: Sequence[Letters], chance: random.Random) -> tuple[tuple[float, ...], list[Run]]:
    """A layout, after its faults: words that stand apart, a grid too large, and few crossings."""
    first, *waiting = sorted(words, key=lambda word: -len(word) * chance.uniform(0.2, 1))
    runs, apart = [Run(first, (0, 0), ACROSS)], 0
    while waiting:
        grid = _Grid(runs)
        choices = next(filter(None, map(grid.crossing, waiting)), None)
        if not choices:
            choices, apart = grid.beside(waiting[0]), apart + 1
        runs.append(min(choices, key=lambda run: grid.cost(run) + chance.random() * 0.2))
        waiting.remove(runs[-1].letters)
    cells = letters_in(runs)
    return (apart, max(1, _crowding(list(cells))), len(cells)), runs


class _Grid:
    def __init__(self, runs: Sequence[Run]) -> None:
        self._letters = letters_in(runs)
        self._used = {(cell, run.step) for run in runs for cell in run.cells}
        self._ends = [cell for run in runs for cell in (run.cells[0], run.cells[-1])]

    def crossing(self, word: Letters) -> list[Run]:
        return self._allowed(
            Run(word, (x - n * across, y - n * down), (across, down))
            for (x, y), letter in self._letters.items()
            for n in range(len(word))
            if word[n] == letter
            for across, down in (ACROSS, DOWN)
        )

    def beside(self, word: Letters) -> list[Run]:
        left, top, columns, rows = extent(self._letters)
        starts = product(range(left, left + columns + 2), range(top, top + rows + 2))
        return self._allowed(Run(word, start, step) for start in starts for step in (ACROSS, DOWN))

    def cost(self, run: Run) -> float:
        cells = run.cells
        return _crowding([*self._ends, cells[0], cells[-1]]) - 0.15 * len(self._letters.keys() & cells)

    def _allowed(self, runs: Iterator[Run]) -> list[Run]:
        return list(filter(self._fits, runs))

    def _fits(self, run: Run) -> bool:
        """Letters touch only where they spell one of the words."""
        (across, down), cells = run.step, run.cells
        clear = [(cells[0][0] - across, cells[0][1] - down), (cells[-1][0] + across, cells[-1][1] + down)]
        for (x, y), letter in zip(cells, run.letters, strict=True):
            if (x, y) not in self._letters:
                clear += [(x + down, y + across), (x - down, y - across)]
            elif self._letters[x, y] != letter or ((x, y), run.step) in self._used:
                return False
        return self._letters.keys().isdisjoint(clear)


def _crowding(cells: Sequence[Cell]) -> float:
    *_, columns, rows = extent(cells)
    return max(columns / _ROOM[0], rows / _ROOM[1])


def draw(pdf: Printout, words: Sequence[LessonWord], crops: Crops) -> list[Solution]:
    asked = {letters: word for word in words if (letters := letters_of(word.text)) and Clue.of(word, crops)}
    solutions = []
    for page, part in even_pages(list(asked), 8 if pdf.young else 12):
        entries = {run: asked[run.letters] for run in cross_words(page)}
        top = pdf.sheet(say(pdf, "crossword"), say(pdf, "crossword_task"), signed_by="name", part=part)
        top = state_rules(pdf, top, _rules(list(entries.values())))
        columns = max(4, math.ceil(len(page) / 2))
        step = (pdf.width + 3) / columns
        side = min(step - 3, 34)
        clues_height = math.ceil(len(page) / columns) * (side + 11)
        room = Frame(MARGIN, top + 2, pdf.width, pdf.bottom - top - clues_height - 6)
        grid = _boxes(pdf, entries, room, 16 if pdf.young else 13)
        numbers = _numbers(list(entries))
        for n, run in enumerate(sorted(entries, key=lambda run: (numbers[run.start], run.step != ACROSS))):
            x = MARGIN + n % columns * step + (step - 3 - side) / 2
            y = top + grid.frame.height + 8 + n // columns * (side + 11)
            arrow = "↓" if run.step == DOWN else "←" if grid.mirrored else "→"
            pdf.put(x, y + 3, 14, f"{numbers[run.start]} {arrow}", 13, bold=True)
            lengths = ", ".join(str(len(piece)) for piece in pieces_of(entries[run].text))
            pdf.put(x + 13, y + 3.3, side - 13, f"({lengths})", 9, align="R")
            Clue.of(entries[run], crops).draw(pdf, Frame(x + 0.6, y + 7.1, side - 1.2, side - 1.2))
            pdf.pen(0.2, 110)
            pdf.rect(x, y + 6.5, side, side)
        solutions.append(Solution(f"{say(pdf, 'crossword')} {part}", partial(_solved, pdf, entries)))
    return solutions


def _rules(words: Sequence[LessonWord]) -> dict[str, bool]:
    return {
        "crossword_articles": any(word.article for word in words),
        "crossword_accents": any(letter > "\x7f" for word in words for letter in letters_of(word.text)),
        "crossword_breaks": any(len(pieces_of(word.text)) > 1 for word in words),
        "crossword_ligature": any("œ" in word.text.lower() for word in words),
    }


def _numbers(runs: Sequence[Run]) -> dict[Cell, int]:
    starts = sorted({run.start for run in runs}, key=lambda cell: cell[::-1])
    return {cell: number for number, cell in enumerate(starts, 1)}


def _boxes(pdf: Printout, entries: dict[Run, LessonWord], frame: Frame, largest: float) -> GridOnPage:
    """The empty grid, with a thick edge wherever a word has a space or a hyphen."""
    letters = letters_in(entries)
    grid = GridOnPage(letters, frame, largest)
    side = grid.side
    # On a tint, or a gap that words enclose would look like one more box.
    pdf.set_fill_color(236)
    pdf.rect(*grid.frame, "F")
    pdf.set_fill_color(255)
    pdf.pen(side / 35)
    for x, y in map(grid.middle, letters):
        pdf.rect(x - side / 2, y - side / 2, side, side, "DF")
    pdf.set_fill_color(0)
    for run, word in entries.items():
        across, down = run.step
        width, height = (side / 8, side) if run.step == ACROSS else (side, side / 8)
        for n in accumulate(map(len, pieces_of(word.text)[:-1])):
            x, y = grid.middle((run.start[0] + (n - 0.5) * across, run.start[1] + (n - 0.5) * down))
            pdf.rect(x - width / 2, y - height / 2, width, height, "F")
    for cell, number in _numbers(list(entries)).items():
        x, y = grid.middle(cell)
        pdf.put(x - side * 0.43, y - side * 0.34, side, str(number), side * 0.65)
    return grid


def _solved(pdf: Printout, entries: dict[Run, LessonWord], frame: Frame) -> None:
    _boxes(pdf, entries, frame, 7).write(pdf, letters_in(entries), bold=True)
