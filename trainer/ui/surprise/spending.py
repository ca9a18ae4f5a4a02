"""Spending a trick ticket during a turn, and putting masks on when it ends."""

import time

import streamlit as st

from trainer.game import Game, Piece
from trainer.game.cards.wording import uses
from trainer.key import AnswerKey
from trainer.ui import menus
from trainer.ui.surprise.figures import STYLE
from trainer.ui.surprise.standing import hands
from trainer.ui.translations import Texts, escape
from trainer.words import Language


def turn_pieces(game: Game, key: AnswerKey, language: Language) -> Game:
    """A row with a button for each side that holds a trick ticket and, solo, the player's pieces."""
    if game.options.deck is None:
        return game
    t, moved = Texts("surprise", language), game
    spenders: dict[str, str] = {}
    for name in game.people:
        spenders.setdefault(game.side_of(name), name)
    if not (game.solo or any(game.pieces(side).tricks for side in spenders)):
        return game
    st.html(STYLE)
    with st.container(key="surprise-pieces", horizontal=True, vertical_alignment="center", gap="xsmall"):
        if game.solo:
            st.html(hands(game, spenders, language), width="content")
        else:
            st.markdown(f"**{t('spend_trick')}**", help=uses(language)[Piece.TRICK][1], width="content")
        for seat, (side, name) in enumerate(spenders.items()):
            if not (tricks := game.pieces(side).tricks):
                continue
            label = t("spend_trick") if game.solo else f"{escape(side)} ({tricks})"
            if st.button(label, key=f"surprise-trick-{seat}-{tricks}", icon=":material/search:"):
                moved = game.spend_trick(name, key, time.time())
                if moved is game:
                    st.toast(t("nothing_to_show"))
    return moved


def wants_masks(game: Game) -> bool:
    return bool(game.mask_holders)


def masks(game: Game, language: Language) -> Game:
    t, moved = Texts("surprise", language), game
    if not wants_masks(game):
        return game
    use = uses(language)[Piece.MASK][1]
    st.html(STYLE)
    with st.container(key="ws-card-masks"):
        if game.options.on_paper:
            return _masks_on_paper(game, use, t)
        st.subheader(t("masks_title"), anchor=False)
        st.caption(use)
        for seat, name in enumerate(game.mask_holders):
            left = t("masks_left", n=game.masks_in_hand(name))
            st.markdown(f"**{left}**" if game.solo else f"**{escape(name)}** · {left}")
            with st.container(horizontal=True, vertical_alignment="bottom"):
                moved = _word_buttons(moved, name, f"surprise-mask-{seat}", t)
    return moved


def _word_buttons(game: Game, name: str, key: str, t: Texts) -> Game:
    """One button per word, which puts its mask on or takes it off."""
    moved, unplaced = game, list(game.masked_words(name))
    for number, word in enumerate(game.words(name)):
        if masked := word in unplaced:
            unplaced.remove(word)
        if st.button(
            t.md("masked", word=word) if masked else escape(word),
            key=f"{key}-{number}",
            type="primary" if masked else "secondary",
            icon=":material/domino_mask:" if masked else None,
            disabled=not masked and not game.masks_in_hand(name),
        ):
            moved = game.remove_mask(name, word) if masked else game.put_mask(name, word)
    return moved


def _masks_on_paper(game: Game, use: str, t: Texts) -> Game:
    """One form for the whole room, so that the projector stays on the screen."""
    holders = game.mask_holders
    left = {name: count for name in holders if (count := game.masks_in_hand(name))}
    moved = _name_a_word(game, left, use, t) if left else game
    worn = [(name, word) for name in holders for word in game.masked_words(name)]
    if worn:
        with st.container(horizontal=True, gap="xsmall"):
            for name, word in worn:
                label, key = t.md("masked_for", side=name, word=word), f"surprise-masked-{(name, word)}"
                if st.button(label, key=key, icon=":material/domino_mask:", help=t("take_off")):
                    moved = game.remove_mask(name, word)
    return moved


def _name_a_word(game: Game, left: dict[str, int], use: str, t: Texts) -> Game:
    labels = {name: f"{name} · {t('masks_left', n=count)}" for name, count in left.items()}
    with (
        st.form("surprise-mask-form", clear_on_submit=True, border=False),
        st.container(horizontal=True, vertical_alignment="center"),
    ):
        st.markdown(f"**{t('masks_title')}**", help=use, width="content")
        name = menus.select(t("whose_mask"), labels, label_visibility="collapsed", width=300)
        word = st.text_input(
            t("word_from_sheet"),
            max_chars=100,
            label_visibility="collapsed",
            placeholder=t("word_from_sheet"),
            autocomplete="off",
        ).strip()
        sent = st.form_submit_button(t("put_mask"))
    return game.put_mask(name, word) if sent and word and word not in game.masked_words(name) else game
