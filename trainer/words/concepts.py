"""A meaning, and the names it has in each language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from trainer.i18n import LANGUAGES, Language, catalogue, text

Gender = Literal["m", "f", "mf"]

THEMES = tuple(catalogue("themes"))


def theme_name(theme: str, language: Language = "en") -> str:
    return text(f"themes.{theme}", language) if theme in THEMES else theme


class Name(NamedTuple):
    """One word for a concept."""

    text: str
    gender: Gender | None = None
    # None for a mass noun. A plural-only noun is its own plural.
    plural: str | None = None
    # Other ways to write the same word; `text` is not among them.
    spellings: tuple[str, ...] = ()
    plural_only: bool = False
    # Where it is said, if not everywhere: "GB", "MX".
    region: str | None = None
    # From 1 (an everyday word) to 5 (a rare one).
    difficulty: int = 3
    # Where the word has several meanings, this is its everyday one.
    main: bool = False
    # Not true of every kind of the concept: a horse may be a "stallion", but a foal is none.
    narrow: bool = False


@dataclass(frozen=True, slots=True)
class Concept:
    """Something that a picture can show."""

    id: str
    theme: str
    difficulty: int
    # In English; may be empty.
    definition: str
    names: Mapping[Language, tuple[Name, ...]] = field(hash=False)
    # Ids of everything it is a kind of, nearest first.
    kinds: tuple[str, ...] = ()
    # Ids of its visible parts and materials, inherited ones included.
    parts: tuple[str, ...] = ()
    # A category with no single look, so never a model's label.
    general: bool = False
    # Seen only as part of something else.
    part_only: bool = False
    # Accepted when typed, but never suggested.
    adult: bool = False
    # What things are made of: wood, lace.
    material: bool = False
    # Further words that are accepted when typed, but never shown or suggested.
    rare_names: Mapping[Language, tuple[Name, ...]] = field(default_factory=dict, hash=False)

    def name(self, language: Language = "en") -> Name:
        """Its everyday name; in another language only when it has none in this one."""
        for choice in (language, *LANGUAGES):
            if names := self.names.get(choice):
                return names[0]
        return Name(self.id)

    def word(self, language: Language = "en") -> str:
        return self.name(language).text
