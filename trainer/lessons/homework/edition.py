"""A lesson's words as they were handed out. Results refer to these, so later edits do not shift them."""

import hashlib
import json
from typing import Self

from pydantic import BaseModel, ConfigDict

from trainer.lessons.lesson import Lesson

LESSON_BYTES, WORDS_BYTES = 3, 4


class SetWord(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    label: str


class Edition(BaseModel):
    model_config = ConfigDict(frozen=True)

    lesson: str
    title: str
    words: tuple[SetWord, ...]

    @classmethod
    def of(cls, lesson: Lesson) -> Self:
        return cls(lesson=lesson.id, title=lesson.title, words=set_words(lesson))

    @property
    def id(self) -> str:
        """In hex. It starts with the lesson's own mark."""
        listed = json.dumps([[word.id, word.label] for word in self.words])
        return lesson_mark(self.lesson) + _digest(listed, WORDS_BYTES)


def set_words(lesson: Lesson) -> tuple[SetWord, ...]:
    return tuple(SetWord(id=word.id, label=word.label) for word in lesson.words)


def lesson_mark(lesson_id: str) -> str:
    return _digest(lesson_id, LESSON_BYTES)


def _digest(text: str, size: int) -> str:
    return hashlib.sha256(text.encode()).digest()[:size].hex()
