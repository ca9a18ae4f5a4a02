"""The rows of concepts.json. Names are packed as text, and unpacked only for a language that is used."""

from collections.abc import Iterator, Mapping
from typing import Any, cast

from trainer.i18n import Language
from trainer.words.concepts import Concept, Gender, Name

_FLAGS = ("general", "part_only", "adult", "material")


def packed(concept: Concept) -> list[object]:
    return [
        concept.id,
        concept.theme,
        concept.difficulty,
        " ".join(flag for flag in _FLAGS if getattr(concept, flag)),
        concept.definition,
        " ".join(concept.kinds),
        " ".join(concept.parts),
        *(
            {language: ";".join(map(_packed_name, names)) for language, names in spoken.items()}
            for spoken in (concept.names, concept.rare_names)
        ),
    ]


def unpacked(row: list[Any]) -> Concept:
    id_, theme, difficulty, flags, definition, kinds, parts, names, rare_names = row
    return Concept(
        id_,
        theme,
        difficulty,
        definition,
        _Names(names),
        tuple(kinds.split()),
        tuple(parts.split()),
        rare_names=_Names(rare_names),
        **dict.fromkeys(flags.split(), True),
    )


class _Names(Mapping[Language, tuple[Name, ...]]):
    __slots__ = ("_names",)

    def __init__(self, names: dict[Language, str | tuple[Name, ...]]) -> None:
        self._names = names

    def __getitem__(self, language: Language) -> tuple[Name, ...]:
        names = self._names[language]
        if isinstance(names, str):  # two threads may both get here, and store the same thing
            names = self._names[language] = tuple(map(_unpacked_name, names.split(";")))
        return names

    def __iter__(self) -> Iterator[Language]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __repr__(self) -> str:
        return repr(dict(self))


def _packed_name(name: Name) -> str:
    marks = "p" * name.plural_only + "*" * name.main + "~" * name.narrow
    cells = (name.text, name.gender, name.plural, name.region, marks, str(name.difficulty), *name.spellings)
    return "|".join(cell or "" for cell in cells)


def _unpacked_name(cells: str) -> Name:
    text, gender, plural, region, marks, difficulty, *spellings = cells.split("|")
    return Name(
        text,
        cast("Gender | None", gender or None),
        plural or None,
        tuple(spellings),
        "p" in marks,
        region or None,
        int(difficulty),
        "*" in marks,
        "~" in marks,
    )
