"""Printing a lesson, and taking it to other computers and other tools."""

from functools import partial
from html import escape as html
from pathlib import Path

import streamlit as st

from trainer.i18n import say
from trainer.lessons import EXPORT_FORMATS, PAPERS, SHEETS, Lesson, export_lesson, export_warnings
from trainer.lessons.exports import (
    MOST_PUPILS,
    USUAL_PUPILS,
    USUAL_SHEETS,
    FileKind,
    is_empty,
    possible_sheets,
)
from trainer.lessons.file import SUFFIX
from trainer.store import lessons
from trainer.ui.menus import distinct
from trainer.ui.preferences import prefer
from trainer.ui.studio import csv_choice, homework, key_files
from trainer.ui.studio.parts import download, heading, teachable
from trainer.ui.translations import Texts, language, told

t = Texts("studio_export")
LESSON_FILE = FileKind(SUFFIX, "application/octet-stream")
_OTHER_TOOLS = ("anki", "moodle", "quizlet", "xlsx", "csv")


def show(lesson_id: str) -> None:
    if not lessons.taught(lesson_id).words:
        teachable(lesson_id)
        return
    left, right = st.columns([6, 5])
    # First, as an imported key changes all that is offered.
    with left:
        pack = st.container(key="ws-card-pack")
        with st.container(key="ws-card-key"):
            _key(lesson_id)
    lesson = lessons.taught(lesson_id)
    with pack:
        _pack(lesson)
    with right:
        with st.container(key="ws-card-homework"):
            homework.show(lesson)
        with st.container(key="ws-card-tools"):
            _files(lesson)


def _pack(lesson: Lesson) -> None:
    heading(t("pack"), t("pack_hint", n=len(lesson.words)))
    st.html(Path(__file__).with_name("sheets.css"))
    offered, sheets = possible_sheets(lesson), []
    with st.container(key="ws-sheets", horizontal=True, gap="xsmall"):
        for sheet in SHEETS:
            possible = sheet in offered
            wanted = possible and sheet in USUAL_SHEETS
            label, key = t(f"sheet_{sheet}"), f"ws-sheet-{sheet}"
            if st.checkbox(label, wanted, key=key, disabled=not possible, wrap=True) and possible:
                sheets.append(sheet)
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        paper = st.segmented_control(
            t("paper"),
            PAPERS,
            default=key_files.usual_paper(),
            required=True,
            format_func=str.capitalize,
            key="studio-paper",
            on_change=lambda: prefer("paper", st.session_state["studio-paper"]),
            label_visibility="collapsed",
        )
        grey = st.toggle(t("grey"))
        young = st.toggle(t("young"), help=t("young_help"), key="studio-young")
    pupils = USUAL_PUPILS
    if "bingo" in sheets:
        pupils = st.number_input(t("pupils"), 1, MOST_PUPILS, USUAL_PUPILS, key="studio-pupils", width=240)
    make = partial(export_lesson, lesson, "pdf", paper=paper or "a4", sheets=sheets, grey=grey)
    with st.container(key="ws-large-pack"):
        download(
            t("download_with_bingo", n=pupils) if "bingo" in sheets else t("download_pack"),
            partial(make, young=young, pupils=pupils),
            lesson.title,
            EXPORT_FORMATS["pdf"],
            key="studio-export-pdf",
            type="primary",
            disabled=not sheets,
            width="stretch",
        )
    for warning in export_warnings(lesson, "pdf", sheets=sheets, grey=grey, young=young):
        st.caption(f":material/info: {told(warning)}")


def _files(lesson: Lesson) -> None:
    heading(t("share"))
    with _row("lesson", []):
        download(SUFFIX, lesson.to_bytes, lesson.title, LESSON_FILE, key="studio-export-lesson", width=132)
    for format in _OTHER_TOOLS:
        kind = EXPORT_FORMATS[format]
        with _row(format, export_warnings(lesson, format)):
            make = partial(export_lesson, lesson, format, semicolons=csv_choice.semicolons())
            key = f"studio-export-{format}"
            download(
                kind.suffix, make, lesson.title, kind, key=key, width=132, disabled=is_empty(lesson, format)
            )
    csv_choice.show()


def _row(name: str, warnings: list[str]) -> st.delta_generator.DeltaGenerator:
    notes = "".join(f"<small>{html(say(warning, language()))}</small>" for warning in warnings)
    row = st.container(horizontal=True, vertical_alignment="center", wrap=False)
    row.html(f'<p class="ws-tool"><b>{html(t(name))}</b> <span>{html(t(f"{name}_hint"))}</span>{notes}</p>')
    return row


def _key(lesson_id: str) -> None:
    heading(t("key"))
    titles = distinct(enumerate(picture.title for picture in lessons.load(lesson_id).pictures))
    index = 0
    if len(titles) > 1:
        index = st.selectbox(
            t("picture"), list(titles), format_func=titles.__getitem__, label_visibility="collapsed"
        )
    key_files.show(lesson_id, index)
