"""Where the keys of `wordspot key` go, and in what form."""

import hashlib
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import typer

from trainer.cli.key_table import key_table
from trainer.errors import WordspotError
from trainer.files import write_atomically
from trainer.key import AnswerKey, KeyFileError, Source
from trainer.key.tables.spreadsheet import csv_bytes
from trainer.key.tables.writing import COLUMNS, key_rows
from trainer.picture import decode_picture, read_picture_file
from trainer.words import initial

_SUFFIXES = {"table": ".txt", "json": ".json", "csv": ".csv", "xlsx": ".xlsx", "png": ".png", "pdf": ".pdf"}
_MARKED_SIDE = 3200


class Destination:
    def __init__(
        self,
        output: Path | None,
        format: str | None,
        pictures: Sequence[Path],
        several: bool,
        also_read: Path | None,
    ) -> None:
        by_suffix = (
            {suffix: name for name, suffix in _SUFFIXES.items()}.get(output.suffix.lower())
            if output
            else None
        )
        into_folder = output is not None and (output.is_dir() or (several and not by_suffix))
        self.format = format or ("json" if into_folder else by_suffix or "table")
        self._several, self._written = several, 0
        if self.format in ("xlsx", "png", "pdf") and not output and (several or sys.stdout.isatty()):
            raise typer.BadParameter(f"{self.format} needs -o PATH.", param_hint="--format")
        if output and several and (not into_folder or output.is_file()):
            raise typer.BadParameter("for several pictures, give a folder.", param_hint="-o")
        self._files = dict.fromkeys(pictures, output) if output else {}
        if output and into_folder:
            self._files = _names_in(output, pictures, _SUFFIXES[self.format])
        inputs = {path.resolve() for path in (*pictures, also_read) if path}
        if clash := next((file for file in self._files.values() if file.resolve() in inputs), None):
            raise WordspotError(f"{clash} is one of the files to read. Give -o another name or folder.")

    def earlier_key(self, picture: Path) -> AnswerKey | None:
        """The key about to be replaced, if it holds anything that no model could find again."""
        file = self._files.get(picture)
        if self.format != "json" or not file or not file.is_file() or not file.stat().st_size:
            return None
        try:
            earlier = AnswerKey.load(file)
        except KeyFileError as error:
            raise WordspotError(f"{error} It is left as it is: remove it, or give -o another name.") from None
        sources = {thing.source for thing in earlier.things} | {line.source for line in earlier.inscriptions}
        if sources <= {Source.MODEL} and not earlier.inscriptions_edited:
            return None
        if (
            earlier.picture
            and earlier.picture.sha256 != hashlib.sha256(read_picture_file(picture)).hexdigest()
        ):
            raise WordspotError(f"{file} is the corrected key of another picture. Give -o another name.")
        return earlier

    def write(self, picture: Path, key: AnswerKey, show: Callable[[str], None]) -> None:
        if file := self._files.get(picture):
            write_atomically(file, self._rendered(picture, key))
        elif self._several:
            show(self._one_of_several(picture, key))
        elif self.format in ("table", "json", "csv"):
            show(self._rendered(picture, key).decode("utf-8-sig").replace("\r\n", "\n"))
        else:
            sys.stdout.buffer.write(self._rendered(picture, key))
        self._written += 1

    def close(self, show: Callable[[str], None]) -> None:
        if self._several and not self._files and self.format == "json":
            show("\n]\n" if self._written else "[]\n")

    def _one_of_several(self, picture: Path, key: AnswerKey) -> str:
        """On stdout, several keys make one JSON array or one CSV table."""
        name = str(picture).encode(errors="replace").decode()
        if self.format == "json":
            return (",\n" if self._written else "[\n") + key.replace(file=name).to_json().rstrip()
        if self.format == "csv":
            rows = [[name, *row.values()] for row in key_rows(key)]
            if not self._written:
                rows.insert(0, ["file", *COLUMNS])
            return csv_bytes(rows).decode("utf-8-sig").replace("\r\n", "\n")
        return f"{name}\n{key_table(key)}\n"

    def _rendered(self, picture: Path, key: AnswerKey) -> bytes:
        if self.format == "table":
            return key_table(key).encode()
        if self.format == "json":
            return key.to_json().encode()
        from trainer.lessons import export_key

        image = None
        if self.format in ("png", "pdf"):
            image = decode_picture(read_picture_file(picture), str(picture), longest_side=_MARKED_SIDE).image
        return export_key(key, image, self.format, title=picture.stem.encode(errors="replace").decode())


def starting_with(key: AnswerKey, letter: str) -> AnswerKey:
    """The things that have a name with this letter, each going by that name."""
    language, things = key.language, []
    for thing in key.things:
        names = (thing.word, *thing.synonyms)
        name = next((name for name in names if initial(name, language) == letter), None)
        if name == thing.word:
            things.append(thing)
        elif name:
            others = [other for other in names if other != name]
            things.append(thing.replace(word=name, synonyms=others, names={language: (name,)}))
    return key.replace(
        things=things, requests=[r for r in key.requests if initial(r.word, language) == letter]
    )


def _names_in(folder: Path, pictures: Sequence[Path], suffix: str) -> dict[Path, Path]:
    """cat.jpg gives cat.json; beside a cat.png, or another cat.jpg, the name says more."""
    stems, taken, files = Counter(picture.stem.casefold() for picture in pictures), set[str](), {}
    for picture in pictures:
        name = first = picture.stem if stems[picture.stem.casefold()] == 1 else picture.name
        for number in range(2, len(pictures) + 1):
            if name.casefold() not in taken:
                break
            name = f"{first}-{number}"
        taken.add(name.casefold())
        files[picture] = folder / (name + suffix)
    return files
