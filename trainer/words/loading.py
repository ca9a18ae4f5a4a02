"""Loads the shipped concepts, and the user's words on top of them."""

import json
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from trainer.files import home
from trainer.words.additions import with_additions
from trainer.words.concepts import Concept, Language, Name
from trainer.words.lexicon import Lexicon
from trainer.words.tables import DATA

USER_FILE = "words.txt"
_loading = Lock()


def load_lexicon() -> Lexicon:
    """Loaded once, and again whenever `words.txt` in the data folder has changed."""
    file = home() / USER_FILE
    with _loading:
        try:
            status = file.stat()
        except OSError:
            return _shipped()
        return _extended(file, status.st_mtime_ns, status.st_size)


@cache
def _shipped() -> Lexicon:
    return Lexicon(map(_concept, json.loads((DATA / "concepts.json").read_bytes())))


@lru_cache(maxsize=1)
def _extended(file: Path, *_version: int) -> Lexicon:
    return Lexicon(with_additions(_shipped(), file))


def _concept(row: list[Any]) -> Concept:
    id_, theme, difficulty, flags, definition, kinds, parts, names, rare_names = row
    return Concept(
        id_,
        theme,
        difficulty,
        definition,
        _names(names),
        tuple(kinds.split()),
        tuple(parts.split()),
        general="general" in flags,
        part_only="part" in flags,
        adult="adult" in flags,
        material="material" in flags,
        rare_names=_names(rare_names),
    )


def _names(written: dict[Language, list[list[Any]]]) -> dict[Language, tuple[Name, ...]]:
    return {
        language: tuple([Name._make((*name[:3], tuple(name[3]), *name[4:])) for name in names])
        for language, names in written.items()
    }
