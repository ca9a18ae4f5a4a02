"""Rows of cells from a spreadsheet, a Word document, a separated file or pasted text."""

import re
from dataclasses import replace

from trainer.documents.decoding import NotTextError, decode_text
from trainer.i18n import Message
from trainer.words.lists.entries import Layout
from trainer.words.lists.entries import WordListError as WordListError
from trainer.words.lists.office import OFFICE_SIGNATURES, read_office
from trainer.words.lists.rows import TITLE_ROWS, CellSheet
from trainer.words.lists.separated import guarded as guarded
from trainer.words.lists.separated import text_sheet
from trainer.words.lists.separated import unguarded as unguarded

_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x0b\x0c\x85\u2028\u2029]")
_OTHER_FORMATS = {b"%PDF-": "pdf", b"{\\rtf": "rtf"}


def read_sheets(data: bytes | str, name: str, max_rows: int, layout: Layout | None = None) -> list[CellSheet]:
    """The sheets that hold anything, less their empty rows.

    There is room for a title above `max_rows`. Longer text is refused, and a longer sheet is cut just past
    that: it may be one that nobody needs.
    """
    most_rows = max_rows + TITLE_ROWS
    source = _source(data, name, most_rows) if isinstance(data, bytes) else data
    if not isinstance(source, str):
        return [_separated(sheet, layout, most_rows) for sheet in source]
    lines = _LINE_END.split(source.replace("\ufeff", ""), maxsplit=most_rows)
    if len(lines) > most_rows and lines[-1]:
        raise WordListError(Message("lists.too_many_rows", name=name, most=max_rows))
    sheet = text_sheet(lines, layout or Layout(), most_rows)
    return [sheet] if sheet.rows else []


def _separated(sheet: CellSheet, layout: Layout | None, most_rows: int) -> CellSheet:
    """A workbook's only column may hold whole lines, such as "chat = cat"."""
    told = layout and (layout.separator is not None or layout.row_separator)
    if not (layout and told) or sheet.settled or sheet.rows[-1].number > most_rows:
        return sheet
    texts = {row.number: row.cells[0] for row in sheet.rows}
    split = text_sheet([texts.get(number, "") for number in range(1, max(texts) + 1)], layout, most_rows)
    return replace(split, title=sheet.title, settled=False) if split.rows else sheet


def _source(data: bytes, name: str, most_rows: int) -> str | list[CellSheet]:
    if data.startswith(OFFICE_SIGNATURES):
        return read_office(data, name, most_rows)
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise WordListError(Message(f"lists.format_{kind}", name=name))
    try:
        return decode_text(data, name)
    except NotTextError as error:
        raise WordListError(*error.args) from None
