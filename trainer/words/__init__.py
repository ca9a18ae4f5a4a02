"""The lexicon, spelling and plurals, and word-list files."""

from trainer.i18n import LANGUAGES, Language
from trainer.words.concepts import THEMES, Concept, Name, theme_name
from trainer.words.grammar import with_article
from trainer.words.lexicon import Lexicon, UnknownWordError
from trainer.words.lists.entries import Layout, WordListError
from trainer.words.lists.word_list import Entry, Skipped, WordList, parse_word_list, read_word_list
from trainer.words.loading import load_lexicon
from trainer.words.spelling import initial

__all__ = [
    "LANGUAGES",
    "THEMES",
    "Concept",
    "Entry",
    "Language",
    "Layout",
    "Lexicon",
    "Name",
    "Skipped",
    "UnknownWordError",
    "WordList",
    "WordListError",
    "initial",
    "load_lexicon",
    "parse_word_list",
    "read_word_list",
    "theme_name",
    "with_article",
]
