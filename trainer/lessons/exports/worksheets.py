"""The sheets that show a whole picture: blanks, word bank, letter hunt, and their answers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from trainer.key import Box
from trainer.key.naming import alphabetical, by_initial
from trainer.lessons.exports.closeups import WHOLE, view_around
from trainer.lessons.exports.handwriting import draw_lines, lines_height
from trainer.lessons.exports.printout import BADGE, MARGIN, Printout
from trainer.lessons.lesson import Lesson
from trainer.lessons.numbering import MOST_ON_A_PAGE, Place
from trainer.lessons.teachable import prominence
from trainer.words import Language, initial, load_lexicon

_MOST_FOR_THE_YOUNG = 12
_HUNT_DEPTH = 3  # in a long lesson, how many words of each letter to ask for


@dataclass(frozen=True)
class Worksheet:
    """What one worksheet shows."""

    image: Image.Image
    close: bool
    places: Sequence[Place]
    things: Sequence[Box]
    part: str

    def draw(self, pdf: Printout, top: float, height: float) -> float:
        marks = [(place.number, place.boxes[0]) for place in self.places]
        aspect = self.image.width / self.image.height
        view = view_around([box for _, box in marks], aspect, pdf.width / height) if self.close else WHOLE
        return pdf.picture(self.image, view, top, height, marks, self.things)


def _worksheets(pdf: Printout, lesson: Lesson, index: int) -> list[Worksheet]:
    """A picture with many words takes several pages, each a closer view."""
    pages, picture = lesson.pages(index, _most_on_a_page(pdf)), lesson.pictures[index]
    image = picture.image()
    things = [box for thing in picture.key.sure_things if not prominence(thing) for box in thing.boxes]
    return [
        Worksheet(
            image,
            len(pages) > 1 or pdf.young,
            page,
            things,
            f"{_picture_name(pdf, lesson, index)}  {f'{n}/{len(pages)}' if len(pages) > 1 else ''}".strip(),
        )
        for n, page in enumerate(pages, 1)
    ]


def blanks(pdf: Printout, lesson: Lesson, index: int) -> None:
    for worksheet in _worksheets(pdf, lesson, index):
        articles = all(place.word.article for place in worksheet.places)
        task = pdf.say("blanks_task_with_articles" if articles else "blanks_task")
        top = pdf.sheet(pdf.say("blanks"), task, signed_by="name", part=worksheet.part)
        below = worksheet.draw(pdf, top, pdf.bottom - top - lines_height(pdf, len(worksheet.places)))
        draw_lines(pdf, below + 3, [str(place.number) for place in worksheet.places])


def bank(pdf: Printout, lesson: Lesson, index: int) -> None:
    for worksheet in _worksheets(pdf, lesson, index):
        top = pdf.sheet(pdf.say("bank"), pdf.say("bank_task"), signed_by="name", part=worksheet.part)
        words = sorted(worksheet.places, key=lambda place: alphabetical(place.word.text))
        size = 15 if pdf.young else 13 if len(words) <= 16 else 10.5
        rows, leading = _bank_rows(pdf, [word.label for word in words], size), size * 0.5
        height = len(rows) * leading + 3
        y = worksheet.draw(pdf, top, pdf.bottom - top - lines_height(pdf, len(words)) - height - 3) + 3
        pdf.pen(0.4)
        pdf.rect(MARGIN, y, pdf.width, height, round_corners=True, corner_radius=2)
        for n, row in enumerate(rows):
            gap = min(12, (pdf.width - 6 - sum(width for _, width in row)) / max(1, len(row) - 1))
            x = (pdf.w - sum(width + gap for _, width in row) + gap) / 2
            middle = y + 1.5 + (n + 0.5) * leading
            pdf.set_fill_color(0)
            for place, (text, width) in enumerate(row):
                if place:
                    pdf.circle(x - gap / 2, middle + 0.2, 0.45, "F")
                pdf.put(x, middle, width, text, size)
                x += width + gap
        draw_lines(pdf, y + height + 2, [str(place.number) for place in worksheet.places])


def hunt(pdf: Printout, lesson: Lesson, index: int) -> None:
    letters = by_letter(lesson.places(index), lesson.language)
    if not letters:
        return
    most = _most_on_a_page(pdf)
    depth = most if sum(map(len, letters.values())) <= most else _HUNT_DEPTH
    # One line for each letter before a second for any, and the fullest letters first.
    wanted = sorted((n, -len(words), letter) for letter, words in letters.items() for n in range(len(words)))
    lines = sorted([letter for n, _, letter in wanted if n < depth][:most], key=alphabetical)
    part = _picture_name(pdf, lesson, index)
    top = pdf.sheet(pdf.say("hunt"), pdf.say("hunt_task"), signed_by="name", part=part)
    height = pdf.bottom - top - lines_height(pdf, len(lines))
    draw_lines(pdf, pdf.picture(lesson.pictures[index].image(), WHOLE, top, height) + 3, lines, badges=False)


def answers(pdf: Printout, lesson: Lesson, index: int) -> float | None:
    """Returns where the last page's text ends, if there was anything to print."""
    y = None
    for worksheet in _worksheets(pdf, lesson, index):
        top = pdf.sheet(pdf.say("key"), part=worksheet.part)
        count = len(worksheet.places)
        row = 9.5 if any(place.word.translation for place in worksheet.places) else 7
        y = worksheet.draw(pdf, top, min(135, pdf.bottom - top - math.ceil(count / 3) * row - 4)) + 3
        for place, (x, middle, width) in zip(worksheet.places, pdf.cells(count, 3, y, row), strict=True):
            pdf.badge(x + BADGE / 2, middle, str(place.number))
            x, width, translation = x + BADGE + 2, width - BADGE, place.word.translation
            pdf.put(x, middle - (1.7 if translation else 0), width, place.label, 11, bold=True)
            pdf.small(x, middle + 2.2, width, translation, 8.5)
        y += math.ceil(count / 3) * row + 3
    if y is None:
        return y
    return _hunt_answers(pdf, lesson, index, y)


