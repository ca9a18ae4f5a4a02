"""Finds the cells in lines that were typed, not saved by a spreadsheet: "chat = cat", "1) cat 2) dog"."""

import re

from trainer.words.lexicon import LONGEST_NAME, Lexicon
from trainer.words.lists.forms import grammar_of, is_other_form
from trainer.words.lists.languages import is_in, likeliest_language
from trainer.words.lists.layout import are_related, is_heading, is_known, is_translation, unnumbered
from trainer.words.lists.rows import SAMPLE_ROWS, CellRow, cell_row, most

# These are never part of a word.
_PLAIN = re.compile(
    r" ?(?:->|=>|→|=|:(?!$)|[~，、；]|(?<![a-zé])•|•(?![a-zé])|\.{4,}|…{2,}) ?| (?:[-–—·…]|\.\.\.) "
)
# These may be ("T-shirt", "pomme de terre"), so the lexicon has to agree.
_WIDE_GAP, _HYPHEN, _SPACE = map(re.compile, (r"\s{2,}", r"(?<=\w)[-–—](?=\w)", " "))
_SLASHES = re.compile(" / "), re.compile(" ?/ ?")
_ANY_GAP = re.compile(r" ?[,;|/–—-] ?| ")
_NEXT_NUMBER = re.compile(r"(?<=\S) (?=\d+[.)] ?[^\W\d])")
_MOST_GAPS = 6
_AND = re.compile(r"(?:^| )(?:and|et|y|&) ")
_FORMS_THEN_TRANSLATION = re.compile(r"[^,;=\t\"]+(?:[,;] [^,;=\t]+){1,2}(?:=|→|->| [-–—] ).*")


def split_typed(rows: list[CellRow], lexicon: Lexicon) -> list[CellRow]:
    rows = _with_commas_in_words(rows)
    rows = [part for row in rows for item in _numbered_items(row) for part in _headed_items(item, lexicon)]
    rows = _split_plain(rows, lexicon)
    for gap in (_WIDE_GAP, *_SLASHES, _HYPHEN, _SPACE):
        if most(_parts_words(row, gap, lexicon) for row in rows[:SAMPLE_ROWS]):
            return [_split_at(row, gap, lexicon) for row in rows]
    return [_split_pair(row, lexicon) for row in rows]


def enumerated(row: CellRow, lexicon: Lexicon) -> CellRow:
    """The last cell of "cat, dog and cow" is two words, but not that of "pie, fish and chips"."""
    last = row.cells[-1]
    if not (row.cells[1:] and _AND.search(last)) or is_known(last, lexicon):
        return row
    words = [*filter(None, _AND.split(last))]
    known = all(is_known(word, lexicon) for word in words)
    return row._replace(cells=[*row.cells[:-1], *words]) if known else row


def run_on_lines(rows: list[CellRow], lexicon: Lexicon) -> set[int]:
    """The lines among cards that read as more of the definition above, and not as words."""
    cards = [row for row in rows if row.cells[1:]]
    if len(cards) * 4 < len(rows) or len(cards) == len(rows):
        return set()
    front, back = (likeliest_language((card.cells[at] for card in cards), lexicon) for at in (0, 1))

    def runs_on(text: str) -> bool:
        if text[0] in "([" and text[-1] in ")]":
            return True
        if back is None or not is_in(text, back, lexicon) or (text.istitle() and " " not in text):
            return False
        if front == back:
            return "\t" in cards[0].line and text.count(" ") > 1 and not is_known(text, lexicon)
        return not (front and is_in(text, front, lexicon))

    lone = (row for row in rows if not (row.cells[1:] or "\t" in row.line or is_heading(row.cells[0])))
    return {row.number for row in lone if runs_on(row.cells[0])}


def _with_commas_in_words(rows: list[CellRow]) -> list[CellRow]:
    """In "acteur, -trice = actor" the comma parts no cells."""
    if not most(bool(_PLAIN.search(row.line)) for row in rows):
        return rows
    return [
        cell_row(row.number, [row.line], row.line) if _FORMS_THEN_TRANSLATION.fullmatch(row.line) else row
        for row in rows
    ]


