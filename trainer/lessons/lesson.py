"""A lesson: pictures, their keys, and the words to teach."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from pydantic import ValidationError

from trainer.files import StrPath, read_limited, write_atomically
from trainer.i18n import Message
from trainer.key import AnswerKey, Box, Source, Thing
from trainer.key.naming import alphabetical, listed_name
from trainer.lessons.errors import LessonError
from trainer.lessons.file import MAX_MEGABYTES, MAX_PICTURES, MAX_WORDS, packed, unpacked
from trainer.lessons.numbering import Place, numbered
from trainer.lessons.pictures import LessonPicture
from trainer.lessons.vocabulary import (
    MAX_TEXT_LENGTH,
    LessonWord,
    Meanings,
    new_word,
    one_line,
    suggested,
    word_of_entry,
)
from trainer.picture import A_FILE
from trainer.words import Entry, Language, initial, load_lexicon

_EDITABLE = ("text", "article", "translation", "definition", "note")


@dataclass(frozen=True)
class Lesson:
    """Immutable: each change returns a new lesson. `id` stays the same through them all."""

    title: str
    language: Language
    pictures: tuple[LessonPicture, ...]
    words: tuple[LessonWord, ...]
    translation_language: Language | None = None
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    def __post_init__(self) -> None:
        if not 1 <= len(self.pictures) <= MAX_PICTURES:
            raise LessonError(
                Message("lesson_errors.picture_count", most=MAX_PICTURES, count=len(self.pictures))
            )
        if len(self.words) > MAX_WORDS:
            raise LessonError(Message("lesson_errors.too_many_words", most=MAX_WORDS))

    @property
    def concepts(self) -> tuple[str, ...]:
        """The meanings of its words: the `word_list` of a game."""
        return tuple(dict.fromkeys(word.concept for word in self.words))

    @property
    def unpictured(self) -> tuple[LessonWord, ...]:
        return tuple(word for word in self.words if self.locate(word.concept) is None)

    def locate(self, concept: str) -> tuple[int, Box] | None:
        """The first picture that shows the word, and its best box there."""
        for index, picture in enumerate(self.pictures):
            if boxes := picture.boxes(concept):
                return index, boxes[0]
        return None

    def places(self, picture: int = 0) -> list[Place]:
        """The words that this picture shows, with the numbers they have on the printouts."""
        return [place for page in self.pages(picture) for place in page]

    def pages(self, picture: int = 0) -> list[list[Place]]:
        """The same places, in groups of neighbours that fit on one worksheet."""
        shown = self.pictures[picture]
        located = [(word, boxes) for word in self.words if (boxes := shown.boxes(word.concept))]
        # A general word points, if it can, to a thing that has no number of its own.
        named = {boxes[0] for word, boxes in located if shown.key.thing(word.concept)}
        located = [
            (word, boxes if shown.key.thing(word.concept) else tuple(sorted(boxes, key=named.__contains__)))
            for word, boxes in located
        ]
        size = shown.key.picture
        return numbered(located, size.width / size.height if size else 1.5)

    def playing_key(self, picture: int = 0) -> AnswerKey:
        """The picture's whole key, in which the referee also knows the lesson's own spellings."""
        key = self.pictures[picture].key.in_language(self.language)
        things = {thing.concept: thing for thing in key.things}
        for word in self.words:
            if (thing := things.get(word.concept)) and not self._goes_by(thing, word.text):
                names = (word.text, *thing.names.get(self.language, ()))
                things[word.concept] = thing.replace(names={**thing.names, self.language: names})
        return key.replace(things=list(things.values()))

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
        return replace(self, words=tuple(word for word in self.words if word.concept in wanted))

    def add_words(self, entries: Iterable[Entry | str]) -> Self:
        """Words of the teacher's list. A second word for one meaning goes into the first one's note."""
        words = {word.concept: word for word in self.words}
        meanings = Meanings(self.pictures, self.language)
        for entry in (Entry(given) if isinstance(given, str) else given for given in entries):
            try:
                word = word_of_entry(entry, meanings, self.language, self.translation_language)
                earlier = words.get(word.concept)
                if earlier and earlier.listed:
                    word = _merged(earlier, word)
            except ValidationError:
                raise _unfit(entry.word) from None
            words[word.concept] = word
        return replace(self, words=tuple(words.values()))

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
        """Change what is given. A new text brings its own article, if the lexicon knows it."""
        old = next((word for word in self.words if word.concept == concept), None)
        if old is None:
            raise LessonError(Message("lesson_errors.no_word", concept=concept))
        given = zip(_EDITABLE, (text, article, translation, definition, note), strict=True)
        try:
            new = old.replace(**{name: value for name, value in given if value is not None})
            if new.text != old.text and new.article == old.article:
                new = new.replace(article=self.new_word(concept, new.text).article or old.article)
        except ValidationError:
            raise _unfit(old.text) from None
        return replace(self, words=tuple(new if word is old else word for word in self.words))

    def with_key(self, picture: int, key: AnswerKey) -> Self:
        """After a picture's key was corrected: words follow their things' new names and meanings."""
        old = self.pictures[picture].key
        pictures = list(self.pictures)
        pictures[picture] = replace(pictures[picture], key=key.replace(picture=old.picture))
        before, after = ({thing.concept: thing for thing in k.sure_things} for k in (old, key))
        elsewhere = {thing.concept for shown in pictures for thing in shown.key.sure_things}
        words: dict[str, LessonWord] = {}
        for word in self.words:
            was, now = before.get(word.concept), after.get(word.concept)
            if was and now and was.name(self.language) != now.name(self.language):
                fresh = self.new_word(word.concept, now.name(self.language))
                word = word.replace(text=fresh.text, article=fresh.article or word.article)
            elif was and word.concept not in elsewhere:
                heir = next((t for t in after.values() if set(was.boxes) & set(t.boxes)), None)
                if heir and self._goes_by(heir, word.text):
                    word = self.rewritten(word, self.new_word(heir.concept, word.text))
                elif not word.listed:
                    continue
            words.setdefault(word.concept, word)
        for thing in after.values():
            if thing.source is Source.PERSON and thing.concept not in before:
                words.setdefault(thing.concept, self.new_word(thing.concept, thing.name(self.language)))
        return replace(self, pictures=tuple(pictures), words=tuple(words.values()))

    def in_language(self, language: Language) -> Self:
        """The same things under their names in another language."""
        translated_to = None if self.translation_language == language else self.translation_language
        return self._in_languages(language, translated_to)

    def translated(self, language: Language | None) -> Self:
        """With the lexicon's translations into this language, wherever the teacher wrote none."""
        return self._in_languages(self.language, None if language == self.language else language)

    def to_bytes(self) -> bytes:
        return packed(vars(self), self.pictures)

    @staticmethod
    def from_bytes(data: bytes, name: str = A_FILE) -> "Lesson":
        saved, pictures = unpacked(data, name)
        return Lesson(
            saved.title, saved.language, pictures, tuple(saved.words), saved.translation_language, saved.id
        )

    @staticmethod
    def load(path: StrPath) -> "Lesson":
        return Lesson.from_bytes(read_limited(path, MAX_MEGABYTES), str(path))

    def save(self, path: StrPath) -> None:
        write_atomically(path, self.to_bytes())

    def _in_languages(self, language: Language, translated_to: Language | None) -> Self:
        things = {thing.concept: thing for picture in self.pictures for thing in picture.key.things}
        words = []
        for word in self.words:
            text, concept = word.text, load_lexicon().get(word.concept)
            if language != self.language:
                if (thing := things.get(word.concept)) and (concept or language in thing.names):
                    text = thing.name(language)
                elif concept:
                    text = concept.word(language)
            fresh = self.rewritten(word, new_word(word.concept, text, language, translated_to))
            words.append(
                fresh.replace(text=word.text, article=word.article) if language == self.language else fresh
            )
        return replace(self, language=language, translation_language=translated_to, words=tuple(words))

    def rewritten(self, word: LessonWord, fresh: LessonWord) -> LessonWord:
        """`fresh`, with whatever the teacher wrote on `word`."""
        untouched = self.new_word(word.concept, word.text)
        written = {
            name: getattr(word, name)
            for name in ("translation", "definition", "note")
            if getattr(word, name) != getattr(untouched, name)
        }
        return fresh.replace(listed=word.listed, **written)

    def new_word(self, concept: str, text: str) -> LessonWord:
        """As the lexicon has it, in the lesson's languages."""
        return new_word(concept, text, self.language, self.translation_language)

    def _goes_by(self, thing: Thing, text: str) -> bool:
        concept = load_lexicon().get(thing.concept)
        return text in thing.names.get(self.language, ()) or bool(
            concept and listed_name(concept, text, self.language)
        )


