"""What the puzzles and bingo can make of a lesson, known before a picture is cut or a page drawn."""

from collections.abc import Collection

from trainer.i18n import Message
from trainer.lessons.errors import first_of
from trainer.lessons.exports.closeups import illustrated
from trainer.lessons.exports.puzzles import bingo
from trainer.lessons.exports.puzzles.grids import MOST_LETTERS, letters_of
from trainer.lessons.exports.puzzles.parts import Clue, Crops, as_clues
from trainer.lessons.lesson import Lesson


def impossible(lesson: Lesson) -> set[str]:
    crops = _stand_ins(lesson)
    clued = [word for word in lesson.words if Clue.of(word, crops)]
    possible = {
        "matching": clued,
        "wordsearch": any(letters_of(word.text) for word in lesson.words),
        "crossword": any(letters_of(word.text) for word in clued),
        "bingo": not bingo.too_few(bingo.calls_of(lesson.words, crops)),
    }
    return {name for name, enough in possible.items() if not enough}


def omissions(lesson: Lesson, sheets: Collection[str], *, grey: bool, young: bool) -> list[str]:
    """Which words these sheets leave out, one line for each cause."""
    crops, lacking = as_clues(_stand_ins(lesson), lesson.words, grey=grey), {}
    if "matching" in sheets or "crossword" in sheets:
        lacking["clue"] = [word.text for word in lesson.words if not Clue.of(word, crops)]
    if "wordsearch" in sheets or "crossword" in sheets:
        lacking["grid"] = [word.text for word in lesson.words if not letters_of(word.text)]
    lines: list[str] = [
        Message(f"puzzles.lacking_{what}", words=first_of(words), most=MOST_LETTERS)
        for what, words in lacking.items()
        if words
    ]
    if "bingo" in sheets:
        calls, most = bingo.calls_of(lesson.words, crops), bingo.MOST_CALLS[young]
        if reason := bingo.too_few(calls):
            lines.append(reason)
        elif len(calls) > most:
            lines.append(Message("puzzles.many_words", most=most, count=len(calls)))
    return lines


def _stand_ins(lesson: Lesson) -> Crops:
    """In place of each close-up, some bytes of its own."""
    return {concept: concept.encode() for concept in illustrated(lesson)}
