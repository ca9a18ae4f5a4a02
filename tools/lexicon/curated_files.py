"""Reads the curated files, whose format README.md describes."""

from dataclasses import dataclass
from pathlib import Path

from trainer.words import LANGUAGES, THEMES, Language, Name
from trainer.words.notation import parse_names

FLAGS = {"general", "part", "adult", "material"}
FIELDS = 8


@dataclass(frozen=True)
class CuratedEntry:
    where: str
    id: str
    theme: str
    names: dict[Language, tuple[Name, ...]]
    rare_names: dict[Language, tuple[Name, ...]]
    kinds: list[str]
    inherits_wordnet: bool
    parts: list[str]
    flags: set[str]
    definition: str


def read_entries(folder: Path, problems: list[str]) -> dict[str, CuratedEntry]:
    entries: dict[str, CuratedEntry] = {}
    for file in sorted(folder.glob("*.txt")):
        theme = file.stem.split("-")[0]
        if theme not in THEMES:
            problems.append(f"{file.name}: {theme} is not a theme")
            continue
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if not line.strip() or line.startswith("#"):
                continue
            entry = _entry(line, theme, f"{file.name}:{number}", problems)
            if entry and entries.setdefault(entry.id, entry) is not entry:
                problems.append(f"{entry.where}: {entry.id} is already at {entries[entry.id].where}")
    return entries


def _entry(line: str, theme: str, where: str, problems: list[str]) -> CuratedEntry | None:
    cells = [cell.strip() for cell in line.split("|")]
    id_, *written, kinds, parts, flags, definition = (cells + [""] * FIELDS)[:FIELDS]
    names, rare_names = {}, {}
    for language, cell in zip(LANGUAGES, written, strict=True):
        everyday, _, rare = cell.partition(";")
        names[language], rare_names[language] = parse_names(everyday, language), parse_names(rare, language)
    if len(cells) > FIELDS or not all(names.values()):
        problems.append(f"{where}: a line has names in three languages, and {FIELDS} fields at most")
        return None
    if unknown := set(flags.split()) - FLAGS:
        problems.append(f"{where}: unknown flags: {' '.join(sorted(unknown))}")
    problems += [
        f"{where}: {name.text} has no gender" for name in names["fr"] + names["es"] if not name.gender
    ]
    return CuratedEntry(
        where,
        id_,
        theme,
        names,
        rare_names,
        kinds=kinds.replace("=", " ").split(),
        inherits_wordnet="=" not in kinds,
        parts=parts.split(),
        flags=set(flags.split()) & FLAGS,
        definition=definition,
    )
