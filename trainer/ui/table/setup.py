"""The table's first screen: who plays, and by which options."""

from html import escape as html

import streamlit as st

from trainer.game import Game, GameError, Options, Round
from trainer.game.options import LONGEST_TURN, MOST_TURNS, check_players
from trainer.store.library import LibraryPicture
from trainer.ui import launch, menus, surprise
from trainer.ui.media import thumbnail_url
from trainer.ui.solo import new_board, pictures
from trainer.ui.table import roster
from trainer.ui.translations import Texts, language, told

t = Texts("table")
common = Texts("common")
_SHORTEST_TURN = 10
_MOST_SHOWN = 10


def show() -> None:
    material = launch.offered_material()
    heading = st.container(horizontal=True, vertical_alignment="center", gap="medium")
    notice = st.empty()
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
            strict = menus.kept(
                "table-strict",
                options.strict_spelling,
                lambda value, key: st.toggle(t("strict"), value, key, t("strict_help")),
            )
            with_cards = surprise.deck_wanted(language())
    deck = None
    if with_cards:
        with st.container(key="ws-card-deck"):
            deck = surprise.deck_options(language())
    st.html(_strip(chosen))
    if deck == ():
        with notice:
            surprise.warn_of_no_deck(language())
    ready = bool(players and chosen) and deck != ()
    with heading:
        title = material.title if material else t("title")
        st.html(f'<div class="ws-table-title"><h1>{html(title)}</h1><p>{html(t("about"))}</p></div>')
        with st.container(key="ws-large-start", horizontal=True, width="content"):
            launch.resume_button("table")
            fresh = not material and new_board.button(disabled=not ready)
            start = st.button(t("start"), type="primary", width=240, disabled=not ready)
    if (start or fresh) and ready:
        options = options.but(on_paper=True, strict_spelling=strict, deck=deck)
        game = Game.new(players, [picture.id for picture in chosen], launch.new_seed(), options)
        if fresh:
            with notice:
                game = new_board.for_the_first_turn(game)
        launch.start(game, "table", material)
    if roster.just_changed():
        st.rerun()


def _options(base: Options) -> Options:
    rounds = {kind: t(f"round_{kind}") for kind in Round}
    first, second, third = st.columns([4, 3, 3], gap="xsmall", vertical_alignment="bottom")
    with first:
        spoken = menus.words_language("table-language", base, menus.select)
    turns = menus.kept(
        "table-turns",
        base.turns,
        lambda value, key: second.number_input(common("turns"), 1, MOST_TURNS, value, key=key),
    )
    shortest = min(_SHORTEST_TURN, base.seconds)
    seconds = menus.kept(
        "table-seconds",
        base.seconds,
        lambda value, key: third.number_input(t("seconds"), shortest, LONGEST_TURN, value, step=30, key=key),
    )
    first, second = st.columns([4, 6], gap="xsmall", vertical_alignment="bottom")
    with first:
        kind = menus.kept(
            "table-round", base.round, lambda value, key: menus.select(t("round"), rounds, value, key=key)
        )
    with second:
        unused = kind in (Round.THEME, Round.LIST)
        letters = menus.kept(
            "table-letters", base.letters, lambda value, key: menus.letters(value, disabled=unused, key=key)
        )
    return base.but(language=spoken, turns=turns, seconds=seconds, round=kind, letters=letters)


def _strip(chosen: list[LibraryPicture]) -> str:
    images = "".join(
        f'<img src="{thumbnail_url(picture)}" alt="{html(picture.title(language()))}">'
        for picture in chosen[:_MOST_SHOWN]
    )
    return f'<div class="ws-table-pictures">{images}</div>'
