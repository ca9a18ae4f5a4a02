"""The lesson's words as a table, which reads back as a word list."""

from collections.abc import Sequence

from trainer.key.tables.spreadsheet import Cell, Rows, csv_bytes, xlsx_bytes
from trainer.lessons.lesson import Lesson

_COLUMNS = (
    "word",
    "translation",
    "note",
    "article",
    "definition",
    "theme",
    "difficulty",
    "picture",
    "number",
)


def to_csv(lesson: Lesson, *, semicolons: bool = False) -> bytes:
    return csv_bytes(_rows(lesson), semicolons=semicolons)


def to_xlsx(lesson: Lesson) -> bytes:
    return xlsx_bytes("words", _rows(lesson))


def _rows(lesson: Lesson) -> Rows:
    first_places = {
        place.word.concept: (index + 1, place.number)
        for index in reversed(range(len(lesson.pictures)))
        for place in lesson.places(index)
    }
    rows: list[Sequence[Cell]] = [_COLUMNS]
    for word in lesson.words:
        texts = word.text, word.translation, word.note, word.article, word.definition, word.theme
        rows.append((*texts, word.difficulty, *first_places.get(word.concept, (None, None))))
    return rows
