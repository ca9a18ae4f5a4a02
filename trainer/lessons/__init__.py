"""Lessons: making, storing, reviewing and exporting them."""

from trainer.key.tables.reading import import_key
from trainer.lessons.errors import LessonError
from trainer.lessons.exports import EXPORT_FORMATS, PAPERS, SHEETS, export_lesson, export_warnings
from trainer.lessons.exports.key import KEY_FORMATS, export_key
from trainer.lessons.file import bundled_lessons
from trainer.lessons.homework.options import HomeworkOptions
from trainer.lessons.lesson import Lesson, make_lesson
from trainer.lessons.numbering import Place
from trainer.lessons.pictures import LessonPicture
from trainer.lessons.review import Missed, PracticeItem, missed_words, practice_set, review_lesson
from trainer.lessons.vocabulary import LessonWord

__all__ = [
    "EXPORT_FORMATS",
    "KEY_FORMATS",
    "PAPERS",
    "SHEETS",
    "HomeworkOptions",
    "Lesson",
    "LessonError",
    "LessonPicture",
    "LessonWord",
    "Missed",
    "Place",
    "PracticeItem",
    "bundled_lessons",
    "export_key",
    "export_lesson",
    "export_warnings",
    "import_key",
    "make_lesson",
    "missed_words",
    "practice_set",
    "review_lesson",
]
