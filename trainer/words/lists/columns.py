"""Works out what each column of a word list holds, and says where that is in doubt."""

import re
from itertools import zip_longest

from trainer.i18n import Message
from trainer.words.lexicon import Lexicon
from trainer.words.lists.entries import Column, Form, WordList
from trainer.words.lists.forms import is_other_form, marked
from trainer.words.lists.headings import is_language, role_of
from trainer.words.lists.languages import is_in, likeliest_language
from trainer.words.lists.layout import is_heading, is_known, is_translation, unnumbered
from trainer.words.lists.rows import SAMPLE_ROWS, TITLE_ROWS, CellRow, most

_KEPT: tuple[Column, ...] = ("definition", "note", "article", "alternative")
_WORD_CLASS = re.compile(
    r"\(?(?:n|noun|nom|sustantivo|v|vb|verb[eo]?|adj\w*|adv|adverb\w*|pr[ée]p|pr[ée]posi\w+|conj|pron)\.?\)?",
    re.IGNORECASE,
)


def headed_columns(
    headings: list[str], rows: list[CellRow], unused: frozenset[int], language: str | None, words: WordList
) -> list[Column]:
    cells = _cells_by_column(rows, len(headings))
    roles = ["ignore" if at in unused else role_of(cell) for at, cell in enumerate(headings)]
    unknown = [at for at, role in enumerate(roles) if not role and _plain_kind(cells[at]) is None]
    spoken = [at for at, role in enumerate(roles) if is_language(role)]
    asked = [at for at in spoken if roles[at] == language]
    plain = [at for at, role in enumerate(roles) if role == "word"]
    word = (plain or asked or sorted(spoken + unknown[:1] * (len(spoken) < 2)) or [0])[0]
    if plain[1:] or (roles[word] and roles.count(roles[word]) > 1):
        words.doubt(Message("lists.which_column", used=headings[word]))
    others = [at for at, role in enumerate(roles) if role == "translation"] + spoken + plain
    candidates = [at for at in others if at != word] or [at for at in unknown if at != word]
    translation = next(iter(candidates), None)
    if translation is not None and not roles[translation] and candidates[1:]:
        words.doubt(Message("lists.which_translation", used=headings[translation]))
    columns: list[Column] = [next((kind for kind in _KEPT if kind == role), "ignore") for role in roles]
    columns[word] = "word"
    if translation is not None:
        columns[translation] = "translation"
    if left := [
        repr(cell)
        for at, cell in enumerate(headings)
        if cell and columns[at] == "ignore" and roles[at] != "number" and at not in unused
    ]:
        words.warnings.append(Message("lists.unused_columns", names=left))
    return columns


def unheaded_columns(
    rows: list[CellRow], unused: frozenset[int], lexicon: Lexicon, words: WordList
) -> list[Column]:
    cells = _cells_by_column(rows)
    kinds = ["ignore" if at in unused else _plain_kind(column) for at, column in enumerate(cells)]
    filled = [at for at, column in enumerate(cells) if column and at not in unused]
    free = [at for at, kind in enumerate(kinds) if kind is None] or filled or [0]
    if not free[1:]:  # "deux = 2"
        free += [at for at in filled if at > free[0] and kinds[at] == "ignore"][:1]
    columns: list[Column] = [kind or "note" for kind in kinds] or ["word"]
    word, *others = free
    columns[word] = "word"
    couples = [(row.cells[word], row.cells[others[0]]) for row in rows if others and row.cells[others[0] :]]
    if most(is_other_form(*couple, lexicon) for couple in couples[:SAMPLE_ROWS]):
        columns[others.pop(0)] = "alternative"
        words.doubt(Message("lists.other_forms"))
    if others:
        columns[others[0]] = "translation"
        split = [row.number for row in rows if row.cells[others[0] :]]
        if len(split) * 3 < len(rows):
            words.doubt(Message("lists.second_cell", rows=split[:TITLE_ROWS]))
        elif others[1:] and most(bool(row.cells[others[1] :]) for row in rows):
            words.doubt(Message("lists.unnamed_columns", word=word + 1, translation=others[0] + 1))
    return columns


def has_unknown_header(rows: list[CellRow], lexicon: Lexicon, words: WordList) -> bool:
    """Whether the first row is a header in words of its own: it is not in the languages of its columns."""
    if len(rows) < 3 or len(first := rows[0].cells) < 2 or is_translation(first[0], first[1], lexicon):
        return False
    below = _cells_by_column(rows[1:], len(first))
    columns = [(cell, below[at]) for at, cell in enumerate(first) if cell and _plain_kind(below[at]) is None]
    if len(columns) < 2 or unnumbered(first[0]) != first[0]:
        return False
    capitals = all(cell[0].isupper() and most(text[0].islower() for text in under) for cell, under in columns)
    spoken = [(cell, likeliest_language(under, lexicon)) for cell, under in columns[:2]]
    strange = [not is_in(cell, language, lexicon) for cell, language in spoken if language]
    known = all(is_known(cell, lexicon) for cell in columns[0][1])
    header = any(strange) if capitals else known and strange == [True, True]
    if header or capitals or (known and any(strange)):
        code = "lists.taken_for_header" if header else "lists.taken_for_word"
        words.doubt(Message(code, row=rows[0].number, text=", ".join(cell for cell, _ in columns)[:100]))
    return header


def _cells_by_column(rows: list[CellRow], width: int = 0) -> list[list[str]]:
    filled = (row.cells for row in rows if row.cells[1:] or not is_heading(row.cells[0]))
    columns = zip_longest([""] * width, *filled)
    return [[*filter(None, column)][:SAMPLE_ROWS] for column in columns]


def _plain_kind(cells: list[str]) -> Column | None:
    """What a column holds, if that is no words to learn."""
    if not any(map(unnumbered, cells)):
        return "ignore"
    marks = [bool(marked(Form(""), cell)) for cell in cells]
    if all(mark or _WORD_CLASS.fullmatch(cell) for mark, cell in zip(marks, cells, strict=True)):
        return "article" if any(marks) else "note"
    return None
