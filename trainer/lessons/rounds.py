"""Rounds that suit a lesson, whose list is often too short for one letter at a time."""

import math
from collections.abc import Iterator

from trainer.game import Options, Round, TaughtWord
from trainer.game.dealing import ENOUGH_ANSWERS
from trainer.lessons.answers import parted
from trainer.lessons.lesson import Lesson
from trainer.words import initial

_MOST_TURNS, _MOST_LETTERS = 10, 8
_SHORT_LIST, _LONG_LIST = 30, 100


def suited_round(lesson: Lesson) -> Round:
    count = len(lesson.words) - len(lesson.unpictured)
    return Round.LIST if count <= _SHORT_LIST else Round.LETTERS if count <= _LONG_LIST else Round.LETTER


def pictures_in_play(lesson: Lesson) -> list[int]:
    """Those that show any of its words."""
    return [index for index in range(len(lesson.pictures)) if lesson.places(index)]


def game_options(lesson: Lesson, kind: Round, *, only_listed: bool = True) -> Options:
    """Enough turns to go through the pictured words once."""
    words = [word for word in lesson.words if lesson.locate(word.concept)]
    letters = len({initial(word.text, lesson.language) for word in words})
    together = min(_MOST_LETTERS, max(2, math.ceil(ENOUGH_ANSWERS * letters / max(1, len(words)))))
    turns = {
        Round.LIST: len(pictures_in_play(lesson)),
        Round.LETTERS: math.ceil(letters / together),
        Round.THEME: len({word.theme for word in words} - {"other"}),
        Round.LETTER: letters,
    }
    return Options(
        language=lesson.language,
        round=kind,
        turns=max(1, min(_MOST_TURNS, turns[kind])),
        seconds=120 if kind is Round.LIST else 60,
        letters_per_round=together,
        word_list=lesson.concepts if only_listed else (),
        taught=tuple(_taught(lesson)),
        foreign_language=lesson.foreign or None,
    )


def _taught(lesson: Lesson) -> Iterator[TaughtWord]:
    for word in lesson.words:
        yield TaughtWord(concept=word.concept, text=word.text, article=word.article)
        for article, text in (parted(form, lesson.taught_language) for form in word.also):
            yield TaughtWord(concept=word.concept, text=text, article=article, other_form=True)
