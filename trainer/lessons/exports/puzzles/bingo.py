"""Bingo: the teacher calls a word, and pupils cover its picture."""

import math
from collections.abc import Sequence, Sized

from trainer.i18n import Message
from trainer.lessons.exports.printout import BADGE, MARGIN, Printout
from trainer.lessons.exports.puzzles.parts import (
    Clue,
    Crops,
    Frame,
    chance_for,
    even_pages,
    fill_with_text,
    grouped,
    label_of,
    say,
)
from trainer.lessons.vocabulary import LessonWord

_FEWEST_WORDS = 6
MOST_CALLS = {False: 40, True: 20}  # by `young`; with more, a game outlasts the class's patience


def calls_of(words: Sequence[LessonWord], crops: Crops) -> dict[Clue, str]:
    """What a card shows, and what is called for it. A word with no clue stands for itself."""
    groups = grouped((Clue.of(word, crops) or Clue(text=word.label), word) for word in words)
    return {clue: label_of(alike) for clue, alike in groups.items()}


def too_few(calls: Sized) -> Message | None:
    """Why there can be no game, if there cannot."""
    count = len(calls)
    return Message("puzzles.few_words", fewest=_FEWEST_WORDS, count=count) if count < _FEWEST_WORDS else None


def deal(labels: Sequence[str], size: int, pupils: int) -> list[tuple[int, ...]]:
    """Cards of indexes into the labels. No two have the same words, or, failing that, the same order."""
    chance, possible = chance_for(labels), math.comb(len(labels), size)
    cards: list[tuple[int, ...]] = []
    sets: set[frozenset[int]] = set()
    while len(cards) < pupils:
        card = tuple(chance.sample(range(len(labels)), size))
        if frozenset(card) not in sets and card not in cards:
            cards.append(card)
            sets.add(frozenset(card))
        if len(sets) == possible:
            sets.clear()
    return cards


class Bingo:
    def __init__(self, calls: dict[Clue, str], pupils: int, *, young: bool) -> None:
        most = MOST_CALLS[young]
        kept = set(chance_for(calls.values()).sample(list(calls), min(most, len(calls))))
        self.clues = [clue for clue in calls if clue in kept]
        self.labels = [calls[clue] for clue in self.clues]
        self.columns, self.rows = (4, 4) if len(kept) >= 24 else (3, 3) if len(kept) >= 11 else (3, 2)
        self.cards = deal(self.labels, self.columns * self.rows, pupils)

    def draw_cards(self, pdf: Printout) -> None:
        """Two to a page, each with all that it needs once cut off."""
        half = pdf.h / 2
        side = min(pdf.width * 0.66 / self.columns, (half - 2 * MARGIN) / self.rows)
        left = pdf.w - MARGIN - side * self.columns
        aside = left - MARGIN - 6
        for number, card in enumerate(self.cards, 1):
            if number % 2:
                pdf.add_page()
                if number == 1:
                    pdf.start_section(say(pdf, "bingo"))
                pdf.pen(0.2, 110)
                pdf.set_dash_pattern(1.5, 1.5)
                pdf.line(MARGIN / 2, half, pdf.w - MARGIN / 2, half)
                pdf.set_dash_pattern()
            top = (0 if number % 2 else half) + (half - side * self.rows) / 2
            pdf.small(MARGIN, top + 2, aside, pdf.running_title, 11)
            pdf.put(MARGIN, top + 13, aside, say(pdf, "bingo"), 30, bold=True)
            pdf.put(MARGIN, top + 24, aside, f"{say(pdf, 'bingo_card')} {number}", 13)
            pdf.field(MARGIN, top + 38, aside, pdf.say("name"))
            for n, line in enumerate(pdf.wrap(say(pdf, "bingo_task"), aside, 11)):
                pdf.put(MARGIN, top + 51 + n * 5.3, aside, line, 11)
            pdf.small(MARGIN, top + side * self.rows + 3.5, pdf.width, pdf.imprint, 7)
            for n, index in enumerate(card):
                x, y = left + n % self.columns * side, top + n // self.columns * side
                self.clues[index].draw(pdf, Frame(x + 1.5, y + 1.5, side - 3, side - 3))
                pdf.pen(0.4)
                pdf.rect(x, y, side, side)

    def draw_callers_sheet(self, pdf: Printout) -> None:
        top = pdf.sheet(say(pdf, "bingo_caller"), say(pdf, "bingo_caller_task"))
        columns = 3 if len(self.clues) <= 12 else 4 if len(self.clues) <= 24 else 5
        width = pdf.width / columns
        height = min(width, (pdf.bottom - top) / math.ceil(len(self.clues) / columns))
        for n, (clue, label) in enumerate(zip(self.clues, self.labels, strict=True)):
            x, y = MARGIN + n % columns * width, top + n // columns * height
            if clue.text != label:
                clue.draw(pdf, Frame(x + 8, y + 1.5, width - 16, height - 10))
            fill_with_text(pdf, Frame(x + 1, y + height - 8.2, width - 2, 7.8), label, 13)
            pdf.badge(x + 1.2 + BADGE / 2, y + 1.2 + BADGE / 2, str(n + 1))
            pdf.pen(0.25)
            pdf.rect(x + width - 6, y + 2, 4, 4)
            pdf.rect(x, y, width, height)

    def draw_answers(self, pdf: Printout) -> None:
        """Each card in the numbers of the caller's sheet, to check a winner without leaving the desk."""
        step, side = pdf.width / 6, 6.5
        for page, part in even_pages(list(enumerate(self.cards, 1)), 36):
            top = pdf.sheet(
                pdf.say("key"), say(pdf, "bingo_check"), part=f"{say(pdf, 'bingo')} {part}".strip()
            )
            for n, (number, card) in enumerate(page):
                left, y = MARGIN + n % 6 * step, top + n // 6 * (self.rows * side + 10.5)
                pdf.put(left, y + 3.5, step - 2, f"{say(pdf, 'bingo_card')} {number}", 10, bold=True)
                pdf.pen(0.2)
                for place, index in enumerate(card):
                    corner = left + place % self.columns * side, y + 6.5 + place // self.columns * side
                    pdf.rect(*corner, side, side)
                    pdf.put(corner[0], corner[1] + side / 2, side, str(index + 1), 10, align="C")
