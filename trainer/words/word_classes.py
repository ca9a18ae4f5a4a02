"""Colours, numbers, verbs, adjectives and the like: the words of a list that name no thing."""

import re
import tomllib
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from trainer.i18n import LANGUAGES, Language
from trainer.words.spelling import squeezed, words_of


class WordClass(StrEnum):
    NOUN = "noun"
    COLOUR = "colour"
    NUMBER = "number"
    VERB = "verb"
    ADJECTIVE = "adjective"
    PREPOSITION = "preposition"
    ADVERB = "adverb"


class ClassWord(NamedTuple):
    word_class: WordClass
    # Its usual form in each language; empty for a word that is known only by its shape or its label.
    forms: tuple[str, ...] = ()
    swatch: str = ""
    # A list more often means this form as a noun: "watch", "orange".
    seldom: bool = False

    def concept(self, text: str) -> str:
        """Its id in a lesson or a key, the same in every language where the table has it."""
        return f"own:{self.word_class}:{self.word('en') or text.casefold()}"

    def word(self, language: Language) -> str:
        return self.forms[LANGUAGES.index(language)] if self.forms else ""


# How lists label a word's class, in brackets or in a column.
_LABELS = {
    WordClass.NOUN: r"n|noun|nom|sustantivo|n?[mf]|masc|f[ée]m",
    WordClass.COLOUR: r"colou?r|couleur",
    WordClass.NUMBER: r"num|number|nombre|número",
    WordClass.VERB: r"v|vb|v[tir]|verb[eo]?|activity|action|acción",
    WordClass.ADJECTIVE: r"adj|adjective|adjectif|adjetivo",
    WordClass.PREPOSITION: r"pr[eé]p|pr[eé]position|preposición",
    WordClass.ADVERB: r"adv|adverbe?|adverbio",
}


def labelled_class(note: str) -> WordClass | None:
    label = squeezed(note)
    return next((word_class for word_class, names in _LABELS.items() if re.fullmatch(names, label)), None)


def class_words(text: str, language: Language) -> list[ClassWord]:
    """What the text can be besides a noun. Accents count: "sur" is not "sûr"."""
    words, table = words_of(text), _table()[language]
    if found := table.get(" ".join(words)):
        return found
    if language == "en" and words[1:] and words[0] == "to":
        verbs = [known for known in table.get(" ".join(words[1:]), ()) if known.word_class is WordClass.VERB]
        return [verb._replace(seldom=False) for verb in verbs] or [ClassWord(WordClass.VERB)]
    numbers = [word for word in words if word not in ("and", "et", "y")]
    if numbers and all(word.isdigit() or _is(WordClass.NUMBER, table.get(word, [])) for word in numbers):
        return [ClassWord(WordClass.NUMBER)]
    return []


def class_word_of(concept: str) -> ClassWord | None:
    """The way back from `ClassWord.concept`."""
    match = re.fullmatch(rf"own:({'|'.join(WordClass)}):(.+)", concept)
    if not match:
        return None
    known = (word for word in _table()["en"].get(match[2], ()) if word.concept("") == concept)
    return next(known, ClassWord(WordClass(match[1])))


def _is(word_class: WordClass, found: list[ClassWord]) -> bool:
    return any(known.word_class is word_class for known in found)


@cache
def _table() -> dict[Language, dict[str, list[ClassWord]]]:
    table: dict[Language, dict[str, list[ClassWord]]] = {language: {} for language in LANGUAGES}
    for name, lines in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items():
        for line in lines.splitlines():
            cells = line.split(" | ")
            written = [cell.split(", ") for cell in cells[: len(LANGUAGES)]]
            usual = tuple(forms[0].removeprefix("?") for forms in written)
            for language, forms in zip(LANGUAGES, written, strict=True):
                for form in forms:
                    known = ClassWord(WordClass(name), usual, "".join(cells[3:]), form.startswith("?"))
                    table[language].setdefault(" ".join(words_of(form)), []).append(known)
    return table
