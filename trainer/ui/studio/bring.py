"""The studio's first screen: pictures and a word list become a lesson."""

from html import escape as html

import streamlit as st

from trainer.errors import WordspotError
from trainer.lessons import make_lesson
from trainer.lessons.file import MAX_PICTURES
from trainer.store import lesson_pictures, lessons
from trainer.store.library import LibraryPicture
from trainer.ui.pages import go
from trainer.ui.preferences import prefer, preference
from trainer.ui.studio import compose, gallery, looking, models
from trainer.ui.studio.parts import heading
from trainer.ui.studio.word_list import ListInput
from trainer.ui.translations import LANGUAGE_NAMES, Texts, as_language, language, show_error
from trainer.words import Language
from trainer.words.lists.word_list import WordList

t = Texts("studio")
common = Texts("common")
drawing = Texts("studio_compose")
_PICTURES, _LANGUAGE, _CHOSEN_LANGUAGE = "studio-pictures", "studio-language", "studio-language-chosen"
_LIST = "studio-list"


def show() -> None:
    if compose.is_open():
        if lesson_id := compose.show():
            ListInput(_LIST).forget()
            _open(lesson_id)
        return
    st.html(f'<div class="ws-intro"><h1>{html(t("new_lesson"))}</h1><p>{html(t("promise"))}</p></div>')
    left, right = st.columns(2)
    with left, st.container(key="ws-card-pictures", height="stretch"):
        heading(common("pictures"), t("pictures_hint"), 1)
        pictures = gallery.choose_pictures(_PICTURES)
    with right, st.container(key="ws-card-list", height="stretch"):
        heading(t("word_list"), t("word_list_hint"), 2)
        given = ListInput.kept(_LIST)
        list_area = st.container()
    with st.container(key="ws-make", horizontal=True, vertical_alignment="bottom", gap="medium"):
        spoken = _language(given.read(None))
        model = models.choose("studio-model", by_hand=True)
        words = given.read(spoken)
        list_alone = not pictures and isinstance(words, WordList) and bool(words)
        ready = list_alone or (1 <= len(pictures) <= MAX_PICTURES and isinstance(words, WordList))
        with st.container(key="ws-large-make", width=300):
            make = st.button(
                drawing("draw") if list_alone else t("make"),
                type="primary",
                disabled=not ready,
                width="stretch",
            )
    with list_area:
        given.show(spoken)
        gallery.suggest_boards(words, spoken)
    st.caption(drawing("draw_hint") if list_alone else _what_next(pictures, model), text_alignment="right")
    if make and isinstance(words, WordList):
        if list_alone:
            compose.start(words, spoken)
        try:
            lesson_id = _make(pictures, words, spoken, model)
        except WordspotError as error:
            show_error(error)
        else:
            given.forget()
            _open(lesson_id)


def _open(lesson_id: str) -> None:
    gallery.forget(_PICTURES)
    st.session_state.pop(_CHOSEN_LANGUAGE, None)
    go("studio", lesson=lesson_id)


def _language(words: WordList | WordspotError) -> Language:
    """The list's own language, until the teacher chooses one."""
    state = st.session_state
    detected = words.language if isinstance(words, WordList) else None
    state[_LANGUAGE] = (
        state.get(_CHOSEN_LANGUAGE) or detected or as_language(preference("teaching")) or language()
    )
    chosen = st.segmented_control(
        common("language"),
        list(LANGUAGE_NAMES),
        required=True,
        format_func=LANGUAGE_NAMES.__getitem__,
        key=_LANGUAGE,
        on_change=lambda: state.update({_CHOSEN_LANGUAGE: state[_LANGUAGE]}),
    )
    return chosen or language()


def _what_next(pictures: list[LibraryPicture], model: str) -> str:
    if not pictures:
        return f"{t('choose_first')} {drawing('or_list')} {t('private')}"
    if len(pictures) > MAX_PICTURES:
        return t("too_many_pictures", most=MAX_PICTURES)
    note = "" if all(picture.bundled for picture in pictures) else models.download_note(model)
    return f"{note} {t('private')}"


def _make(pictures: list[LibraryPicture], words: WordList, spoken: Language, model: str) -> str:
    with st.spinner(t("making")):
        shown = [lesson_pictures.for_lesson(picture, spoken) for picture in pictures]
        lesson = lessons.add(
            make_lesson(
                shown[0].title,
                shown,
                spoken,
                entries=words,
                translation_language=words.translation_language or language(),
            )
        )
    prefer("teaching", spoken)
    if model != models.BY_HAND:
        fresh = [picture for picture in shown if words or model != models.AUTO or not picture.key.model]
        looking.start(lesson.id, model, fresh)
    return lesson.id
