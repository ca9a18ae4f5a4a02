"""Text for Quizlet's import box, with its default separators: a tab, and a new line."""

from trainer.lessons.lesson import Lesson
from trainer.lessons.vocabulary import LessonWord, new_word


def to_quizlet(lesson: Lesson) -> bytes:
    return "".join(f"{word.label}\t{back_of(word, lesson)}\n" for word in lesson.words).encode()


def back_of(word: LessonWord, lesson: Lesson) -> str:
    """Quizlet imports no pictures, so a French or Spanish word with nothing else gets its English one."""
    written = word.translation or word.definition or word.note
    if written or lesson.language == "en" or lesson.foreign:
        return written
    return new_word(word.concept, word.text, lesson.language, "en").translation
