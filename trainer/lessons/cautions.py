"""What a teacher should look at before she teaches a word: a doubtful sense, a translation, an article."""

from collections.abc import Iterable

from trainer.i18n import Language, Message
from trainer.key.naming import listed_name
from trainer.lessons.listing import as_entries, listed_words
from trainer.lessons.vocabulary import LessonWord
from trainer.lessons.wording import Languages
from trainer.words import Entry, Name, load_lexicon, with_article
from trainer.words.grammar import article_fits
from trainer.words.spelling import fold
from trainer.words.word_classes import WordClass, class_word_of


def list_cautions(entries: Iterable[Entry | str], language: str = "en") -> list[Message]:
    """For the preview of a list, before any picture is known."""
    listed = as_entries(entries)
    languages = Languages.of(language, listed)
    return [each for word in listed_words(listed, languages) for each in cautions(word, languages)]


def cautions(word: LessonWord, languages: Languages) -> list[Message]:
    lexicon, found = load_lexicon(), []
    if word.rivals:
        taken, *others = (
            sense_name(concept, word.text, languages.language) for concept in (word.concept, *word.rivals)
        )
        if lexicon.get(word.concept) or class_word_of(word.concept):
            found.append(Message("cautions.doubt", word=word.text, taken=taken, others=others))
        else:
            found.append(Message("cautions.unproven", word=word.text, others=others))
    if languages.foreign or word.word_class is not WordClass.NOUN:
        return found
    language, concept = languages.language, lexicon.get(word.concept)
    if concept is None:
        if word.translation and lexicon.lookup(word.text, language):
            found.append(Message("cautions.no_sense", word=word.text, translation=word.translation))
        return found
    name = listed_name(concept, word.text, language)
    if word.article and name and not _fits(word.article, name, language):
        found.append(Message("cautions.article", label=word.label, usual=with_article(name, language)))
    return found


def sense_name(concept: str, word: str, language: Language) -> str:
    """A few words that tell one sense of a word from its others: its other name, or else its theme."""
    if other := class_word_of(concept):
        return Message(f"cautions.class_{other.word_class}")
    known = load_lexicon().get(concept)
    if known and fold(known.word(language), language) not in fold(word, language):
        return known.word(language)
    return Message(f"themes.{known.theme if known else 'other'}")


def _fits(article: str, name: Name, language: Language) -> bool:
    return any(article_fits(each, name, language) for each in article.split("/"))
