"""What one thing of a key stands for: itself, its kinds and its parts."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from trainer.game.ruling import Reason
from trainer.key import Source, Thing
from trainer.words import LANGUAGES, Concept, Language, Lexicon, Name
from trainer.words.grammar import plain_name, written_forms
from trainer.words.spelling import squeezed, words_of

ADULT = "adult.n.01"
MAN_AND_WOMAN = ("man.n.01", "woman.n.01")


class Link(NamedTuple):
    concept: Concept
    reason: Reason
    thing: Thing
    # The thing's own concept, under the names that the key gives it.
    whole: Concept
    # False for what is accepted when typed, but is no answer to suggest.
    offered: bool


class Linker:
    def __init__(self, lexicon: Lexicon, language: Language, key_language: Language) -> None:
        self._lexicon, self._language, self._key_language = lexicon, language, key_language

    def links(self, thing: Thing) -> Iterator[Link]:
        whole = self.concept_of(thing)
        # A donkey may pass for a mule, but nobody is told to write that, nor to look for a mule's parts.
        loose = thing.loose
        for concept, reason, plain in self._related(thing, whole):
            if loose and reason in (Reason.PART, Reason.MATERIAL):
                return
            yield Link(concept, reason, thing, whole, plain and not (loose or concept.adult or whole.adult))

    def _related(self, thing: Thing, whole: Concept) -> Iterator[tuple[Concept, Reason, bool]]:
        yield whole, Reason.PICTURED, True
        # A board's file only quotes the lexicon, which may have been corrected since.
        drawn = thing.source is Source.DRAWN and thing.concept in self._lexicon
        kinds = [self._lexicon[kind] for kind in whole.kinds]
        written = [] if drawn else self._further(thing.kinds, kinds)
        for kind in (*kinds, *written, *self._kinds_of(written)):
            yield kind, Reason.KIND, True
        # A key that says "doctor" does not say man or woman; the player can see which.
        if ADULT in whole.kinds and not {whole.id, *whole.kinds} & {*MAN_AND_WOMAN}:
            yield from ((self._lexicon[either], Reason.SYNONYM, False) for either in MAN_AND_WOMAN)
        parts = [self._lexicon[part] for part in whole.parts]
        parts += [part for kind in written for part in map(self._lexicon.__getitem__, kind.parts)]
        parts += [] if drawn else self._further(thing.parts, parts)
        parts = [part for part in parts if part.id not in thing.lacks]
        for part in parts:
            yield part, _reason_for(part), True
        for kind in self._kinds_of(parts):
            yield kind, _reason_for(kind), kind.material or not kind.general

    def _kinds_of(self, concepts: list[Concept]) -> list[Concept]:
        ids = dict.fromkeys(kind for concept in concepts for kind in concept.kinds)
        return [self._lexicon[id_] for id_ in ids]

    def _further(self, written: tuple[str, ...], known: list[Concept]) -> list[Concept]:
        """The concepts of words that someone added to a thing's kinds or parts in the key file."""
        spelt_out = {concept.word(language) for concept in known for language in {"en", self._key_language}}
        concepts = []
        for text in written:
            if text not in spelt_out:
                found = self._lexicon.lookup(text, self._key_language) or self._lexicon.lookup(text)
                names = {self._key_language: (plain_name(text, self._key_language),)}
                concepts.append(
                    found[0] if found else Concept(f"own:{text.casefold()}", "other", 3, "", names)
                )
        return concepts

    def concept_of(self, thing: Thing) -> Concept:
        """The thing's concept, with what a person calls it first and the key file's own words last."""
        known = self._lexicon.get(thing.concept)
        concept = known or Concept(thing.concept, "other", 3, "", dict.fromkeys(LANGUAGES, ()))
        names = list(concept.names[self._language])
        given = [self._name(text, names) for text in thing.names.get(self._language, ())]
        if self._language == self._key_language:
            # A word that the file quotes from another language is not one of this language.
            quoted = {name.text for spoken in concept.names.values() for name in spoken}
            quoted |= {text for texts in thing.names.values() for text in texts}
            names += [self._name(text, names) for text in (thing.word, *thing.synonyms) if text not in quoted]
        names = list({name.text: name for name in given + names}.values())
        names = names or [self._name(thing.name(self._language), [])]
        return replace(concept, names={**concept.names, self._language: tuple(names)})

    def _name(self, text: str, known: list[Name]) -> Name:
        """A person's word, with the grammar of the lexicon's name that it is a form of, if any."""
        words = self._lexicon.bare(words_of(text), self._language)
        for name in (*known, *(name for _, name in self._lexicon.named(words, self._language))):
            if "".join(words) in map(squeezed, written_forms(name, self._language)):
                return name
        return plain_name(text if words == words_of(text) else " ".join(words), self._language)


def _reason_for(part: Concept) -> Reason:
    return Reason.MATERIAL if part.material else Reason.PART
