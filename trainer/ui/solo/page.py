"""Chooses the solo screen for the phase that the game is in."""

import streamlit as st

from trainer.game import Phase
from trainer.store.games import SavedGame
from trainer.ui import launch
from trainer.ui.solo import board, results, scoreboard, setup


def show() -> None:
    saved = launch.current_game("solo")
    if saved is None:
        setup.show()
        return
    saved = _caught_up(saved)
    phase = saved.game.phase
    if phase is Phase.OVER:
        scoreboard.show(saved)
    elif phase is Phase.REVIEW:
        with st.container(key="ws-wide-results"):
            results.show(saved)
    else:
        with st.container(key="ws-wide-board"):
            board.show(saved)


def _caught_up(saved: SavedGame) -> SavedGame:
    """The game after what the browser has sent, and after the steps that need no screen."""
    if saved.game.phase is Phase.REVIEW:
        saved = results.take_events(saved)
    if saved.game.phase is Phase.CHOOSING:
        saved = launch.move(saved, lambda game: game.choose_picture())
    if saved.game.phase in (Phase.LOOKING, Phase.WRITING):
        saved = board.take_events(saved)
    if saved.game.phase is Phase.COLLECTING:
        key = saved.key()
        saved = launch.move(saved, lambda game: game.read_lists(key))
    return saved
