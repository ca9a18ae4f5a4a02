"""`wordspot export`: a lesson as printouts, a spreadsheet, or a file for another tool."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from trainer.cli.options import Semicolons
from trainer.cli.reporting import tell
from trainer.errors import WordspotError
from trainer.files import write_atomically


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE.wordspot", help="The lesson.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The file to write, a folder for it, or - for stdout.")
    ],
    format: Annotated[
        Literal["pdf", "xlsx", "csv", "anki", "moodle", "quizlet", "html", "scorm"] | None,
        typer.Option(case_sensitive=False, help="Default: as the output's name ends."),
    ] = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="For PDF.")] = "a4",
    sheets: Annotated[
        str | None,
        typer.Option(
            help="For PDF: some of words, blanks, bank, hunt, matching, wordsearch, crossword, bingo, "
            "scores, flashcards, review and key (the answers), with commas between. Default: all but bingo "
            "and review."
        ),
    ] = None,
    grey: Annotated[
        bool, typer.Option("--grey", "--gray", help="For PDF: outlined grey pictures, for a photocopier.")
    ] = False,
    semicolons: Semicolons = False,
    young: Annotated[
        bool,
        typer.Option(
            "--young", help="For PDF: a larger picture, at most 12 words a page, and writing lines."
        ),
    ] = False,
    pupils: Annotated[
        int | None,
        typer.Option(help="For PDF: add bingo, with this many different cards. Default for bingo: 30."),
    ] = None,
    activities: Annotated[
        str | None,
        typer.Option(
            help="For homework: some of explore, find, choose, type and hunt, with commas between. "
            "Default: all."
        ),
    ] = None,
    articles: Annotated[bool, typer.Option("--articles", help="For homework: articles count.")] = False,
    accents: Annotated[bool, typer.Option("--accents", help="For homework: accents count.")] = False,
    level: Annotated[
        Literal["beginner", "casual", "skilled", "expert"] | None,
        typer.Option(case_sensitive=False, help="For homework: the AI's, in the hunt. Default: casual."),
    ] = None,
) -> None:
    """Export a lesson: a PDF pack, homework (html or scorm), a table, or cards for another tool."""
    from trainer.game import Level
    from trainer.lessons import (
        EXPORT_FORMATS,
        SHEETS,
        HomeworkOptions,
        Lesson,
        export_lesson,
        export_warnings,
    )
    from trainer.lessons.exports import HOMEWORK_FORMATS, USUAL_PUPILS, USUAL_SHEETS
    from trainer.lessons.homework.options import ACTIVITIES
    from trainer.store.homework import hand_out

    by_suffix = {kind.suffix: name for name, kind in EXPORT_FORMATS.items()}
    chosen = format or by_suffix.get(output.suffix.lower())
    if chosen is None:
        raise typer.BadParameter(f"choose one of {', '.join(EXPORT_FORMATS)}.", param_hint="--format")
    wanted = None if sheets is None else sheets.lower().replace(",", " ").split()
    if wanted is not None and (chosen != "pdf" or not wanted or set(wanted) - set(SHEETS)):
        raise typer.BadParameter(f"for a PDF, choose from {', '.join(SHEETS)}.", param_hint="--sheets")
    if pupils is not None:
        wanted = [*(wanted or USUAL_SHEETS), "bingo"]
    if chosen not in HOMEWORK_FORMATS and (activities or articles or accents or level):
        raise typer.BadParameter("homework's options need html or scorm.", param_hint="--format")
    picked = ACTIVITIES if activities is None else tuple(activities.lower().replace(",", " ").split())
    if not picked or set(picked) - set(ACTIVITIES):
        raise typer.BadParameter(f"choose from {', '.join(ACTIVITIES)}.", param_hint="--activities")
    homework = HomeworkOptions(picked, articles, accents, Level(level or HomeworkOptions.level))
    lesson = Lesson.load(file)
    if output.is_dir():
        output /= file.stem + EXPORT_FORMATS[chosen].suffix
    if output.exists() and output.samefile(file):
        raise WordspotError(f"{output} is the lesson itself. Choose another name for the export.")
    data = export_lesson(
        lesson,
        chosen,
        paper=paper,
        sheets=wanted,
        grey=grey,
        semicolons=semicolons,
        young=young,
        pupils=USUAL_PUPILS if pupils is None else pupils,
        homework=homework,
    )
    for warning in export_warnings(lesson, chosen, sheets=wanted, grey=grey, young=young, homework=homework):
        tell(warning)
    if chosen in HOMEWORK_FORMATS:
        try:
            hand_out(lesson)
        except WordspotError as error:
            tell(f"{error} If you edit the lesson, drop this homework on its class page with the codes.")
    if str(output) == "-":
        typer.echo(data, nl=False)
    else:
        write_atomically(output, data)
        tell(f"Wrote {output}.")
