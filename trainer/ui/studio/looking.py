"""The model at work on a lesson's pictures, away from the page, so that a refresh does not stop it."""

import logging
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import trainer.vision
from trainer.errors import WordspotError
from trainer.key import AnswerKey
from trainer.lessons import Lesson, LessonPicture
from trainer.lessons.corrections import with_findings
from trainer.store import lesson_pictures, lessons

_looks: dict[str, "ModelRun"] = {}
_one_at_a_time = threading.Lock()


class _CalledOffError(Exception):
    """Raised from the progress callback, the only way into a running model."""


@dataclass
class ModelRun:
    model: str
    origins: Sequence[str]
    done: int = 0
    stage: str = "load"
    fraction: float = 0.0
    over: bool = False
    problem: str | None = None

    def report(self, stage: str, fraction: float) -> None:
        if self.over:
            raise _CalledOffError
        self.stage, self.fraction = stage, fraction


def start(lesson_id: str, model: str, pictures: Sequence[LessonPicture]) -> None:
    origins = [picture.origin for picture in pictures if not picture.key.is_drawn]
    if origins and not running(lesson_id):
        look = _looks[lesson_id] = ModelRun(model, origins)
        threading.Thread(target=_run, args=(lesson_id, look), daemon=True).start()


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


def _run(lesson_id: str, look: ModelRun) -> None:
    try:
        with _one_at_a_time, suppress(_CalledOffError):
            for origin in look.origins:
                _look_at(lesson_id, origin, look)
                look.done += 1
    except WordspotError as error:
        look.problem = error.args[0] if error.code else str(error)
    except Exception as error:  # whatever stopped the model, the teacher can go on without it
        logging.getLogger(__name__).exception("The model failed")
        look.problem = f"{type(error).__name__}: {error}"
    finally:
        look.over = True


def _look_at(lesson_id: str, origin: str, look: ModelRun) -> None:
    look.report("load", 0)
    lesson = lessons.load(lesson_id)
    for picture in lesson.pictures:
        if picture.origin == origin:
            fresh = trainer.vision.build_key(
                lesson_pictures.in_library(picture).path,
                look.model,
                words=[word.text for word in lesson.words if word.listed],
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
