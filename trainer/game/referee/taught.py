"""A lesson's own words, laid over the lexicon so that the referee speaks as the teacher does."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from trainer.game.options import TaughtWord
from trainer.words import LANGUAGES, Concept, Language, Lexicon, Name
from trainer.words.grammar import plain_name, written_forms
from trainer.words.other_languages import articles_of
from trainer.words.spelling import squeezed, words_of


class TaughtLexicon(Lexicon):
    """Her words are the first names of their concepts, and her articles are articles."""

    def __init__(
        self, lexicon: Lexicon, taught: tuple[TaughtWord, ...], language: Language, foreign: str
    ) -> None:
        texts: dict[str, list[str]] = defaultdict(list)
        for word in taught:
            texts[word.concept].append(word.text)
        renamed = [_renamed(lexicon.get(id_) or _unknown(id_), texts[id_], language) for id_ in texts]
        super().__init__([*lexicon, *renamed])
        articles = [*(word.article for word in taught), *articles_of(foreign)]
        self._articles = set(words_of(" ".join(articles)))
        self._phrases = {squeezed(word.text) for word in taught}

    def bare(self, words: list[str], language: Language) -> list[str]:
        if "".join(words) in self._phrases:
            return words
        return words[1:] if words[1:] and words[0] in self._articles else super().bare(words, language)


@lru_cache(maxsize=4)
def as_taught(lexicon: Lexicon, taught: tuple[TaughtWord, ...], language: Language, foreign: str) -> Lexicon:
    return TaughtLexicon(lexicon, taught, language, foreign) if taught else lexicon


def _unknown(id_: str) -> Concept:
    return Concept(id_, "other", 3, "", dict.fromkeys(LANGUAGES, ()))


def _renamed(concept: Concept, texts: list[str], language: Language) -> Concept:
    usual = concept.names.get(language, ())

    def name_for(text: str) -> Name:
        """The lexicon's entry, with its gender and plural, if her word is a form of one."""
        known = (name for name in usual if squeezed(text) in map(squeezed, written_forms(name, language)))
        return next(known, plain_name(text, language))._replace(narrow=False)

    names = {name.text: name for name in map(name_for, texts)}
    others = (name for name in usual if name.text not in names)
    return replace(concept, names={**concept.names, language: (*names.values(), *others)})
