"""Results kept by content. The cache is a convenience: losing or damaging it only costs time."""

import hashlib
import os
import platform
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

from trainer.files import FileError, home, write_atomically

# Raise it with any change that alters what the pipeline finds.
VERSION = 7
_SEAL = hashlib.sha256().digest_size


def digest(*parts: object) -> str:
    return hashlib.sha256(repr((VERSION, *parts)).encode()).hexdigest()[:32]


def precision(device: str) -> str:
    """All that decides which numbers a model runs in, found without importing torch."""
    return digest(device, os.environ.get("WORDSPOT_PRECISION"), version("torch"), platform.machine())


def file_digest(file: Path) -> str:
    status = file.stat()
    return _content_digest(file, status.st_size, status.st_mtime_ns)


def cache_folder(kind: str) -> Path:
    return home() / "cache" / kind


def recall(kind: str, name: str) -> bytes | None:
    try:
        sealed = (cache_folder(kind) / name).read_bytes()
    except OSError:
        return None
    data = sealed[:-_SEAL]
    return data if hashlib.sha256(data).digest() == sealed[-_SEAL:] else None


def remember(kind: str, name: str, data: bytes) -> None:
    with suppress(FileError):
        write_atomically(cache_folder(kind) / name, data + hashlib.sha256(data).digest())


@lru_cache(maxsize=64)
def _content_digest(file: Path, size: int, changed: int) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
