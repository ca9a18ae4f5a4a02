"""A picture that has no key yet: the wait while the model looks at it."""

from html import escape as html
from pathlib import Path

import streamlit as st

from trainer.store import library
from trainer.store.library import LibraryPicture
from trainer.ui.media import thumbnail_url
from trainer.ui.model_run import POLL_SECONDS, ModelRun
from trainer.ui.pages import go
from trainer.ui.solo.model import download_megabytes
from trainer.ui.translations import Texts, language

t = Texts("solo")
studio = Texts("studio")
_runs: dict[str, ModelRun] = {}


def wait_for_key(picture: LibraryPicture, page: str) -> None:
    run = _runs.get(picture.id)
    st.html(Path(__file__).with_name("pages.css"))
    with st.container(key="ws-own-picture", horizontal_alignment="center"):
        st.html(f'<img src="{thumbnail_url(picture, 900)}" alt="{html(picture.title(language()))}">')
        if run is None and (megabytes := download_megabytes()):
            st.markdown(t("needs_model"), text_alignment="center")
            start = st.button(t("download", n=megabytes), type="primary")
        elif run and run.problem:
            st.error(t.md("no_key", why=run.problem), icon=":material/error:")
            start = st.button(t("try_again"), type="primary")
        elif run:
            start = False
            _progress(run)
        else:
            start = True
        if st.button(t("leave"), type="tertiary"):
            go(page)
    if start:
        if not picture.has_key:
            _runs[picture.id] = ModelRun("auto", [picture.id])
            _runs[picture.id].start(_make_key)
        st.rerun()


def _make_key(run: ModelRun) -> None:
    from trainer import vision

    picture = library.get(run.pictures[0])
    key = vision.build_key(picture.path, run.model, progress=run.report)
    if not picture.has_key:  # the studio may have made one meanwhile
        library.save_key(picture.id, key)
    _runs.pop(picture.id, None)


@st.fragment(run_every=POLL_SECONDS)
def _progress(run: ModelRun) -> None:
    if run.over:
        st.rerun()
    label = studio(f"stage_{run.stage}")
    if run.stage == "download" and (megabytes := download_megabytes()):
        label += f" · {studio('downloaded', done=round(run.fraction * megabytes), total=megabytes)}"
    st.progress(run.fraction, label)
