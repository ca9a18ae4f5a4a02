"""A lesson's words, and how an entry of the teacher's list becomes one."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field

from trainer.key import AnswerKey, Source, Thing, edits
from trainer.key.naming import listed_name
from trainer.key.things import Record
from trainer.lessons.pictures import LessonPicture, prominence
from trainer.words import LANGUAGES, Concept, Entry, Language, load_lexicon, with_article

MAX_TEXT_LENGTH = 2000


def one_line(text: str) -> str:
    return " ".join(text.split())


_Line = Annotated[str, AfterValidator(one_line), Field(max_length=MAX_TEXT_LENGTH)]


class LessonWord(Record):
    """All its text is stored, so that the lesson reads the same whatever lexicon opens it."""

    concept: str = Field(min_length=1)
    text: Annotated[_Line, Field(min_length=1)]
    article: _Line = ""
    translation: _Line = ""
    definition: _Line = ""
    note: _Line = ""
    theme: str = "other"
    difficulty: int = Field(default=3, ge=1, le=5)
    # On the teacher's own list, so it stays even when no picture shows it.
    listed: bool = False

    @property
    def label(self) -> str:
        """With its article: "la pomme", "l'œuf"."""
        gap = " " if self.article and not self.article.endswith(("'", "’")) else ""
        return f"{self.article}{gap}{self.text}"


def new_word(concept_id: str, text: str, language: Language, translated_to: Language | None) -> LessonWord:
    concept = load_lexicon().get(concept_id)
    if concept is None:
        return LessonWord(concept=concept_id, text=text)
    name = listed_name(concept, text, language)
    return LessonWord(
        concept=concept_id,
        text=name.text if name else text,
        article=with_article(name, language).removesuffix(name.text) if name else "",
        translation=_translation(concept, translated_to, plural=bool(name and name.plural_only)),
        # The lexicon's definitions are in English.
        definition=concept.definition if "en" in (language, translated_to) else "",
        theme=concept.theme,
        difficulty=name.difficulty if name else concept.difficulty,
    )


def word_of_entry(
    entry: Entry, meanings: "Meanings", language: Language, translated_to: Language | None
) -> LessonWord:
    word = new_word(meanings.of(entry.word, entry.translation), entry.word, language, translated_to)
    return word.replace(
        article=(language != "en" and entry.article.lower()) or word.article,
        translation=entry.translation or word.translation,
        definition=entry.definition or word.definition,
        note=entry.note,
        listed=True,
    )


def suggested(key: AnswerKey, language: Language) -> list[Thing]:
    """The things that a lesson takes when there is no list: one for each place and for each word.

    A board's key also names scenery and details, whose boxes make poor flashcards.
    """
    lexicon = load_lexicon()
    things: list[Thing] = []
    taken: set[object] = set()
    for thing in sorted(key.sure_things, key=lambda thing: thing.source is not Source.PERSON):
        concept = lexicon.get(thing.concept)
        claims = {thing.name(language), *thing.boxes[:1]}
        unfit = prominence(thing) > 0 or (concept and concept.adult) or claims & taken
        if thing.source is Source.PERSON or not unfit:
            things.append(thing)
            taken |= claims
    return things


class Meanings:
    """Works out what the words of a list mean, given what the pictures show."""

    def __init__(self, pictures: Sequence[LessonPicture], language: Language) -> None:
        self._pictures, self._language = pictures, language
        self._prominence: dict[str, int] = {}
        # Words that the keys have their own meaning for: asked of the model, or given by a person.
        self._given: dict[str, list[str]] = {}
        lexicon = load_lexicon()
        for key in (picture.key for picture in pictures):
            for request in key.requests:
                self._given.setdefault(request.word.casefold(), []).append(request.concept)
            for thing in key.things:
                self._prominence.setdefault(thing.concept, prominence(thing))
                for name in thing.names.get(language) or (
                    () if lexicon.get(thing.concept) else (thing.word,)
                ):
                    self._given.setdefault(name.casefold(), []).append(thing.concept)

    def of(self, text: str, translation: str = "") -> str:
        """The sense that a picture shows best; else the one the model looked for; else the everyday one.

        A translation rules out the senses that are far from it: "avocat, lawyer" is never the fruit.
        """
        senses = edits.meanings(text, self._language)
        others = (language for language in LANGUAGES if language != self._language)
        translated = {concept for language in others for concept in edits.meanings(translation, language)}
        agreed = [sense for sense in senses if sense in translated]
        themes = {sense.theme for sense in agreed}
        far = {sense.id for sense in senses if agreed and sense.theme not in themes}
        given = self._given.get(text.casefold(), ())
        ids = [*given, *(sense.id for sense in (*agreed, *senses)), Thing.own(text).concept]
        candidates = [concept for concept in ids if concept not in far]
        shown = [
            concept for concept in candidates if any(picture.boxes(concept) for picture in self._pictures)
        ]
        return min(shown, key=lambda concept: self._prominence.get(concept, 1), default=candidates[0])


def _translation(concept: Concept, language: Language | None, *, plural: bool) -> str:
    if language is None or not concept.names.get(language):
        return ""
    name = concept.name(language)
    if plural and name.plural:
        name = name._replace(text=name.plural, plural_only=True)
    return with_article(name, language)
