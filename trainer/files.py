"""Where Wordspot keeps things, and how it reads and writes a file safely."""

import errno
import os
import secrets
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path

from platformdirs import user_data_path

from trainer.errors import WordspotError
from trainer.i18n import Message

StrPath = str | os.PathLike[str]
MEGABYTE = 1024 * 1024
_DRAFTS = ".wordspot-*.part"
# Outside the data folder no lock says whether a draft's writer is alive, but none takes this long.
_ABANDONED_SECONDS = 600
_RETRY_SECONDS = (0.01, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)
_LOCK_SECONDS = 120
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


@contextmanager
def locked(name: str) -> Iterator[None]:
    """One thread of one process at a time, for a part of the data folder. A killed holder frees it."""
    from filelock import FileLock, Timeout

    file = home() / "locks" / f"{name}.lock"
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(file, timeout=_LOCK_SECONDS, is_singleton=True))
        except Timeout:
            raise FileError(Message("files.busy", name=home())) from None
        except OSError as error:
            raise FileError(Message("files.cannot_write", name=home(), why=cause(error))) from error
        yield


def remove_drafts() -> None:
    """What killed writers left in the data folder."""
    if drafts := list(home().rglob(_DRAFTS)):
        with locked("drafts"):  # a draft that is still there now has no writer
            for draft in drafts:
                with suppress(OSError):
                    draft.unlink()


def cause(error: OSError) -> str:
    """The system's own words, which can be translated for the usual causes."""
    words, known = error.strerror or str(error), _CAUSES.get(error.errno or 0)
    return Message(f"files.cause_{known}", english=words) if known else words


def _replace(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    for old in file.parent.glob(_DRAFTS):
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _ABANDONED_SECONDS:
                old.unlink()
    draft = file.with_name(_DRAFTS.replace("*", secrets.token_hex(6)))
    with locked("drafts") if file.is_relative_to(home().resolve()) else nullcontext():
        try:
            with draft.open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(file.stat().st_mode))
            _move(draft, file)
        finally:
            draft.unlink(missing_ok=True)


def _move(draft: Path, file: Path) -> None:
    """Windows refuses while a reader or a virus scanner has either file open, which is never for long."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            draft.replace(file)
            return
        time.sleep(seconds)
    draft.replace(file)
