"""A user's own words and synonyms: `meaning | English | French | Spanish | kinds | parts`, one a line."""

from dataclasses import replace
from pathlib import Path

from trainer.documents.decoding import decode_text
from trainer.errors import WordspotError
from trainer.files import read_limited
from trainer.i18n import LANGUAGES, Language, Message
from trainer.words import wordnet
from trainer.words.concepts import Concept, Name
from trainer.words.lexicon import Lexicon
from trainer.words.notation import parse_names
from trainer.words.spelling import fold, words_of

MAX_MEGABYTES = 5
FIELDS = 6
PATTERN = "meaning | English | French | Spanish | kinds | parts"


class UserWordsError(WordspotError):
    """The user's words.txt has a line that cannot be used."""


def with_additions(lexicon: Lexicon, file: Path) -> list[Concept]:
    draft = _Draft(lexicon)
    text = decode_text(read_limited(file, MAX_MEGABYTES), str(file))
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip(" \t|") and not line.lstrip().startswith("#"):
            try:
                draft.add(line)
            except WordspotError as error:
                raise UserWordsError(Message("lexicon.at_line", name=file, line=number, why=error)) from None
    return list(draft.concepts.values())


class _Draft:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.concepts = {concept.id: concept for concept in lexicon}
        self._added: dict[str, str] = {}

    def add(self, line: str) -> None:
        cells = [cell.strip() for cell in line.strip().rstrip("|").split("|")]
        if len(cells) > FIELDS or not words_of(cells[0]) or (len(cells) == 1 and set(",;\t=") & set(line)):
            raise UserWordsError(Message("lexicon.bad_line", pattern=PATTERN))
        meaning, *written, kinds_cell, parts_cell = cells + [""] * (FIELDS - len(cells))
        given = {
            language: parse_names(cell, language) for language, cell in zip(LANGUAGES, written, strict=True)
        }
        known = self._find(meaning)
        concept = known or self._new(meaning, given)
        parents = self._listed(kinds_cell)
        self.concepts[concept.id] = replace(
            concept,
            theme=parents[0].theme if parents and not known else concept.theme,
            names={language: _merged(concept.names[language], given[language]) for language in LANGUAGES},
        )
        kinds = [kind for parent in parents for kind in (parent.id, *parent.kinds)]
        parts = [part.id for part in self._listed(parts_cell)]
        if not known:
            parts += [part for parent in parents for part in parent.parts]
        heirs = [other for other in self.concepts.values() if concept.id in other.kinds] if known else []
        for heir in (self.concepts[concept.id], *heirs):
            self.concepts[heir.id] = replace(
                heir,
                kinds=tuple(id_ for id_ in dict.fromkeys([*heir.kinds, *kinds]) if id_ != heir.id),
                parts=tuple(id_ for id_ in dict.fromkeys([*heir.parts, *parts]) if id_ != heir.id),
            )

    def _find(self, name: str) -> Concept | None:
        if ".n." in name or ".x." in name:
            found = self._lexicon.get(name) or self._lexicon.get(wordnet.usual_id(name) or "")
            if not found:
                raise UserWordsError(Message("lexicon.unknown_id", name=name))
        else:
            found = next(iter(self._lexicon.lookup(name)), None)
        return (
            self.concepts.get(found.id, found)
            if found
            else self.concepts.get(self._added.get(fold(name, "en"), ""))
        )

    def _new(self, meaning: str, given: dict[Language, tuple[Name, ...]]) -> Concept:
        """Its id is the one that a key gives to a word outside the lexicon, so old keys gain its names."""
        meaning = " ".join(meaning.split())
        id_ = self._added[fold(meaning, "en")] = f"own:{meaning.casefold()}"
        english = () if given["en"] else parse_names(meaning, "en")
        return Concept(id_, "other", 3, "", {"en": english, "fr": (), "es": ()})

    def _listed(self, cell: str) -> list[Concept]:
        concepts = []
        for name in filter(None, map(str.strip, cell.split(","))):
            if not (concept := self._find(name)):
                raise UserWordsError(Message("lexicon.unlisted", name=name))
            concepts.append(concept)
        return concepts


def _merged(names: tuple[Name, ...], added: tuple[Name, ...]) -> tuple[Name, ...]:
    texts = {name.text for name in names}
    return (*names, *(name for name in added if name.text not in texts and words_of(name.text)))
