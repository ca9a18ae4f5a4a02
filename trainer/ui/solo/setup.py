"""The first screen: the rules in three lines, Play, and the options."""

from html import escape as html
from pathlib import Path

import streamlit as st

from trainer.errors import WordspotError
from trainer.game import Game, Level, Options, Player
from trainer.picture import MAX_MEGABYTES, SUFFIXES
from trainer.store import library
from trainer.store.library import LibraryPicture
from trainer.ui import launch, menus, surprise
from trainer.ui.launch import Material
from trainer.ui.media import thumbnail_url
from trainer.ui.preferences import prefer, preference
from trainer.ui.solo import new_board, pictures
from trainer.ui.training.profiles import profile_picker
from trainer.ui.translations import Texts, language, show_error
from trainer.ui.uploads import release

t = Texts("solo")
common = Texts("common")
STYLE = Path(__file__).with_name("pages.css")
_MOST_TURNS = 26


def show() -> None:
    st.html(STYLE)
    material = launch.offered_material()
    words, art = st.columns([1, 1], gap="large", vertical_alignment="center")
    with st.container(key="ws-card-options"):
        level, options, chosen = _options(material)
    no_deck = options.deck == ()
    art.html(_collage(chosen))
    with words:
        st.html(_welcome(material))
        with st.container(key="ws-large-play", horizontal=True, vertical_alignment="center"):
            play = st.button(t("play"), type="primary", width=170, disabled=no_deck or not chosen)
            fresh = not material and new_board.button(disabled=no_deck or not chosen)
            profile_id = profile_picker()
            launch.resume_button("solo", profile_id)
        if no_deck:
            surprise.warn_of_no_deck(language())
        dropped = [] if material else _dropped()
    st.caption(t("trademark"), text_alignment="center")
    if (play or fresh or dropped) and not no_deck:
        prefer("level", level.value)
        players = [Player(name=common("you")), Player(name=common("ai"), ai=level)]
        game = Game.new(players, [picture.id for picture in dropped or chosen], launch.new_seed(), options)
        if fresh:
            with words:
                game = new_board.for_the_first_turn(game)
        launch.start(game, "solo", material, profile_id)


def _options(material: Material | None) -> tuple[Level, Options, list[LibraryPicture]]:
    base = material.options if material else Options(language=language())
    usual = next((level for level in Level if level == preference("level")), Level.CASUAL)
    with st.container(horizontal=True, gap="medium"):
        level = menus.kept("solo-level", usual, lambda value, key: menus.ai_level(value, key=key))
        lengths = {seconds: f"{seconds} s" for seconds in sorted({60, 120, base.seconds})}
        seconds = menus.kept(
            "solo-seconds",
            base.seconds,
            lambda value, key: menus.segments(common("seconds"), lengths, value, key=key),
        )
        spoken = menus.words_language("solo-language", base, menus.segments)
        most = max(_MOST_TURNS, base.turns)
        turns = menus.kept(
            "solo-turns",
            base.turns,
            lambda value, key: st.number_input(common("turns"), 1, most, value, width=150, key=key),
        )
    with st.container(horizontal=True, gap="medium", vertical_alignment="bottom"):
        letters = menus.kept(
            "solo-letters", base.letters, lambda value, key: menus.letters(value, width=280, key=key)
        )
        chosen = pictures.choose(material)
    deck = surprise.deck_options(language()) if surprise.deck_wanted(language()) else None
    changes = {"language": spoken, "turns": turns, "seconds": seconds, "letters": letters, "deck": deck}
    return level, base.but(**changes), chosen


def _dropped() -> list[LibraryPicture]:
    """The pages of the file just dropped, now in the library."""
    with st.container(key="ws-drop-own"):
        file = st.file_uploader(t("drop"), sorted(SUFFIXES), max_upload_size=MAX_MEGABYTES)
        # Streamlit refuses other files itself, in English: the style sheet shows this in its place.
        st.html(f'<p class="ws-refused">{html(t("not_a_picture", most=MAX_MEGABYTES))}</p>')
    if file is None:
        return []
    try:
        with st.spinner(t("opening")):
            pages = library.add_pages(file.getvalue(), file.name)
    except WordspotError as error:
        show_error(error)
        return []
    release(file)
    return pages


def _welcome(material: Material | None) -> str:
    rules = "".join(f"<li>{html(t(rule))}</li>" for rule in ("rule_look", "rule_write", "rule_score"))
    tagline = material.title if material else t("tagline")
    return (
        '<div class="ws-welcome"><h1>Word<span>spot</span></h1>'
        f'<p class="ws-tagline">{html(tagline)}</p><ol>{rules}</ol></div>'
    )


def _collage(chosen: list[LibraryPicture]) -> str:
    cards = "".join(f'<img src="{thumbnail_url(picture, 900)}" alt="">' for picture in chosen[:3])
    return f'<div class="ws-collage" aria-hidden="true">{cards}<b>B</b></div>'
