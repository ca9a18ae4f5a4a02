"""Fluent Emoji: the artwork, and the table of what each one shows."""

import difflib
import json
import re
from functools import cache
from pathlib import Path

from trainer.boards.engine.scene import Shown
from trainer.boards.engine.shapes import split_words
from trainer.errors import WordspotError
from trainer.files import read_limited

_TONE = re.compile(r"-(medium-light|medium-dark|light|medium|dark)$")
_WHO = re.compile(r"(man|woman)-(.+)")


class SceneError(WordspotError):
    """A scene cannot be drawn."""


@cache
def table() -> dict[str, Shown]:
    entries = {}
    for file in sorted((Path(__file__).parent / "table").glob("*.txt")):
        for row in file.read_text(encoding="utf-8").splitlines():
            if row and not row.startswith("#"):
                name, word, details = (field.strip() for field in [*row.split("|"), "", ""][:3])
                entries[name] = Shown(word or name.replace("-", " "), split_words(details))
    return entries


def describe(name: str) -> Shown:
    """The entry of an emoji, in any skin tone, and as a man or a woman."""
    entries = table()
    plain = name if name in entries else _TONE.sub("", name)
    if plain in entries:
        return entries[plain]
    if match := _WHO.fullmatch(plain):
        who, role = match.groups()
        if entry := entries.get(f"person-{role}") or entries.get(role):
            if entry.word == "person":
                return Shown(who, entry.details)
            return Shown(entry.word, (who, *entry.details))
    close = ", ".join(difflib.get_close_matches(plain, entries)) or "none"
    raise SceneError(f"The emoji table has no {name!r}. Close names: {close}.")


class Artwork:
    """The icons.json of the npm package @iconify-json/fluent-emoji."""

    def __init__(self, file: Path) -> None:
        try:
            self._icons = json.loads(read_limited(file, 300))["icons"]
        except (ValueError, LookupError, TypeError):
            raise SceneError(f"{file} is not the icons.json of @iconify-json/fluent-emoji.") from None

    def svg(self, name: str) -> str:
        if name not in self._icons:
            raise SceneError(f"Fluent Emoji has no {name!r}.")
        return str(self._icons[name]["body"])
