"""The lexicon, spelling and plurals, and word-list files."""

from trainer.words.concepts import LANGUAGES, THEMES, Concept, Language, Name, theme_name
from trainer.words.grammar import with_article
from trainer.words.lexicon import Lexicon, UnknownWordError
from trainer.words.loading import load_lexicon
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
    "theme_name",
    "with_article",
]
