"""Choosing pictures: dropped from the computer, or picked among the library's."""

from pathlib import Path

import streamlit as st

from trainer import picture as picture_file
from trainer.errors import WordspotError
from trainer.lessons.boards import boards_for
from trainer.lessons.file import SUFFIX
from trainer.store import library
from trainer.store.library import LibraryPicture
from trainer.ui.component import Component
from trainer.ui.media import thumbnail_url
from trainer.ui.studio.parts import open_lesson_file, uploads
from trainer.ui.translations import Texts, language, told
from trainer.words import Language, WordList

t = Texts("studio")
_GALLERY = Component(Path(__file__).with_name("gallery.js"))
_MOST_SUGGESTED = 3


def choose_pictures(key: str) -> list[LibraryPicture]:
    """In the order they were chosen."""
    chosen: list[str] = st.session_state.setdefault(f"{key}-chosen", [])
    files = uploads(t("drop_pictures"), f"{key}-files", megabytes=picture_file.MAX_MEGABYTES, many=True)
    for event in _GALLERY.events(key):
        chosen[:] = [*chosen, event["id"]] if event["on"] else [id_ for id_ in chosen if id_ != event["id"]]
    # Kept until the next files come, as the teacher may have clicked on before reading them.
    refusals: list[WordspotError] = st.session_state.setdefault(f"{key}-refusals", [])
    if files:
        refusals.clear()
    report, total = st.empty(), len(files)
    while files:
        report.progress(1 - len(files) / total, t.md("opening", name=files[0].name))
        file = files.popleft()
        try:
            if file.name.lower().endswith(SUFFIX):
                open_lesson_file(file)
            chosen += [page.id for page in library.add_pages(file.getvalue(), file.name)]
        except WordspotError as error:
            refusals.append(error)
    if refusals:
        report.error("  \n".join(told(error) for error in refusals), icon=":material/error:")
    else:
        report.empty()
    known = {picture.id: picture for picture in library.pictures()}
    chosen[:] = [id_ for id_ in dict.fromkeys(chosen) if id_ in known]
    own = [picture for picture in reversed(known.values()) if not picture.bundled]
    boards = [picture for picture in known.values() if picture.bundled]
    with st.container(key=f"ws-{key}"):
        _GALLERY.show(
            key,
            label=t("gallery"),
            pictures=[
                {"id": picture.id, "title": picture.title(language()), "url": thumbnail_url(picture)}
                for picture in (*own, *boards)
            ],
            chosen=chosen,
        )
    return [known[id_] for id_ in chosen]


def suggest_boards(words: WordList | WordspotError, spoken: Language) -> None:
    """Says which bundled boards show most of a list."""
    if isinstance(words, WordList) and words and (best := boards_for(words, spoken)[:_MOST_SUGGESTED]):
        boards = [f"{board.title(language())} ({count})" for board, count in best]
        st.caption(Texts("studio_words").md("best_boards", boards=", ".join(boards), n=len(words)))


def forget(key: str) -> None:
    for part in ("chosen", "refusals"):
        st.session_state.pop(f"{key}-{part}", None)
