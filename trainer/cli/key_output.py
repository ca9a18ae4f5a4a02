"""Where the keys of `wordspot key` go, and in what form."""

import codecs
import hashlib
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import typer

from trainer.cli.inputs import PicturePage
from trainer.cli.key_table import key_table
from trainer.errors import WordspotError
from trainer.files import write_atomically
from trainer.key import AnswerKey, KeyFileError, Source
from trainer.key.tables.spreadsheet import csv_bytes
from trainer.key.tables.writing import COLUMNS, key_rows
from trainer.picture import decode_picture, read_all_pages

_SUFFIXES = {"table": ".txt", "json": ".json", "csv": ".csv", "xlsx": ".xlsx", "png": ".png", "pdf": ".pdf"}
_MARKED_SIDE = 3200


class Destination:
    def __init__(
        self,
        output: Path | None,
        format: str | None,
        pictures: Sequence[PicturePage],
        several: bool,
        also_read: Path | None,
        semicolons: bool = False,
    ) -> None:
        formats = {suffix: name for name, suffix in _SUFFIXES.items()}
        by_suffix = formats.get(output.suffix.lower()) if output else None
        into_folder = output is not None and (
            output.is_dir() or (several and not by_suffix and not output.exists())
        )
        self.format = format or ("json" if into_folder else by_suffix or "table")
        self._several, self._semicolons, self._written = several, semicolons, 0
        if self.format in ("xlsx", "png", "pdf") and not output and (several or sys.stdout.isatty()):
            raise typer.BadParameter(f"{self.format} needs -o PATH.", param_hint="--format")
        self.files: dict[PicturePage, Path] = {}
        if output and into_folder:
            self.files = _names_in(output, pictures, _SUFFIXES[self.format])
        elif output and several and not 1 < len(pictures) == pictures[0].of:  # unless one file's pages
            raise typer.BadParameter("for several pictures, give a folder.", param_hint="-o")
        elif output:
            self.files = {page: output.with_stem(_numbered(output.stem, page)) for page in pictures}
        inputs = {path.resolve() for path in (*(page.file for page in pictures), also_read) if path}
        if clash := next((file for file in self.files.values() if file.resolve() in inputs), None):
            raise WordspotError(f"{clash} is one of the files to read. Give -o another name or folder.")

    def earlier_key(self, picture: PicturePage, *, in_part: bool) -> AnswerKey | None:
        """The key about to be replaced, if it holds anything that this run would not find again."""
        file = self.files.get(picture)
        if self.format != "json" or not file or not file.is_file() or not file.stat().st_size:
            return None
        try:
            earlier = AnswerKey.load(file)
        except KeyFileError as error:
            raise WordspotError(f"{error} It is left as it is: remove it, or give -o another name.") from None
        sources = {thing.source for thing in earlier.things} | {line.source for line in earlier.inscriptions}
        corrected = bool(sources - {Source.MODEL}) or earlier.inscriptions_edited
        if not (corrected or in_part):
            return None
        if not earlier.picture or _was_made_from(earlier.picture.sha256, picture):
            return earlier
        if corrected:
            raise WordspotError(f"{file} is the corrected key of another picture. Give -o another name.")
        return None

    def write(self, picture: PicturePage, key: AnswerKey, show: Callable[[str], None]) -> None:
        if file := self.files.get(picture):
            write_atomically(file, self._rendered(picture, key))
        elif self.format == "csv":
            self._show_csv(picture, key, show)
        elif self._several:
            show(self._one_of_several(picture, key))
        elif self.format in ("table", "json"):
            show(self._rendered(picture, key).decode())
        else:
            sys.stdout.buffer.write(self._rendered(picture, key))
        self._written += 1

    def close(self, show: Callable[[str], None]) -> None:
        if self._several and not self.files and self.format == "json":
            show("\n]\n" if self._written else "[]\n")

    def _show_csv(self, picture: PicturePage, key: AnswerKey, show: Callable[[str], None]) -> None:
        """Several keys make one table. Redirected, it has the bytes of a file, byte order mark and all."""
        heading, file = (["file"], [picture.called(picture.file)]) if self._several else ([], [])
        rows = [[*file, *row] for row in key_rows(key, picture.called(picture.file.stem))]
        if self._written:
            data = csv_bytes(rows, semicolons=self._semicolons).removeprefix(codecs.BOM_UTF8)
        else:
            data = csv_bytes([[*heading, *COLUMNS], *rows], semicolons=self._semicolons)
        if sys.stdout.isatty():
            show(data.decode("utf-8-sig").replace("\r\n", "\n"))
        else:
            typer.echo(data, nl=False)

    def _one_of_several(self, picture: PicturePage, key: AnswerKey) -> str:
        """On stdout, several keys make one JSON array."""
        name = picture.called(picture.file)
        if self.format == "json":
            key = key.replace(file=PicturePage(picture.file).called(picture.file), **picture.choice)
            return (",\n" if self._written else "[\n") + key.to_json().rstrip()
        return f"{name}\n{key_table(key)}\n"

    def _rendered(self, picture: PicturePage, key: AnswerKey) -> bytes:
        if self.format == "table":
            return key_table(key).encode()
        if self.format == "json":
            return key.to_json().encode()
        from trainer.lessons import export_key

        image = None
        if self.format in ("png", "pdf"):
            image = decode_picture(picture.read(), str(picture.file), longest_side=_MARKED_SIDE).image
        title = picture.called(picture.file.stem)
        return export_key(key, image, self.format, title=title, semicolons=self._semicolons)


def _was_made_from(sha256: str, picture: PicturePage) -> bool:
    # With no page chosen, `build_key` takes the first and hashes the whole file.
    whole = [read_all_pages(picture.file)] if picture.number == 1 else []
    return any(hashlib.sha256(data).hexdigest() == sha256 for data in (*whole, picture.read()))


def _names_in(folder: Path, pictures: Sequence[PicturePage], suffix: str) -> dict[PicturePage, Path]:
    """cat.jpg gives cat.json; beside a cat.png, or another cat.jpg, the name says more."""
    stems = Counter(picture.file.stem.casefold() for picture in pictures if picture.number == 1)
    taken, files = set[str](), {}
    # First pages choose first, so that page 2 of cat.pdf never takes the name of cat-2.jpg's key.
    for picture in sorted(pictures, key=lambda picture: picture.number > 1):
        file = picture.file
        name = first = _numbered(file.stem if stems[file.stem.casefold()] == 1 else file.name, picture)
        for number in range(2, len(pictures) + 1):
            if name.casefold() not in taken:
                break
            name = f"{first}-{number}"
        taken.add(name.casefold())
        files[picture] = folder / (name + suffix)
    return files


def _numbered(stem: str, picture: PicturePage) -> str:
    return stem if picture.number == 1 else f"{stem}-{picture.number}"
