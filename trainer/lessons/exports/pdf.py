"""The PDF pack: pupils' sheets first, and the answers on pages of their own at the end."""

from collections.abc import Collection

from trainer.i18n import Message
from trainer.lessons.errors import LessonError
from trainer.lessons.exports import scoresheets, wordsheets, worksheets
from trainer.lessons.exports.closeups import closeups
from trainer.lessons.exports.printout import Printout
from trainer.lessons.exports.puzzles import Games
from trainer.lessons.exports.puzzles.parts import as_clues
from trainer.lessons.exports.sheet_names import GAMES, WORKSHEETS
from trainer.lessons.illustrations import credits_of
from trainer.lessons.lesson import Lesson


def to_pdf(
    lesson: Lesson, paper: str, sheets: Collection[str], *, grey: bool, young: bool, pupils: int
) -> bytes:
    pdf = Printout(lesson.title, lesson.language, paper, grey=grey, young=young)
    crops = closeups(lesson, 360) if {"words", "flashcards", "review", *GAMES} & set(sheets) else {}
    if crops and (drawn_by := credits_of(lesson)):
        pdf.imprint += f" · {pdf.say('drawings')} {'; '.join(drawn_by)}"
    if "words" in sheets:
        wordsheets.word_list(pdf, lesson.words, crops)
    for name, draw in (("blanks", worksheets.blanks), ("bank", worksheets.bank), ("hunt", worksheets.hunt)):
        for index in range(len(lesson.pictures) if name in sheets else 0):
            draw(pdf, lesson, index)
    games = Games(pdf, lesson.words, as_clues(crops, lesson.words, grey=grey), sheets, pupils)
    games.draw()
    if "scores" in sheets:
        scoresheets.team_sheet(pdf)
        scoresheets.scoreboard(pdf)
    if "flashcards" in sheets:
        wordsheets.flashcards(pdf, lesson.words, crops)
    if "review" in sheets:
        wordsheets.review(pdf, lesson.words, crops)
    # Beside puzzles alone, the key is theirs alone.
    if "key" in sheets and (set(WORKSHEETS) & set(sheets) or not set(GAMES) & set(sheets)):
        end = None
        for index in range(len(lesson.pictures)):
            end = worksheets.answers(pdf, lesson, index) or end
        if unpictured := ", ".join(word.label for word in lesson.unpictured):
            pdf.paragraphs(
                end or pdf.sheet(pdf.say("key")), [f"{pdf.say('unpictured')} {unpictured}"], pdf.say("key"), 9
            )
    if "key" in sheets:
        games.draw_answers()
    if not pdf.page:
        raise LessonError(Message("exports.no_pages"))
    return bytes(pdf.output())
