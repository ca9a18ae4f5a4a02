"""Practice's way to a game on a new board, composed from the words that the player keeps missing."""

import streamlit as st

from trainer.game import Round
from trainer.lessons import rounds
from trainer.lessons.composed import FEWEST_TO_HUNT, hardest, hunt_for
from trainer.store import lesson_pictures
from trainer.store.practice import Deck
from trainer.ui import launch
from trainer.ui.translations import Texts

t = Texts("hunt")


def button(deck: Deck) -> None:
    cards = hardest((card, deck.memories[word]) for word, card in deck.cards.items())
    if len(cards) < FEWEST_TO_HUNT:
        return
    if st.button(t("button"), help=t("help", n=len(cards)), icon=":material/search:"):
        with st.spinner(t("drawing")):
            hunt = hunt_for(cards, launch.new_seed(), t("title"))
            shown = rounds.pictures_in_play(hunt)
            keys = {lesson_pictures.in_library(hunt.pictures[n]).id: hunt.playing_key(n) for n in shown}
        launch.play(
            "solo", launch.Material(hunt.title, tuple(keys), rounds.game_options(hunt, Round.LIST), keys)
        )
