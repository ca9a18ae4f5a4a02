"""Playing a lesson, with rounds that suit a short list."""

import math

import streamlit as st

from trainer.game import Options, Round
from trainer.game.dealing import ENOUGH_ANSWERS
from trainer.lessons import Lesson
from trainer.store import lesson_pictures
from trainer.store.games import Mode
from trainer.store.lesson_results import NOTE
from trainer.ui import launch
from trainer.ui.launch import Material
from trainer.ui.pages import all_pages
from trainer.ui.studio import review
from trainer.ui.studio.parts import heading, teachable
from trainer.ui.translations import Texts
from trainer.words import initial

t = Texts("studio_teach")
_ROUNDS = (Round.LIST, Round.LETTERS, Round.THEME, Round.LETTER)
_MOST_TURNS, _MOST_LETTERS = 10, 8
_SHORT_LIST, _LONG_LIST = 30, 100


def show(lesson_id: str) -> None:
    lesson = teachable(lesson_id)
    if lesson is None:
        return
    left, right = st.columns(2)
    with left, st.container(key="ws-card-play", height="stretch"):
        _play(lesson)
    with right, st.container(key="ws-card-review", height="stretch"):
        review.show(lesson)


def material(lesson: Lesson, kind: Round, *, only_listed: bool = True) -> Material:
    """Enough turns to go through the words once, on the pictures that show any of them."""
    indexes = [index for index in range(len(lesson.pictures)) if lesson.places(index)]
    keys = {lesson_pictures.in_library(lesson.pictures[i]).id: lesson.playing_key(i) for i in indexes}
    words = [word for word in lesson.words if lesson.locate(word.concept)]
    letters = len({initial(word.text, lesson.language) for word in words})
    together = min(_MOST_LETTERS, max(2, math.ceil(ENOUGH_ANSWERS * letters / len(words))))
    turns = {
        Round.LIST: len(keys),
        Round.LETTERS: math.ceil(letters / together),
        Round.THEME: len({word.theme for word in words} - {"other"}),
        Round.LETTER: letters,
    }
    options = Options(
        language=lesson.language,
        round=kind,
        turns=max(1, min(_MOST_TURNS, turns[kind])),
        seconds=120 if kind is Round.LIST else 60,
        letters_per_round=together,
        word_list=lesson.concepts if only_listed else (),
    )
    return Material(lesson.title, tuple(keys), options, keys, {NOTE: lesson.id})


def _play(lesson: Lesson) -> None:
    count = len(lesson.words) - len(lesson.unpictured)
    heading(t("play"), t("play_hint", n=count))
    suited = Round.LIST if count <= _SHORT_LIST else Round.LETTERS if count <= _LONG_LIST else Round.LETTER
    kind = st.radio(
        t("rounds"),
        _ROUNDS,
        index=_ROUNDS.index(suited),
        format_func=lambda kind: f"**{t(f'round_{kind}')}**",
        captions=[t(f"round_{kind}_hint") for kind in _ROUNDS],
    )
    only_listed = st.toggle(t("only_listed"), value=True)
    modes: list[Mode] = ["table", "solo"]
    with st.container(key="ws-large-modes", horizontal=True):
        for mode, icon in zip(modes, ("groups", "person"), strict=True):
            if mode in all_pages() and st.button(
                t(f"play_{mode}"),
                type="primary" if mode == "table" else "secondary",
                icon=f":material/{icon}:",
                width="stretch",
            ):
                launch.play(mode, material(lesson, kind, only_listed=only_listed))
