"""Splits lines of text into cells: CSV and its kin, and the exports of flashcard programs."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from trainer.words.lists import flashcards
from trainer.words.lists.entries import SEPARATOR_NAMES, Layout
from trainer.words.lists.rows import SAMPLE_ROWS, CellRow, CellSheet, cell_row

SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_CODE_FENCE = re.compile(r"```\w*")
_DASH = re.compile(" [-–—] ")
# A spreadsheet would have quoted "floor (ground, first)", but a teacher does not.
_ASIDE = re.compile(r"\([^()]{,100}, [^()]{,100}\)")
_COMMA = re.compile(r",(?! [^()]{,100}\))")
# An apostrophe already in front is guarded too, so that taking one off always gives the text back.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")
# Word puts a tab after each bullet, and its bullets in symbol fonts are pasted as letters.
_BULLET = re.compile(r"\s*(?:[^\w\s\"]|[Øüvqnlð]|(o))(?:\t|[ \xa0]{3})\s*")
_NUMBER = re.compile(r"\s*(\(?(?:\d+(?:\.\d+)*[.)]?|[a-zA-Z][.)]|[ivxIVX]+[.)]))\t+([^\t]+)\s*")


def guarded(text: str) -> str:
    """For a CSV cell, so that a spreadsheet does not run it."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def text_sheet(lines: list[str], layout: Layout, most_rows: int) -> CellSheet:
    lines = ["" if _CODE_FENCE.fullmatch(line) else line for line in lines]
    if anki := flashcards.anki_options(lines):
        return _anki_sheet(lines, anki, layout)
    separator, between = layout.separator, layout.row_separator
    if declared := _DECLARED.fullmatch(lines[0].rstrip(" ")):
        lines[0], separator = "", declared[1] if separator is None else separator
    elif flashcards.has_markup(lines):
        return _anki_sheet(lines, {"html": "true"}, layout)
    lines = _less_bullet_tabs(lines)
    text = "\n".join(lines)
    if between is None and (found := flashcards.card_separators(text)) and separator in (None, found[0]):
        separator, between = found
    if between and between != "\n":
        return _card_sheet(text.split(between, most_rows), separator)
    if separator is None:
        separator = flashcards.custom_separator(lines)
    if separator is not None:
        return CellSheet("", list(_split(lines, separator)), separator, settled=layout.separator is not None)
    separator = _likeliest_separator(lines)
    return CellSheet("", list(_split(lines, separator)), separator)


def _anki_sheet(lines: list[str], options: dict[str, str], layout: Layout) -> CellSheet:
    separator = layout.separator
    if separator is None:
        declared = options.get("separator", "")
        named = SEPARATOR_NAMES.get(declared.strip(" \t,;").lower())
        separator, likeliest = named or declared[:1], _likeliest_separator(lines)
        # A spreadsheet saves the header as it was, whatever it puts between the cells.
        if not separator or all(likeliest in line and separator not in line for line in lines if line):
            separator = likeliest
    html = options["html"].strip().lower().startswith("true") if "html" in options else None
    html = flashcards.has_markup(lines) if html is None else html
    rows = (
        cell_row(row.number, (flashcards.field_text(cell, html=html) for cell in row.cells))
        for row in _split(lines, separator)
    )
    numbers = (re.match(r" *(\d{1,3})", value) for name, value in options.items() if name.endswith(" column"))
    return CellSheet(
        "",
        [row for row in rows if row.cells],
        settled=True,
        headings=next((row.cells for row in _split([options.get("columns", "")], separator)), []),
        unused=frozenset(int(number[1]) - 1 for number in numbers if number),
    )


def _card_sheet(cards: list[str], separator: str | None) -> CellSheet:
    """Each card counts as a row."""
    parted = [card.strip("\n ").partition("\n") for card in cards]
    firsts = [first for first, _, _ in parted]
    used = _likeliest_separator(firsts) if separator is None else separator
    return CellSheet(
        "",
        list(_split(firsts, used)),
        settled=separator is not None,
        continued={number: " ".join(rest.split()) for number, (_, _, rest) in enumerate(parted, 1) if rest},
    )


def _less_bullet_tabs(lines: list[str]) -> list[str]:
    """The tab after a bullet parts no columns, nor does that after a number if it is the only one."""
    bullets = [_BULLET.match(line) for line in lines]
    portuguese = any(line.startswith(("a\t", "os\t", "as\t")) for line in lines)
    lines = [
        f"• {line[bullet.end() :]}" if bullet and not (line[0] == "#" or (portuguese and bullet[1])) else line
        for line, bullet in zip(lines, bullets, strict=True)
    ]
    numbers = [_NUMBER.fullmatch(line) for line in lines]
    if all(number or "\t" not in line.strip() for line, number in zip(lines, numbers, strict=True)):
        return [f"{n[1]} {n[2]}" if n else line for line, n in zip(lines, numbers, strict=True)]
    return lines


def _likeliest_separator(lines: list[str]) -> str:
    def fit(separator: str) -> tuple[int, bool]:
        rows = islice(_split(lines, separator), SAMPLE_ROWS)
        return sum(len(row.cells) > 1 for row in rows), any(separator in line for line in lines)

    fits = {separator: fit(separator) for separator in SEPARATORS}
    best = max(fits, key=fits.__getitem__)
    # Nobody types a tab inside a word, while commas may fill a card's further lines.
    return "\t" if fits["\t"][0] > 1 and fits["\t"][0] * 2 >= fits[best][0] else best


def _split(lines: list[str], separator: str) -> Iterator[CellRow]:
    at = 0
    while at < len(lines):
        line, length = lines[at], 1
        if separator in ("", "\n"):
            cells = [line]
        elif separator == SEPARATOR_NAMES["dash"]:
            cells = _DASH.split(line)
        elif '"' in line and len(separator) == 1 and separator != '"':
            cells, length = _record(lines, at, separator)
        elif separator == "," and _ASIDE.search(line):
            cells = _COMMA.split(line)
        else:
            cells = line.split(separator)
        row = cell_row(at + 1, (unguarded(cell.strip(" ")) for cell in cells), line)
        if row.cells:
            yield row
        at += length


def _record(lines: list[str], at: int, separator: str) -> tuple[list[str], int]:
    """A quoted cell may run over several lines, but a stray quote must not swallow the rows below it."""
    padding = re.compile(f'" +(?={re.escape(separator)}|$)' if separator != " " else '" +$')
    following = (padding.sub('"', line) + "\n" for line in lines[at : at + SAMPLE_ROWS])
    reader = csv.reader(following, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return [cell.strip().strip('"') for cell in lines[at].split(separator)], 1
