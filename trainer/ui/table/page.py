"""Chooses the table's screen for the phase that the game is in."""

from pathlib import Path

import streamlit as st

from trainer.game import Phase
from trainer.store.games import SavedGame
from trainer.ui import launch, surprise
from trainer.ui.solo import model, pictures
from trainer.ui.table import projector, scoreboard, scoring, setup
from trainer.ui.translations import language


def show() -> None:
    st.html(Path(__file__).with_name("pages.css"))
    saved = launch.current_game("table")
    if saved is None:
        setup.show()
        return
    saved = _caught_up(saved)
    phase = saved.game.phase
    if phase is Phase.OVER:
        scoreboard.show(saved)
    elif phase is Phase.CARDS:
        launch.adopt(saved, surprise.draw_screen(saved.game, language()))
    elif pictures.stand_in(saved):
        return
    elif phase is Phase.REVIEW:
        saved = model.second_look(saved)
        model.warn_of_no_second_look(saved)
        with st.container(key="ws-wide-scoring"):
            scoring.show(saved)
    else:
        with st.container(key="ws-wide-projector"):
            projector.show(saved)


def _caught_up(saved: SavedGame) -> SavedGame:
    """The game after what the browser has sent, and after the steps that need no screen."""
    saved = scoring.take_events(saved)
    if saved.game.phase is Phase.CHOOSING:
        saved = launch.move(saved, lambda game: game.choose_picture())
    return projector.take_events(saved)
