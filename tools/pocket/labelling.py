"""Which concept each piece of art shows, from the tables in labels/."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import translate
from functools import cache
from pathlib import Path

from tools.pocket.art import EMOJI_SETS, Art
from tools.pocket.backdrops import Rectangle
from trainer.words import Concept, load_lexicon

_TABLES = Path(__file__).parent / "labels"


def concept_named(word: str) -> Concept | None:
    lexicon = load_lexicon()
    named = [lexicon.get(word)] if "." in word else lexicon.lookup(word)
    return next((concept for concept in named if concept and not concept.adult), None)


def labelled_ids() -> list[str]:
    return [id_ for _, ids in _rows("cutouts*.txt") for id_ in ids]


def labelled_sprites(sprites: Sequence[Art]) -> list[tuple[Art, str]]:
    words = {id_: word for word, ids in _rows("cutouts*.txt") for id_ in ids}
    found = (
        (art, _emoji_concept(art.name) if art.source in EMOJI_SETS else _listed(words.get(_slug(art))))
        for art in sprites
    )
    return [(art, concept.id) for art, concept in found if concept]


def labelled_patches(photos: Sequence[Art]) -> list[tuple[Art, Rectangle, str]]:
    """Places in photographs, written as photo@left,top,right,bottom in hundredths."""
    by_id = {_slug(photo): photo for photo in photos}
    patches = []
    for word, places in _rows("photos.txt"):
        for place in places if (concept := concept_named(word)) else ():
            id_, _, numbers = place.partition("@")
            left, top, right, bottom = (int(number) / 100 for number in (numbers or "0,0,100,100").split(","))
            width, height = by_id[id_].image.size
            assert concept
            patches.append(
                (by_id[id_], (left * width, top * height, right * width, bottom * height), concept.id)
            )
    return patches


def unknown_words() -> list[str]:
    return sorted({word for word, _ in _rows("*.txt") if word != "-" and not concept_named(word)})


def _slug(art: Art) -> str:
    return art.id.replace(" ", "_")


def _listed(word: str | None) -> Concept | None:
    return concept_named(word) if word else None


@cache
def _emoji_concept(name: str) -> Concept | None:
    for word, pattern in _emoji_patterns():
        if pattern.match(name):
            return concept_named(word)
    return concept_named(re.sub(r"^(wo)?man-|-face$", "", name).replace("-", " "))


@cache
def _emoji_patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [(word, re.compile("|".join(map(translate, names)))) for word, names in _rows("emoji.txt")]


def _rows(pattern: str) -> Iterator[tuple[str, list[str]]]:
    for table in sorted(_TABLES.glob(pattern)):
        for line in table.read_text("utf-8").splitlines():
            if line and not line.startswith("#"):
                word, _, entries = line.partition(": ")
                yield word, entries.split()
