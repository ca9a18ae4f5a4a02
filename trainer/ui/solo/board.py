"""The screen of a turn: first the picture, then the letter, the clock and the list."""

import time
from pathlib import Path

import streamlit as st

from trainer.game import Game, Phase
from trainer.store import games, library
from trainer.store.games import SavedGame
from trainer.ui import launch, surprise
from trainer.ui.component import Component, Event
from trainer.ui.media import shown, thumbnail_url
from trainer.ui.pages import go
from trainer.ui.solo.sheet import MOST_WORDS, Collector, TypedSheet
from trainer.ui.translations import Texts, language

t = Texts("solo")
_BOARD = Component("board", Path(__file__).with_name("board.js"))
_KEY = "board"
_COLLECTOR = Collector(running_since=time.time())


def take_events(saved: SavedGame) -> SavedGame:
    now = time.time()
    sent, events = _BOARD.state(_KEY), _BOARD.events(_KEY)
    for event in events:
        if event.get("moment") == launch.moment(saved) and saved.game.phase is Phase.LOOKING:
            saved = _before_the_turn(saved, event)
    saved = games.update(saved.id, lambda latest: _COLLECTOR.receive(latest, sent, now))
    if any(event["type"] == "leave" for event in events):
        go("solo")
    return saved


def show(saved: SavedGame) -> None:
    game = saved.game
    writing = game.phase is Phase.WRITING
    picture = library.find(game.turn.picture)
    if picture is None or not (picture.has_key or picture.id in saved.own_keys()):
        _replace_lost_picture(saved)
        return
    if game.options.deck is not None:
        with st.container():
            if writing:
                launch.adopt(saved, surprise.turn_pieces(game, saved.key(), language()))
            else:
                surprise.track(game, language())
    totals = {standing.side: standing.total for standing in game.standings()}
    _BOARD.show(
        _KEY,
        texts=t.all(),
        moment=launch.moment(saved),
        writing=writing,
        picture={**shown(picture), "id": picture.id},
        choices=[] if writing else _choices(game),
        turn=game.turn_number,
        turns=game.options.turns,
        totals=[totals[side] for side in game.sides],
        language=game.options.language,
        prompt=launch.prompt_label(game) if writing else "",
        letters=len(game.turn.prompt.letters),
        hints=game.hints(),
        sheet=TypedSheet.of(saved).model_dump(mode="json"),
        mostWords=MOST_WORDS,
        clock=launch.clock_data(game, time.time()),
    )
    if writing:
        _close_at(_COLLECTOR.cutoff(saved, time.time()))
    else:
        # While the player looks at the picture, get its referee ready, so that the turn starts at once.
        game.start_turn(saved.key(), time.time())


def _before_the_turn(saved: SavedGame, event: Event) -> SavedGame:
    if event["type"] == "start":
        key = saved.key()
        return launch.move(saved, lambda game: game.start_turn(key, time.time()))
    return launch.move(saved, lambda game: game.choose_picture(event["picture"]))


def _choices(game: Game) -> list[dict[str, str]]:
    return [
        {"id": picture.id, "title": picture.title(language()), "url": thumbnail_url(picture)}
        for picture in library.pictures()
        if picture.id in game.available_pictures
    ]


def _close_at(cutoff: float) -> None:
    """Ends the turn even if the browser's own clock never does."""

    @st.fragment(run_every=max(1.0, cutoff - time.time() + 0.2))
    def watch() -> None:
        if time.time() > cutoff:
            st.rerun()

    watch()


def _replace_lost_picture(saved: SavedGame) -> None:
    """A picture may be removed from the library while a game that uses it waits."""
    usable = {picture.id for picture in library.playable()}
    others = [picture for picture in saved.game.available_pictures if picture in usable]
    if saved.game.phase is Phase.LOOKING and others:
        launch.move(saved, lambda game: game.choose_picture(others[0]))
        st.rerun()
    st.warning(t("picture_gone"), icon=":material/hide_image:")
    if st.button(t("new_game"), type="primary"):
        go("solo")
