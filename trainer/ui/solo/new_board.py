"""A board composed on the spot, for solo and table games."""

import streamlit as st

from trainer.game import Game
from trainer.store import library
from trainer.store.games import SavedGame
from trainer.ui import launch
from trainer.ui.translations import Texts, language
from trainer.words import Language

t = Texts("solo")


def is_offered(saved: SavedGame) -> bool:
    """A lesson's game stays on the pictures that show its words."""
    return not (saved.game.options.word_list or saved.own_keys())


def for_this_turn(saved: SavedGame) -> SavedGame:
    picture = _composed(saved.game.options.language)
    return launch.move(saved, lambda game: game.add_picture(picture))


def button(*, disabled: bool) -> bool:
    """For a set-up page."""
    return st.button(
        t("new_board"), icon=":material/auto_awesome:", help=t("new_board_help"), disabled=disabled
    )


def for_the_first_turn(game: Game) -> Game:
    with st.spinner(t("composing")):
        return game.add_picture(_composed(game.options.language))


def _composed(spoken: Language) -> str:
    """Its id in the library, where a saved game finds it again."""
    from trainer.boards.composing import compose_board  # only now: the art takes a moment to load

    (board,) = compose_board(seed=launch.new_seed(), language=spoken).boards
    picture = library.add(
        board.picture, "board.jpg", title=t("composed_title", title=board.title(language()))
    )
    library.save_key(picture.id, board.key)
    return picture.id
