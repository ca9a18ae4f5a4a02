"""A lesson's languages, and how a word is reworded without losing what the teacher wrote."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from trainer.i18n import LANGUAGES, Language, Message
from trainer.key import Thing
from trainer.key.naming import listed_name
from trainer.lessons.errors import LessonError
from trainer.lessons.vocabulary import GLOSSES, LessonWord, new_word
from trainer.words import Entry, load_lexicon
from trainer.words.other_languages import TAG, is_written_in, language_of, other_language_of, parted
from trainer.words.word_classes import WordClass, class_word_of


class Languages(NamedTuple):
    # Of the lexicon and of the sheets' instructions.
    language: Language
    translated_to: Language | None = None
    # The tag of the words' own language, if the lexicon lacks it. Their translations are then in `language`.
    foreign: str = ""

    @classmethod
    def of(cls, taught: str, entries: Sequence[Entry], translated_to: Language | None = None) -> "Languages":
        """For a new lesson. A list that is plainly in another language is taken for what it is."""
        if not re.fullmatch(TAG, taught):
            raise LessonError(Message("lesson_errors.not_a_language", name=taught[:40]))
        translations = [entry.translation for entry in entries if entry.translation]
        usual = taught if taught in LANGUAGES else None
        first = translated_to or usual or "en"
        glossed_in = language_of(translations, [first, *LANGUAGES])
        if usual is None:
            return cls(glossed_in or first, None, taught)
        if glossed_in and 2 * len(translations) > len(entries):
            labels = [f"{entry.article} {entry.word}".strip() for entry in entries]
            if foreign := other_language_of(labels):
                return cls(glossed_in, None, foreign)
        return cls(usual, None if translated_to == usual else translated_to)

    @property
    def taught(self) -> str:
        return self.foreign or self.language

    def word(self, concept: str, text: str) -> LessonWord:
        """As the lexicon has it."""
        if not self.foreign:
            return new_word(concept, text, self.language, self.translated_to)
        usual = new_word(concept, _name(concept, self.language) or text, self.language, None)
        translation = usual.label if _name(concept, self.language) else ""
        return usual.replace(text=text, article="", gender="", plural="", translation=translation)

    def hers(self, word: LessonWord) -> dict[str, str]:
        """What the teacher wrote beside the word. Format 1 does not record it, so it is told by differing."""
        usual = self.word(word.concept, word.text)
        return {
            name: getattr(word, name)
            for name in ("article", *GLOSSES)
            if name in word.written or getattr(word, name) not in (getattr(usual, name), "")
        }

    def reworded(self, word: LessonWord, concept: str, text: str) -> LessonWord:
        """The same row with another meaning or another text."""
        fresh, hers = self.word(concept, text), self.hers(word)
        if fresh.text != word.text:
            # Her article was the old word's. It stays only on a word that the lexicon lacks.
            hers.pop("article", None)
            known = not self.foreign and load_lexicon().lookup(text, self.language)
            if not known and fresh.word_class is WordClass.NOUN:
                fresh = fresh.replace(article=word.article)
        else:
            fresh = fresh.replace(also=word.also, gender=fresh.gender or word.gender)
        if concept == word.concept:
            fresh = fresh.replace(earlier=word.earlier, illustration=word.illustration)
        elif word.illustration.startswith("own:"):
            fresh = fresh.replace(illustration=word.illustration)
        return fresh.replace(id=word.id, listed=word.listed, written=tuple(hers), **hers)

    def switched(self, word: LessonWord, to: "Languages", thing: Thing | None) -> LessonWord:
        """The word in a lesson that changes its languages. `thing` is what a picture shows of it."""
        hers = self.hers(word)
        now = word.replace(earlier={}, illustration="", written=tuple(hers))
        earlier = {**word.earlier, self.taught: now}
        kept = {"id": word.id, "listed": word.listed, "illustration": word.illustration}
        if back := earlier.pop(to.taught, None):
            usual = to.word(word.concept, back.text)
            glosses = {name: getattr(usual, name) for name in GLOSSES if name not in back.written}
            return back.replace(earlier=earlier, **kept, **glosses)
        hers.pop("article", None)
        given = thing.names.get(to.language) if thing else None
        text = given[0] if given else _name(word.concept, to.language)
        if not to.foreign and _is_its_name(word, hers.get("translation", ""), to.language):
            # Her translation is the word now, and her word its translation.
            text, hers["translation"] = hers["translation"], word.label
        elif to.foreign or not text:
            return word.replace(earlier=earlier)
        return to.word(word.concept, text).replace(earlier=earlier, written=tuple(hers), **kept, **hers)


def entry_of(word: LessonWord, languages: Languages) -> Entry:
    """The word as she would have listed it."""
    hers = languages.hers(word)
    article, text = hers.pop("article", ""), word.text
    if languages.foreign and not article:
        article, text = parted(text, languages.foreign)
    return Entry(
        text,
        hers.get("translation", ""),
        hers.get("note", ""),
        article,
        definition=hers.get("definition", ""),
    )


def _name(concept: str, language: Language) -> str:
    if other := class_word_of(concept):
        return other.word(language)
    known = load_lexicon().get(concept)
    return known.word(language) if known else ""


def _is_its_name(word: LessonWord, translation: str, language: Language) -> bool:
    if concept := load_lexicon().get(word.concept):
        return listed_name(concept, translation, language) is not None
    return is_written_in(translation, language)
