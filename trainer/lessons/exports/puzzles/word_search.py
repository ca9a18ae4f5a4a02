"""A word search. Words never run backwards: pupils should see them as they are spelt."""

import math
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, product

from fpdf.enums import StrokeCapStyle

from trainer.lessons.exports.printout import MARGIN, Printout
from trainer.lessons.exports.puzzles.grids import (
    ACROSS,
    DOWN,
    Cell,
    GridOnPage,
    Letters,
    Run,
    letters_in,
    letters_of,
    pieces_of,
)
from trainer.lessons.exports.puzzles.parts import (
    Crops,
    Frame,
    Solution,
    chance_for,
    even_pages,
    grouped,
    label_of,
    say,
    state_rules,
)
from trainer.lessons.vocabulary import LessonWord

_STEPS = (ACROSS, DOWN, (1, 1), (1, -1))
_CELLS_PER_LETTER = 2.1
# What the letters between the words must not spell, in either direction.
_RUDE = (
    "ass|cum|cock|cunt|dick|fag|fuck|nazi|nigg|piss|porn|rape|sex|shit|slut|tit|twat|wank|"
    "bite|chier|con|cul|merde|nique|pd|pute|salop|caca|coño|joder|mierda|pene|polla|put[ao]|teta"
)


@dataclass(frozen=True)
class WordSearch:
    letters: dict[Cell, str]
    runs: list[Run]


def hide_words(words: Sequence[Letters], *, diagonals: bool = True) -> WordSearch:
    """Every word is hidden once, in a grid that grows until they all fit."""
    chance = chance_for(map("".join, words))
    steps = _STEPS if diagonals else _STEPS[:2]
    side = max(8, math.ceil(math.sqrt(sum(map(len, words)) * _CELLS_PER_LETTER)))
    attempts = count()
    while True:
        rows = side + next(attempts) // 10
        columns = max(rows, *map(len, words))
        if runs := _placed(words, columns, rows, steps, chance):
            return WordSearch(_filled(runs, columns, rows, chance), runs)


def _placed(
    words: Sequence[Letters], columns: int, rows: int, steps: Sequence[Cell], chance: random.Random
) -> list[Run] | None:
    runs: list[Run] = []
    starts = list(product(range(columns), range(rows)))
    for word in sorted(words, key=len, reverse=True):
        taken = letters_in(runs)
        chance.shuffle(starts)
        least_used = sorted(steps, key=lambda step: sum(run.step == step for run in runs))
        tries = (Run(word, start, step) for step in least_used for start in starts)
        run = next((run for run in tries if _fits(run, taken, columns, rows) and _apart(run, runs)), None)
        if run is None:
            return None
        runs.append(run)
    return runs


def _fits(run: Run, taken: dict[Cell, str], columns: int, rows: int) -> bool:
    return all(
        x < columns and 0 <= y < rows and taken.get((x, y), letter) == letter
        for (x, y), letter in zip(run.cells, run.letters, strict=True)
    )


def _apart(run: Run, others: Sequence[Run]) -> bool:
    """Words may cross, but not share a stretch of one line."""
    return all(other.step != run.step or set(other.cells).isdisjoint(run.cells) for other in others)


def _filled(runs: Sequence[Run], columns: int, rows: int, chance: random.Random) -> dict[Cell, str]:
    """The gaps take the words' own letters, so that an accent or an alphabet gives nothing away."""
    hidden = letters_in(runs)
    pool = list(hidden.values())
    unwanted = re.compile(f"(?=({'|'.join([*(re.escape(''.join(run.letters)) for run in runs), _RUDE])}))")
    lines = list(_lines(columns, rows))
    letters, gaps = dict(hidden), set(product(range(columns), range(rows))) - hidden.keys()
    for _ in range(100):  # a list such as "aa" leaves no way out
        letters |= {cell: chance.choice(pool) for cell in sorted(gaps)}
        gaps = set()
        for line in lines:
            owners = [cell for cell in line for _ in letters[cell]]
            for found in unwanted.finditer("".join(letters[cell] for cell in line)):
                gaps |= set(owners[slice(*found.span(1))]) - hidden.keys()
        if not gaps:
            break
    return letters


def _lines(columns: int, rows: int) -> Iterator[list[Cell]]:
    """Every row, column and diagonal, both ways."""
    cells = set(product(range(columns), range(rows)))
    for (x, y), (across, down) in product(cells, _STEPS):
        if (x - across, y - down) not in cells:
            line = [cell for n in range(columns) if (cell := (x + n * across, y + n * down)) in cells]
            yield from (line, line[::-1])


def draw(pdf: Printout, words: Sequence[LessonWord], crops: Crops) -> list[Solution]:
    by_letters = grouped((letters_of(word.text), word) for word in words)
    solutions = []
    for page, part in even_pages(list(by_letters.items()), 8 if pdf.young else 12):
        search = hide_words([letters for letters, _ in page], diagonals=not pdf.young)
        task = say(pdf, "wordsearch_task_young" if pdf.young else "wordsearch_task")
        top = pdf.sheet(say(pdf, "wordsearch"), task, signed_by="name", part=part)
        listed = [word for _, alike in page for word in alike]
        rules = {
            "wordsearch_articles": any(word.article for word in listed),
            "wordsearch_breaks": any(len(pieces_of(word.text)) > 1 for word in listed),
        }
        top = state_rules(pdf, top, rules)
        columns, row = (2, 20) if pdf.young else (3, 18)
        room = pdf.bottom - top - math.ceil(len(page) / columns) * row - 8
        grid = GridOnPage(search.letters, Frame(MARGIN, top + 2, pdf.width, room), 17 if pdf.young else 14)
        _outline(pdf, grid)
        grid.write(pdf, sorted(search.letters, key=lambda cell: cell[::-1]))
        cells = pdf.cells(len(page), columns, top + grid.frame.height + 8, row)
        for (_, alike), (x, y, width) in zip(page, cells, strict=True):
            pdf.pen(0.3)
            pdf.rect(x, y - 2, 4, 4)
            if crop := crops.get(alike[0].concept):
                pdf.closeup(crop, x + 5.5, y - row / 2 + 1, row - 2)
            indent = row + 5.5 if crop else 6.5
            pdf.put(x + indent, y, width - indent + 4, label_of(alike), 16 if pdf.young else 12)
        solutions.append(Solution(f"{say(pdf, 'wordsearch')} {part}", partial(_solved, pdf, search)))
    return solutions


def _solved(pdf: Printout, search: WordSearch, frame: Frame) -> None:
    grid = GridOnPage(search.letters, frame, 7)
    _outline(pdf, grid)
    for run in search.runs:
        ends = (*grid.middle(run.cells[0]), *grid.middle(run.cells[-1]))
        with pdf.local_context(stroke_cap_style=StrokeCapStyle.ROUND, stroke_opacity=0.22):
            pdf.pen(grid.side * 0.78)
            pdf.line(*ends)
    hidden = letters_in(search.runs)
    grid.write(pdf, hidden, bold=True)
    pdf.set_text_color(140)
    grid.write(pdf, sorted(search.letters.keys() - hidden.keys()))
    pdf.set_text_color(0)


def _outline(pdf: Printout, grid: GridOnPage) -> None:
    pdf.pen(0.4)
    pdf.rect(*grid.frame, round_corners=True, corner_radius=grid.side / 4)
