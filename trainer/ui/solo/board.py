"""The screen of a turn: first the picture, then the letter, the clock and the list."""

import time
from pathlib import Path

import streamlit as st

from trainer.game import Phase
from trainer.game.sheet import MOST_WORDS, Collector, TypedSheet
from trainer.store import games
from trainer.store.games import SavedGame
from trainer.ui import launch, surprise
from trainer.ui.component import Component, Event
from trainer.ui.pages import go
from trainer.ui.solo import new_board, pictures
from trainer.ui.translations import Texts, language

t = Texts("solo")
_BOARD = Component(Path(__file__).with_name("board.js"), t)
_KEY = "board"
_COLLECTOR = Collector(running_since=time.time())


def take_events(saved: SavedGame) -> SavedGame:
    now = time.time()
    sent, events = _BOARD.state(_KEY), _BOARD.events(_KEY)
    for event in events:
        if event.get("moment") == launch.moment(saved) and saved.game.phase is Phase.LOOKING:
            saved = _before_the_turn(saved, event)
    saved = games.update(saved.id, lambda latest: _received(latest, sent, now))
    if any(event["type"] == "leave" for event in events):
        go("solo")
    return saved


def show(saved: SavedGame) -> None:
    game = saved.game
    writing = game.phase is Phase.WRITING
    sheet = _sheet(saved)
    if game.options.deck is not None:
        with st.container():
            if writing:
                launch.adopt(saved, surprise.turn_pieces(game, saved.key(), language()))
            else:
                surprise.track(game, language())
    totals = {standing.side: standing.total for standing in game.standings()}
    _BOARD.show(
        _KEY,
        moment=launch.moment(saved),
        writing=writing,
        **launch.turn_data(game),
        choices=[] if writing else pictures.choices(game),
        offerNewBoard=not writing and new_board.is_offered(saved),
        totals=[totals[side] for side in game.sides],
        sheet=sheet.model_dump(mode="json"),
        mostWords=MOST_WORDS,
    )
    if writing:
        _close_at(_COLLECTOR.cutoff(game, sheet, time.time()))
    else:
        # While the player looks at the picture, get its referee ready, so that the turn starts at once.
        game.start_turn(saved.key(), time.time())


def _before_the_turn(saved: SavedGame, event: Event) -> SavedGame:
    if event["type"] == "start":
        key = saved.key()
        return launch.move(saved, lambda game: game.start_turn(key, time.time()))
    if event["type"] == "new_board":
        return new_board.for_this_turn(saved)
    return launch.move(saved, lambda game: game.choose_picture(event["picture"]))


def _sheet(saved: SavedGame) -> TypedSheet:
    turn, kept = launch.turn_id(saved), saved.notes.get("sheet")
    return TypedSheet.model_validate(kept) if kept and kept["turn"] == turn else TypedSheet(turn=turn)


def _received(saved: SavedGame, sent: object, now: float) -> SavedGame:
    before = _sheet(saved)
    game, sheet = _COLLECTOR.receive(saved.game, before, sent, now)
    return (
        saved.changed(game) if sheet == before else saved.changed(game, sheet=sheet.model_dump(mode="json"))
    )


def _close_at(cutoff: float) -> None:
    """Ends the turn even if the browser's own clock never does."""

    @st.fragment(run_every=max(1.0, cutoff - time.time() + 0.2))
    def watch() -> None:
        if time.time() > cutoff:
            st.rerun()

    watch()
