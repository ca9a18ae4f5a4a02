"""An edited key dropped on the studio: a question if it looks like a mistake, then a way back.

Step 1 shows this in a dialog, which a rerun would close and which cannot hold another. So the buttons
work through callbacks.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from trainer.errors import WordspotError
from trainer.i18n import Message
from trainer.key import AnswerKey, answer_key
from trainer.lessons import Lesson, LessonPicture
from trainer.lessons.key_import import planned_for, with_import
from trainer.store import lesson_pictures, lessons
from trainer.ui.studio.history import History
from trainer.ui.studio.parts import upload
from trainer.ui.translations import Texts, show_error, told

t = Texts("key_import")
_STATE = "studio-key-import"


@dataclass(frozen=True)
class _Dropped:
    """`lesson` is the one that it was dropped on: any other change to that drops the question."""

    lesson: Lesson
    index: int
    data: bytes
    name: str
    agreed: bool = False


@dataclass(frozen=True)
class _Done:
    """`lesson` is as the import, or its undoing, left it."""

    lesson: Lesson
    report: Message
    way_back: Callable[[], None] | None = None


def show(history: History, index: int) -> None:
    state: _Dropped | _Done | None = st.session_state.get(_STATE)
    outcome = st.container()
    if file := upload(Texts("studio_export")("import_key"), "key", megabytes=answer_key.MAX_MEGABYTES):
        state = _Dropped(history.lesson, index, file.getvalue(), file.name)
    if state and state.lesson != history.lesson:
        state = None
    _note(state)
    with outcome:
        try:
            if isinstance(state, _Dropped):
                state = _consider(history, state)
            if isinstance(state, _Done):
                _report(history, state)
        except WordspotError as error:
            _note(None)
            show_error(error)


def _note(state: _Dropped | _Done | None) -> None:
    st.session_state[_STATE] = state


def _consider(history: History, dropped: _Dropped) -> _Done | None:
    """Makes the import, or asks about it."""
    index, plan = planned_for(history.lesson, dropped.index, dropped.data, dropped.name)
    picture = history.lesson.pictures[index]
    if plan.doubts and not dropped.agreed:
        question = f"**{t.md('question', picture=picture.title)}**"
        st.warning(" ".join([question, *map(told, plan.doubts)]), icon=":material/help:")
        with st.container(horizontal=True, gap="xsmall"):
            st.button(Texts("common")("cancel"), type="primary", on_click=_note, args=[None])
            st.button(t("go_on"), on_click=_note, args=[replace(dropped, agreed=True)])
        return None
    before = lesson_pictures.twin_key(picture)
    # Planned again, in case another tab has changed the lesson this instant.
    history.change(lambda now: with_import(now, *planned_for(now, index, dropped.data, dropped.name)))
    way_back = partial(_undo, history, picture, before, lesson_pictures.twin_key(picture))
    report = Message("key_import.done", name=dropped.name, picture=picture.title, n=plan.change_count)
    done = _Done(history.lesson, report, way_back if history.lesson != dropped.lesson else None)
    _note(done)
    return done


def _report(history: History, done: _Done) -> None:
    st.success(told(done.report), icon=":material/check:")
    if done.way_back:
        st.button(t("undo"), icon=":material/undo:", on_click=_take_back, args=[history, done])


def _take_back(history: History, done: _Done) -> None:
    """At the click, since a lesson that the import has emptied no longer shows this card."""
    try:
        if done.way_back and lessons.load(done.lesson.id) == done.lesson:
            done.way_back()
            _note(_Done(history.lesson, Message("key_import.undone")))
    except WordspotError as error:
        show_error(error)


def _undo(
    history: History, picture: LessonPicture, before: AnswerKey | None, after: AnswerKey | None
) -> None:
    """The lesson's undo alone would not bring back what other lessons had corrected in the library."""
    untouched = lesson_pictures.twin_key(picture) == after
    history.undo()
    if before and untouched:
        lesson_pictures.restore(picture, before)
