"""Choosing the deck for a game, and printing it."""

from html import escape as html

import streamlit as st

from trainer.game import Card, CardError, cards_to_text, default_deck, generate_cards, parse_cards
from trainer.game.cards.card_file import MAX_MEGABYTES
from trainer.game.cards.generator import DEFAULT_SIZE
from trainer.game.cards.wording import uses
from trainer.i18n import say
from trainer.printing.fonts import MISSING
from trainer.ui import menus
from trainer.ui.surprise.figures import STYLE, icon
from trainer.ui.translations import Texts, escape
from trainer.words import Language

_SOURCES = ("default_deck", "new_deck", "own_deck")


def deck_wanted(language: Language) -> bool:
    t = Texts("surprise", language)
    return st.toggle(t("title"), key="surprise-on", help=t("about"))


def deck_options(language: Language) -> tuple[Card, ...]:
    """The value for `Options.deck`. It is empty while a card file is wanted and none has been read."""
    t = Texts("surprise", language)
    st.html(STYLE)
    items = "".join(
        f"<li>{icon(piece)}<span><b>{html(name)}</b> {html(use)}</span></li>"
        for piece, (name, use) in uses(language).items()
    )
    st.html(f'<ul class="sc-uses">{items}</ul>')
    sources = {source: t(source) for source in _SOURCES}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        source = menus.kept(
            "surprise-source",
            _SOURCES[0],
            lambda value, key: menus.segments(t("deck"), sources, value, key=key),
        )
        deck = default_deck()
        if source == "new_deck":
            seed = st.number_input(t("seed"), 1, 999_999, key="surprise-seed", width=170)
            deck = generate_cards(DEFAULT_SIZE, seed)
        downloads = st.container(horizontal=True, width="content")
    if source == "own_deck":
        deck = _own_deck(language)
    downloads.download_button(
        t("print", n=len(deck)),
        lambda: _pdf(deck, language),
        "surprise-cards.pdf",
        "application/pdf",
        on_click="ignore",
        icon=":material/print:",
        disabled=not deck,
    )
    downloads.download_button(
        t("card_file"),
        cards_to_text(deck or default_deck(), language),
        "surprise-cards.txt",
        "text/plain",
        on_click="ignore",
        icon=":material/edit_note:",
    )
    return deck


def warn_of_no_deck(language: Language) -> None:
    st.warning(Texts("surprise", language)("no_deck"), icon=":material/playing_cards:")


def _own_deck(language: Language) -> tuple[Card, ...]:
    t = Texts("surprise", language)
    file = st.file_uploader(t("own_file"), key="surprise-file", max_upload_size=MAX_MEGABYTES)
    if file is not None:
        try:
            deck = parse_cards(file.getvalue(), file.name)
        except CardError as error:
            st.error(escape(say(error, language)), icon=":material/error:")
        else:
            st.success(t("cards_read", n=len(deck)), icon=":material/check:")
            _warn_of_boxes(deck, language)
            return deck
    st.caption(t("file_help"))
    return ()


def _warn_of_boxes(deck: tuple[Card, ...], language: Language) -> None:
    from trainer.printing.cards.pages import lacking_characters

    if lacking := lacking_characters(deck):
        st.warning(
            Texts("exports", language).md("no_font", signs=lacking, box=MISSING), icon=":material/print:"
        )


def _pdf(deck: tuple[Card, ...], language: Language) -> bytes:
    from trainer.printing.cards.pages import cards_pdf

    return cards_pdf(deck, language)
