"""The lexicon, spelling and plurals, and word-list files."""

from trainer.words.concepts import LANGUAGES, THEMES, Concept, Language, Name
from trainer.words.grammar import with_article
from trainer.words.lexicon import Lexicon, UnknownWordError, load_lexicon
from trainer.words.spelling import initial

__all__ = [
    "LANGUAGES",
    "THEMES",
    "Concept",
    "Language",
    "Lexicon",
    "Name",
    "UnknownWordError",
    "initial",
    "load_lexicon",
    "with_article",
]
