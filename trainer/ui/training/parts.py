"""What the practice and progress pages share."""

from html import escape as html
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.store import library, progress
from trainer.ui.media import thumbnail_url
from trainer.ui.pages import go
from trainer.ui.training.profiles import profile_picker
from trainer.ui.translations import Texts

t = Texts("profiles")


def open_page(title: str) -> tuple[int, DeltaGenerator]:
    """Draws the heading. Returns the profile, brought up to date, and a place for the page's controls."""
    st.html(Path(__file__).with_name("pages.css"))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(title, anchor=False, width="stretch")
        controls = st.container(horizontal=True, vertical_alignment="center", width="content")
        profile_id = profile_picker()
    with st.spinner(t("catching_up")):
        progress.catch_up(profile_id)
    return profile_id, controls


def resting(title: str, text: str, sign: str) -> None:
    """For a page with nothing to show: why, and the way to a game."""
    art = "".join(f'<img src="{thumbnail_url(picture, 900)}" alt="">' for picture in library.pictures()[:1])
    st.html(
        f'<div class="ws-resting"><div aria-hidden="true">{art}<b>{html(sign)}</b></div>'
        f"<h2>{html(title)}</h2><p>{html(text)}</p></div>"
    )
    with st.container(key="ws-large-resting", horizontal_alignment="center"):
        if st.button(t("play"), type="primary", width=240):
            go("solo")
