"""Pieces that several of the studio's screens use."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape as html
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from trainer.lessons import Lesson, LessonPicture
from trainer.lessons.exports import FileKind
from trainer.store import lessons
from trainer.ui.media import bytes_url
from trainer.ui.pages import go
from trainer.ui.translations import Texts
from trainer.ui.uploads import release

t = Texts("studio")
_LONGEST_FILE_NAME = 60


@dataclass
class _DropZone:
    uses: int = 0
    files: deque[UploadedFile] = field(default_factory=deque)


def style() -> None:
    st.html(Path(__file__).with_name("pages.css"))


def heading(title: str, hint: str = "", number: int | None = None) -> None:
    tile = f"<b>{number}</b>" if number else ""
    st.html(f'<div class="ws-heading">{tile}<div><h2>{html(title)}</h2><p>{html(hint)}</p></div></div>')


def uploads(label: str, key: str, *, megabytes: int, many: bool = False) -> deque[UploadedFile]:
    """The files that wait to be dealt with. Take them one by one: a click can cut a run short."""
    state = st.session_state
    zone: _DropZone = state.setdefault(f"{key}-zone", _DropZone())
    if sent := state.get(f"{key}-{zone.uses}"):
        for file in sent if isinstance(sent, list) else [sent]:
            zone.files.append(file)
            release(file)
        zone.uses += 1  # a new key empties the widget
    with st.container(key=f"ws-drop-{key}"):
        # Streamlit's own wording is in English only, so app.css shows the label in its place.
        st.file_uploader(
            label, accept_multiple_files=many, key=f"{key}-{zone.uses}", max_upload_size=megabytes
        )
    return zone.files


def upload(label: str, key: str, *, megabytes: int) -> UploadedFile | None:
    """The file just dropped or chosen, handed over once."""
    files = uploads(label, key, megabytes=megabytes)
    return files.popleft() if files else None


def download(label: str, make: Callable[[], bytes], title: str, kind: FileKind, **options: Any) -> None:
    """The file is made when it is asked for, away from the page: `make` cannot use Streamlit."""
    name = file_stem(title) + kind.suffix
    st.download_button(label, make, name, kind.mime, on_click="ignore", icon=":material/download:", **options)


def file_stem(title: str) -> str:
    return " ".join(re.sub(r"[^\w()'’-]", " ", title)[:_LONGEST_FILE_NAME].split()) or "wordspot"


def shown(picture: LessonPicture) -> dict[str, Any]:
    """A lesson's picture, as the viewer and crop.js take it."""
    size = picture.key.picture
    aspect = size.width / size.height if size else 1
    return {"url": bytes_url(picture.data, "image/jpeg"), "title": picture.title, "aspect": aspect}


def open_lesson_file(file: UploadedFile) -> None:
    go("studio", lesson=lessons.add(Lesson.from_bytes(file.getvalue(), file.name)).id, step="words")


def teachable(lesson_id: str) -> Lesson | None:
    """The lesson with the words in use. If none of them is in a picture, says what to do about it."""
    lesson = lessons.taught(lesson_id)
    if len(lesson.unpictured) < len(lesson.words):
        return lesson
    step = "words" if lessons.load(lesson_id).words and not lesson.words else "check"
    with st.container(key="ws-card-empty", horizontal_alignment="center"):
        heading(t("nothing_to_teach"), t(f"nothing_until_{step}"))
        st.button(t(f"step_{step}"), type="primary", on_click=lambda: st.query_params.update(step=step))
    return None
