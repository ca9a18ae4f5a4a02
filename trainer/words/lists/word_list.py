"""A teacher's word list, however it was typed or saved."""

from trainer.files import StrPath, read_limited
from trainer.i18n import Language, Message
from trainer.words.lists.entries import Entry, Layout, Skipped, WordList
from trainer.words.lists.reader import MAX_MEGABYTES, MAX_ROWS, read_entries

__all__ = ["MAX_MEGABYTES", "MAX_ROWS", "Entry", "Skipped", "WordList", "parse_word_list", "read_word_list"]

_THE_LIST = Message("lists.the_list")


def read_word_list(path: StrPath, language: Language | None = None, layout: Layout | None = None) -> WordList:
    """From a text file, a workbook or a Word document.

    `language` chooses among columns that are headed by language.
    """
    return read_entries(read_limited(path, MAX_MEGABYTES), str(path), language, layout)


def parse_word_list(
    data: bytes | str, name: str = _THE_LIST, language: Language | None = None, layout: Layout | None = None
) -> WordList:
    """From an upload's bytes, or from pasted text."""
    return read_entries(data, name, language, layout)
