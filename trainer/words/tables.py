"""The shipped reference tables: sorted lines, read when first needed."""

import gzip
from bisect import bisect_left
from functools import cache
from pathlib import Path

from trainer.i18n import Language

DATA = Path(__file__).parent / "data"


@cache
def _lines(table: str) -> list[str]:
    return gzip.decompress((DATA / table).read_bytes()).decode().split("\n")


def find_row(table: str, key: str) -> list[str] | None:
    """Searched in place: building a dictionary would take longer than all the look-ups."""
    lines = _lines(table)
    at = bisect_left(lines, key)
    row = lines[at].split("\t") if at < len(lines) else None
    return row if row and row[0] == key else None


def in_dictionary(folded: str, language: Language) -> bool:
    """Whether a folded word, or a compound with its spaces, exists. No word is ever offered from here."""
    return find_row(f"words-{language}.txt.gz", folded) is not None
