"""The way from a lesson to the practice page."""

from typing import NoReturn

from trainer.lessons import Lesson
from trainer.store import practice
from trainer.ui.pages import go


def practise(lesson: Lesson) -> NoReturn:
    """Save the lesson's pictured words as a practice set, and open it."""
    go("practice", set=practice.add_set(lesson))
