"""The teacher's word list, pasted or from a file, with an account of every row."""

from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import streamlit as st

from trainer.errors import WordspotError
from trainer.i18n import Message, say
from trainer.lessons.cautions import list_cautions
from trainer.ui.component import Component
from trainer.ui.studio.parts import upload
from trainer.ui.translations import Texts, language
from trainer.words import Entry, Language, Layout, parse_word_list
from trainer.words.lists.entries import COLUMNS, SEPARATOR_NAMES, Form
from trainer.words.lists.word_list import MAX_MEGABYTES, WordList

t = Texts("studio")
_LIST = Component(Path(__file__).with_name("word-list.js"), t, Texts("list_layout"))
_SEPARATORS = {
    "separator": SEPARATOR_NAMES,
    "row_separator": {name: SEPARATOR_NAMES[name] for name in ("line", "semicolon", "comma")},
}
_MOST_COLUMNS = 20


@dataclass
class ListInput:
    """A file stands in for the pasted text until it is removed."""

    key: str
    text: str = ""
    file: tuple[str, bytes] | None = None
    layout: Layout = field(default_factory=Layout)

    @classmethod
    def kept(cls, key: str) -> "ListInput":
        """Shows the drop zone, and takes in what the teacher has done since the last run."""
        given: ListInput = st.session_state.setdefault(f"{key}-input", cls(key))
        for event in _LIST.events(key):
            if event["type"] == "layout":
                given.layout = Layout(**event["told"])
                continue
            if given.file or not event["text"].strip():  # what she set was for the list that has gone
                given.layout = Layout()
            given.text, given.file = event["text"], None
        if file := upload(t("drop_list"), f"{key}-file", megabytes=MAX_MEGABYTES):
            given.file, given.layout = (file.name, file.getvalue()), Layout()
        return given

    def read(self, language: Language | None) -> WordList | WordspotError:
        name, data = self.file or (Message("lists.the_list"), self.text)
        return _parsed(data, name, language, self.layout) if self.file or data.strip() else WordList()

    def show(self, spoken: Language) -> None:
        words = self.read(spoken)
        if isinstance(words, WordList):
            account = _account(words, spoken) | {"layout": self._settings(words) if words else None}
        else:
            account = {"error": say(words, language()), "layout": self._settings_to_mend()}
        name = self.file[0] if self.file else None
        _LIST.show(self.key, text=self.text, file=name, language=spoken, **account)

    def forget(self) -> None:
        st.session_state.pop(f"{self.key}-input", None)

    def _settings(self, words: WordList) -> dict[str, Any]:
        return {
            "told": asdict(self.layout),
            "separators": {} if words.tabular else _SEPARATORS,
            "kinds": COLUMNS,
            "columns": words.layout.columns,
            "samples": words.samples[:_MOST_COLUMNS],
            "header": words.layout.header,
            "ambiguous": words.ambiguous,
        }

    def _settings_to_mend(self) -> dict[str, Any] | None:
        """Swapping two columns goes through a layout with no words, and the controls must stay."""
        if self.layout == Layout():
            return None
        guessed = replace(self, layout=replace(self.layout, columns=None)).read(None)
        shown = self._settings(guessed if isinstance(guessed, WordList) else WordList())
        return shown | {"columns": self.layout.columns or shown["columns"]}


def _account(words: WordList, spoken: Language) -> dict[str, Any]:
    warnings = (*words.warnings, *_cautions(tuple(words), spoken))
    return {
        "entries": [[e.article, e.word, e.translation, _small_print(e)] for e in words],
        "skipped": [say(row, language()) for row in words.skipped],
        "warnings": list(dict.fromkeys(say(warning, language()) for warning in warnings)),
    }


def _small_print(entry: Entry) -> str:
    marks = "/".join(entry.gender) + " pl" * entry.plural
    return " · ".join(
        filter(None, (marks.strip(), *map(_label, entry.alternatives), entry.definition, entry.note))
    )


def _label(form: Form) -> str:
    return f"{form.article} {form.word}".strip().replace("' ", "'").replace("’ ", "’")


@lru_cache(maxsize=4)
def _cautions(entries: tuple[Entry, ...], language: Language) -> list[Message]:
    return list_cautions(entries, language)


@lru_cache(maxsize=8)
def _parsed(
    data: bytes | str, name: str, language: Language | None, layout: Layout
) -> WordList | WordspotError:
    try:
        return parse_word_list(data, name, language, layout)
    except WordspotError as error:
        return error
