"""The studio's start from a list alone: a preview of the pictures drawn for it, to shuffle or keep."""

from dataclasses import dataclass
from html import escape as html
from pathlib import Path
from typing import NoReturn, get_args

import streamlit as st

from trainer.boards.composing import SETTINGS, Crowd, Style
from trainer.errors import WordspotError
from trainer.i18n import say
from trainer.lessons import Lesson
from trainer.lessons.composed import compose_lesson
from trainer.store import lessons
from trainer.ui import menus
from trainer.ui.media import bytes_url
from trainer.ui.pages import go
from trainer.ui.preferences import prefer
from trainer.ui.translations import Texts, language, show_error
from trainer.words import Language
from trainer.words.lists.word_list import WordList

t = Texts("studio_compose")
_DRAFT = "studio-draft"
_Choices = tuple[int, Style, Crowd, str]


@dataclass
class _Draft:
    words: WordList
    spoken: Language
    seed: int = 0
    made: tuple[_Choices, Lesson] | None = None


def start(words: WordList, spoken: Language) -> NoReturn:
    st.session_state[_DRAFT] = _Draft(words, spoken)
    go("studio", draft="1")


def is_open() -> bool:
    return "draft" in st.query_params and _DRAFT in st.session_state


def show() -> str | None:
    """Returns the lesson's id once the teacher keeps it."""
    draft: _Draft = st.session_state[_DRAFT]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if st.button(t("back"), icon=":material/arrow_back:"):
            go("studio")
        style: Style = menus.segments(
            t("style"), {name: t(f"style_{name}") for name in get_args(Style)}, "scene"
        )
        crowd, setting = _scene_choices(off=style == "chart")
        with st.container(horizontal=True, horizontal_alignment="right"):
            draft.seed += st.button(t("shuffle"), icon=":material/shuffle:")
            keep = st.button(t("keep"), type="primary", icon=":material/check:")
    try:
        lesson = _drawn(draft, (draft.seed, style, crowd, setting))
        if keep:
            kept = lessons.add(lesson)
            prefer("teaching", draft.spoken)
            del st.session_state[_DRAFT]
            return kept.id
    except WordspotError as error:
        show_error(error)
    else:
        _preview(lesson)
    return None


def _scene_choices(*, off: bool) -> tuple[Crowd, str]:
    crowds = {name: t(f"crowd_{name}") for name in get_args(Crowd)}
    crowd: Crowd = menus.segments(t("crowd"), crowds, "calm", disabled=off)
    titles = {name: say(setting.title, language()) for name, setting in SETTINGS.items()}
    return crowd, menus.select(t("setting"), {"": t("best_setting"), **titles}, "", disabled=off, width=220)


def _drawn(draft: _Draft, choices: _Choices) -> Lesson:
    if draft.made is None or draft.made[0] != choices:
        seed, style, crowd, setting = choices
        with st.spinner(t("drawing")):
            lesson = compose_lesson(
                draft.words,
                draft.spoken,
                seed,
                translation_language=draft.words.translation_language or language(),
                style=style,
                crowd=crowd,
                setting=setting or None,
            )
            draft.made = choices, lesson
    return draft.made[1]


def _preview(lesson: Lesson) -> None:
    if missing := [word.text for word in lesson.unpictured]:
        st.info(t.md("missing", n=len(missing), words=", ".join(missing)), icon=":material/hide_image:")
    figures = []
    for index, picture in enumerate(lesson.pictures):
        words = ", ".join(word.text for place in lesson.places(index) for word in place.words)
        title, url = html(picture.title), bytes_url(picture.data, "image/jpeg")
        caption = f'<b>{title}</b> <span lang="{html(lesson.taught_language)}">{html(words)}</span>'
        figures.append(f'<figure><img src="{url}" alt="{title}"><figcaption>{caption}</figcaption></figure>')
    st.html(Path(__file__).with_name("compose.css"))
    st.html(f'<div class="ws-drafts">{"".join(figures)}</div>')
