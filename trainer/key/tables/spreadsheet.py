"""Writing rows so that a spreadsheet shows them as they are, and never runs them."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from trainer.words.lists.cells import guarded

Cell = str | int | float | None
Rows = Sequence[Sequence[Cell]]

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_WIDEST_COLUMN = 50


def xml_safe(text: str) -> str:
    return _NOT_IN_XML.sub("", text)


def csv_bytes(rows: Rows, *, semicolons: bool = False) -> bytes:
    """UTF-8 with the byte order mark that tells Excel so. Semicolons go with decimal commas."""

    def written(cell: Cell) -> Cell:
        if isinstance(cell, str):
            return guarded(xml_safe(cell))
        return str(cell).replace(".", ",") if semicolons and isinstance(cell, float) else cell

    text = io.StringIO(newline="")
    csv.writer(text, delimiter=";" if semicolons else ",").writerows(map(written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(title: str, rows: Rows, choices: Mapping[str, Sequence[str]] | None = None) -> bytes:
    """One sheet, whose first row is the header. `choices` gives a column a drop-down list."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    book.properties.creator = "Wordspot"
    sheet = book.active
    sheet.title = title
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column)
            if isinstance(value, str):
                cell.number_format = "@"  # so that it stays text when it is edited, too
                if value:
                    cell.value = xml_safe(value)
                    cell.data_type = "s"
            else:
                cell.value = value
    for column, heading in enumerate(rows[0], 1):
        letter = get_column_letter(column)
        sheet.cell(1, column).font = Font(bold=True)
        longest = max(len(str(row[column - 1] or "")) for row in rows)
        sheet.column_dimensions[letter].width = min(_WIDEST_COLUMN, longest + 4)
        if options := (choices or {}).get(str(heading)):
            menu = DataValidation(type="list", formula1=f'"{",".join(options)}"', allow_blank=True)
            menu.add(f"{letter}2:{letter}{len(rows) + 200}")
            sheet.add_data_validation(menu)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
