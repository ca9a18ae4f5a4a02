"""How names are written in the curated files and in a user's own: `pneu m (pneus), gomme f @CH`."""

import re
from typing import cast

from trainer.i18n import Language
from trainer.words.concepts import Gender, Name
from trainer.words.grammar import plural_of

_MARK = re.compile(r"\s+(m|f|mf|pl|mass|@[\w@/-]+)$|\s*\(([^()]*)\)$")
_COMMA = re.compile(r",(?![^()]*\))")


def parse_names(field: str, language: Language) -> tuple[Name, ...]:
    names = (_parse_name(part, language) for part in _COMMA.split(field))
    unique: dict[str, Name] = {}
    for name in filter(None, names):
        unique.setdefault(name.text, name)
    return tuple(unique.values())


def _parse_name(written: str, language: Language) -> Name | None:
    signs, written = written, written.lstrip("*~ ")
    signs = signs.removesuffix(written)
    marks: list[str] = []
    plural = None
    spellings = []
    # A slash inside brackets parts two plurals, of which the first is kept.
    for spelling in re.split(r"/(?![^()]*\))(?![A-Z]{2}\b)", written):
        spelling = " ".join(spelling.split())
        while mark := _MARK.search(spelling):
            if mark[1]:
                marks.append(mark[1])
            else:
                plural = plural or re.split("[/,]", mark[2])[0].strip()
            spelling = spelling[: mark.start()]
        if spelling:
            spellings.append(spelling.replace("’", "'"))
    if not spellings:
        return None
    text, *others = dict.fromkeys(spellings)
    if "pl" in marks:
        plural = text
    elif not plural and "mass" not in marks:
        plural = plural_of(text, language)
    return Name(
        text,
        gender=cast(Gender | None, next((mark for mark in marks if mark in ("m", "f", "mf")), None)),
        plural=plural or None,
        spellings=tuple(others),
        plural_only="pl" in marks,
        main="*" in signs,
        narrow="~" in signs,
        region=next((mark[1:] for mark in reversed(marks) if mark.startswith("@")), None),
    )
