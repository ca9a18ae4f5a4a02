"""Menus. Each takes its choices with their titles, and passes any other option on to Streamlit."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import streamlit as st

from trainer.game import Letters, Level, Options
from trainer.ui.translations import LANGUAGE_NAMES, Texts, language
from trainer.words import Language

t = Texts("common")

Item = TypeVar("Item")


def kept(name: str, usual: Item, draw: Callable[[Item, str], Item]) -> Item:
    """The value of the widget that `draw(value, key)` makes: `usual` until the user changes it.

    Streamlit forgets a widget whose texts change, or that misses a run. The choice outlasts both,
    for as long as the set-up is for the same material.
    """
    name = f"{name}-{st.query_params.get('material', '')}"
    choices: dict[str, Item] = st.session_state.setdefault("choices", {})
    before = choices.get(name, usual)
    chosen = draw(before, f"{name}-{language()}")
    if chosen != before:
        choices[name] = chosen
    return chosen


def select(label: str, titles: Mapping[Item, str], default: Item | None = None, **options: Any) -> Item:
    index = 0 if default is None else list(titles).index(default)
    chosen: Item = st.selectbox(label, list(titles), index, titles.__getitem__, filter_mode=None, **options)
    return chosen


def segments(label: str, titles: Mapping[Item, str], default: Item, **options: Any) -> Item:
    chosen: Item = st.segmented_control(
        label, list(titles), default=default, required=True, format_func=titles.__getitem__, **options
    )
    return chosen


def ai_level(default: Level, **options: Any) -> Level:
    return segments(t("level"), {level: t(f"level_{level}") for level in Level}, default, **options)


def letters(default: Letters, **options: Any) -> Letters:
    return select(t("letters"), {stock: t(f"letters_{stock}") for stock in Letters}, default, **options)


def words_language(name: str, base: Options, menu: Callable[..., Language]) -> Language:
    """`menu` is `select` or `segments`. A lesson's language is fixed, and may be none that it lists."""
    if base.foreign_language:
        return base.language
    fixed = bool(base.word_list or base.taught)
    return kept(
        name,
        base.language,
        lambda value, key: menu(t("language"), LANGUAGE_NAMES, value, disabled=fixed, key=key),
    )


def distinct(titles: Iterable[tuple[Item, str]]) -> dict[Item, str]:
    """A menu tells its entries apart by their text, so a repeated title gets a number."""
    named: dict[Item, str] = {}
    taken: set[str] = set()
    for item, title in titles:
        name, copies = title, 1
        while name in taken:
            copies += 1
            name = f"{title} ({copies})"
        named[item] = name
        taken.add(name)
    return named
