"""Changing a lesson so that the change can be taken back."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from trainer.lessons import Lesson
from trainer.store import lessons

MOST_STEPS = 100


@dataclass
class History:
    """Good only while nothing else has changed the lesson: undo must not wipe another tab's work."""

    lesson: Lesson
    past: deque[Lesson] = field(default_factory=lambda: deque(maxlen=MOST_STEPS))
    undone: deque[Lesson] = field(default_factory=deque)

    def change(self, change: Callable[[Lesson], Lesson]) -> None:
        def noted(latest: Lesson) -> Lesson:
            self.catch_up(latest)
            return change(latest)

        after = lessons.update(self.lesson.id, noted)
        if after is not self.lesson:
            self.past.append(self.lesson)
            self.undone.clear()
            self.lesson = after

    def undo(self) -> None:
        self._travel(self.past, self.undone)

    def redo(self) -> None:
        self._travel(self.undone, self.past)

    def catch_up(self, latest: Lesson) -> None:
        if latest is not self.lesson and latest != self.lesson:
            self.past.clear()
            self.undone.clear()
        self.lesson = latest

    def _travel(self, source: deque[Lesson], target: deque[Lesson]) -> None:
        def earlier(latest: Lesson) -> Lesson:
            self.catch_up(latest)
            return source[-1] if source else latest

        reached = lessons.update(self.lesson.id, earlier)
        if source:
            source.pop()
            target.append(self.lesson)
            self.lesson = reached


def history_of(lesson_id: str) -> History:
    lesson = lessons.load(lesson_id)
    history: History | None = st.session_state.get("studio-history")
    if history is None or history.lesson.id != lesson_id:
        history = st.session_state["studio-history"] = History(lesson)
    history.catch_up(lesson)
    return history
