"""The pictures that a command's arguments stand for."""

from collections.abc import Iterable
from pathlib import Path

from trainer.boards.bundled import bundled_boards
from trainer.errors import WordspotError
from trainer.picture import SUFFIXES, looks_like_picture


def pictures_in(arguments: Iterable[Path]) -> list[Path]:
    """Each argument is a file, a folder (without its subfolders) or the name of a bundled board."""
    boards = {board.name: board.picture for board in bundled_boards()}
    files: list[Path] = []
    for path in arguments:
        if not path.is_dir():
            files.append(path if path.exists() else boards.get(str(path), path))
        elif inside := [file for file in sorted(path.glob("[!.]*")) if _is_picture(file)]:
            files += inside
        else:
            raise WordspotError(f"There is no picture in the folder {path}.")
    return files


def _is_picture(file: Path) -> bool:
    if not file.is_file():
        return False
    if file.suffix.lower() in SUFFIXES:  # even a broken one, so that it is reported
        return True
    try:
        with file.open("rb") as stream:
            return looks_like_picture(stream.read(16))
    except OSError:
        return False
