"""How the entries of a teacher's list become a lesson's words: one each, never merged."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pydantic import ValidationError

from trainer.i18n import LANGUAGES, Language, Message
from trainer.key import Source, Thing
from trainer.lessons.answers import parted as parted_label
from trainer.lessons.errors import LessonError
from trainer.lessons.pictures import LessonPicture
from trainer.lessons.vocabulary import MAX_TEXT_LENGTH, LessonWord, labelled
from trainer.lessons.wording import Languages, entry_of
from trainer.words import Concept, Entry, load_lexicon
from trainer.words.other_languages import is_written_in, parted
from trainer.words.senses import Meaning, Sense, choose_senses, translates
from trainer.words.word_classes import WordClass


def words_of_list(
    entries: Iterable[Entry | str], language: str = "en", translated_to: Language | None = None
) -> list[LessonWord]:
    """The words of a list that has no picture yet."""
    listed = as_entries(entries)
    return listed_words(listed, Languages.of(language, listed, translated_to))


def as_entries(entries: Iterable[Entry | str]) -> list[Entry]:
    return [Entry(given) if isinstance(given, str) else given for given in entries]


def listed_words(
    entries: Sequence[Entry],
    languages: Languages,
    pictures: Sequence[LessonPicture] = (),
    beside: Sequence[LessonWord] = (),
) -> list[LessonWord]:
    """One word for each entry. `beside` are the words that the lesson has already."""
    if languages.foreign:
        entries = [_with_its_article(entry, languages.foreign) for entry in entries]
    senses = choose_senses(
        entries,
        languages.language,
        languages.translated_to,
        foreign=bool(languages.foreign),
        beside=[_topic(word) for word in beside if word.listed],
        shown=lambda concept: any(picture.boxes(concept) for picture in pictures),
    )
    named = _named_by_hand(pictures, languages.language)
    meant = {word.concept: (word.translation, word.note) for word in beside}
    words = []
    for entry, sense in zip(entries, senses, strict=True):
        concept = _hand_named(entry, sense, named) or _concept(sense.meaning, entry.word)
        # Two words that are spelt alike and glossed apart are two things, though the lexicon has neither.
        gloss = entry.translation, entry.note
        while sense.meaning is None and meant.setdefault(concept, gloss) != gloss and any(gloss):
            concept += "+"
        try:
            word = _word(entry, concept, languages)
        except ValidationError:
            raise unfit(entry.word) from None
        words.append(word.replace(rivals=[_concept(rival, entry.word) for rival in sense.rivals]))
    return words


def edited_word(
    old: LessonWord,
    changes: dict[str, str],
    languages: Languages,
    pictures: Sequence[LessonPicture],
    beside: Sequence[LessonWord],
) -> LessonWord:
    """Its text and its translation say what it means, so a change of either may change that."""
    changes = dict(changes)
    text = changes.pop("text", None)
    word = old.replace(written=tuple(dict.fromkeys([*old.written, *changes])), **changes)
    if text is None and "translation" not in changes:
        return word
    article, text = parted_label(word.replace(text=text).text, languages.taught) if text else ("", text)
    entry = entry_of(word, languages)
    if text is not None:
        # An article that she has not retyped was the old word's, and says nothing of the new one.
        entry = replace(entry, word=text, article=article or changes.get("article") or "")
    meant = listed_words([entry], languages, pictures, beside)[0]
    concept = old.concept if _still_means(old, entry, meant, languages, pictures) else meant.concept
    new = languages.reworded(word, concept, entry.word)
    if entry.article and text is not None and languages.taught != "en":
        new = new.replace(article=entry.article, written=tuple(dict.fromkeys([*new.written, "article"])))
    return new.replace(rivals=meant.rivals if concept == meant.concept and (old.rivals or text) else ())


def _still_means(
    old: LessonWord, entry: Entry, meant: LessonWord, languages: Languages, pictures: Sequence[LessonPicture]
) -> bool:
    """A synonym, a pet name or a better gloss leaves the word its picture."""
    lexicon = load_lexicon()
    known = lexicon.get(old.concept)
    if known is None:
        things = (picture.key.thing(old.concept) for picture in pictures)
        placed = any(thing and thing.source is Source.PERSON and thing.boxes for thing in things)
        return placed and (entry.word == old.text or lexicon.get(meant.concept) is None)
    senses = () if languages.foreign else lexicon.lookup(entry.word, languages.language)
    if (senses and known not in senses) or meant.word_class is not WordClass.NOUN:
        return False
    checked = any(is_written_in(entry.translation, language) for language in LANGUAGES)
    return not checked or translates(entry.translation, known)


def words_to_find(words: Iterable[LessonWord], languages: Languages) -> list[str]:
    """What a model is asked to look for: the listed nouns, under names that it can read."""
    lexicon, asked = load_lexicon(), []
    for word in words:
        concept = lexicon.get(word.concept)
        if not word.listed or word.word_class is not WordClass.NOUN:
            continue
        if languages.foreign:
            asked += [concept.word(languages.language)] if concept else []
        elif concept or not lexicon.lookup(word.text, languages.language):
            asked.append(word.text)
    return list(dict.fromkeys(asked))


def unfit(word: str) -> LessonError:
    return LessonError(Message("lesson_errors.unfit_word", word=word[:40], most=MAX_TEXT_LENGTH))


def _word(entry: Entry, concept: str, languages: Languages) -> LessonWord:
    word = languages.word(concept, entry.word)
    article = "" if languages.taught == "en" else entry.article.lower()
    hers = {
        "article": article,
        "translation": entry.translation,
        "definition": entry.definition,
        "note": entry.note,
    }
    hers = {name: text for name, text in hers.items() if text}
    return word.replace(
        listed=True,
        written=tuple(hers),
        gender=entry.gender or word.gender,
        also=[labelled(form.article, form.word) for form in entry.alternatives],
        **hers,
    )


def _with_its_article(entry: Entry, tag: str) -> Entry:
    article, word = parted(entry.word, tag)
    return entry if entry.article else replace(entry, word=word, article=article)


def _topic(word: LessonWord) -> str:
    return word.theme if word.word_class is WordClass.NOUN else word.word_class


def _concept(meaning: Meaning | None, text: str) -> str:
    if meaning is None:
        return Thing.own(text).concept if text.strip() else text
    return meaning.id if isinstance(meaning, Concept) else meaning.concept(text)


def _named_by_hand(pictures: Sequence[LessonPicture], language: Language) -> dict[str, str]:
    """The words that a person has given to things in the keys."""
    lexicon, named = load_lexicon(), {}
    for thing in (thing for picture in reversed(pictures) for thing in picture.key.sure_things):
        for name in thing.names.get(language) or (() if lexicon.get(thing.concept) else (thing.word,)):
            named[name.casefold()] = thing.concept
    return named


def _hand_named(entry: Entry, sense: Sense, named: dict[str, str]) -> str | None:
    concept = named.get(entry.word.casefold())
    if concept is None or not entry.translation:
        return concept
    known = load_lexicon().get(concept)
    return concept if (translates(entry.translation, known) if known else sense.meaning is None) else None
