"""Rows as padded plain text."""

import io
from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text


def columns(
    rows: Sequence[Sequence[str]], *, right: int | None = None, widths: Sequence[int | None] = ()
) -> str:
    """One line a row, however narrow the terminal. Column `right` is aligned that way; None is any width."""
    table, file = Table.grid(padding=(0, 2)), io.StringIO()
    for row in rows:
        # Control characters in a word list or on a sign must not reach the terminal.
        table.add_row(*(Text("".join(c if c.isprintable() else " " for c in cell)) for cell in row))
    for column, width in zip(table.columns, widths, strict=False):
        column.width = width
    if right is not None:
        table.columns[right].justify = "right"
    Console(file=file, width=100_000, color_system=None, force_jupyter=False).print(table)
    return "\n".join(line.rstrip() for line in file.getvalue().splitlines())
