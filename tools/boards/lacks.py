"""The table of usual parts that a thing does not show on a board (K15)."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from trainer.boards.engine.shapes import split_words
from trainer.key import AnswerKey, Thing
from trainer.words import load_lexicon


class Lack(NamedTuple):
    thing: str
    boards: list[str]
    # Their English names.
    parts: tuple[str, ...]


def read_lacks() -> Iterator[Lack]:
    for row in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if row and not row.startswith("#"):
            thing, boards, parts = row.split(" | ")
            yield Lack(thing, boards.split(), split_words(parts))


def with_lacks(key: AnswerKey, board: str) -> AnswerKey:
    missing = {lack.thing: lack.parts for lack in read_lacks() if board in lack.boards}
    return key.replace(
        things=[_without(t, missing[t.concept]) if t.concept in missing else t for t in key.things]
    )


def _without(thing: Thing, names: tuple[str, ...]) -> Thing:
    lexicon = load_lexicon()
    concept = lexicon[thing.concept]
    lacks = [part for part in concept.parts if part in thing.lacks or lexicon[part].word() in names]
    shown = replace(concept, parts=tuple(part for part in concept.parts if part not in lacks))
    return thing.replace(parts=Thing.of(shown).parts, lacks=lacks)
