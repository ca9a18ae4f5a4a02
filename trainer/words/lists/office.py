"""Workbooks (XLSX, XLS, ODS) as sheets of cells, and Word documents as text."""

import io
import zipfile
from collections.abc import Iterator
from itertools import groupby, islice
from typing import TYPE_CHECKING

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from trainer.files import MEGABYTE
from trainer.i18n import Message
from trainer.words.lists.entries import WordListError
from trainer.words.lists.rows import CellSheet, cell_row

if TYPE_CHECKING:
    from docx.table import Table
    from docx.text.paragraph import Paragraph

MAX_UNPACKED_MEGABYTES = 100
MAX_COLUMNS = 100
_ZIP, _OLD_OFFICE = OFFICE_SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_office(data: bytes, name: str, most_rows: int) -> str | list[CellSheet]:
    fault = "lists.workbook_damaged" if data.startswith(_ZIP) else "lists.format_office"
    try:
        if data.startswith(_ZIP) and _is_document(data, name):
            fault = "lists.document_damaged"
            return "\n".join(_document_lines(data, most_rows))
        return list(_sheets(data, most_rows))
    except WordListError:
        raise
    except Exception as error:  # the libraries let through whatever their zip and XML readers raise
        raise WordListError(Message(fault, name=name)) from error


def _is_document(data: bytes, name: str) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            raise WordListError(Message("lists.unpacks", name=name, most=MAX_UNPACKED_MEGABYTES))
        folders = {member.split("/")[0] for member in archive.namelist()}
        is_ods = "mimetype" in folders and b"spreadsheet" in archive.read("mimetype")
    if not (is_ods or folders & {"xl", "word"}):
        raise WordListError(Message("lists.not_excel", name=name))
    return "word" in folders


def _sheets(data: bytes, most_rows: int) -> Iterator[CellSheet]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(about.name)
        if sheet.start is None:
            continue
        rows = (
            cell_row(number, map(_cell_text, values[:MAX_COLUMNS]))
            for number, values in enumerate(sheet.iter_rows(), 1)
            if values.count("") < len(values)
        )
        if filled := list(islice((row for row in rows if row.cells), most_rows + 1)):
            yield CellSheet(about.name, filled, settled=any(row.cells[1:] for row in filled))


def _cell_text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _document_lines(data: bytes, most_rows: int) -> Iterator[str]:
    """Where tables hold most of the text, the paragraphs around them are headings."""
    import docx  # slow to import, and most lists are text
    from docx.table import Table

    blocks = [
        list(_table_lines(block, most_rows)) if isinstance(block, Table) else block
        for block in islice(docx.Document(io.BytesIO(data)).iter_inner_content(), most_rows + 1)
    ]
    in_tables = sum(len(block) for block in blocks if isinstance(block, list))
    outside = sum(bool(block.text.strip()) for block in blocks if not isinstance(block, list))
    for block in blocks:
        if isinstance(block, list):
            yield from block
        elif block.text.strip() and (in_tables >= outside or _is_heading(block)):
            yield f"// {' '.join(block.text.split())}"
        else:
            yield block.text


def _is_heading(paragraph: "Paragraph") -> bool:
    style = paragraph.style.name if paragraph.style else ""
    return (style or "").startswith(("Heading", "Title", "Subtitle"))


def _table_lines(table: "Table", most_rows: int) -> Iterator[str]:
    for row in islice(table.rows, most_rows + 1):
        # A merged cell is given once for each column that it spans.
        cells = [cell.text.replace("\t", " ").strip().splitlines() for cell, _ in groupby(row.cells)]
        if len(cells) == 1 and len(cells[0]) == 1 and len(row.cells) > 1:
            yield f"// {cells[0][0]}"
        elif len({*map(len, cells)}) == 1:  # whole lists side by side, each in one cell
            yield from map("\t".join, zip(*cells, strict=True))
        else:
            yield "\t".join(map(" ".join, cells))
