"""Commas or semicolons: Excel opens a CSV in columns only if it has those of its own region."""

import streamlit as st

from trainer.ui.preferences import prefer, preference
from trainer.ui.translations import Texts, as_language

t = Texts("key_import")
# Where Spanish is written with a decimal point, Excel takes commas.
_COMMA_COUNTRIES = ("MX", "US", "PR", "GT", "HN", "NI", "SV", "PA", "DO")


def semicolons() -> bool:
    """As last chosen in this browser, else as its region's Excel wants."""
    if chosen := preference("separator"):
        return chosen == "semicolon"
    locale = st.context.locale or ""
    return as_language(locale) in ("fr", "es") and locale.partition("-")[2].upper() not in _COMMA_COUNTRIES


def show(key: str = "studio-semicolons") -> None:
    """A page may have several, each with its own `key`: they move together."""
    st.session_state[key] = semicolons()
    st.toggle(
        t("semicolons"),
        key=key,
        on_change=lambda: prefer("separator", "semicolon" if st.session_state[key] else "comma"),
    )
