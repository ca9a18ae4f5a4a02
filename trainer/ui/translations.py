"""The interface in three languages: one file per page in texts/, and users' text kept as text."""

import re
import tomllib
from functools import cache
from pathlib import Path

import streamlit as st

from trainer.ui.preferences import preference
from trainer.words import LANGUAGES, Language

FOLDER = Path(__file__).parents[1] / "i18n" / "texts"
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


class Texts:
    """One page's texts. `t("hello", name=...)` fills `{name}`; a text "one|many" is chosen by `n`."""

    def __init__(self, page: str, fixed_language: Language | None = None) -> None:
        self.page = page
        self._language = fixed_language

    def __call__(self, key: str, /, **values: object) -> str:
        """Plain text, for components, select boxes and anything else that renders no Markdown."""
        spoken = self._language or language()
        forms = catalogue(self.page)[key][spoken].split("|")
        singular = str(values.get("n")) in (("0", "1") if spoken == "fr" else ("1",))
        return forms[0 if singular else -1].format(**values)

    def md(self, key: str, /, **values: object) -> str:
        """For labels, captions and alerts: the values are escaped."""
        return self(key, **{name: escape(value) for name, value in values.items()})

    def all(self) -> dict[str, str]:
        """Every text of the page, unfilled, for a component to fill."""
        spoken = self._language or language()
        return {key: text[spoken] for key, text in catalogue(self.page).items()}

    def in_language(self, spoken: Language) -> "Texts":
        return Texts(self.page, spoken)


@cache
def catalogue(page: str) -> dict[str, dict[str, str]]:
    return tomllib.loads((FOLDER / f"{page}.toml").read_text(encoding="utf-8"))
