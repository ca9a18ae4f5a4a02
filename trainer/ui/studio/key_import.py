"""An edited key dropped on the studio: a question if it looks like a mistake, then a way back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from trainer.errors import WordspotError
from trainer.i18n import Message
from trainer.key import AnswerKey, answer_key
from trainer.lessons import Lesson, LessonPicture
from trainer.lessons.key_import import planned_for, with_import
from trainer.store import lesson_pictures
from trainer.ui.studio.history import History
from trainer.ui.studio.parts import upload
from trainer.ui.translations import Texts, show_error, told

t = Texts("key_import")
_STATE = "studio-key-import"


@dataclass(frozen=True)
class _Asking:
    """`lesson` is the one that the question is about: any other change to it drops the question."""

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
    way_back: Callable[[], None] | None


def show(history: History, index: int) -> None:
    state: _Asking | _Done | None = st.session_state.pop(_STATE, None)
    outcome = st.container()
    if file := upload(Texts("studio_export")("import_key"), "key", megabytes=answer_key.MAX_MEGABYTES):
        state = _Asking(history.lesson, index, file.getvalue(), file.name)
    if state is None or state.lesson != history.lesson:
        return
    st.session_state[_STATE] = state
    with outcome:
        try:
            if isinstance(state, _Asking):
                _consider(history, state)
            else:
                _offer_undo(history, state)
        except WordspotError as error:
            _forget()
            show_error(error)


def _consider(history: History, asking: _Asking) -> None:
    index, plan = planned_for(history.lesson, asking.index, asking.data, asking.name)
    picture = history.lesson.pictures[index]
    if plan.doubts and not asking.agreed:
        st.dialog(t.md("question", picture=picture.title), on_dismiss=_forget)(_ask)(asking, plan.doubts)
        return
    before = lesson_pictures.twin_key(picture)
    # Planned again, in case another tab has changed the lesson this instant.
    history.change(lambda now: with_import(now, *planned_for(now, index, asking.data, asking.name)))
    way_back = partial(_undo, history, picture, before, lesson_pictures.twin_key(picture))
    report = Message("key_import.done", name=asking.name, picture=picture.title, n=plan.change_count)
    st.session_state[_STATE] = _Done(
        history.lesson, report, way_back if history.lesson != asking.lesson else None
    )
    st.rerun()


def _ask(asking: _Asking, doubts: Sequence[Message]) -> None:
    for doubt in doubts:
        st.markdown(told(doubt))
    with st.container(horizontal=True, horizontal_alignment="right"):
        if st.button(Texts("common")("cancel"), type="primary"):
            _forget()
            st.rerun()
        if st.button(t("go_on")):
            st.session_state[_STATE] = replace(asking, agreed=True)
            st.rerun()


def _forget() -> None:
    st.session_state.pop(_STATE, None)


def _offer_undo(history: History, done: _Done) -> None:
    st.success(told(done.report), icon=":material/check:")
    if done.way_back and st.button(t("undo"), icon=":material/undo:"):
        done.way_back()
        st.session_state[_STATE] = _Done(history.lesson, Message("key_import.undone"), None)
        st.rerun()


def _undo(
    history: History, picture: LessonPicture, before: AnswerKey | None, after: AnswerKey | None
) -> None:
    """The lesson's undo alone would not bring back what other lessons had corrected in the library."""
    untouched = lesson_pictures.twin_key(picture) == after
    history.undo()
    if before and untouched:
        lesson_pictures.restore(picture, before)
