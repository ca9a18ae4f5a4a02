"""The pictures and the word list that a command's arguments stand for."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, cast

from trainer.boards.bundled import bundled_boards
from trainer.cli.reporting import tell
from trainer.errors import WordspotError
from trainer.picture import (
    SUFFIXES,
    count_pages,
    looks_like_picture,
    page_name,
    read_all_pages,
    read_picture_file,
)
from trainer.words import Entry, Language, Layout, read_word_list
from trainer.words.lists.entries import SEPARATOR_NAMES, Column


class PicturePage(NamedTuple):
    file: Path
    number: int = 1
    of: int = 1

    @property
    def choice(self) -> dict[str, Any]:
        """The keywords that pick it out of its file."""
        return {"page": self.number} if self.of > 1 else {}

    def read(self) -> bytes:
        return read_picture_file(self.file, **self.choice)

    def called(self, name: object) -> str:
        """The name with the page's number, and with no byte that is not text."""
        return page_name(str(name).encode(errors="replace").decode(), self.number, self.of)


def pictures_in(arguments: Iterable[Path]) -> list[PicturePage]:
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
    return [page for file in files for page in _pages(file)]


def words_in(
    file: Path | None,
    language: Language | None,
    separator: str | None = None,
    columns: str | None = None,
    header: bool | None = None,
) -> list[Entry]:
    """The rows that were left out are named on stderr, and so is every doubt about the layout."""
    if separator is not None:
        separator = SEPARATOR_NAMES.get(
            separator.lower(), separator.replace(r"\t", "\t").replace(r"\n", "\n")
        )
    kinds = cast("tuple[Column, ...]", tuple(re.findall(r"[^,\s]+", (columns or "").lower())))
    layout = Layout(separator, kinds or None, header)
    if file is None:
        if layout != Layout():
            raise WordspotError(
                "--separator, --columns and --header describe a word list. Give one with --words."
            )
        return []
    entries = read_word_list(file, language, layout)
    for remark in (*entries.skipped, *entries.warnings):
        tell(f"{file}: {remark}")
    if entries.ambiguous:
        tell(
            f"{file}: The columns were read as {','.join(entries.layout.columns or ())}."
            " If that is wrong, give --columns, --separator, --header or --no-header."
        )
    return list(entries)


def _pages(file: Path) -> list[PicturePage]:
    count = 1
    if file.is_file():  # a pipe can be read only once
        with suppress(WordspotError):  # a bad file is reported in its turn
            count = count_pages(read_all_pages(file), str(file))
    return [PicturePage(file, number, count) for number in range(1, count + 1)]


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
