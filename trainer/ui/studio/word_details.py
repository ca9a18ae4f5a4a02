"""One word's meaning, and the picture on its cards."""

import streamlit as st

from trainer import picture as picture_file
from trainer.errors import WordspotError
from trainer.i18n import say
from trainer.lessons import Lesson, LessonWord
from trainer.lessons.cautions import cautions
from trainer.lessons.illustrations import (
    CLOSE_UP,
    NOTHING,
    choices,
    own_source,
    rendered,
    source_of,
    with_illustration,
)
from trainer.lessons.meanings import meanings_of
from trainer.printing.marking import thumbnail
from trainer.ui import menus
from trainer.ui.studio.history import History, history_of
from trainer.ui.studio.parts import heading, upload
from trainer.ui.translations import Texts, language, show_error

t = Texts("studio_words")
_SIDE = 112


def show(lesson_id: str, name: str) -> None:
    history = history_of(lesson_id)
    word = history.lesson.word(name)
    heading(word.label, " ".join(say(each, language()) for each in cautions(word, history.lesson.languages)))
    _meaning(history, word)
    pictures = st.container()
    if file := upload(t("drop_own"), "studio-own-illustration", megabytes=picture_file.MAX_MEGABYTES):
        try:
            _illustrate(history, word, own_source(file.getvalue(), file.name))
        except WordspotError as error:
            show_error(error)
    with pictures:
        _pictures(history, history.lesson.word(name))


def _meaning(history: History, word: LessonWord) -> None:
    meanings = menus.distinct(meanings_of(word, history.lesson.languages, language()))
    key = f"studio-meaning-{word.id}-{word.concept}"

    def pick() -> None:
        history.change(lambda lesson: lesson.with_meaning(word.id, st.session_state[key]))

    menus.select(t("meaning"), meanings, key=key, on_change=pick, disabled=len(meanings) < 2)
    if word.rivals:
        st.button(t("confirm"), icon=":material/check:", on_click=pick)


def _pictures(history: History, word: LessonWord) -> None:
    lesson = history.lesson
    st.markdown(t("on_cards"))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        for number, source in enumerate(choices(lesson, word)):
            with st.container(width=_SIDE, gap="xsmall"):
                _preview(lesson, word, source)
                st.button(
                    t(f"choose_{source.partition(':')[0].replace('-', '_')}"),
                    key=f"studio-illustration-{number}",
                    type="primary" if source == source_of(lesson, word) else "secondary",
                    width="stretch",
                    on_click=_illustrate,
                    args=(history, word, source),
                )
    if not lesson.locate(word.id):
        st.caption(t("unpictured"))


def _preview(lesson: Lesson, word: LessonWord, source: str) -> None:
    if source == CLOSE_UP and (place := lesson.locate(word.id)):
        st.image(thumbnail(lesson.pictures[place[0]].image(), place[1], 2 * _SIDE), width=_SIDE)
    elif source != NOTHING:
        st.image(rendered(source, 2 * _SIDE), width=_SIDE)


def _illustrate(history: History, word: LessonWord, source: str) -> None:
    history.change(lambda lesson: with_illustration(lesson, word.id, source))
