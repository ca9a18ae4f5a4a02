"""What the homework page is given: its words, what each activity asks, and its texts."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from trainer.game.scoring import ALONE, SHARED
from trainer.i18n import catalogue, text
from trainer.lessons.answers import Strictness, answers_for
from trainer.lessons.homework.edition import Edition
from trainer.lessons.homework.hunts import hunts_of
from trainer.lessons.homework.options import HomeworkOptions
from trainer.lessons.homework.questions import Questions
from trainer.lessons.homework.tables import AnswerTables
from trainer.lessons.illustrations import credits_of
from trainer.lessons.lesson import Lesson

# More letters than this are another alphabet, for which the pupil needs its own keyboard.
_MOST_KEYS = 16


def page_data(
    lesson: Lesson, options: HomeworkOptions, questions: Questions, closeups: Mapping[str, str]
) -> dict[str, Any]:
    """All but the pictures, which are numbered as in `questions.pictures`."""
    answers = [answers_for(word, lesson.taught_language) for word in lesson.words]
    strictness = Strictness(articles=options.articles, accents=options.accents)
    tables = AnswerTables(lesson.taught_language, strictness, [each[0] for each in answers])
    typed = questions.asked.keys() & {"type", "hunt"}
    words = []
    for at, word in enumerate(lesson.words):
        place = questions.places.get(at)
        words.append(
            {
                "label": word.label,
                "initial": word.text[0].upper(),
                "clue": questions.clues[at],
                "closeup": closeups.get(word.concept),
                "picture": questions.pictures.index(place[0]) if place else None,
                "boxes": questions.boxes(at),
                "rivals": questions.rivals(at),
                "needsArticle": options.articles and bool(word.article),
                "own": tables.key_of(word.text),
                "answers": tables.table(answers[at], questions.also_true(at)) if typed else {},
            }
        )
    hunts = [
        asdict(replace(hunt, picture=number))
        for number, picture in enumerate(questions.pictures if "hunt" in questions.asked else ())
        for hunt in hunts_of(lesson, picture, options.level)
    ]
    edition, credits = Edition.of(lesson), "; ".join(credits_of(lesson))
    letters = {letter for word in lesson.words for letter in word.text.lower() if letter.isalpha()}
    keys = sorted(letter for letter in letters if not letter.isascii())
    return {
        "edition": edition.model_dump(),
        "editionId": edition.id,
        "title": lesson.title or "Wordspot",
        "taught": lesson.taught_language,
        "texts": {
            name: said[lesson.language]
            for area in ("common", "homework")
            for name, said in catalogue(area).items()
        },
        "activities": list(questions.asked),
        "asked": questions.asked,
        "marked": questions.marked,
        "words": words,
        "keys": keys if len(keys) <= _MOST_KEYS else [],
        "hunts": hunts,
        "credits": f"{text('printouts.drawings', lesson.language)} {credits}" if credits else "",
        "points": {"alone": ALONE, "shared": SHARED},
        **tables.shared(),
    }
