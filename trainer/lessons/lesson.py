"""A lesson: pictures, their keys, and the words to teach."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from pydantic import ValidationError

from trainer.files import StrPath, read_limited, write_atomically
from trainer.i18n import LANGUAGES, Message
from trainer.key import AnswerKey, Box, Source, Thing
from trainer.key.naming import alphabetical, listed_name
from trainer.lessons.errors import LessonError
from trainer.lessons.file import MAX_MEGABYTES, MAX_PICTURES, MAX_WORDS, packed, unpacked
from trainer.lessons.listing import as_entries, edited_word, listed_words, unfit
from trainer.lessons.numbering import MOST_ON_A_PAGE, Place, by_place, numbered
from trainer.lessons.pictures import LessonPicture
from trainer.lessons.playing import in_lesson_words
from trainer.lessons.teachable import apart
from trainer.lessons.vocabulary import GLOSSES, LessonWord, one_line, suggested, with_ids
from trainer.lessons.wording import Languages, entry_of
from trainer.picture import A_FILE
from trainer.words import Entry, Language, initial, load_lexicon

_EDITABLE = ("text", "article", "translation", "definition", "note")


@dataclass(frozen=True)
class Lesson:
    """Immutable: each change returns a new lesson. `id` stays the same through them all.

    A word is named by its id, or by its concept, which names its synonyms too.
    """

    title: str
    language: Language
    pictures: tuple[LessonPicture, ...]
    words: tuple[LessonWord, ...]
    translation_language: Language | None = None
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    # The tag of the words' language, if the lexicon lacks it. `language` is then that of their translations.
    foreign: str = ""

    def __post_init__(self) -> None:
        if not 1 <= len(self.pictures) <= MAX_PICTURES:
            raise LessonError(
                Message("lesson_errors.picture_count", most=MAX_PICTURES, count=len(self.pictures))
            )
        if len(self.words) > MAX_WORDS:
            raise LessonError(Message("lesson_errors.too_many_words", most=MAX_WORDS))
        object.__setattr__(self, "words", with_ids(self.words))

    @property
    def languages(self) -> Languages:
        return Languages(self.language, self.translation_language, self.foreign)

    @property
    def taught_language(self) -> str:
        """The tag of the language that its words are spoken and typed in."""
        return self.languages.taught

    @property
    def concepts(self) -> tuple[str, ...]:
        """The meanings of its words: the `word_list` of a game."""
        return tuple(dict.fromkeys(word.concept for word in self.words))

    @property
    def unpictured(self) -> tuple[LessonWord, ...]:
        return tuple(word for word in self.words if self.locate(word.concept) is None)

    def word(self, name: str) -> LessonWord:
        if word := self._named.get(name):
            return word
        raise LessonError(Message("lesson_errors.no_word", concept=name))

    def locate(self, concept: str) -> tuple[int, Box] | None:
        """The first picture that shows the word plainly, and its best box there."""
        word = self._named.get(concept)
        for index, picture in enumerate(self.pictures):
            if boxes := self._placed[index].get(word.concept) if word else picture.boxes(concept):
                return index, boxes[0]
        return None

    def places(self, picture: int = 0) -> list[Place]:
        """The words that this picture shows, with the numbers they have on the printouts."""
        return [place for page in self.pages(picture) for place in page]

    def pages(self, picture: int = 0, most: int = MOST_ON_A_PAGE) -> list[list[Place]]:
        """The same places, in groups of neighbours that fit on one worksheet."""
        placed, size = self._placed[picture], self.pictures[picture].key.picture
        located = by_place([(word, placed[word.concept]) for word in self.words if word.concept in placed])
        return numbered(located, size.width / size.height if size else 1.5, most)

    def playing_key(self, picture: int = 0) -> AnswerKey:
        """The picture's whole key, in which things go by the lesson's words."""
        return in_lesson_words(self.pictures[picture], self.words, self.languages)

    def filtered(
        self, letters: Iterable[str] = (), themes: Iterable[str] = (), difficulties: Iterable[int] = ()
    ) -> Self:
        """The words that pass every filter given."""
        letters = {initial(letter, self.language) for letter in letters} - {""}
        themes, difficulties = set(themes), set(difficulties)
        words = tuple(
            word
            for word in self.words
            if (not letters or initial(word.text, self.language) in letters)
            and (not themes or word.theme in themes)
            and (not difficulties or word.difficulty in difficulties)
        )
        return replace(self, words=words)

    def only(self, concepts: Iterable[str]) -> Self:
        wanted = set(concepts)
        return replace(self, words=tuple(word for word in self.words if {word.id, word.concept} & wanted))

    def without(self, names: Iterable[str]) -> Self:
        out = set(names)
        return replace(self, words=tuple(word for word in self.words if not {word.id, word.concept} & out))

    def add_words(self, entries: Iterable[Entry | str]) -> Self:
        """Words of the teacher's list, each in a row of its own. Only an exact repeat is dropped."""
        words = list(self.words)
        unlisted = {word.concept: at for at, word in enumerate(words) if not word.listed}
        present = {_reading(word)[:size] for word in words if word.listed for size in (2, None)}
        for word in listed_words(as_entries(entries), self.languages, self.pictures, self.words):
            if (at := unlisted.pop(word.concept, None)) is not None:
                words[at] = word.replace(id=words[at].id)
            elif _reading(word) not in present:
                words.append(word)
            present |= {_reading(word), _reading(word)[:2]}
        return replace(self, words=tuple(words))

    def with_word(self, word: LessonWord) -> Self:
        """With this word in place of the one that has its id."""
        return replace(self, words=tuple(word if old.id == word.id else old for old in self.words))

    def edit_word(
        self,
        concept: str,
        *,
        text: str | None = None,
        article: str | None = None,
        translation: str | None = None,
        definition: str | None = None,
        note: str | None = None,
    ) -> Self:
        """Change what is given. A new text or translation brings its own meaning, article and definition."""
        old = self.word(concept)
        given = zip(_EDITABLE, (text, article, translation, definition, note), strict=True)
        changes = {name: value for name, value in given if value not in (None, getattr(old, name))}
        others = [word for word in self.words if word is not old]
        try:
            return self.with_word(edited_word(old, changes, self.languages, self.pictures, others))
        except ValidationError:
            raise unfit(old.text) from None

    def with_meaning(self, name: str, meaning: str) -> Self:
        """The word in another of its senses, with whatever the teacher wrote. No key changes."""
        word = self.word(name)
        return self.with_word(self.languages.reworded(word, meaning, word.text))

    def with_key(self, picture: int, key: AnswerKey) -> Self:
        """After a picture's key was corrected: words follow their things' new names and meanings."""
        old = self.pictures[picture].key
        pictures = list(self.pictures)
        pictures[picture] = replace(pictures[picture], key=key.replace(picture=old.picture))
        before, after = ({thing.concept: thing for thing in k.sure_things} for k in (old, key))
        elsewhere = {thing.concept for shown in pictures for thing in shown.key.sure_things}
        words: list[LessonWord] = []
        for word in self.words:
            was, now = before.get(word.concept), after.get(word.concept)
            if was and now and was.name(self.language) != now.name(self.language):
                if word is self.word(word.concept) and not self.foreign:
                    word = self.languages.reworded(word, word.concept, now.name(self.language))
            elif was and word.concept not in elsewhere:
                heirs = (t for t in after.values() if set(was.boxes) & set(t.boxes))
                if heir := next((t for t in heirs if t != before.get(t.concept)), None):
                    word = self._handed_to(heir, word)
                if not word.listed and (word.concept not in after or word.concept in self._others(word)):
                    continue
            words.append(word)
        taught = {word.concept for word in words}
        for thing in () if self.foreign else after.values():
            if thing.source is Source.PERSON and thing.concept not in before and thing.concept not in taught:
                words.append(self.languages.word(thing.concept, thing.name(self.language)))
        return replace(self, pictures=tuple(pictures), words=tuple(words))

    def in_language(self, language: str) -> Self:
        """The same things under their names in another language. Going back restores every word as it was.

        The lexicon has no names in a fourth language, so its tag says that the words are in it already.
        """
        if language == self.taught_language:
            return self
        if language in LANGUAGES:
            swapped = language == self.translation_language
            translated_to = self.language if swapped else self.translation_language
            return self._in_languages(Languages.of(language, (), translated_to))
        known = [word.earlier.get(language, word) for word in self.words]
        entries = [entry_of(word, self.languages._replace(foreign=language)) for word in known]
        to = Languages.of(language, entries, self.translation_language or self.language)
        if any(language in word.earlier for word in self.words):
            return self._in_languages(to)
        words = self.words
        if not self.foreign:
            read = zip(words, listed_words(entries, to, self.pictures), strict=True)
            words = tuple(
                new.replace(id=old.id, also=old.also) if old.listed and new.translation else old
                for old, new in read
            )
        return replace(self, language=to.language, translation_language=None, foreign=language, words=words)

    def translated(self, language: Language | None) -> Self:
        """With the lexicon's translations into this language, wherever the teacher wrote none."""
        if self.foreign:
            return self._in_languages(self.languages._replace(language=language or self.language))
        return self._in_languages(Languages.of(self.language, (), language))

    def to_bytes(self) -> bytes:
        return packed(vars(self), self.pictures)

    @staticmethod
    def from_bytes(data: bytes, name: str = A_FILE) -> "Lesson":
        saved, pictures = unpacked(data, name)
        words, translated_to = tuple(saved.words), saved.translation_language
        return Lesson(saved.title, saved.language, pictures, words, translated_to, saved.id, saved.foreign)

    @staticmethod
    def load(path: StrPath) -> "Lesson":
        return Lesson.from_bytes(read_limited(path, MAX_MEGABYTES), str(path))

    def save(self, path: StrPath) -> None:
        write_atomically(path, self.to_bytes())

    @cached_property
    def _named(self) -> dict[str, LessonWord]:
        return {name: word for word in reversed(self.words) for name in (word.concept, word.id)}

    @cached_property
    def _placed(self) -> list[dict[str, tuple[Box, ...]]]:
        concepts = self.concepts
        return [
            apart({concept: boxes for concept in concepts if (boxes := picture.boxes(concept))}, picture.key)
            for picture in self.pictures
        ]

    def _in_languages(self, to: Languages) -> Self:
        things = {thing.concept: thing for picture in self.pictures for thing in picture.key.things}
        words = tuple(self.languages.switched(word, to, things.get(word.concept)) for word in self.words)
        return replace(
            self, language=to.language, translation_language=to.translated_to, foreign=to.foreign, words=words
        )

    def _others(self, word: LessonWord) -> set[str]:
        return {other.concept for other in self.words if other.id != word.id}

    def _handed_to(self, heir: Thing, word: LessonWord) -> LessonWord:
        """The word follows its place to the thing that has it now, if that goes by the same word."""
        if not self._goes_by(heir, word.text):
            return word
        return self.languages.reworded(word, heir.concept, word.text)

    def _goes_by(self, thing: Thing, text: str) -> bool:
        concept = load_lexicon().get(thing.concept)
        return text in thing.names.get(self.language, ()) or bool(
            concept and listed_name(concept, text, self.language)
        )


