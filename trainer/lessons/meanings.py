"""The meanings that a teacher can pick among for a word, each with a line that describes it."""

from functools import lru_cache

from trainer.i18n import Language, text
from trainer.key import Thing
from trainer.lessons.vocabulary import LessonWord
from trainer.lessons.wording import Languages
from trainer.words import load_lexicon, theme_name
from trainer.words.word_classes import class_word_of, class_words

Choice = tuple[str, str]


def meanings_of(word: LessonWord, languages: Languages, interface: Language) -> list[Choice]:
    """Its present meaning first. The last is none at all: the word as she wrote it."""
    spelt = word.translation if languages.foreign else word.text
    others = (other.concept(spelt) for other in class_words(spelt, languages.language))
    nouns = (concept.id for concept in load_lexicon().lookup(spelt, languages.language))
    concepts = dict.fromkeys([word.concept, *word.rivals, *nouns, *others])
    if load_lexicon().get(word.concept) or class_word_of(word.concept):
        concepts[Thing.own(word.text).concept] = None
    return [(concept, _described(concept, interface)) for concept in concepts]


@lru_cache(maxsize=8192)
def meanings(word: str, concept: str, language: Language, interface: Language) -> list[Choice]:
    """For a thing of a key, which is always a noun. Its present meaning first."""
    senses = filter(None, (load_lexicon().get(concept), *load_lexicon().lookup(word, language)))
    return [(id_, _described(id_, interface)) for id_ in dict.fromkeys(sense.id for sense in senses)]


def _described(concept: str, interface: Language) -> str:
    if other := class_word_of(concept):
        parts = (text(f"cautions.class_{other.word_class}", interface), other.word(interface))
    elif known := load_lexicon().get(concept):
        parts = (theme_name(known.theme, interface), known.definition or known.word(interface))
    else:
        return text("cautions.as_written", interface)
    return " · ".join(filter(None, parts))
