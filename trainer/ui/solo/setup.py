"""The first screen: the rules in three lines, Play, and the options."""

from html import escape as html
from pathlib import Path

import streamlit as st

from trainer.game import Game, Letters, Level, Options, Phase, Player
from trainer.store import library
from trainer.store.library import LibraryPicture
from trainer.ui import launch, surprise
from trainer.ui.launch import Material
from trainer.ui.media import thumbnail_url
from trainer.ui.pages import go
from trainer.ui.preferences import prefer, preference
from trainer.ui.training.profiles import profile_picker
from trainer.ui.translations import LANGUAGE_NAMES, Texts, language

t = Texts("solo")
common = Texts("common")
STYLE = Path(__file__).with_name("pages.css")
_MOST_TURNS = 26


def show() -> None:
    st.html(STYLE)
    material = launch.offered_material()
    offered = [library.get(picture) for picture in material.pictures] if material else library.playable()
    words, art = st.columns([1, 1], gap="large", vertical_alignment="center")
    with st.container(key="ws-card-options"):
        level, options, chosen = _options(offered, material)
    art.html(_collage(chosen))
    with words:
        st.html(_welcome(material))
        with st.container(key="ws-large-play", horizontal=True, vertical_alignment="center"):
            play = st.button(t("play"), type="primary", width=220, disabled=not chosen)
            profile_id = profile_picker()
            _resume_button(profile_id)
    st.caption(t("trademark"), text_alignment="center")
    if play:
        prefer("level", level.value)
        players = [Player(name=common("you")), Player(name=common("ai"), ai=level)]
        game = Game.new(players, [picture.id for picture in chosen], launch.new_seed(), options)
        notes, keys = (material.notes, material.keys) if material else (None, None)
        launch.start(game, "solo", profile_id=profile_id, notes=notes, keys=keys)


def _options(
    offered: list[LibraryPicture], material: Material | None
) -> tuple[Level, Options, list[LibraryPicture]]:
    base = material.options if material else Options(language=language())
    levels = {level: common(f"level_{level}") for level in Level}
    stocks = {letters: common(f"letters_{letters}") for letters in Letters}
    usual = next((level for level in levels if level == preference("level")), Level.CASUAL)
    with st.container(horizontal=True, gap="medium"):
        level = st.segmented_control(
            common("level"),
            list(levels),
            default=usual,
            required=True,
            format_func=levels.__getitem__,
        )
        seconds = st.segmented_control(
            common("seconds"),
            sorted({60, 120, base.seconds}),
            default=base.seconds,
            required=True,
            format_func="{} s".format,
        )
        spoken = st.segmented_control(
            common("language"),
            list(LANGUAGE_NAMES),
            default=base.language,
            required=True,
            format_func=LANGUAGE_NAMES.__getitem__,
            disabled=bool(base.word_list),
        )
        turns = st.number_input(common("turns"), 1, max(_MOST_TURNS, base.turns), base.turns, width=150)
    with st.container(horizontal=True, gap="medium", vertical_alignment="bottom"):
        letters = st.selectbox(
            common("letters"),
            list(Letters),
            index=list(Letters).index(base.letters),
            format_func=stocks.__getitem__,
            filter_mode=None,
            width=280,
        )
        chosen = _pictures(offered)
    deck = surprise.deck_options(language()) if surprise.deck_wanted(language()) else None
    changes = {"language": spoken, "turns": turns, "seconds": seconds, "letters": letters, "deck": deck}
    return level, base.but(**changes), chosen


def _pictures(offered: list[LibraryPicture]) -> list[LibraryPicture]:
    titles: dict[str, str] = {}
    for picture in offered:
        # The menu tells its entries apart by their text.
        title, copies = picture.title(language()), 1
        while title in titles.values():
            copies += 1
            title = f"{picture.title(language())} ({copies})"
        titles[picture.id] = title
    ids = st.multiselect(
        common("pictures"),
        list(titles),
        format_func=titles.__getitem__,
        placeholder=common("all_pictures"),
        help=t("own_pictures"),
    )
    return [picture for picture in offered if picture.id in ids] or offered


def _resume_button(profile_id: int) -> None:
    last = launch.last_game("solo")
    if last and last.profile_id in (profile_id, None) and last.game.phase is not Phase.OVER:
        label = t("resume", turn=last.game.turn_number, turns=last.game.options.turns)
        if st.button(label, icon=":material/history:"):
            go("solo", game=last.id)


def _welcome(material: Material | None) -> str:
    rules = "".join(f"<li>{html(t(rule))}</li>" for rule in ("rule_look", "rule_write", "rule_score"))
    tagline = material.title if material else t("tagline")
    return (
        '<div class="ws-welcome"><h1>Word<span>spot</span></h1>'
        f'<p class="ws-tagline">{html(tagline)}</p><ol>{rules}</ol></div>'
    )


def _collage(pictures: list[LibraryPicture]) -> str:
    cards = "".join(f'<img src="{thumbnail_url(picture, 900)}" alt="">' for picture in pictures[:3])
    return f'<div class="ws-collage" aria-hidden="true">{cards}<b>B</b></div>'
