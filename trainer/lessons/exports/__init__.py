"""A lesson in the formats of other tools, one module each."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from trainer.i18n import Message
from trainer.lessons.errors import LessonError
from trainer.lessons.exports import moodle, quizlet, spreadsheet
from trainer.lessons.lesson import Lesson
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
    lesson: Lesson,
    format: str,
    *,
    paper: str = "a4",
    sheets: Iterable[str] | None = None,
    grey: bool = False,
    semicolons: bool = False,
) -> bytes:
    """The file's bytes. The options are for the PDF, which by default has every sheet but the review.

    `grey` redraws the pictures for a photocopier. `semicolons` is for CSV.
    """
    check_choice(format, EXPORT_FORMATS, "format")
    if not lesson.words:
        raise LessonError(Message("exports.no_words"))
    if format == "pdf":
        from trainer.lessons.exports.pdf import to_pdf

        chosen = [sheet for sheet in SHEETS if sheet != "review"] if sheets is None else list(sheets)
        for sheet in chosen:
            check_choice(sheet, SHEETS, "sheet")
        check_choice(paper, PAPERS, "paper")
        return to_pdf(lesson, paper, chosen, grey=grey)
    if format == "anki":
        from trainer.lessons.exports.anki import to_anki

        return to_anki(lesson)
    if format == "csv":
        return spreadsheet.to_csv(lesson, semicolons=semicolons)
    writers = {
        "xlsx": spreadsheet.to_xlsx,
        "moodle": moodle.to_moodle,
        "quizlet": quizlet.to_quizlet,
    }
    return writers[format](lesson)


def export_warnings(lesson: Lesson, format: str) -> list[str]:
    """What this export leaves out or cannot show, one line each."""
    warnings: list[str] = []
    lacking = {
        "pdf": lesson.unpictured,
        "moodle": lesson.unpictured,
        "anki": (word for word in lesson.unpictured if not (word.translation or word.definition)),
        "quizlet": (word for word in lesson.words if not quizlet.back_of(word, lesson)),
    }
    if words := [word.text for word in lacking.get(format, ())]:
        named = Message("exports.and_more", words=words[:20], more=len(words) - 20) if words[20:] else words
        warnings.append(Message(f"exports.lacking_{format}", words=named))
    if format == "pdf":
        texts = (text for w in lesson.words for text in (w.label, w.translation, w.definition, w.note))
        if signs := unprintable(" ".join([lesson.title, *texts])):
            warnings.append(Message("exports.no_font", signs=signs[:20], box=MISSING))
    return warnings


def is_empty(lesson: Lesson, format: str) -> bool:
    """Whether this export would leave out every word."""
    if len(lesson.unpictured) < len(lesson.words):
        return False
    glossed = any(word.translation or word.definition for word in lesson.words)
    return format == "moodle" or (format == "anki" and not glossed)


def check_choice(choice: str, choices: Iterable[str], what: Literal["format", "sheet", "paper"]) -> None:
    if choice not in choices:
        raise LessonError(Message(f"exports.unknown_{what}", choice=repr(choice), choices=list(choices)))
