"""Where Wordspot keeps things, and how it reads and writes a file safely."""

import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from trainer.errors import WordspotError

StrPath = str | os.PathLike[str]
MEGABYTE = 1024 * 1024


class FileError(WordspotError):
    """A file cannot be read or written."""


def home() -> Path:
    """The data folder: `WORDSPOT_HOME`, or the platform's. It may not exist yet."""
    chosen = os.environ.get("WORDSPOT_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("wordspot", appauthor=False)


def bundled(name: str) -> Path:
    """`app.py`, `images` or `models`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    in_wheel = package / "bundled"
    return (in_wheel if in_wheel.is_dir() else package.parent) / name


def read_limited(path: StrPath, megabytes: int) -> bytes:
    """The file's bytes, refused before reading when there are too many."""
    file, limit = Path(path), megabytes * MEGABYTE
    too_large = FileError(f"{file} is larger than the limit of {megabytes} MB.")
    try:
        status = file.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FileError(f"{file} is a folder, not a file.")
        if status.st_size > limit:
            raise too_large
        with file.open("rb") as stream:
            data = stream.read(limit + 1)  # a pipe reports no size
    except FileNotFoundError:
        raise FileError(f"{file} does not exist. Check the name and the folder.") from None
    except OSError as error:
        raise FileError(f"Cannot read {file}: {error.strerror or error}.") from error
    if len(data) > limit:
        raise too_large
    return data


def write_atomically(path: StrPath, data: bytes) -> None:
    """Replace the file in one step: being killed or a full disk leaves the earlier version whole."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # a pipe or device cannot be replaced; a folder raises
        else:
            _replace(Path(path).resolve(), data)
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror or error}.") from error


def _replace(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".wordspot-{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(file.stat().st_mode))
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
