"""Rows of cells from a spreadsheet, a separated file or pasted text."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from trainer.documents.decoding import NotTextError, decode_text
from trainer.files import MEGABYTE
from trainer.i18n import Message
from trainer.words.lists.entries import WordListError as WordListError

MAX_UNPACKED_MEGABYTES = 100
MAX_COLUMNS = 100
SEPARATORS = "\t;|,"
_SAMPLE_ROWS = 200
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_CODE_FENCE = re.compile(r"```\w*")
_LINE_END = re.compile("\r\n|[\r\n\x0b\x0c\x85\u2028\u2029]")
# With the colour codes and control characters that exports leave behind.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\u00ad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]"
)
# An apostrophe already in front is guarded too, so that taking one off always gives the text back.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")
_OTHER_FORMATS = {b"\xd0\xcf\x11\xe0": "office", b"%PDF-": "pdf", b"{\\rtf": "rtf"}


class CellRow(NamedTuple):
    # The line of the file or the row of the sheet, from 1.
    number: int
    # Without stray spaces, and without empty cells at the end.
    cells: list[str]
    # A text file's line with its spacing, which may be all that sets columns apart.
    line: str = ""


class CellSheet(NamedTuple):
    # Empty for a text file.
    title: str
    rows: list[CellRow]


def guarded(text: str) -> str:
    """For a CSV cell, so that a spreadsheet does not run it."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def read_sheets(data: bytes | str, name: str, max_rows: int) -> list[CellSheet]:
    """The sheets that hold anything, less their empty rows. Reading stops one row past `max_rows`."""
    if isinstance(data, bytes):
        if data.startswith(b"PK\x03\x04"):
            return _workbook(data, name, max_rows)
        for start, kind in _OTHER_FORMATS.items():
            if data.startswith(start):
                raise WordListError(Message(f"lists.format_{kind}", name=name))
        try:
            data = decode_text(data, name)
        except NotTextError as error:
            raise WordListError(*error.args) from None
    rows = list(islice(_text_rows(data), max_rows + 1))
    return [CellSheet("", rows)] if rows else []


def _row(number: int, values: Iterable[object]) -> CellRow:
    texts = (_INVISIBLE.sub("", "" if value is None else str(value)) for value in values)
    cells = [" ".join(unicodedata.normalize("NFC", text).split()) for text in texts]
    while cells and not cells[-1]:
        cells.pop()
    return CellRow(number, cells)


def _text_rows(text: str) -> Iterator[CellRow]:
    lines = [
        "" if _CODE_FENCE.fullmatch(line) else line for line in _LINE_END.split(text.replace("\ufeff", ""))
    ]
    if declared := _DECLARED.fullmatch(lines[0].rstrip(" ")):
        return _split(["", *lines[1:]], declared[1])

    def fit(separator: str) -> tuple[int, bool]:
        rows = islice(_split(lines, separator), _SAMPLE_ROWS)
        return sum(len(row.cells) > 1 for row in rows), separator in text

    return _split(lines, max(SEPARATORS, key=fit))


def _split(lines: list[str], separator: str) -> Iterator[CellRow]:
    at = 0
    while at < len(lines):
        cells, length = _record(lines, at, separator) if '"' in lines[at] else (lines[at].split(separator), 1)
        row = _row(at + 1, (unguarded(cell.strip(" ")) for cell in cells))
        if row.cells:
            yield row._replace(line=_INVISIBLE.sub("", unicodedata.normalize("NFC", lines[at])))
        at += length


def _record(lines: list[str], at: int, separator: str) -> tuple[list[str], int]:
    """A quoted cell may run over several lines, but a stray quote must not swallow the rows below it."""
    padding = re.compile(f'" +(?={re.escape(separator)}|$)')
    following = (padding.sub('"', line) + "\n" for line in lines[at : at + _SAMPLE_ROWS])
    reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return [cell.strip().strip('"') for cell in lines[at].split(separator)], 1


def _workbook(data: bytes, name: str, max_rows: int) -> list[CellSheet]:
    import openpyxl  # slow to import, and most lists are text

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
                raise WordListError(Message("lists.unpacks", name=name, most=MAX_UNPACKED_MEGABYTES))
            if not any(member.startswith("xl/") for member in archive.namelist()):
                raise WordListError(Message("lists.not_excel", name=name))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which do not matter
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some programs write a size that would cut the sheet short
                rows = (_row(number, values[:MAX_COLUMNS]) for number, values in enumerate(sheet.values, 1))
                filled = list(islice((row for row in rows if row.cells), max_rows + 1))
                if filled and sheet.sheet_state == "visible":
                    sheets.append(CellSheet(sheet.title, filled))
    except WordListError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise WordListError(Message("lists.workbook_damaged", name=name)) from error
    return sheets
