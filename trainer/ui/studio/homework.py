"""Setting homework: its activities, how strict it is, and its two files."""

from functools import partial

import streamlit as st

from trainer.lessons import EXPORT_FORMATS, HomeworkOptions, Lesson, export_lesson
from trainer.lessons.exports.webpage import questions_of
from trainer.lessons.homework.options import ACTIVITIES
from trainer.store import homework
from trainer.ui import menus
from trainer.ui.studio.parts import download, heading
from trainer.ui.translations import Texts, told

t = Texts("homework_class")


def show(lesson: Lesson) -> None:
    heading(t("homework"), t("homework_hint"))
    activities = st.pills(
        t("activities"),
        ACTIVITIES,
        selection_mode="multi",
        default=ACTIVITIES,
        format_func=lambda activity: t(f"activity_{activity}"),
        key="homework-activities",
        label_visibility="collapsed",
    )
    level = menus.ai_level(HomeworkOptions.level, key="homework-level", disabled="hunt" not in activities)
    with st.container(horizontal=True, gap="medium"):
        typed = bool({"type", "hunt"} & set(activities))
        articles = st.toggle(t("articles"), key="homework-articles", disabled=not typed)
        accents = st.toggle(t("accents"), key="homework-accents", disabled=not typed)
    options = HomeworkOptions(tuple(activities) or ACTIVITIES, articles, accents, level)
    questions = questions_of(lesson, options)
    with st.container(horizontal=True, gap="xsmall"):
        for format in ("html", "scorm"):
            download(
                t(f"download_{format}"),
                partial(_handed_out, lesson, format, options),
                lesson.title,
                EXPORT_FORMATS[format],
                key=f"studio-export-{format}",
                type="primary" if format == "html" else "secondary",
                disabled=not activities or bool(questions.obstacle),
            )
    for warning in questions.warnings() if activities else ():
        st.caption(f":material/info: {told(warning)}")


def _handed_out(lesson: Lesson, format: str, options: HomeworkOptions) -> bytes:
    homework.hand_out(lesson)
    return export_lesson(lesson, format, homework=options)
