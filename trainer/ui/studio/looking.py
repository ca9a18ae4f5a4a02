"""The model at work on a lesson's pictures."""

import threading
from collections.abc import Sequence
from functools import partial

import trainer.vision
from trainer.key import AnswerKey
from trainer.lessons import Lesson, LessonPicture
from trainer.lessons.corrections import with_findings
from trainer.lessons.listing import words_to_find
from trainer.store import lesson_pictures, lessons
from trainer.ui.model_run import ModelRun

_looks: dict[str, ModelRun] = {}
_one_at_a_time = threading.Lock()


def start(lesson_id: str, model: str, pictures: Sequence[LessonPicture]) -> None:
    origins = [picture.origin for picture in pictures if not picture.key.is_drawn]
    if origins and not running(lesson_id):
        _looks[lesson_id] = ModelRun(model, origins)
        _looks[lesson_id].start(partial(_look_at_all, lesson_id))


def running(lesson_id: str) -> ModelRun | None:
    look = _looks.get(lesson_id)
    return look if look and not look.over else None


def call_off(lesson_id: str) -> None:
    """Pictures that were finished keep their keys."""
    if look := _looks.pop(lesson_id, None):
        look.over = True


def finished(lesson_id: str) -> ModelRun | None:
    """The look that has just ended, handed over once."""
    return None if running(lesson_id) else _looks.pop(lesson_id, None)


def _look_at_all(lesson_id: str, look: ModelRun) -> None:
    with _one_at_a_time:
        for origin in look.pictures:
            _look_at(lesson_id, origin, look)
            look.done += 1


def _look_at(lesson_id: str, origin: str, look: ModelRun) -> None:
    look.report("load", 0)
    lesson = lessons.load(lesson_id)
    for picture in lesson.pictures:
        if picture.origin == origin:
            fresh = trainer.vision.build_key(
                lesson_pictures.in_library(picture).path,
                look.model,
                words=words_to_find(lesson.words, lesson.languages),
                language=lesson.language,
                progress=look.report,
            )
            look.report("look", 1)
            lessons.update(lesson_id, partial(_with_key, origin=origin, fresh=fresh))
            return


def _with_key(lesson: Lesson, origin: str, fresh: AnswerKey) -> Lesson:
    for index, picture in enumerate(lesson.pictures):
        if picture.origin == origin:
            lesson = with_findings(lesson, index, picture.key.refreshed(fresh))
    return lesson
