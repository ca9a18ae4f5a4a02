"""Ready-made SVG, one archive for each source. Every piece fills a square of 100 units."""

import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "packed"


@dataclass(frozen=True)
class Credit:
    title: str
    author: str
    licence: str

    def __str__(self) -> str:
        return f"{self.title}, {self.author}, {self.licence}"


OURS = Credit("Wordspot", "the Wordspot authors", "MIT")
CREDITS = {
    "emoji": Credit("Fluent Emoji", "Microsoft", "MIT"),
    "scenery": OURS,
}


def piece(pack: str, name: str) -> str:
    return _archive(pack).read(f"{name}.svg").decode()


@cache
def _archive(pack: str) -> zipfile.ZipFile:
    return zipfile.ZipFile(FOLDER / f"{pack}.zip")
