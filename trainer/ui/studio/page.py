"""The studio: a new lesson, or the lesson and the step that the address names."""

from functools import partial
from html import escape as html

import streamlit as st

from trainer.i18n import Message
from trainer.lessons import LessonError
from trainer.store import lessons
from trainer.store.damage import Damage
from trainer.ui.damage import show_damage
from trainer.ui.pages import go
from trainer.ui.studio import bring, check, class_page, export, looking, models, play, present, words
from trainer.ui.studio.parts import style
from trainer.ui.translations import Texts

t = Texts("studio")
STEPS = {
    "check": check.show,
    "words": words.show,
    "present": present.show,
    "play": play.show,
    "print": export.show,
    "class": class_page.show,
}


def show() -> None:
    style()
    lesson_id = st.query_params.get("lesson")
    if lesson_id and not lessons.exists(lesson_id):
        st.query_params.clear()
        st.warning(t("no_such_lesson"), icon=":material/search_off:")
        lesson_id = None
    if not lesson_id:
        bring.show()
    elif not _opens(lesson_id):
        return
    elif looking.running(lesson_id):
        models.wait_for(lesson_id)
    else:
        step = st.query_params.get("step", "")
        step = step if step in STEPS else "check"
        # The step may change the title, so the bar above it is filled last.
        bar = st.container(key="ws-wide-steps", horizontal=True, vertical_alignment="center")
        try:
            with st.container(key=f"ws-step-{step}"):
                STEPS[step](lesson_id)
        finally:
            with bar:
                _steps(lesson_id, step)


def _opens(lesson_id: str) -> bool:
    try:
        lessons.load(lesson_id)
    except LessonError as error:
        title = lessons.title_of(lesson_id) or lesson_id
        why, loss = (
            Message("damaged.lesson", title=title, why=error),
            Message("lessons.delete_warning", title=title),
        )
        show_damage([Damage("lesson", why, loss, partial(lessons.remove, lesson_id))])
        return False
    return True


def _steps(lesson_id: str, step: str) -> None:
    title = html(lessons.load(lesson_id).title)
    st.html(f'<h1 class="ws-lesson-title" title="{title}">{title}</h1>')
    names = list(STEPS)
    st.session_state["studio-step"] = step
    st.segmented_control(
        t("steps"),
        names,
        required=True,
        format_func=lambda name: f"**{names.index(name) + 1}** {t(f'step_{name}')}",
        key="studio-step",
        on_change=lambda: st.query_params.update(step=st.session_state["studio-step"]),
        label_visibility="collapsed",
    )
    with st.container(key="ws-next", horizontal=True, horizontal_alignment="right"):
        if following := names[names.index(step) + 1 :]:
            st.button(
                t("next"),
                type="primary",
                icon=":material/arrow_forward:",
                icon_position="right",
                on_click=lambda: st.query_params.update(step=following[0]),
            )
        elif st.button(t("done"), icon=":material/check:"):
            go("lessons")
