"""The app's pages, and moving between them."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import NoReturn

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from trainer import ui
from trainer.ui.translations import Texts

HOME = "solo"


@dataclass(frozen=True)
class Page:
    """An entry of the top bar. Its title is `page_title` in the texts file named like its path."""

    path: str
    icon: str
    order: int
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


@cache
def all_pages() -> dict[str, Page]:
    """The `PAGES` of every subpackage, by path, in the order of the top bar."""
    packages = [module.name for module in pkgutil.iter_modules(ui.__path__) if module.ispkg]
    pages = [
        page for name in packages for page in getattr(import_module(f"{ui.__name__}.{name}"), "PAGES", ())
    ]
    return {page.path: page for page in sorted(pages, key=lambda page: page.order)}


def go(path: str, **query: str) -> NoReturn:
    """Open a page, with `query` in its address. Not for use in a widget's callback."""
    st.switch_page(all_pages()[path].for_streamlit(), query_params=query)
