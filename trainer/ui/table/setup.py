"""The table's first screen: who plays, and by which options."""

from html import escape as html

import streamlit as st

from trainer.game import Game, GameError, Options, Round
from trainer.game.options import LONGEST_TURN, MOST_TURNS, check_players
from trainer.store.library import LibraryPicture
from trainer.ui import launch, menus, surprise
from trainer.ui.media import thumbnail_url
from trainer.ui.solo import pictures
from trainer.ui.table import roster
from trainer.ui.translations import LANGUAGE_NAMES, Texts, language, told

t = Texts("table")
common = Texts("common")
_SHORTEST_TURN = 10
_MOST_SHOWN = 10


def show() -> None:
    material = launch.offered_material()
    heading = st.container(horizontal=True, vertical_alignment="center", gap="medium")
    left, right = st.columns([6, 5])
    with left, st.container(key="ws-card-roster", height="stretch"):
        players = roster.ask("class" if material else "players")
        try:
            check_players(players)
        except GameError as error:
            st.warning(told(error), icon=":material/badge:")
            players = []
    with right, st.container(key="ws-card-rules", height="stretch"):
        options = _options(material.options if material else Options(language=language()))
        chosen = pictures.choose(material)
        with st.container(horizontal=True, gap="medium"):
            strict = st.toggle(t("strict"), options.strict_spelling, help=t("strict_help"))
            with_cards = surprise.deck_wanted(language())
    deck = None
    if with_cards:
        with st.container(key="ws-card-deck"):
            deck = surprise.deck_options(language())
    st.html(_strip(chosen))
    with heading:
        title = material.title if material else t("title")
        st.html(f'<div class="ws-table-title"><h1>{html(title)}</h1><p>{html(t("about"))}</p></div>')
        with st.container(key="ws-large-start", horizontal=True, width="content"):
            launch.resume_button("table")
            start = st.button(t("start"), type="primary", width=240, disabled=not (players and chosen))
    if start and players:
        options = options.but(on_paper=True, strict_spelling=strict, deck=deck)
        game = Game.new(players, [picture.id for picture in chosen], launch.new_seed(), options)
        launch.start(game, "table", material)
    if roster.just_changed():
        st.rerun()


def _options(base: Options) -> Options:
    rounds = {kind: t(f"round_{kind}") for kind in Round}
    first, second, third = st.columns([4, 3, 3], gap="xsmall", vertical_alignment="bottom")
    with first:
        spoken = menus.select(
            common("language"), LANGUAGE_NAMES, base.language, disabled=bool(base.word_list)
        )
    turns = second.number_input(common("turns"), 1, MOST_TURNS, base.turns)
    shortest = min(_SHORTEST_TURN, base.seconds)
    seconds = third.number_input(t("seconds"), shortest, LONGEST_TURN, base.seconds, step=30)
    first, second = st.columns([4, 6], gap="xsmall", vertical_alignment="bottom")
    with first:
        kind = menus.select(t("round"), rounds, base.round)
    with second:
        letters = menus.letters(base.letters, disabled=kind in (Round.THEME, Round.LIST))
    return base.but(language=spoken, turns=turns, seconds=seconds, round=kind, letters=letters)


def _strip(chosen: list[LibraryPicture]) -> str:
    images = "".join(
        f'<img src="{thumbnail_url(picture)}" alt="{html(picture.title(language()))}">'
        for picture in chosen[:_MOST_SHOWN]
    )
    return f'<div class="ws-table-pictures">{images}</div>'
