"""Loads the shipped concepts, and the user's words on top of them."""

import json
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock

from trainer.files import home
from trainer.words.additions import with_additions
from trainer.words.lexicon import Lexicon
from trainer.words.packing import unpacked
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
    return Lexicon(map(unpacked, json.loads((DATA / "concepts.json").read_bytes())))


@lru_cache(maxsize=1)
def _extended(file: Path, *_version: int) -> Lexicon:
    return Lexicon(with_additions(_shipped(), file))
