"""The teacher's word list, pasted or from a file, with an account of every row."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import streamlit as st

from trainer.errors import WordspotError
from trainer.i18n import Message, say
from trainer.ui.component import Component
from trainer.ui.studio.parts import upload
from trainer.ui.translations import Texts, language
from trainer.words import Language, parse_word_list
from trainer.words.lists.word_list import MAX_MEGABYTES, WordList

t = Texts("studio")
_LIST = Component(Path(__file__).with_name("word-list.js"), t)


@dataclass
class ListInput:
    """A file stands in for the pasted text until it is removed."""

    key: str
    text: str = ""
    file: tuple[str, bytes] | None = None

    @classmethod
    def kept(cls, key: str) -> "ListInput":
        """Shows the drop zone, and takes in what the teacher has done since the last run."""
        given: ListInput = st.session_state.setdefault(f"{key}-input", cls(key))
        for event in _LIST.events(key):
            given.text, given.file = event["text"], None
        if file := upload(t("drop_list"), f"{key}-file", megabytes=MAX_MEGABYTES):
            given.file = file.name, file.getvalue()
        return given

    def read(self, language: Language | None) -> WordList | WordspotError:
        name, data = self.file or (Message("lists.the_list"), self.text)
        return _parsed(data, name, language) if self.file or data.strip() else WordList()

    def show(self, spoken: Language) -> None:
        words = self.read(spoken)
        account = _account(words) if isinstance(words, WordList) else {"error": say(words, language())}
        name = self.file[0] if self.file else None
        _LIST.show(self.key, text=self.text, file=name, language=spoken, **account)

    def forget(self) -> None:
        st.session_state.pop(f"{self.key}-input", None)


def _account(words: WordList) -> dict[str, Any]:
    return {
        "entries": [
            [e.article, e.word, e.translation, " · ".join(filter(None, (e.definition, e.note)))]
            for e in words
        ],
        "skipped": [say(row, language()) for row in words.skipped],
        "warnings": [say(warning, language()) for warning in words.warnings],
    }


@lru_cache(maxsize=4)
def _parsed(data: bytes | str, name: str, language: Language | None) -> WordList | WordspotError:
    try:
        return parse_word_list(data, name, language)
    except WordspotError as error:
        return error