def _hunt_answers(pdf: Printout, lesson: Lesson, index: int, y: float) -> float:
    """Under the numbered answers if they are few, else on a page of their own."""
    places, others = lesson.places(index), _other_answers(lesson, index)
    lines, count = [], len(places)
    for letter, words in by_letter(places, lesson.language).items():
        also = [name for name in others if initial(name, lesson.language) == letter]
        aside = f" ({pdf.say('also')} {', '.join(also)})" if also else ""
        lines.append(f"{letter} – {', '.join(words)}{aside}")
        count += len(also)
    if count > MOST_ON_A_PAGE:
        top = pdf.sheet(pdf.say("key"), pdf.say("hunt"), part=_picture_name(pdf, lesson, index))
        return pdf.paragraphs(top, lines, pdf.say("key"), 11)
    return pdf.paragraphs(y, [f"{pdf.say('hunt')}. {' · '.join(lines)}"], pdf.say("key"), 9)


def _other_answers(lesson: Lesson, index: int) -> list[str]:
    """The hunt asks for any thing with the letter, so the teacher has to mark more than the lesson's."""
    lexicon, things = load_lexicon(), lesson.pictures[index].key.sure_things
    numbered = [word for place in lesson.places(index) for word in place.words]
    names = {word.text for word in lesson.only(thing.concept for thing in things).words}
    if not lesson.foreign:
        taught = set(lesson.concepts)
        names |= {
            thing.name(lesson.language)
            for thing in things
            if thing.concept not in taught and not ((known := lexicon.get(thing.concept)) and known.adult)
        }
    names -= {word.text for word in numbered}
    return sorted(names, key=alphabetical)


def by_letter(places: Sequence[Place], language: Language) -> dict[str, list[str]]:
    letters = by_initial((word.text for place in places for word in place.words), language)
    return {letter: words for letter, words in letters.items() if letter.isalpha()}


def _most_on_a_page(pdf: Printout) -> int:
    return _MOST_FOR_THE_YOUNG if pdf.young else MOST_ON_A_PAGE


def _picture_name(pdf: Printout, lesson: Lesson, index: int) -> str:
    return f"{pdf.say('picture')} {index + 1}" if len(lesson.pictures) > 1 else ""


def _bank_rows(pdf: Printout, texts: Sequence[str], size: float) -> list[list[tuple[str, float]]]:
    rows: list[list[tuple[str, float]]] = [[]]
    for text in texts:
        width = min(pdf.width_of(text, size) + 0.1, pdf.width / 2 - 9)
        if sum(used + 6 for _, used in rows[-1]) + width > pdf.width - 6:
            rows.append([])
        rows[-1].append((text, width))
    return rows
