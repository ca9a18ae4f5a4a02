"""What the room sees of a turn: the picture, the letter and the clock. No answer is sent here."""

import time
from collections.abc import Callable
from pathlib import Path

import streamlit as st

from trainer.game import Game, Phase
from trainer.store.games import SavedGame
from trainer.ui import launch, surprise
from trainer.ui.component import Component, Event
from trainer.ui.pages import go
from trainer.ui.solo import new_board, pictures
from trainer.ui.table import history
from trainer.ui.translations import Texts, language

t = Texts("table")
_PROJECTOR = Component(Path(__file__).with_name("projector.js"), Texts("solo"), t)
_KEY = "projector"
EXTRA_SECONDS = 30


def take_events(saved: SavedGame) -> SavedGame:
    for event in _PROJECTOR.events(_KEY):
        if event["type"] == "leave":
            go("table")
        saved = _stopped_if_due(saved)
        if event["turn"] == launch.turn_id(saved):
            saved = _act(saved, event)
    return _stopped_if_due(saved)


def show(saved: SavedGame) -> None:
    game = saved.game
    looking = game.phase is Phase.LOOKING
    if game.options.deck is not None:
        with st.container():
            _pieces(saved)
    _PROJECTOR.show(
        _KEY,
        turnId=launch.turn_id(saved),
        phase=game.phase,
        paused=not looking and game.turn.clock.paused,
        **launch.turn_data(game),
        choices=pictures.choices(game) if looking else [],
        offerNewBoard=looking and new_board.is_offered(saved),
        standings=[[s.rank, s.side, s.total] for s in game.standings()] if len(game.turns) > 1 else [],
        canGoBack=history.can_reopen(saved),
        extra=EXTRA_SECONDS,
    )
    if looking:
        # While the room looks at the picture, get its referee ready, so that the turn starts at once.
        game.start_turn(saved.key(), time.time())


def _pieces(saved: SavedGame) -> None:
    game = saved.game
    if game.phase is Phase.LOOKING:
        surprise.track(game, language())
    elif game.phase is Phase.WRITING:
        launch.adopt(saved, surprise.turn_pieces(game, saved.key(), language()))
    elif surprise.wants_masks(game):
        launch.adopt(saved, surprise.masks(game, language()))


def _stopped_if_due(saved: SavedGame) -> SavedGame:
    def stop(game: Game) -> Game:
        return game.stop(time.time()) if game.turn.clock.is_up(time.time()) else game

    due = saved.game.phase is Phase.WRITING and saved.game.turn.clock.is_up(time.time())
    return launch.move(saved, stop) if due else saved


def _act(saved: SavedGame, event: Event) -> SavedGame:
    action, phase = event["type"], saved.game.phase
    if (action, phase) == ("back", Phase.LOOKING):
        return history.reopen(saved)
    if (action, phase) == ("new_board", Phase.LOOKING):
        return new_board.for_this_turn(saved)
    if (action, phase) == ("start", Phase.LOOKING):
        key = saved.key()
        return launch.move(saved, lambda game: game.start_turn(key, time.time()), **history.FORGOTTEN)
    steps: dict[tuple[str, Phase], Callable[[Game], Game]] = {
        ("choose", Phase.LOOKING): lambda game: game.choose_picture(event["picture"]),
        ("pause", Phase.WRITING): lambda game: game.pause(time.time()),
        ("go_on", Phase.WRITING): lambda game: game.resume(time.time()),
        ("finish", Phase.WRITING): lambda game: game.stop(time.time()),
        ("more", Phase.WRITING): lambda game: game.add_time(EXTRA_SECONDS, time.time()),
        ("more", Phase.COLLECTING): lambda game: game.add_time(EXTRA_SECONDS, time.time()),
        ("score", Phase.COLLECTING): lambda game: game.read_lists(saved.key()),
    }
    step = steps.get((action, phase))
    return launch.move(saved, step) if step else saved
