"""Every noun of WordNet 3.0, for what the curated layer lacks. Read only when it is first needed."""

import gzip
from bisect import bisect_left
from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parent / "data"


class Synset(NamedTuple):
    id: str
    # WordNet's broad class: "animal", "artifact".
    field: str
    hypernyms: list[str]
    gloss: str
    english: list[str]
    french: list[str]
    spanish: list[str]


@cache
def sorted_lines(name: str) -> list[str]:
    """A shipped table. It is searched as it is: building a dictionary would take longer than all look-ups."""
    return gzip.decompress((DATA / name).read_bytes()).decode().splitlines()


def _row(name: str, key: str) -> list[str] | None:
    lines = sorted_lines(name)
    at = bisect_left(lines, key + "\t")
    return lines[at].split("\t") if at < len(lines) and lines[at].startswith(key + "\t") else None


def synset(id_: str) -> Synset | None:
    row = _row("wordnet-nouns.tsv.gz", id_)
    if row is None or row[0] != id_:
        return None
    _, field, hypernyms, gloss, *names = row
    english, french, spanish = (cell.split("|") if cell else [] for cell in names)
    return Synset(id_, field, hypernyms.split(), gloss, english, french, spanish)


def senses(lemma: str) -> list[str]:
    """The ids of an English noun, commonest sense first. A sense that was left out is "-"."""
    row = _row("wordnet-senses.tsv.gz", lemma.lower().replace(" ", "_"))
    return row[1].split() if row else []


def nearest_known(id_: str, known: Container[str], passing: Container[str] = ()) -> list[str]:
    """On each way up from a synset, the first ancestor that is `known` and not one to pass by."""
    found: dict[str, None] = {}
    entry = synset(id_)
    for parent in entry.hypernyms if entry else ():
        stops = parent in known and parent not in passing
        found |= dict.fromkeys([parent] if stops else nearest_known(parent, known, passing))
    return list(found)
