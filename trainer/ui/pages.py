"""The app's pages, and moving between them."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import NoReturn

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from trainer.ui.translations import Texts

HOME = "solo"


@dataclass(frozen=True)
class Page:
    """An entry of the top bar. Its title is `page_title` in the texts file named like its path."""

    path: str
    icon: str
    show: Callable[[], None]
    in_menu: bool = True

    def for_streamlit(self) -> StreamlitPage:
        return st.Page(
            self.show,
            title=Texts(self.path)("page_title"),
            icon=f":material/{self.icon}:",
            url_path=self.path,
            default=self.path == HOME,
            visibility="visible" if self.in_menu else "hidden",
        )


def _page(path: str, icon: str, module: str) -> Page:
    """The module is imported when its page is first opened, so that no page waits for the others."""
    return Page(path, icon, lambda: import_module(f"trainer.ui.{module}").show())


# In the order of the top bar.
PAGES = [
    _page("solo", "search", "solo.page"),
    _page("table", "groups", "table.page"),
    _page("practice", "style", "training.practice"),
    _page("progress", "trending_up", "training.progress"),
    _page("studio", "draw", "studio.page"),
    _page("lessons", "collections_bookmark", "studio.shelf"),
]


def go(path: str, **query: str) -> NoReturn:
    """Open a page, with `query` in its address. Not for use in a widget's callback."""
    page = next(page for page in PAGES if page.path == path)
    st.switch_page(page.for_streamlit(), query_params=query)