def make_lesson(
    title: str,
    pictures: Sequence[LessonPicture],
    language: str = "en",
    *,
    entries: Iterable[Entry | str] = (),
    translation_language: Language | None = None,
) -> Lesson:
    """A lesson on the teacher's list, in its order, or with no list on all that the pictures show.

    A language other than English, French or Spanish needs a list with translations into one of them.
    """
    listed = as_entries(entries)
    languages = Languages.of(language, listed, translation_language)
    spoken, translated_to, foreign = languages
    lesson = Lesson(one_line(title), spoken, tuple(pictures), (), translated_to, foreign=foreign)
    if listed:
        return lesson.add_words(listed)
    if foreign:
        raise LessonError(Message("lesson_errors.needs_a_list", name=foreign))
    things = {
        thing.concept: thing for picture in reversed(pictures) for thing in suggested(picture.key, spoken)
    }
    words = (languages.word(concept, thing.name(spoken)) for concept, thing in things.items())
    return replace(lesson, words=tuple(sorted(words, key=lambda word: alphabetical(word.text))))


def _reading(word: LessonWord) -> tuple[str, ...]:
    """Equal for a row and its repeat."""
    glosses = (getattr(word, name).casefold() for name in GLOSSES if name in word.written)
    return word.concept, word.label.casefold(), *glosses
