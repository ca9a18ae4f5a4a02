"""Calling on the model during a game. It is imported late, so that a bundled board never waits for it."""

import streamlit as st

from trainer.game import Phase
from trainer.key import AnswerKey
from trainer.store import library
from trainer.store.games import SavedGame
from trainer.ui import launch
from trainer.ui.model_run import explained
from trainer.ui.translations import Texts, said

t = Texts("results")


def download_megabytes(name: str = "auto") -> int:
    """What using this model would have to download."""
    from trainer import vision

    meant = (m for m in vision.available_models() if m.name == name or (m.in_use and name == "auto"))
    return sum(model.megabytes for model in meant if not model.downloaded)


def second_look(saved: SavedGame) -> SavedGame:
    """The game once the model has been asked about the words that an open key lacks (K23)."""
    if saved.game.phase is not Phase.REVIEW or not saved.key_is_open():
        return saved
    key = saved.key()
    words = saved.game.words_to_ask(key, saved.notes.get("added", ()))
    if not words:
        return saved
    try:
        answer, why = _asked(saved, key, words), ""
    except Exception as error:
        answer, why = None, said(explained(error))
    return launch.move(saved, lambda game: game.take_second_look(key, words, answer), no_second_look=why)


def warn_of_no_second_look(saved: SavedGame) -> None:
    if saved.game.turn.no_second_look:
        st.warning(t.md("key_alone", why=saved.notes.get("no_second_look", "")), icon=":material/warning:")


def _asked(saved: SavedGame, key: AnswerKey, words: list[str]) -> AnswerKey | None:
    from trainer import vision

    model = next((model.name for model in vision.available_models() if model.name == key.model), "auto")
    path, spoken = library.get(saved.game.turn.picture).path, saved.game.options.language
    if not (megabytes := download_megabytes(model)):
        with st.spinner(t("asking")):
            return vision.build_key(path, model, words=words, language=spoken)
    # The key came from another computer. A click cuts this run short at the bar's next step.
    notice, label = st.empty(), f"{t('asking')} {t('will_download', n=megabytes)}"
    try:
        with notice.container(horizontal=True, vertical_alignment="center"):
            bar = st.progress(0.0, label)
            if st.button(t("skip_look"), key=f"skip-look-{len(saved.game.turn.found)}"):
                return None

        def report(_: str, fraction: float) -> None:
            bar.progress(min(1.0, fraction), label)

        return vision.build_key(path, model, words=words, language=spoken, progress=report)
    finally:
        notice.empty()
