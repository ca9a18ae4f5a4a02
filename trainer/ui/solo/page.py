"""Chooses the solo screen for the phase that the game is in."""

import streamlit as st

from trainer.game import Phase
from trainer.store.games import SavedGame
from trainer.ui import launch, surprise
from trainer.ui.solo import board, model, pictures, results, scoreboard, setup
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
    elif pictures.stand_in(saved):
        return
    elif phase is Phase.COLLECTING:
        _offer_masks(saved)
    elif phase is Phase.REVIEW:
        saved = model.second_look(saved)
        model.warn_of_no_second_look(saved)
        with st.container(key="ws-wide-results"):
            results.show(saved)
    else:
        saved = _fitted(saved)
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


def _fitted(saved: SavedGame) -> SavedGame:
    """Only its key tells how many turns a player's own picture can fill."""
    game = saved.game
    if game.turns[0].timer or saved.own_keys() or not saved.key_is_open():
        return saved
    key = saved.key()
    if game.fitted_to(key) != game:
        saved = launch.move(saved, lambda game: game.fitted_to(key))
        st.toast(t("few_things", n=saved.game.options.turns), duration="long")
    return saved


def _offer_masks(saved: SavedGame) -> None:
    launch.adopt(saved, surprise.masks(saved.game, language()))
    with st.container(key="ws-large-read"):
        if st.button(t("read_lists"), type="primary"):
            launch.adopt(saved, saved.game.read_lists(saved.key()))
