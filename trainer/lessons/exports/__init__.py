"""A lesson in the formats of other tools, one module each."""

from collections.abc import Iterable
from typing import NamedTuple

from trainer.lessons.errors import LessonError
from trainer.lessons.exports import moodle, quizlet, spreadsheet
from trainer.lessons.lesson import Lesson
from trainer.lessons.vocabulary import LessonWord
from trainer.printing.fonts import MISSING, unprintable


class FileKind(NamedTuple):
    suffix: str
    mime: str


EXPORT_FORMATS = {
    "pdf": FileKind(".pdf", "application/pdf"),
    "xlsx": FileKind(".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": FileKind(".csv", "text/csv"),
    "anki": FileKind(".apkg", "application/octet-stream"),
    "moodle": FileKind(".xml", "application/xml"),
    "quizlet": FileKind(".txt", "text/plain"),
}
PAPERS = ("a4", "letter")
SHEETS = ("words", "blanks", "bank", "hunt", "scores", "flashcards", "review", "key")


def export_lesson(
    lesson: Lesson, format: str, *, paper: str = "a4", sheets: Iterable[str] | None = None, grey: bool = False
) -> bytes:
    """The file's bytes. The options are for the PDF, which by default has every sheet but the review.

    `grey` redraws the pictures for a photocopier.
    """
    check_choice(format, EXPORT_FORMATS, "format")
    if not lesson.words:
        raise LessonError("The lesson has no words to export. Add some, or loosen the filters.")
    if format == "pdf":
        from trainer.lessons.exports.pdf import to_pdf

        chosen = [sheet for sheet in SHEETS if sheet != "review"] if sheets is None else list(sheets)
        for sheet in chosen:
            check_choice(sheet, SHEETS, "sheet")
        check_choice(paper, PAPERS, "paper size")
        return to_pdf(lesson, paper, chosen, grey=grey)
    if format == "anki":
        from trainer.lessons.exports.anki import to_anki

        return to_anki(lesson)
    writers = {
        "xlsx": spreadsheet.to_xlsx,
        "csv": spreadsheet.to_csv,
        "moodle": moodle.to_moodle,
        "quizlet": quizlet.to_quizlet,
    }
    return writers[format](lesson)


def export_warnings(lesson: Lesson, format: str) -> list[str]:
    """What this export leaves out or cannot show, one line each."""
    warnings = []

    def warn(words: Iterable[LessonWord], what: str) -> None:
        if texts := [word.text for word in words]:
            more = f" and {len(texts) - 20} more" if len(texts) > 20 else ""
            warnings.append(f"{what}: {', '.join(texts[:20])}{more}.")

    if format == "pdf":
        warn(lesson.unpictured, "In no picture, so on the word list and flashcards but not the worksheets")
        texts = (text for w in lesson.words for text in (w.label, w.translation, w.definition, w.note))
        if lacking := unprintable(" ".join([lesson.title, *texts])):
            warnings.append(f"No font on this computer has {lacking[:20]}; each prints as {MISSING}.")
    elif format == "moodle":
        warn(lesson.unpictured, "In no picture, so left out")
    elif format == "anki":
        blank = (word for word in lesson.unpictured if not (word.translation or word.definition))
        warn(blank, "With no picture, translation or definition, so left out")
    elif format == "quizlet":
        blank = (word for word in lesson.words if not quizlet.back_of(word, lesson))
        warn(blank, "With no translation or definition, so the back of the card is empty")
    return warnings


def check_choice(choice: str, choices: Iterable[str], what: str) -> None:
    if choice not in choices:
        raise LessonError(f"There is no {what} called {choice!r}. Choose from {', '.join(choices)}.")
