"""Matching: a line from each picture, or meaning, to its word."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase

from trainer.lessons.exports.printout import BADGE, MARGIN, Printout
from trainer.lessons.exports.puzzles.parts import (
    Clue,
    Crops,
    Frame,
    Solution,
    chance_for,
    even_pages,
    grouped,
    label_of,
    say,
)
from trainer.lessons.vocabulary import LessonWord

_WORDS_AT = 0.6  # of the page's width


def mixed(labels: Sequence[str]) -> list[int]:
    """The order of the words' column. No word faces its own clue, unless there are too few to hide it."""
    order, chance = list(range(len(labels))), chance_for(labels)
    chance.shuffle(order)
    while len(order) > 2 and any(row == index for row, index in enumerate(order)):
        chance.shuffle(order)
    return order


def draw(pdf: Printout, words: Sequence[LessonWord], crops: Crops) -> list[Solution]:
    pairs = grouped((Clue.of(word, crops), word) for word in words)
    solutions = []
    for page, part in even_pages(list(pairs), 6 if pdf.young else 10):
        labels = [label_of(pairs[clue]) for clue in page]
        order = mixed(labels)
        pictured = all(clue.picture for clue in page)
        task = say(pdf, "matching_task" if pictured else "matching_task_with_meanings")
        top = pdf.sheet(say(pdf, "matching"), task, signed_by="name", part=part)
        row = min(40, (pdf.bottom - top) / len(page))
        left, right = MARGIN + BADGE + 3, MARGIN + pdf.width * _WORDS_AT
        width = row - 2.5 if pictured else 48
        for n, clue in enumerate(page):
            y = top + (n + 0.5) * row
            pdf.badge(MARGIN + BADGE / 2, y, str(n + 1))
            clue.draw(pdf, Frame(left, y - row / 2 + 1.25, width, row - 2.5))
            pdf.set_fill_color(0)
            for x in (left + width + 4, right):
                pdf.circle(x, y, 1.2, "F")
            pdf.put(right + 4, y, 6, ascii_uppercase[n], 11, bold=True)
            pdf.put(right + 11, y, pdf.w - MARGIN - right - 11, labels[order[n]], 22 if pdf.young else 16)
        solutions.append(Solution(f"{say(pdf, 'matching')} {part}", partial(_solved, pdf, labels, order)))
    return solutions


def _solved(pdf: Printout, labels: Sequence[str], order: Sequence[int], frame: Frame) -> None:
    for n, label in enumerate(labels):
        y = frame.y + (n + 0.5) * frame.height / 10
        pdf.badge(frame.x + BADGE / 2, y, str(n + 1))
        pdf.put(frame.x + 9, y, 6, ascii_uppercase[order.index(n)], 11, bold=True)
        pdf.put(frame.x + 16, y, frame.width - 16, label, 11)
