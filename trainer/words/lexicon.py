"""The concepts, and the way from a typed word to them."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from trainer.errors import WordspotError
from trainer.words.concepts import LANGUAGES, Concept, Language, Name
from trainer.words.spelling import fold, unaccented, without_article, words_of
from trainer.words.wordnet import DATA


class UnknownWordError(WordspotError):
    """A name or id is not in the lexicon."""


class Lexicon:
    def __init__(self, concepts: Iterable[Concept]) -> None:
        self._concepts = {concept.id: concept for concept in concepts}
        self._indexes: dict[Language, dict[str, list[Concept]]] = {}

    def __getitem__(self, id_: str) -> Concept:
        return self._concepts[id_]

    def __contains__(self, id_: object) -> bool:
        return id_ in self._concepts

    def __iter__(self) -> Iterator[Concept]:
        return iter(self._concepts.values())

    def __len__(self) -> int:
        return len(self._concepts)

    def get(self, id_: str) -> Concept | None:
        return self._concepts.get(id_)

    def lookup(self, text: str, language: Language = "en") -> tuple[Concept, ...]:
        if language not in self._indexes:
            index: dict[str, list[Concept]] = {}
            for rank in (slice(1), slice(1, None)):
                for concept in self:
                    for name in concept.names[language][rank]:
                        for form in (name.text, *name.spellings, name.plural or name.text):
                            index.setdefault(fold(form, language), []).append(concept)
            self._indexes[language] = index
        words = words_of(text)
        for phrase in (words, without_article(words, language)):
            if found := self._indexes[language].get(unaccented("".join(phrase), language)):
                return tuple(dict.fromkeys(found))
        return ()

    def resolve(self, name: str) -> Concept:
        if concept := self.get(name) or next(iter(self.lookup(name)), None):
            return concept
        raise UnknownWordError(f"{name!r} is not in the lexicon.")


def _concept(row: list[Any]) -> Concept:
    id_, theme, difficulty, flags, definition, kinds, parts, *names = row
    return Concept(
        id_,
        theme,
        difficulty,
        definition,
        {
            language: tuple([Name(t, g, p, tuple(s), bool(o), r, d) for t, g, p, s, o, r, d in written])
            for language, written in zip(LANGUAGES, names, strict=True)
        },
        tuple(kinds.split()),
        tuple(parts.split()),
        "general" in flags,
        "part" in flags,
        "adult" in flags,
    )


@cache
def load_lexicon() -> Lexicon:
    return Lexicon(map(_concept, json.loads((DATA / "concepts.json").read_bytes())))
