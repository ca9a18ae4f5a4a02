"""The nouns of WordNet 3.0, for what the curated layer lacks. Offensive senses are left out."""

import re
from collections.abc import Container
from typing import NamedTuple

from trainer.words.offensive import INSULTS, OFFENSIVE_KINDS
from trainer.words.tables import find_row

# WordNet's classes of things that can be drawn, and the theme that each falls under.
VISIBLE_FIELDS = {
    "animal": "animals",
    "artifact": "other",
    "body": "body",
    "food": "food",
    "object": "nature",
    "person": "people",
    "phenomenon": "nature",
    "plant": "plants",
    "shape": "signs",
    "substance": "materials",
}
_HUMAN = "homo.n.02"
_ID = re.compile(r"(\S+)\.n\.(\d\d?)")


class Synset(NamedTuple):
    id: str
    # WordNet's broad class ("animal", "artifact"), or "name" for a particular person or place.
    field: str
    hypernyms: list[str]
    english: list[str]
    french: list[str]
    spanish: list[str]


def synset(id_: str) -> Synset | None:
    found = any_synset(id_)
    return found if found and found.english and not _is_offensive(found) else None


def any_synset(id_: str) -> Synset | None:
    """Even one of an offensive kind: a curated concept is reviewed, and has its own names."""
    row = find_row("wordnet-nouns.tsv.gz", id_) if _ID.fullmatch(id_) else None
    if row is None:
        return None
    _, field, hypernyms, *names = row
    english, french, spanish = (cell.split("|") if cell else [] for cell in names)
    if _names_people(id_, field):
        english = [word for word in english if _as_key(word) not in INSULTS]
    return Synset(id_, field, hypernyms.split(), english, french, spanish)


def _is_offensive(found: Synset) -> bool:
    named_by_insult = found.field == "person" and found.id.rsplit(".", 2)[0] in INSULTS
    kinds = {found.id, *nearest_known(found.id, OFFENSIVE_KINDS)} if found.field == "person" else {found.id}
    return named_by_insult or not OFFENSIVE_KINDS.isdisjoint(kinds)


def _names_people(id_: str, field: str) -> bool:
    return field in ("person", "group") or id_ == _HUMAN


def _as_key(noun: str) -> str:
    return noun.lower().replace(" ", "_")


def senses(noun: str) -> list[str]:
    """The ids of an English noun, commonest sense first. A sense that was left out is "-"."""
    row = find_row("wordnet-senses.tsv.gz", _as_key(noun))
    ids = row[1].split() if row else []
    if _as_key(noun) not in INSULTS:
        return ids
    return [id_ if _is_a_thing(id_) else "-" for id_ in ids]


def _is_a_thing(id_: str) -> bool:
    found = any_synset(id_)
    return bool(found and found.field in VISIBLE_FIELDS and not _names_people(id_, found.field))


def usual_id(id_: str) -> str | None:
    """A synset can be named after any of its words: computer_mouse.n.01 is mouse.n.04."""
    match = _ID.fullmatch(id_.lower())
    return dict(enumerate(senses(match[1]), 1)).get(int(match[2])) if match else None


def nearest_known(id_: str, known: Container[str], passing: Container[str] = ()) -> list[str]:
    """On each way up from a synset, the first ancestor that is `known` and not one to pass by."""
    found: dict[str, None] = {}
    entry = any_synset(id_)
    for parent in entry.hypernyms if entry else ():
        stops = parent in known and parent not in passing
        found |= dict.fromkeys([parent] if stops else nearest_known(parent, known, passing))
    return list(found)
