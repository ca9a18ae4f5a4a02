"""Small choices that belong to one browser, such as its language. Cookies keep them."""

from urllib.parse import quote, unquote

import streamlit as st

_PREFIX = "wordspot_"


def preference(name: str) -> str | None:
    chosen = _chosen()
    if name in chosen:
        return chosen[name] or None
    cookie = st.context.cookies.get(_PREFIX + name)
    return unquote(cookie) if isinstance(cookie, str) and cookie else None


def prefer(name: str, value: str | None) -> None:
    _chosen()[name] = value or ""


def cookies_to_set() -> dict[str, str]:
    """Streamlit cannot set a cookie, so the shell hands these to the browser."""
    return {_PREFIX + name: quote(value, safe="") for name, value in _chosen().items()}


def _chosen() -> dict[str, str]:
    chosen: dict[str, str] = st.session_state.setdefault("preferences", {})
    return chosen
