"""Changing a lesson so that the change can be taken back."""

from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from trainer.lessons import Lesson
from trainer.store import lessons
from trainer.undo import Trail


@dataclass
class History:
    """Good only while nothing else has changed the lesson: undo must not wipe another tab's work."""

    lesson: Lesson
    trail: Trail[Lesson] = field(default_factory=Trail)

    def change(self, change: Callable[[Lesson], Lesson]) -> None:
        self._save(change, Trail.did)

    def undo(self) -> None:
        self._save(lambda now: (now, *self.trail.past)[-1], Trail.undid)

    def redo(self) -> None:
        self._save(lambda now: (now, *self.trail.undone)[-1], Trail.redid)

    def catch_up(self, latest: Lesson) -> Lesson:
        if latest is not self.lesson and latest != self.lesson:
            self.trail = Trail()
        self.lesson = latest
        return latest

    def _save(self, change: Callable[[Lesson], Lesson], note: Callable[..., Trail[Lesson]]) -> None:
        after = lessons.update(self.lesson.id, lambda latest: change(self.catch_up(latest)))
        if after is not self.lesson:
            self.trail, self.lesson = note(self.trail, self.lesson), after


def history_of(lesson_id: str) -> History:
    lesson = lessons.load(lesson_id)
    history: History | None = st.session_state.get("studio-history")
    if history is None or history.lesson.id != lesson_id:
        history = st.session_state["studio-history"] = History(lesson)
    history.catch_up(lesson)
    return history
