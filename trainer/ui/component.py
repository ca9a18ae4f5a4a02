"""Components written in files of their own, whose events are neither lost nor repeated."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v2 import component

from trainer.documents.bundling import bundle
from trainer.ui.translations import Texts

WEB = Path(__file__).with_name("web")
Event = dict[str, Any]


@dataclass
class _Receipts:
    """The last event taken under each key. The token tells this session's events from an earlier one's."""

    token: str = field(default_factory=lambda: secrets.token_hex(4))
    last: dict[str, int] = field(default_factory=dict)


class Component:
    """A script built on `widget()` of web/widget.js, with the style sheet of the same name, if any.

    Its `texts` are the common ones and those of its `pages`; the last to have a name wins.
    """

    def __init__(self, script: Path, *pages: Texts) -> None:
        self._script, self._pages = script, (Texts("common"), *pages)
        self._mount: Any = None

    def events(self, key: str) -> list[Event]:
        """What the browser has sent since the last call, in order. Call it before `show`."""
        receipts = _receipts()
        sent = (st.session_state.get(key) or {}).get("events") or []
        fresh = [
            event
            for event in sent
            if event["token"] == receipts.token and event["serial"] > receipts.last.get(key, 0)
        ]
        if fresh:
            receipts.last[key] = fresh[-1]["serial"]
        return fresh

    def state(self, key: str) -> Any:
        """The last value given to `setState` in the browser, or None."""
        return (st.session_state.get(key) or {}).get("state")

    def show(self, key: str, /, **data: Any) -> None:
        if self._mount is None:
            style = self._script.with_suffix(".css")
            css = bundle(style) if style.is_file() else None
            self._mount = component(
                f"wordspot_{self._script.stem.replace('-', '_')}", js=bundle(self._script), css=css
            )
        receipts = _receipts()
        receipt = {"token": receipts.token, "serial": receipts.last.get(key, 0)}
        texts = {name: text for page in self._pages for name, text in page.all().items()}
        self._mount(
            key=key,
            data={"texts": texts, **data, "receipt": receipt, "commonTexts": Texts("common").all()},
            on_events_change=_ignore,
            on_state_change=_ignore,
        )


def _receipts() -> _Receipts:
    receipts: _Receipts = st.session_state.setdefault("component_receipts", _Receipts())
    return receipts


def _ignore() -> None:
    """Streamlit passes on only the values that have a callback."""