def _numbered_items(row: CellRow) -> list[CellRow]:
    """A list copied from a PDF may lose its line breaks: "1) cat 2) dog"."""
    if row.cells[1:] or not re.match(r"\d+[.)]", row.cells[0]):
        return [row]
    items = _NEXT_NUMBER.split(row.cells[0])
    return [CellRow(row.number, [item]) for item in items] if items[1:] else [row]


def _headed_items(row: CellRow, lexicon: Lexicon) -> list[CellRow]:
    """A heading and its words, as in "Animals: cat, dog", but not in "chat: cat, kitty"."""
    heading, _, first = (part.strip() for part in unnumbered(row.cells[0]).partition(":"))
    items = [first, *filter(None, row.cells[1:])]
    if (
        heading
        and first
        and items[1:]
        and (heading[0].isupper() or is_known(heading, lexicon))
        and most(is_known(item, lexicon) for item in items)
        and not any(are_related(heading, item, lexicon) for item in items)
    ):
        return [CellRow(row.number, [text]) for text in (f"{heading}:", *items)]
    return [row]


def _split_plain(rows: list[CellRow], lexicon: Lexicon) -> list[CellRow]:
    def pieces(text: str) -> list[str]:
        every = _PLAIN.split(text)
        words = not every[3:] or most(is_known(piece, lexicon) for piece in every)
        return every if words else _PLAIN.split(text, maxsplit=2)  # a note keeps its own dashes

    parted = [pieces(unnumbered(row.cells[0])) for row in rows]
    tabular = sum(len(row.cells) > 1 for row in rows) >= sum(len(cells) > 1 for cells in parted)
    return [
        _with_cells(row, cells)
        if cells[0] and cells[1:] and not (tabular and row.cells[1:]) and not is_heading(row.cells[0])
        else row
        for row, cells in zip(rows, parted, strict=True)
    ]


def _pieces(row: CellRow, gap: re.Pattern[str], lexicon: Lexicon) -> list[str]:
    text = unnumbered(row.cells[0])
    if row.cells[1:] or is_heading(text) or is_known(text, lexicon):
        return []
    typed = unnumbered(row.line.strip()).strip() if gap is _WIDE_GAP else text
    return [" ".join(piece.split()) for piece in gap.split(typed) if piece]


def _parts_words(row: CellRow, gap: re.Pattern[str], lexicon: Lexicon) -> bool:
    pieces = _pieces(row, gap, lexicon)
    known = [is_known(piece, lexicon) for piece in pieces]
    if gap in (_HYPHEN, _SPACE):  # "red apple" is one entry, though both its words are known
        return len(known) > 2 and all(known)
    return len(known) > 1 and all(known[:2]) and not is_other_form(pieces[0], pieces[1], lexicon)


def _split_at(row: CellRow, gap: re.Pattern[str], lexicon: Lexicon) -> CellRow:
    if gap in (_HYPHEN, _SPACE) and not _parts_words(row, gap, lexicon):
        return row
    pieces = _pieces(row, gap, lexicon)
    return _with_cells(row, pieces) if pieces[1:] else row


def _split_pair(row: CellRow, lexicon: Lexicon) -> CellRow:
    """A word beside its own translation is a pair, whatever stands between them."""
    text = unnumbered(row.cells[0])
    gaps = [] if row.cells[1:] or len(text) > LONGEST_NAME else list(_ANY_GAP.finditer(text))
    if 0 < len(gaps) <= _MOST_GAPS and not is_known(text, lexicon):
        for gap in gaps:
            pair = [text[: gap.start()], text[gap.end() :]]
            noun, _, mark = pair[0].rpartition(" ")  # "chat n.m. cat"
            if is_translation(noun if grammar_of(mark.strip("()")) else pair[0], pair[1], lexicon):
                bracketed = pair[1][:1] + pair[1][-1:] == "()"
                return _with_cells(row, [pair[0], pair[1][1:-1] if bracketed else pair[1]])
    return row


def _with_cells(row: CellRow, cells: list[str]) -> CellRow:
    """In place of the first cell, whose numbering stays: it tells a list from its title."""
    numbering = row.cells[0].removesuffix(unnumbered(row.cells[0]))
    return CellRow(row.number, [numbering + cells[0], *cells[1:], *row.cells[1:]])
