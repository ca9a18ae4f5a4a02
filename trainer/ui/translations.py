"""The catalogue in the browser's language, and users' text kept as text."""

import re

import streamlit as st

from trainer import i18n
from trainer.i18n import LANGUAGES, Language, Message, catalogue, say
from trainer.ui.preferences import preference
from trainer.ui.privacy import is_shared, without_paths

LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "fr": "Français", "es": "Español"}
# Emoji codes, addresses and arrows are found after escapes are undone; an unseen joiner breaks them.
_STILL_SPECIAL = re.compile(r"\\[:@](?=\S)|www(?=\\\.)|\\[-<>~](?=\\[-=>])", re.IGNORECASE)


def as_language(code: str | None) -> Language | None:
    """The language of a code such as "fr" or "fr-CA", if it is one of ours."""
    wanted = (code or "").split("-")[0].lower()
    return next((known for known in LANGUAGES if known == wanted), None)


def language() -> Language:
    """The interface's language: the one chosen in this browser, else the browser's own."""
    return as_language(preference("language")) or as_language(st.context.locale) or "en"


def escape(text: object) -> str:
    """Text that Streamlit's Markdown (labels, captions, alerts, headings) shows as it is."""
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(str(text).split()))
    return _STILL_SPECIAL.sub("\\g<0>\N{WORD JOINER}", escaped)


def said(message: object, spoken: Language | None = None) -> str:
    """An error or a remark, translated. On a network it does not say where this computer keeps things."""
    text = say(message, spoken or language())
    return without_paths(text) if isinstance(message, Exception | Message) and is_shared() else text


def told(message: object) -> str:
    """The same, escaped."""
    return escape(said(message))


def show_error(error: object) -> None:
    st.error(told(error), icon=":material/error:")


class Texts:
    """One page's texts. `t("hello", name=...)` fills `{name}`; a text "one|many" is chosen by `n`."""

    def __init__(self, page: str, fixed_language: Language | None = None) -> None:
        self.page = page
        self._language = fixed_language

    def __call__(self, key: str, /, **values: object) -> str:
        """Plain text, for components, select boxes and anything else that renders no Markdown."""
        return i18n.text(f"{self.page}.{key}", self._language or language(), **values)

    def md(self, key: str, /, **values: object) -> str:
        """For labels, captions and alerts: the values are escaped."""
        spoken = self._language or language()
        return self(key, **{name: escape(said(value, spoken)) for name, value in values.items()})

    def all(self) -> dict[str, str]:
        """Every text of the page, unfilled, for a component to fill."""
        spoken = self._language or language()
        return {key: text[spoken] for key, text in catalogue(self.page).items()}
