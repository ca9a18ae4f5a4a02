"""A lesson in the formats of other tools, one module each."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from trainer.i18n import Message
from trainer.lessons.errors import LessonError, first_of
from trainer.lessons.exports import moodle, quizlet, scorm, spreadsheet, webpage
from trainer.lessons.exports.closeups import illustrated
from trainer.lessons.exports.sheet_names import SHEETS as SHEETS
from trainer.lessons.exports.sheet_names import USUAL_SHEETS as USUAL_SHEETS
from trainer.lessons.exports.sheet_names import WORKSHEETS
from trainer.lessons.homework.options import HomeworkOptions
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
    "html": FileKind(".html", "text/html"),
    "scorm": FileKind(".zip", "application/zip"),
}
HOMEWORK_FORMATS = {"html": webpage.to_html, "scorm": scorm.to_scorm}
PAPERS = ("a4", "letter")
USUAL_PUPILS = 30
MOST_PUPILS = 200


def export_lesson(
    lesson: Lesson,
    format: str,
    *,
    paper: str = "a4",
    sheets: Iterable[str] | None = None,
    grey: bool = False,
    semicolons: bool = False,
    young: bool = False,
    pupils: int = USUAL_PUPILS,
    homework: HomeworkOptions | None = None,
) -> bytes:
    """The file's bytes. The options are for the PDF, which by default has the USUAL_SHEETS.

    `grey` redraws the pictures for a photocopier. `young` lays the sheets out for young pupils. Bingo has
    a card for each of `pupils`. `semicolons` is for CSV, and `homework` for html and scorm.
    """
    check_choice(format, EXPORT_FORMATS, "format")
    if not lesson.words:
        raise LessonError(Message("exports.no_words"))
    if format == "pdf":
        from trainer.lessons.exports.pdf import to_pdf

        chosen = list(USUAL_SHEETS if sheets is None else sheets)
        for sheet in chosen:
            check_choice(sheet, SHEETS, "sheet")
        check_choice(paper, PAPERS, "paper")
        if not 1 <= pupils <= MOST_PUPILS:
            raise LessonError(Message("puzzles.pupils", most=MOST_PUPILS))
        return to_pdf(lesson, paper, chosen, grey=grey, young=young, pupils=pupils)
    if format == "anki":
        from trainer.lessons.exports.anki import to_anki

        return to_anki(lesson)
    if format in HOMEWORK_FORMATS:
        return HOMEWORK_FORMATS[format](lesson, homework or HomeworkOptions())
    if format == "csv":
        return spreadsheet.to_csv(lesson, semicolons=semicolons)
    writers = {
        "xlsx": spreadsheet.to_xlsx,
        "moodle": moodle.to_moodle,
        "quizlet": quizlet.to_quizlet,
    }
    return writers[format](lesson)


def export_warnings(
    lesson: Lesson,
    format: str,
    *,
    sheets: Iterable[str] | None = None,
    grey: bool = False,
    young: bool = False,
    homework: HomeworkOptions | None = None,
) -> list[str]:
    """What this export leaves out or cannot show, one line each."""
    if format in HOMEWORK_FORMATS:
        return [*webpage.questions_of(lesson, homework or HomeworkOptions()).warnings()]
    warnings: list[str] = []
    chosen = set(USUAL_SHEETS if sheets is None else sheets)
    lacking = {
        "pdf": lesson.unpictured if chosen.intersection(WORKSHEETS) else (),
        "moodle": lesson.unpictured,
        "anki": _without_clue(lesson),
        "quizlet": (word for word in lesson.words if not quizlet.back_of(word, lesson)),
    }
    if words := [word.text for word in lacking.get(format, ())]:
        warnings.append(Message(f"exports.lacking_{format}", words=first_of(words)))
    if format == "pdf":
        from trainer.lessons.exports.puzzles.limits import omissions

        warnings += omissions(lesson, chosen, grey=grey, young=young)
        texts = (text for w in lesson.words for text in (w.label, w.translation, w.definition, w.note))
        if signs := unprintable(" ".join([lesson.title, *texts])):
            warnings.append(Message("exports.no_font", signs=signs[:20], box=MISSING))
    return warnings


def possible_sheets(lesson: Lesson) -> list[str]:
    """The sheets that would have something on them."""
    from trainer.lessons.exports.puzzles.limits import impossible

    empty = impossible(lesson) | set(WORKSHEETS if len(lesson.unpictured) == len(lesson.words) else ())
    return [sheet for sheet in SHEETS if sheet not in empty]


def is_empty(lesson: Lesson, format: str) -> bool:
    """Whether this export would leave out every word."""
    if format == "anki":
        return len(_without_clue(lesson)) == len(lesson.words)
    return format == "moodle" and len(lesson.unpictured) == len(lesson.words)


def _without_clue(lesson: Lesson) -> list[LessonWord]:
    shown = illustrated(lesson)
    return [w for w in lesson.words if not (w.concept in shown or w.translation or w.definition)]


def check_choice(choice: str, choices: Iterable[str], what: Literal["format", "sheet", "paper"]) -> None:
    if choice not in choices:
        raise LessonError(Message(f"exports.unknown_{what}", choice=repr(choice), choices=list(choices)))
