"""Reads the files of drawings, and finds a concept's drawing."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from trainer.boards.art.model import Drawing, Guess, Place
from trainer.boards.art.sketch import SketchError

FOLDER = Path(__file__).parent / "drawings"
GUESSES = Path(__file__).parent / "guesses.tsv"
_ENTRY = re.compile(r"^= *([^\n:]*):?", re.MULTILINE)
_COMMENT = re.compile(r"^# .*$", re.MULTILINE)


def drawing(concept_id: str) -> Drawing | None:
    """The best drawing of a concept. That of a kind is not offered: a dog is no dalmatian."""
    return next(iter(alternatives(concept_id)), None)


def alternatives(concept_id: str) -> tuple[Drawing, ...]:
    """Every drawing of a concept, best first: its own, then those that stand for it."""
    return tuple(_by_concept().get(concept_id, ()))


def drawn_concepts() -> frozenset[str]:
    return frozenset(_by_concept())


def drawing_by_id(id_: str) -> Drawing | None:
    return _by_id().get(id_)


def all_drawings() -> tuple[Drawing, ...]:
    return tuple(_by_id().values())


@cache
def _by_concept() -> dict[str, list[Drawing]]:
    found: dict[str, list[Drawing]] = {}
    for one in all_drawings():
        found.setdefault(one.concept, []).append(one)
    for own in found.values():
        own.sort(key=lambda one: (one.topic.startswith("spare"), one.lettering))
    for one in all_drawings():
        for concept in one.stands_for:
            found.setdefault(concept, []).append(one)
    return found


@cache
def _by_id() -> dict[str, Drawing]:
    rows = (row.split("\t") for row in GUESSES.read_text(encoding="utf-8").splitlines() if row[0] != "#")
    guesses = {id_: Guess(concept, float(confidence)) for id_, concept, confidence in rows}
    sources: dict[str, str] = {}
    drawings = {}
    for topic, fields, source in _entries():
        id_ = fields[0]
        if id_ in sources:
            raise SketchError(f"{topic}: the name {id_} is taken")
        sources[id_] = source
        if fields[1:]:  # a bare name is a piece for other drawings to use
            try:
                drawings[id_] = _drawing(fields, topic, guesses.get(id_), sources)
            except ValueError as error:
                raise SketchError(f"{topic}: {id_}: {error}") from None
    return drawings


def _entries() -> Iterator[tuple[str, list[str], str]]:
    for file in sorted(FOLDER.glob("*.txt")):
        _, *parts = _ENTRY.split(_COMMENT.sub("", file.read_text(encoding="utf-8")))
        for heading, source in zip(parts[::2], parts[1::2], strict=True):
            yield file.stem, [field.strip() for field in heading.split("|")], source


def _drawing(fields: list[str], topic: str, guess: Guess | None, sources: dict[str, str]) -> Drawing:
    id_, concepts, facts, shows = [*fields, ""][:4]
    concept, *stands_for = concepts.replace(",", " ").split()
    place, size, *flags = facts.split()
    if unknown := set(flags) - {"in", "out", "lettering"}:
        raise ValueError(f"unknown flags {sorted(unknown)}")
    return Drawing(
        id=id_,
        concept=concept,
        stands_for=tuple(stands_for),
        shows=tuple(shows.replace(",", " ").split()),
        place=Place(place),
        indoors="out" not in flags,
        outdoors="in" not in flags,
        size=float(size),
        lettering="lettering" in flags,
        guess=guess,
        topic=topic,
        sources=sources,
    )
