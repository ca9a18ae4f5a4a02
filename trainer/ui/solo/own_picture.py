"""A picture that has no key yet: the model looks at it in a thread, which a refresh does not stop."""

from html import escape as html
from pathlib import Path
from threading import Thread

import streamlit as st

from trainer.errors import WordspotError
from trainer.store import library
from trainer.store.library import LibraryPicture
from trainer.ui.media import thumbnail_url
from trainer.ui.pages import go
from trainer.ui.solo.model import download_megabytes, explained
from trainer.ui.translations import Texts, language

t = Texts("solo")
studio = Texts("studio")
_POLL_SECONDS = 0.7
_runs: dict[str, "_Run"] = {}


class _Run(Thread):
    def __init__(self, picture: LibraryPicture) -> None:
        super().__init__(daemon=True)
        self.picture, self.megabytes = picture, download_megabytes()
        self.stage, self.fraction = "load", 0.0
        self.problem: WordspotError | None = None

    def report(self, stage: str, fraction: float) -> None:
        self.stage, self.fraction = stage, min(1.0, max(0.0, fraction))

    def run(self) -> None:
        from trainer import vision

        try:
            key = vision.build_key(self.picture.path, "auto", progress=self.report)
            if not self.picture.has_key:  # the studio may have made one meanwhile
                library.save_key(self.picture.id, key)
        except Exception as error:
            self.problem = explained(error)
        else:
            _runs.pop(self.picture.id, None)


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
            _runs[picture.id] = _Run(picture)
            _runs[picture.id].start()
        st.rerun()


@st.fragment(run_every=_POLL_SECONDS)
def _progress(run: _Run) -> None:
    if not run.is_alive():
        st.rerun()
    label = studio(f"stage_{run.stage}")
    if run.stage == "download" and run.megabytes:
        label += f" · {t('downloaded', done=round(run.fraction * run.megabytes), n=run.megabytes)}"
    st.progress(run.fraction, label)
