"""Chooses the solo screen for the phase that the game is in."""

import streamlit as st

from trainer.game import Phase
from trainer.store.games import SavedGame
from trainer.ui import launch, surprise
from trainer.ui.solo import board, results, scoreboard, setup
from trainer.ui.translations import Texts, language

t = Texts("solo")


def show() -> None:
    saved = launch.current_game("solo")
    if saved is None:
        setup.show()
        return
    saved = _caught_up(saved)
    phase = saved.game.phase
    if phase is Phase.OVER:
        scoreboard.show(saved)
    elif phase is Phase.CARDS:
        launch.adopt(saved, surprise.draw_screen(saved.game, language()))
    elif phase is Phase.COLLECTING:
        _offer_masks(saved)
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
    if saved.game.phase is Phase.COLLECTING and not surprise.wants_masks(saved.game):
        key = saved.key()
        saved = launch.move(saved, lambda game: game.read_lists(key))
    return saved


def _offer_masks(saved: SavedGame) -> None:
    launch.adopt(saved, surprise.masks(saved.game, language()))
    with st.container(key="ws-large-read"):
        if st.button(t("read_lists"), type="primary"):
            launch.adopt(saved, saved.game.read_lists(saved.key()))
