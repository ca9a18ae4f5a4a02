"""The labelled pictures that keys are measured on, none of which is shipped, and what counts as right."""

import argparse
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from trainer.key import Thing
from trainer.words import load_lexicon

SETS = ("picture-books", "photos-wide", "photos-lvis", "photos", "clip-art")
# In COCO's photographs, these are labelled wherever they are.
_COCO = (
    "person,bicycle,car,motorcycle,airplane,bus,train,truck,boat,traffic light,fire hydrant,stop sign,"
    "parking meter,bench,bird,cat,dog,horse,sheep,cow,elephant,bear,zebra,giraffe,backpack,umbrella,handbag,"
    "tie,suitcase,frisbee,skis,snowboard,sports ball,kite,baseball bat,baseball glove,skateboard,surfboard,"
    "tennis racket,bottle,wine glass,cup,fork,knife,spoon,bowl,banana,apple,sandwich,orange,broccoli,carrot,"
    "hot dog,pizza,donut,cake,chair,couch,potted plant,bed,dining table,toilet,tv,laptop,mouse,remote,"
    "keyboard,cell phone,microwave,oven,toaster,sink,refrigerator,book,clock,vase,scissors,teddy bear,"
    "hair drier,toothbrush"
)
COCO_WORDS = tuple(_COCO.split(","))


@dataclass(frozen=True)
class Labelled:
    set: str
    file: Path
    entry: dict[str, Any]
    # Every third picture of a set, in the order of their names, may serve to fit weights and levels.
    held_out: bool

    @cached_property
    def words(self) -> list[str]:
        """What anyone would name."""
        return sorted(self.entry.get("plain") or {found["word"] for found in self.entry["objects"]})

    @cached_property
    def true(self) -> frozenset[str]:
        """The senses of every listed word, and the kinds that they belong to."""
        return with_kinds(id_ for word in (*self.words, *self.entry.get("also", ())) for id_ in senses(word))

    def implies(self, concept: str) -> bool:
        return concept in self._implied

    @cached_property
    def _implied(self) -> frozenset[str]:
        return self.true.union(*(load_lexicon()[id_].parts for id_ in self.true))

    @property
    def is_coco(self) -> bool:
        return self.set == "photos" and self.file.name.startswith("coco")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "data", type=Path, help="holds picture-books.json, and a folder with labels.json a set"
    )
    parser.add_argument("pages", type=Path, help="holds the pages that picture-books.json names")


def labelled(data: Path, pages: Path, sets: Sequence[str] = SETS) -> list[Labelled]:
    pictures = []
    for name in sets:
        is_books = name == "picture-books"
        labels = json.loads((data / (f"{name}.json" if is_books else f"{name}/labels.json")).read_bytes())
        for number, (file, entry) in enumerate(sorted(labels.items())):
            pictures.append(
                Labelled(name, (pages if is_books else data / name) / file, entry, bool(number % 3))
            )
    return pictures


def senses(word: str) -> list[str]:
    return [concept.id for concept in load_lexicon().lookup(word)]


def with_kinds(concepts: Iterable[str]) -> frozenset[str]:
    lexicon = load_lexicon()
    return frozenset(kind for id_ in concepts if id_ in lexicon for kind in (id_, *lexicon[id_].kinds))


def named(words: Iterable[str], things: Iterable[Thing]) -> list[bool]:
    """Whether each word is one of the things' words, a synonym or a kind."""
    found = with_kinds(thing.concept for thing in things)
    return [not found.isdisjoint(senses(word)) for word in words]