def make_lesson(
    title: str,
    pictures: Sequence[LessonPicture],
    language: Language = "en",
    *,
    entries: Iterable[Entry | str] = (),
    translation_language: Language | None = None,
) -> Lesson:
    """A lesson on the teacher's list, in its order, or with no list on all that the pictures show."""
    translated_to = None if translation_language == language else translation_language
    lesson = Lesson(one_line(title), language, tuple(pictures), (), translated_to)
    if entries := list(entries):
        return lesson.add_words(entries)
    things = {
        thing.concept: thing for picture in reversed(pictures) for thing in suggested(picture.key, language)
    }
    words = (
        new_word(concept, thing.name(language), language, translated_to) for concept, thing in things.items()
    )
    return replace(lesson, words=tuple(sorted(words, key=lambda word: alphabetical(word.text))))


def _merged(first: LessonWord, second: LessonWord) -> LessonWord:
    other = "" if second.text == first.text else second.label
    notes = dict.fromkeys([*first.note.split("; "), other, second.note])
    translations = dict.fromkeys([*first.translation.split(", "), *second.translation.split(", ")])
    return first.replace(
        note="; ".join(filter(None, notes)), translation=", ".join(filter(None, translations))
    )


def _unfit(word: str) -> LessonError:
    return LessonError(Message("lesson_errors.unfit_word", word=word[:40], most=MAX_TEXT_LENGTH))
