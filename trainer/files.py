"""Where Wordspot keeps things, and how it reads and writes a file safely."""

import errno
import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from trainer.errors import WordspotError
from trainer.i18n import Message

StrPath = str | os.PathLike[str]
MEGABYTE = 1024 * 1024
_CAUSES = {errno.ENOSPC: "disk_full", errno.EACCES: "denied", errno.EPERM: "denied", errno.EROFS: "read_only"}


class FileError(WordspotError):
    """A file cannot be read or written."""


def home() -> Path:
    """The data folder: `WORDSPOT_HOME`, or the platform's. It may not exist yet."""
    chosen = os.environ.get("WORDSPOT_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("wordspot", appauthor=False)


def bundled(name: str) -> Path:
    """A file or folder by its path in a checkout. A wheel has those from beside the package inside it."""
    package = Path(__file__).resolve().parent
    in_wheel = package / "bundled"
    return (in_wheel if in_wheel.is_dir() and not name.startswith("trainer/") else package.parent) / name


def read_limited(path: StrPath, megabytes: int) -> bytes:
    """The file's bytes, refused before reading when there are too many."""
    file, limit = Path(path), megabytes * MEGABYTE
    too_large = FileError(Message("files.too_large", name=file, most=megabytes))
    try:
        status = file.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FileError(Message("files.folder", name=file))
        if status.st_size > limit:
            raise too_large
        with file.open("rb") as stream:
            data = stream.read(limit + 1)  # a pipe reports no size
    except FileNotFoundError:
        raise FileError(Message("files.missing", name=file)) from None
    except OSError as error:
        raise FileError(Message("files.cannot_read", name=file, why=cause(error))) from error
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
        raise FileError(Message("files.cannot_write", name=path, why=cause(error))) from error


def cause(error: OSError) -> str:
    """The system's own words, which can be translated for the usual causes."""
    words, known = error.strerror or str(error), _CAUSES.get(error.errno or 0)
    return Message(f"files.cause_{known}", english=words) if known else words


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
