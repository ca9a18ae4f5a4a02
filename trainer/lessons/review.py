"""After the class has played: the words that were missed, to go over again."""

import uuid
from collections.abc import Iterable
from dataclasses import dataclass, replace

from trainer import i18n
from trainer.i18n import Message
from trainer.key import Box
from trainer.lessons.errors import LessonError
from trainer.lessons.lesson import Lesson
from trainer.lessons.pictures import LessonPicture
from trainer.lessons.vocabulary import LessonWord


@dataclass(frozen=True)
class Missed:
    word: LessonWord
    missed_by: int
    out_of: int


@dataclass(frozen=True)
class PracticeItem:
    """A close-up to name."""

    word: LessonWord
    picture: LessonPicture
    box: Box


def missed_words(words: Iterable[LessonWord], sheets: Iterable[Iterable[str]]) -> list[Missed]:
    """The words asked for that someone missed, most missed first.

    Each sheet is the concepts that one player or team found.
    """
    found = [set(sheet) for sheet in sheets]
    tally = (Missed(word, sum(word.concept not in sheet for sheet in found), len(found)) for word in words)
    return sorted((missed for missed in tally if missed.missed_by), key=lambda missed: -missed.missed_by)


def review_lesson(lesson: Lesson, concepts: Iterable[str]) -> Lesson:
    """A new lesson of just these words (concepts or ids), in this order, and the pictures that show them."""
    order = {name: at for at, name in enumerate(dict.fromkeys(concepts))}
    words = tuple(sorted(lesson.only(order).words, key=lambda w: order.get(w.id, order.get(w.concept, 0))))
    if not words:
        raise LessonError(Message("lesson_errors.nothing_missed"))
    pictures = tuple(shown for shown in lesson.pictures if any(shown.boxes(word.concept) for word in words))
    suffix = f" ({i18n.text('printouts.review', lesson.language).lower()})"
    return replace(
        lesson,
        id=uuid.uuid4().hex,
        title=lesson.title.removesuffix(suffix) + suffix,
        pictures=pictures or lesson.pictures[:1],
        words=words,
    )


def practice_set(lesson: Lesson) -> list[PracticeItem]:
    """One close-up for each word that a picture shows."""
    return [
        PracticeItem(word, lesson.pictures[place[0]], place[1])
        for word in lesson.words
        if (place := lesson.locate(word.concept))
    ]
