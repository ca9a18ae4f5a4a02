"""What surrounds every page: the top bar, the language, the look, and errors meant for the user."""

import logging
from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from trainer.documents.bundling import bundle
from trainer.errors import WordspotError
from trainer.files import home
from trainer.i18n import catalogue
from trainer.store import damage
from trainer.store.games import DamagedGameError
from trainer.store.recovery import finish_changes, recover
from trainer.ui import menus
from trainer.ui.component import WEB, Component
from trainer.ui.credits import show_credits
from trainer.ui.damage import show_damage
from trainer.ui.media import file_url
from trainer.ui.pages import PAGES, Page
from trainer.ui.preferences import cookies_to_set, prefer
from trainer.ui.privacy import is_shared
from trainer.ui.server import forbid_address_lookups
from trainer.ui.translations import LANGUAGE_NAMES, Texts, as_language, language, show_error

t = Texts("common")
_FRAME = Component(WEB / "frame.js")
_CREDITS = Page("credits", "info", show_credits, in_menu=False)
# Solo has the empty path. Lessons names all that is damaged, beside the pictures.
_OFFERING_PICTURES = ("", "table", "studio")
_MOST_NOTICES = 3


def navigate() -> None:
    forbid_address_lookups()
    if asked := as_language(st.query_params.pop("lang", None)):
        prefer("language", asked)
    # Before the navigation, which would otherwise fetch the tab's icon from a font service.
    st.set_page_config(page_title="Wordspot", page_icon=WEB / "icon.svg", layout="wide")
    page = st.navigation([page.for_streamlit() for page in (*PAGES, _CREDITS)], position="top")
    st.set_page_config(page_title=f"{page.title} · Wordspot", menu_items={"About": Texts("credits")("about")})
    st.logo(WEB / "icon.svg", size="large")
    with st.container(key="ws-chrome", horizontal=True):
        _language_menu()
        _FRAME.show(
            "frame",
            language=language(),
            cookies=cookies_to_set(),
            font=file_url(WEB / "nunito.woff2"),
            style=bundle(WEB / "app.css"),
            widgetTexts={name: (text["en"], text[language()]) for name, text in catalogue("widgets").items()},
        )
    try:
        _run(page)
    except WordspotError as error:
        show_error(error)
    except Exception as error:
        logging.getLogger(__name__).exception("A page failed.")
        st.error(t("fault"), icon=":material/error:")
        if not is_shared():
            st.expander(t("fault_details")).exception(error)


def _run(page: StreamlitPage) -> None:
    _recover(home())
    finish_changes()
    if page.url_path in _OFFERING_PICTURES and not {"game", "lesson"} & set(st.query_params):
        show_damage(damage.in_library(language())[:_MOST_NOTICES])
    try:
        page.run()
    except DamagedGameError as error:
        show_damage([damage.of_game(error)])


@cache
def _recover(_home: Path) -> None:
    recover()


def _language_menu() -> None:
    st.session_state["ws-language"] = language()
    menus.select(
        t("interface_language"),
        LANGUAGE_NAMES,
        key="ws-language",
        on_change=lambda: prefer("language", st.session_state["ws-language"]),
        label_visibility="collapsed",
        width=120,
    )
