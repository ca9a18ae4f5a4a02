"""Starting a game from any page, finding it again by its address, and making a move in it."""

import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NoReturn

import streamlit as st

from trainer.game import Game, GameError, Options, Phase
from trainer.key import AnswerKey
from trainer.store import games, library
from trainer.store.games import Mode, SavedGame
from trainer.ui.media import shown
from trainer.ui.pages import go
from trainer.ui.preferences import prefer, preference
from trainer.ui.translations import Texts
from trainer.words import theme_name

t = Texts("common")
solo = Texts("solo")


@dataclass(frozen=True)
class Material:
    """What another page brings to a game's set-up: library pictures and, for a lesson, its rounds."""

    title: str
    pictures: tuple[str, ...]
    options: Options = field(default_factory=Options)
    keys: Mapping[str, AnswerKey] = field(default_factory=dict)
    notes: Mapping[str, Any] = field(default_factory=dict)


def play(mode: Mode, material: Material) -> NoReturn:
    """Open the solo or table set-up with this material chosen."""
    ticket = secrets.token_hex(4)
    st.session_state["material"] = (ticket, material)
    go(mode, material=ticket)


def offered_material() -> Material | None:
    """For a set-up page: what `play` brought. Opening the page from the top bar drops it."""
    ticket, material = st.session_state.get("material", (None, None))
    return material if ticket == st.query_params.get("material") else None


def new_seed() -> int:
    return secrets.randbits(48)


def start(game: Game, mode: Mode, material: Material | None, profile_id: int | None = None) -> NoReturn:
    """Save a new game and open it."""
    notes, keys = (material.notes, material.keys) if material else (None, None)
    _open(games.create(game, mode, profile_id=profile_id, notes=notes, keys=keys))


def again_buttons(saved: SavedGame, notes: Mapping[str, Any], width: int) -> None:
    """For the end of a game: a rematch that begins with these notes, or a new set-up."""
    if st.button(solo("rematch"), type="primary", width=width):
        game, keys = saved.game.restarted(new_seed()), saved.own_keys()
        _open(games.create(game, saved.mode, profile_id=saved.profile_id, notes=notes, keys=keys))
    if st.button(solo("new_game"), width=width):
        go(saved.mode)


def _open(saved: SavedGame) -> NoReturn:
    prefer(f"{saved.mode}_game", saved.id)
    go(saved.mode, game=saved.id)


def current_game(mode: Mode) -> SavedGame | None:
    """The game in the page's address. If there is no such game, says so."""
    if not (game_id := st.query_params.get("game")):
        return None
    saved = games.find(game_id)
    if saved and saved.mode != mode:
        go(saved.mode, game=saved.id)
    if saved is None:
        st.query_params.pop("game")
        st.warning(t("no_such_game"), icon=":material/search_off:")
    return saved


def resume_button(mode: Mode, profile_id: int | None = None) -> None:
    last = _last_game(mode)
    if last and last.profile_id in (profile_id, None) and last.game.phase is not Phase.OVER:
        label = solo("resume", turn=last.game.turn_number, turns=last.game.options.turns)
        if st.button(label, icon=":material/history:"):
            go(mode, game=last.id)


def _last_game(mode: Mode) -> SavedGame | None:
    """The game that this browser started last."""
    game_id = preference(f"{mode}_game")
    try:
        return games.find(game_id) if game_id else None
    except GameError:
        return None  # one unreadable game must not stand in the way of a new one


def update(saved: SavedGame, step: Callable[[SavedGame], SavedGame]) -> SavedGame:
    """Make a change and save it, unless another tab has moved the game on to another phase."""
    return games.update(saved.id, lambda latest: step(latest) if moment(latest) == moment(saved) else latest)


def move(saved: SavedGame, step: Callable[[Game], Game], **notes: Any) -> SavedGame:
    return update(saved, lambda latest: latest.changed(step(latest.game), **notes))


def adopt(saved: SavedGame, game: Game) -> None:
    """Save the game that a panel hands back and draw the page again, if the panel made a move."""
    if game is not saved.game:
        move(saved, lambda latest: game if latest == saved.game else latest)
        st.rerun()


def turn_id(saved: SavedGame) -> str:
    """Names the turn, so that a late click is not taken for one on the next."""
    return f"{saved.id}/{saved.game.turn_number}"


def moment(saved: SavedGame) -> str:
    return f"{turn_id(saved)}/{saved.game.phase}"


def prompt_label(game: Game, turn: int = -1) -> str:
    """What a turn asks for: its letters, its theme, or any word."""
    prompt = game.turns[turn].prompt
    if prompt.theme:
        return theme_name(prompt.theme, game.options.language)
    return prompt.label or t("whole_list")


def turn_data(game: Game) -> dict[str, Any]:
    """What every component that shows a turn is given."""
    picture = library.get(game.turn.picture)
    return {
        "picture": {**shown(picture), "id": picture.id},
        "turn": game.turn_number,
        "turns": game.options.turns,
        "language": game.options.foreign_language or game.options.language,
        "prompt": prompt_label(game) if game.turn.timer else "",
        "letters": len(game.turn.prompt.letters),
        "hints": game.hints(),
        "clock": _clock_data(game, time.time()),
    }


def _clock_data(game: Game, now: float) -> dict[str, float | None]:
    """The current turn's clock, as web/clock.js takes it."""
    clock = game.turn.timer
    if clock is None:
        return {"remaining": game.options.seconds, "seconds": game.options.seconds, "deadline": None}
    return {"remaining": clock.remaining(now), "seconds": clock.seconds, "deadline": clock.deadline}
