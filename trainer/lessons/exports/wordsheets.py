"""The sheets that show words one by one, with close-ups: word list, flashcards and review."""

import math
from collections.abc import Iterator, Mapping, Sequence

from trainer.lessons.exports.printout import GREY, MARGIN, Printout
from trainer.lessons.vocabulary import LessonWord
from trainer.printing.pdf import POINT

Crops = Mapping[str, bytes]
_Line = tuple[str, float, bool, int]  # text, size, bold, grey


def word_list(pdf: Printout, words: Sequence[LessonWord], crops: Crops) -> None:
    columns = 1 if len(words) <= 10 or pdf.young else 2
    step = (pdf.width + 6) / columns
    for page, part in _pages(words, 10 * columns):
        top = pdf.sheet(pdf.say("word_list"), part=part)
        row = (pdf.bottom - top) / 10
        for word, (x, y, width) in zip(page, pdf.cells(len(page), columns, top, row), strict=True):
            if crop := crops.get(word.concept):
                pdf.closeup(crop, x, y - row / 2 + 1.5, row - 3)
            lines = _described(pdf, word, step - 6 - row, 18 if pdf.young else 13, row - 2)
            _stack(pdf, x + row, y, width - row, lines)
            pdf.rule(x, y + row / 2, width, 200)


def review(pdf: Printout, words: Sequence[LessonWord], crops: Crops) -> None:
    for page, part in _pages(words, 10):
        top = pdf.sheet(pdf.say("review"), pdf.say("review_task"), signed_by="name", part=part)
        row = (pdf.bottom - top) / 10
        third = (pdf.width - row) / 3
        for word, (x, y, width) in zip(page, pdf.cells(len(page), 1, top, row), strict=True):
            if crop := crops.get(word.concept):
                pdf.closeup(crop, x, y - row / 2 + 1.5, row - 3)
            _stack(pdf, x + row, y, third, _described(pdf, word.replace(definition=""), third, 15, row - 2))
            for attempt in (1, 2):
                pdf.rule(x + row + third * attempt + 4, y + 4, third - 4)
            pdf.rule(x, y + row / 2, width, 200)


def flashcards(pdf: Printout, words: Sequence[LessonWord], crops: Crops) -> None:
    """Cards fold in two, so they need no double-sided printer."""
    for page, part in _pages(words, 10):
        top = pdf.sheet(pdf.say("flashcards"), pdf.say("flashcards_task"), part=part)
        half, height = pdf.width / 4, (pdf.bottom - top) / 5
        side = min(half, height) - 6
        for n, word in enumerate(page):
            x, y = MARGIN + n % 2 * 2 * half, top + n // 2 * height
            if crop := crops.get(word.concept):
                pdf.closeup(crop, x + (half - side) / 2, y + (height - side) / 2, side)
                back = word.replace(definition="")
            else:  # its meaning stands in for the picture, or there is room to draw one
                clue = pdf.wrap(word.translation or word.definition, half - 6, 11, most=7)
                _stack(pdf, x + 3, y + height / 2, half - 6, [(t, 11, False, 0) for t in clue], centred=True)
                back = word.replace(definition="", translation="")
            lines = _described(pdf, back, half - 5, 17, height - 6)
            _stack(pdf, x + half + 2.5, y + height / 2, half - 5, lines, centred=True)
            pdf.pen(0.3)
            pdf.rect(x, y, 2 * half, height)
            pdf.pen(0.2, 110)
            pdf.set_dash_pattern(1.5, 1.5)
            pdf.line(x + half, y, x + half, y + height)
            pdf.set_dash_pattern()


def _pages(words: Sequence[LessonWord], most: int) -> Iterator[tuple[Sequence[LessonWord], str]]:
    count = math.ceil(len(words) / most)
    for n in range(count):
        yield words[n * most : (n + 1) * most], f"{n + 1}/{count}" if count > 1 else ""


def _described(pdf: Printout, word: LessonWord, width: float, size: float, height: float) -> list[_Line]:
    """The word and as much of its translation, note and definition as there is room for."""
    # A long word shrinks: it is never broken, nor parted from its article.
    head = " ".join(word.label.split()[: 2 if word.article else 1])
    widest = max(pdf.width_of(piece, size, bold=True) for piece in (head, *word.text.split()))
    size = max(size / 2, min(size, size * 0.98 * width / max(widest, 1)))
    lines: list[_Line] = [
        (text, size, True, 0) for text in pdf.wrap(word.label, width, size, bold=True, most=2)
    ]
    detail = 10 if width > 100 else 8
    for text, small, grey in (
        (word.forms, detail, GREY),
        (word.translation, 10, 0),
        (word.note, detail, 0),
        (word.definition, detail, GREY),
    ):
        room = int((height - sum(_leading(line[1]) for line in lines)) / _leading(small))
        if room > 0:
            lines += [(line, small, False, grey) for line in pdf.wrap(text, width, small, most=room)]
    return lines


def _stack(
    pdf: Printout, x: float, middle: float, width: float, lines: Sequence[_Line], *, centred: bool = False
) -> None:
    y = middle - sum(_leading(line[1]) for line in lines) / 2
    for text, size, bold, grey in lines:
        pdf.set_text_color(grey)
        pdf.put(x, y + _leading(size) / 2, width, text, size, bold=bold, align="C" if centred else "L")
        y += _leading(size)
    pdf.set_text_color(0)


def _leading(size: float) -> float:
    return size * POINT * 1.25
