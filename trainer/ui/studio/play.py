"""Playing a lesson, with rounds that suit a short list."""

import streamlit as st

from trainer.game import Options, Round
from trainer.lessons import Lesson, rounds
from trainer.store import damage, lesson_pictures
from trainer.store.games import DamagedGameError, Mode
from trainer.store.lesson_results import NOTE, damaged_games_of
from trainer.ui import launch
from trainer.ui.damage import show_damage
from trainer.ui.launch import Material
from trainer.ui.studio import review
from trainer.ui.studio.parts import heading, teachable
from trainer.ui.translations import Texts

t = Texts("studio_teach")

_ROUNDS = (Round.LIST, Round.LETTERS, Round.THEME, Round.LETTER)


def show(lesson_id: str) -> None:
    lesson = teachable(lesson_id)
    if lesson is None:
        return
    left, right = st.columns(2)
    with left, st.container(key="ws-card-play", height="stretch"):
        _play(lesson)
    with right, st.container(key="ws-card-review", height="stretch"):
        damaged = damaged_games_of(lesson_id)
        try:
            review.show(lesson)
        except DamagedGameError as error:  # in the keys of the game chosen, which are read only now
            damaged.append(error)
    show_damage(map(damage.of_game, damaged))


def _play(lesson: Lesson) -> None:
    heading(t("play"), t("play_hint", n=len(lesson.words) - len(lesson.unpictured)))
    kind = st.radio(
        t("rounds"),
        _ROUNDS,
        index=_ROUNDS.index(rounds.suited_round(lesson)),
        format_func=lambda kind: f"**{t(f'round_{kind}')}**",
        captions=[t(f"round_{kind}_hint") for kind in _ROUNDS],
    )
    only_listed = st.toggle(t("only_listed"), value=True)
    modes: list[Mode] = ["table", "solo"]
    with st.container(key="ws-large-modes", horizontal=True):
        for mode, icon in zip(modes, ("groups", "person"), strict=True):
            if st.button(
                t(f"play_{mode}"),
                type="primary" if mode == "table" else "secondary",
                icon=f":material/{icon}:",
                width="stretch",
            ):
                launch.play(
                    mode, _material(lesson, rounds.game_options(lesson, kind, only_listed=only_listed))
                )


def _material(lesson: Lesson, options: Options) -> Material:
    indexes = rounds.pictures_in_play(lesson)
    keys = {lesson_pictures.in_library(lesson.pictures[i]).id: lesson.playing_key(i) for i in indexes}
    return Material(lesson.title, tuple(keys), options, keys, {NOTE: lesson.id})
