"""What is read from a word list, and what a teacher can say about its layout."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from trainer.errors import WordspotError
from trainer.i18n import Language, Message

Column = Literal["word", "translation", "article", "alternative", "definition", "note", "ignore"]
COLUMNS: tuple[Column, ...] = get_args(Column)
# Those that are hard to type, or that exports spell out.
SEPARATOR_NAMES = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "colon": ":",
    "equals": "=",
    "dash": " - ",
    "slash": "/",
    "pipe": "|",
    "space": " ",
    "line": "\n",
    "none": "",
}


class WordListError(WordspotError):
    """A word list or table cannot be read."""


@dataclass(frozen=True)
class Layout:
    """How a list is laid out. Whatever is None is worked out from the list."""

    # Between a word and its translation. "\n" means alternating lines, and "" that rows are not split.
    separator: str | None = None
    # From the left. "article" takes a gender too, and each further "word" starts another entry.
    columns: tuple[Column, ...] | None = None
    # Whether the first row under the title names the columns.
    header: bool | None = None
    # Between one entry and the next, where that is not a line break.
    row_separator: str | None = None

    def __post_init__(self) -> None:
        if self.columns is not None:
            object.__setattr__(self, "columns", tuple(self.columns))
        for column in self.columns or ():
            if column not in COLUMNS:
                raise WordListError(Message("lists.not_a_column", column=column, columns=list(COLUMNS)))


class Form(NamedTuple):
    """A word as the teacher spelt it, with what she wrote about its grammar."""

    word: str
    article: str = ""
    # "m", "f", "n" or "mf", where she marked one. It is never worked out from the article.
    gender: str = ""
    # Whether she marked it "pl".
    plural: bool = False


@dataclass(frozen=True)
class Entry:
    # As the teacher spelt it, less its number and its article.
    word: str
    translation: str = ""
    note: str = ""
    # In front of the word, wherever she put it.
    article: str = ""
    # The line of the file or the row of the sheet, from 1.
    row: int = 0
    definition: str = ""
    # As in `Form`.
    gender: str = ""
    plural: bool = False
    # Further forms, written out: "le fermier/la fermière" and "fermier, -ière" both give "fermière".
    alternatives: tuple[Form, ...] = ()


@dataclass(frozen=True)
class Skipped:
    """A row that holds something, but no word."""

    row: int
    text: str
    why: str

    def __str__(self) -> Message:
        return Message("lists.skipped", row=self.row, text=self.text, why=self.why)


class WordList(list[Entry]):
    """The entries, and an account of every other row."""

    def __init__(self) -> None:
        super().__init__()
        self.skipped: list[Skipped] = []
        self.warnings: list[Message] = []
        # The language that the words seem to be in, if one stands out.
        self.language: Language | None = None
        self.translation_language: Language | None = None
        # The columns and the header as they were read, and the first cell of each column.
        self.layout = Layout()
        self.samples: list[str] = []
        # Whether it came from the columns of a workbook, where no separator applies.
        self.tabular = False
        # Whether one of the warnings is a doubt that a `Layout` would settle.
        self.ambiguous = False

    def doubt(self, warning: Message) -> None:
        self.warnings.append(warning)
        self.ambiguous = True
