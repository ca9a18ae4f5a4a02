"""The concepts, and the way from a typed word to them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from threading import Lock
from typing import NamedTuple

from trainer.errors import WordspotError
from trainer.i18n import LANGUAGES, Language, Message
from trainer.words import wordnet
from trainer.words.concepts import Concept, Name
from trainer.words.grammar import folded_forms, loose_forms, plural_of, singulars_of, written_forms
from trainer.words.spelling import fold, squeezed, unaccented, without_article, words_of

LONGEST_NAME = 100


class UnknownWordError(WordspotError):
    """A name or id is not in the lexicon."""


class Named(NamedTuple):
    concept: Concept
    name: Name


class Lexicon:
    """Iteration and `lookup` cover the curated concepts and the user's; ids reach all of WordNet's nouns.

    It never changes once made, so threads may share it.
    """

    def __init__(self, concepts: Iterable[Concept]) -> None:
        self._concepts = {concept.id: concept for concept in concepts}
        self._indexes: dict[Language, dict[str, list[Named]]] = {}
        self._indexing = Lock()

    def __getitem__(self, id_: str) -> Concept:
        if concept := self.get(id_):
            return concept
        raise KeyError(id_)

    def __contains__(self, id_: object) -> bool:
        return id_ in self._concepts

    def __iter__(self) -> Iterator[Concept]:
        return iter(self._concepts.values())

    def __len__(self) -> int:
        return len(self._concepts)

    def get(self, id_: str) -> Concept | None:
        return self._concepts.get(id_) or self._from_wordnet(id_)

    def lookup(self, text: str, language: Language = "en") -> tuple[Concept, ...]:
        """What a word can mean, everyday sense first. Case, accents, plural and article do not matter."""
        words = self.bare(words_of(text), language)
        return tuple(dict.fromkeys(named.concept for named in self._loosely_named(words, language)))

    def resolve(self, name: str) -> Concept:
        """The concept of a WordNet 3.0 id, or of an English name in its everyday, picturable sense."""
        name = name.strip()
        if concept := self.get(name) or self.get(wordnet.usual_id(name) or ""):
            return concept
        if ".n." in name:
            raise UnknownWordError(Message("lexicon.not_an_id", name=name[:LONGEST_NAME]))
        words = self.bare(words_of(name[:LONGEST_NAME]), "en")
        for start in range(len(words)):  # a "wooden table" is a table
            if concept := self._everyday(words[start:]):
                return concept
        close = get_close_matches(name[:LONGEST_NAME].lower(), [concept.word() for concept in self], 1, 0.8)
        cure = Message("lexicon.did_you_mean", word=close[0]) if close else Message("lexicon.check_spelling")
        raise UnknownWordError(Message("lexicon.unknown", name=name[:LONGEST_NAME], cure=cure))

    def bare(self, words: list[str], language: Language) -> list[str]:
        """The words less their article, unless it belongs to a name: "A-frame", "des a coudre"."""
        rest = without_article(words, language)
        if len(rest) < len(words):
            for _, name in self.named(words, language):
                for form in written_forms(name, language):
                    if unaccented(words_of(form)[0], language) == words[0]:
                        return words
        return rest

    def named(self, words: list[str], language: Language) -> list[Named]:
        """The names that these very words are a form of, likeliest first."""
        typed = "".join(words)
        found = self._index(language).get(unaccented(typed, language), [])
        return sorted(found, key=lambda named: self._rank(named, typed, language)) if found[1:] else found[:]

    def _loosely_named(self, words: list[str], language: Language) -> list[Named]:
        """As `named`, but "cactuses" finds the cactus too, whose listed plural is "cacti"."""
        folded = unaccented("".join(words), language)
        return self.named(words, language) or [
            named
            for singular in singulars_of(folded, language)
            for named in self.named([singular], language)
            if folded in loose_forms(named.name, language)
        ]

    def _rank(self, named: Named, typed: str, language: Language) -> tuple[int, ...]:
        concept, name = named
        first = concept.names[language][0] == name
        return (
            typed not in map(squeezed, written_forms(name, language)),
            typed not in map(squeezed, (name.text, *name.spellings)),
            not name.main,
            not first,
            concept.adult,
            concept.part_only,
            not concept.name().main,
            len(words_of(concept.word())) if language != "en" else 0,
            concept.difficulty,
            len(concept.kinds),
        )

    def _index(self, language: Language) -> dict[str, list[Named]]:
        if language not in LANGUAGES:
            raise UnknownWordError(Message("lexicon.not_a_language", name=language))
        with self._indexing:
            if language not in self._indexes:
                index: dict[str, list[Named]] = {}
                for concept in self:
                    for name in concept.names[language]:
                        named = Named(concept, name)
                        for form in folded_forms(name, language):
                            index.setdefault(form, []).append(named)
                self._indexes[language] = index
            return self._indexes[language]

    def _everyday(self, words: list[str]) -> Concept | None:
        if named := self._loosely_named(words, "en"):
            return named[0].concept
        noun = "_".join(words)
        for spelling in (noun, "-".join(words), "".join(words), *singulars_of(noun, "en")):
            if synsets := list(filter(None, map(wordnet.synset, wordnet.senses(spelling)))):
                return self.get(min(synsets, key=self._unlikelihood).id)
        return None

    def _unlikelihood(self, synset: wordnet.Synset) -> tuple[bool, ...]:
        """WordNet's own order puts people first: its first "tiger" is one."""
        return synset.field not in wordnet.VISIBLE_FIELDS, synset.id not in self, synset.field == "person"

    def _from_wordnet(self, id_: str) -> Concept | None:
        """A concept outside the curated layer. It takes its theme and parts from its nearest kinds."""
        synset = wordnet.synset(id_)
        if synset is None:
            return None
        if twin := self._twin(synset):
            own = tuple(self._name(text, "en") for text in synset.english)
            kinds = tuple(kind for kind in twin.kinds if kind != id_)
            return replace(twin, id=id_, kinds=kinds, rare_names={**twin.rare_names, "en": own})
        parents = [self._concepts[parent] for parent in wordnet.nearest_known(id_, self)]
        parents.sort(key=lambda parent: -len(parent.kinds))
        written = zip(LANGUAGES, (synset.english, synset.french, synset.spanish), strict=True)
        names = {language: tuple(self._name(text, language) for text in texts) for language, texts in written}
        # These are unreviewed, and the translation of a word with several senses may be of a rude one.
        safe = synset.field != "person" and all(len(wordnet.senses(text)) == 1 for text in synset.english)
        shown = {language: int(language == "en" or safe) for language in LANGUAGES}
        return Concept(
            id_,
            parents[0].theme if parents else wordnet.VISIBLE_FIELDS.get(synset.field, "other"),
            difficulty=5,
            definition="",
            names={language: names[language][: shown[language]] for language in LANGUAGES},
            rare_names={language: names[language][shown[language] :] for language in LANGUAGES},
            kinds=tuple(dict.fromkeys(kind for parent in parents for kind in (parent.id, *parent.kinds))),
            parts=parents[0].parts if parents else (),
            adult=any(parent.adult for parent in parents),
        )

    def _twin(self, synset: wordnet.Synset) -> Concept | None:
        """A curated concept that is the same thing under another id: WordNet often has two or more."""
        for lemma in synset.english:
            visible = [
                sense
                for sense in map(wordnet.synset, wordnet.senses(lemma))
                if sense and sense.field in wordnet.VISIBLE_FIELDS
            ]
            for concept, name in self.named(words_of(lemma), "en"):
                if fold(lemma, "en") not in (fold(text, "en") for text in (name.text, *name.spellings)):
                    continue
                other = wordnet.synset(concept.id)
                close = other and (other.id in synset.hypernyms or synset.id in other.hypernyms)
                if (visible == [synset] and lemma == synset.english[0]) or (close and concept.name() == name):
                    return concept
        return None

    def _name(self, text: str, language: Language) -> Name:
        """WordNet gives no gender or plural, so they come from a curated name that is spelt the same."""
        alike = (name for _, name in self._index(language).get(fold(text, language), ()) if name.text == text)
        return next(alike, Name(text, plural=plural_of(text, language), difficulty=5))
