"""A lesson's words, and what the lexicon can say about each."""

from collections.abc import Sequence
from itertools import count
from typing import Annotated

from pydantic import AfterValidator, Field

from trainer.key import AnswerKey, Source, Thing
from trainer.key.naming import listed_name
from trainer.key.things import Record
from trainer.lessons.teachable import prominence
from trainer.words import Concept, Language, Name, load_lexicon, with_article
from trainer.words.grammar import plural_of
from trainer.words.word_classes import WordClass, class_word_of

MAX_TEXT_LENGTH = 2000
# The texts beside a word, which are the lexicon's until the teacher writes her own.
GLOSSES = ("translation", "definition", "note")
_BASE64 = "([A-Za-z0-9+/]{4})+([A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?"
_ILLUSTRATIONS = f"none|close-up|swatch:#[0-9a-f]{{6}}|drawing:.+|own:{_BASE64}"
_GENDER_UNTOLD = ("l'", "l’", "de l'", "les", "des", "")


def one_line(text: str) -> str:
    return " ".join(text.split())


def labelled(article: str, text: str) -> str:
    """A word with its article: "la pomme", "l'œuf"."""
    gap = " " if article and not article.endswith(("'", "’")) else ""
    return f"{article}{gap}{text}"


_Line = Annotated[str, AfterValidator(one_line), Field(max_length=MAX_TEXT_LENGTH)]


class LessonWord(Record):
    """All its text is stored, so that the lesson reads the same whatever lexicon opens it."""

    # Its meaning, which a synonym on the same list shares.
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
    # The lesson gives it, and no edit changes it.
    id: str = ""
    word_class: WordClass = WordClass.NOUN
    swatch: str = Field(default="", pattern=r"^(#[0-9a-f]{6})?$")
    gender: _Line = ""
    # With its article.
    plural: _Line = ""
    # The other forms on her list: "la fermière".
    also: tuple[_Line, ...] = ()
    # The fields that the teacher filled in herself.
    written: tuple[str, ...] = ()
    # Concepts that the word might just as well mean, until she picks one.
    rivals: tuple[str, ...] = ()
    # What the teacher chose for its card. See `illustrations`.
    illustration: str = Field(default="", pattern=f"^({_ILLUSTRATIONS})?$")
    # How it read in each language that the lesson was taught in before.
    earlier: dict[str, "LessonWord"] = Field(default_factory=dict)

    @property
    def label(self) -> str:
        """With its article: "la pomme", "l'œuf"."""
        return labelled(self.article, self.text)

    @property
    def forms(self) -> str:
        """The small print: the gender where the article hides it, other forms, the plural."""
        hidden = self.article in _GENDER_UNTOLD or (self.gender == "f" and self.article in ("el", "un"))
        gender = "/".join(f"{letter}." for letter in self.gender) if hidden else ""
        others = (form for form in self.also if form != self.plural)
        return " · ".join(filter(None, (gender, *others, self.plural and f"pl. {self.plural}")))

    def __eq__(self, other: object) -> bool:
        """Who wrote a text does not make it another word."""
        return isinstance(other, LessonWord) and dict(self, written=()) == dict(other, written=())

    def __hash__(self) -> int:
        return hash((self.concept, self.text))

    def _unsaid(self) -> set[str]:
        optional = ("swatch", "gender", "plural", "also", "written", "rivals", "illustration", "earlier")
        return {name for name in optional if not getattr(self, name)}


def new_word(concept_id: str, text: str, language: Language, translated_to: Language | None) -> LessonWord:
    if other := class_word_of(concept_id):
        return LessonWord(
            concept=concept_id,
            text=text,
            translation=other.word(translated_to) if translated_to else "",
            word_class=other.word_class,
            swatch=other.swatch,
            difficulty=1 if other.forms else 3,
        )
    concept = load_lexicon().get(concept_id)
    if concept is None:
        return LessonWord(concept=concept_id, text=text)
    name = listed_name(concept, text, language)
    # "Apples" are "les pommes", but "trousers" are "le pantalon".
    garment = concept.theme == "clothes" and name in concept.names[language]
    plural = bool(name and name.plural_only and not garment)
    return LessonWord(
        concept=concept_id,
        text=name.text if name else text,
        article=with_article(name, language).removesuffix(name.text) if name else "",
        translation=_translation(concept, translated_to, plural=plural),
        # The lexicon's definitions are in English.
        definition=concept.definition if "en" in (language, translated_to) else "",
        theme=concept.theme,
        difficulty=name.difficulty if name else concept.difficulty,
        gender=(name and name.gender) or "",
        plural=_plural(name, language) if name else "",
    )


def with_ids(words: Sequence[LessonWord]) -> tuple[LessonWord, ...]:
    """A word that has no id, or another's, gets one made from its concept."""
    ids, taken = {word.id for word in words}, {""}
    if len(ids - taken) == len(words):
        return tuple(words)
    named = []
    for word in words:
        if word.id in taken:
            free = (f"{n}#{word.concept}" for n in count(1))
            word = word.replace(id=next(id_ for id_ in free if id_ not in ids and id_ not in taken))
        taken.add(word.id)
        named.append(word)
    return tuple(named)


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


def _plural(name: Name, language: Language) -> str:
    if name.plural_only or not name.plural:
        return ""
    plural = plural_of(name.text, language) if name.text in name.spellings else name.plural
    return with_article(name._replace(text=plural, plural_only=True), language)


def _translation(concept: Concept, language: Language | None, *, plural: bool) -> str:
    if language is None or not concept.names.get(language):
        return ""
    name = concept.name(language)
    if plural and name.plural:
        name = name._replace(text=name.plural, plural_only=True)
    return with_article(name, language)
