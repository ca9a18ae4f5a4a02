"""The teacher's lessons and own pictures, and the way in for a lesson file."""

from collections.abc import Callable
from functools import lru_cache, partial
from html import escape as html
from pathlib import Path

import streamlit as st

from trainer.errors import WordspotError
from trainer.lessons import Lesson, bundled_lessons
from trainer.lessons.file import MAX_MEGABYTES
from trainer.picture import decode_picture
from trainer.store import damage, lessons, library
from trainer.store.lessons import Shelved
from trainer.store.library import LibraryPicture
from trainer.ui.damage import show_damage
from trainer.ui.media import bytes_url, image_url, thumbnail_url
from trainer.ui.pages import go
from trainer.ui.studio import looking
from trainer.ui.studio.export import LESSON_FILE
from trainer.ui.studio.parts import download, heading, open_lesson_file, style, upload
from trainer.ui.translations import LANGUAGE_NAMES, Texts, as_language, language, show_error

t = Texts("lessons")
common = Texts("common")


def show() -> None:
    style()
    with st.container(key="ws-shelf-top", horizontal=True, vertical_alignment="center"):
        st.html(f'<div class="ws-intro"><h1>{html(t("page_title"))}</h1></div>')
        file = upload(t("open_file"), "lesson", megabytes=MAX_MEGABYTES)
        if st.button(Texts("studio")("new_lesson"), type="primary", icon=":material/add:"):
            go("studio")
    if file:
        try:
            open_lesson_file(file)
        except WordspotError as error:
            show_error(error)
    show_damage(damage.in_library(language(), thorough=True))
    shelf = lessons.shelf()
    if not shelf:
        st.caption(t("empty"))
    with st.container(key="ws-shelf", horizontal=True):
        for shelved in shelf:
            _lesson(shelved)
        for sample in map(_sample, bundled_lessons()):
            if not lessons.exists(sample.id):
                _sample_card(sample)
    if own := [picture for picture in reversed(library.pictures()) if not picture.bundled]:
        heading(t("pictures"), t("pictures_hint"))
        with st.container(key="ws-shelf-pictures", horizontal=True):
            for picture in own:
                _picture(picture)
    if deleting := st.session_state.pop("deleting", None):
        st.dialog(t("delete"))(_confirm)(*deleting)


def _lesson(shelved: Shelved) -> None:
    card = shelved.card
    title = card.title if card else t("damaged")
    cover = bytes_url(shelved.cover.read_bytes(), "image/jpeg") if shelved.cover else None
    with st.container(key=f"ws-card-lesson-{shelved.id}"):
        _face(cover, title, _facts(card.language, card.words, card.pictures) if card else "")
        with st.container(horizontal=True, gap="xsmall", wrap=False):
            if st.button(t("open"), key=f"open-{shelved.id}", width="stretch"):
                go("studio", lesson=shelved.id, step="words")
            with st.popover(t("more")):
                make = partial(_file, shelved.id)
                download(
                    t("save_file"),
                    make,
                    title,
                    LESSON_FILE,
                    key=f"save-{shelved.id}",
                    width="stretch",
                    disabled=not card,
                )
                if st.button(
                    t("duplicate"), key=f"copy-{shelved.id}", icon=":material/content_copy:", width="stretch"
                ):
                    _duplicate(shelved.id, t("copy_of", title=title))
                _delete_button(shelved.id, t.md("delete_warning", title=title), partial(_delete, shelved.id))


def _duplicate(lesson_id: str, title: str) -> None:
    try:
        go("studio", lesson=lessons.duplicate(lesson_id, title).id, step="words")
    except WordspotError as error:
        show_error(error)


def _sample_card(sample: Lesson) -> None:
    with st.container(key=f"ws-card-sample-{sample.id}"):
        cover = image_url(decode_picture(sample.pictures[0].data, sample.title, longest_side=600).image)
        _face(
            cover, sample.title, _facts(sample.language, len(sample.words), len(sample.pictures)), t("sample")
        )
        if st.button(t("open"), key=f"open-{sample.id}", width="stretch"):
            go("studio", lesson=lessons.add(sample).id, step="words")


def _picture(picture: LibraryPicture) -> None:
    with st.container(key=f"ws-card-picture-{picture.id}"):
        _face(thumbnail_url(picture), picture.title(), t("playable" if picture.has_key else "no_key"))
        with st.popover(t("more"), width="stretch"):
            title = st.text_input(t("title"), picture.title(), library.MAX_TITLE, key=f"title-{picture.id}")
            if title.strip() and title.split() != picture.title().split():
                library.rename(picture.id, title)
                st.rerun()
            warning = t.md("remove_warning", title=picture.title())
            _delete_button(picture.id, warning, partial(library.remove, picture.id))


def _delete_button(name: str, warning: str, delete: Callable[[], None]) -> None:
    if st.button(t("delete"), key=f"delete-{name}", icon=":material/delete:", width="stretch"):
        st.session_state["deleting"] = warning, delete


def _confirm(warning: str, delete: Callable[[], None]) -> None:
    st.markdown(warning)
    with st.container(horizontal=True, horizontal_alignment="right"):
        if st.button(common("cancel")):
            st.rerun()
        if st.button(t("delete"), type="primary"):
            delete()
            st.rerun()


def _face(cover: str | None, title: str, facts: str, badge: str = "") -> None:
    image = f'<img src="{cover}" alt="">' if cover else "<div></div>"
    mark = f"<mark>{html(badge)}</mark>" if badge else ""
    st.html(
        f'<div class="ws-face">{image}{mark}<h3 title="{html(title)}">{html(title)}</h3>'
        f"<p>{html(facts)}</p></div>"
    )


def _facts(code: str, words: int, pictures: int) -> str:
    spoken = LANGUAGE_NAMES[as_language(code) or "en"]
    return f"{spoken} · {common('words', n=words)} · {t('n_pictures', n=pictures)}"


def _file(lesson_id: str) -> bytes:
    return lessons.taught(lesson_id).to_bytes()


def _delete(lesson_id: str) -> None:
    looking.call_off(lesson_id)
    lessons.remove(lesson_id)


@lru_cache(maxsize=4)
def _sample(file: Path) -> Lesson:
    return Lesson.load(file)
