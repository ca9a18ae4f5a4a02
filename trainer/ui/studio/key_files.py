"""One picture's key as a file, and an edited one brought back."""

from functools import partial

import streamlit as st

from trainer.key import AnswerKey
from trainer.lessons import KEY_FORMATS
from trainer.lessons.corrections import with_findings
from trainer.lessons.exports.key import export_picture_key
from trainer.store import lesson_pictures, library
from trainer.ui.preferences import preference
from trainer.ui.studio import csv_choice, key_import
from trainer.ui.studio.history import History, history_of
from trainer.ui.studio.parts import download
from trainer.ui.translations import Texts

t = Texts("studio_export")
_ORDER = ("pdf", "png", "xlsx", "csv", "json")
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "PR")


def usual_paper() -> str:
    """The paper last chosen in this browser, else its country's."""
    if (chosen := preference("paper")) in ("a4", "letter"):
        return chosen or "a4"
    return "letter" if str(st.context.locale)[-2:].upper() in _LETTER_COUNTRIES else "a4"


def show(lesson_id: str, index: int) -> None:
    history = history_of(lesson_id)
    buttons = st.container(horizontal=True, gap="xsmall")
    csv_choice.show("studio-key-semicolons")
    key_import.show(history, index)
    _restore_button(history, index)
    lesson = history.lesson
    title = t("key_of", title=lesson.pictures[index].title)
    with buttons:
        for format in _ORDER:
            make = partial(
                export_picture_key,
                lesson,
                index,
                format,
                paper=usual_paper(),
                semicolons=csv_choice.semicolons(),
            )
            download(format.upper(), make, title, KEY_FORMATS[format], key=f"studio-key-{format}")


def _restore_button(history: History, index: int) -> None:
    board = lesson_pictures.twin(history.lesson.pictures[index])
    if (
        board
        and board.bundled_key
        and board.edited
        and st.button(t("restore_key"), icon=":material/history:")
    ):
        shipped = AnswerKey.load(board.bundled_key)
        history.change(lambda lesson: with_findings(lesson, index, shipped))
        library.reset_key(board.id)
        st.rerun()
