"""A name and a longer form of it are one word (K9, K16): "human" and "human being"."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations

from trainer.game.referee.senses import Sense


def join_variants(senses: Sequence[Sense]) -> None:
    """Gives each longer form the lemma and the meaning of the shortest."""
    by_concept: dict[str, list[Sense]] = defaultdict(list)
    concepts_named: dict[str, set[str]] = defaultdict(set)
    for sense in senses:
        by_concept[sense.concept.id].append(sense)
        concepts_named[sense.lemma].add(sense.concept.id)
    for names in by_concept.values():
        # Where "feu" is also a fire, or "ballon" any ball, the longer name says something more.
        plain = [sense for sense in names if len(concepts_named[sense.lemma]) == 1]
        for short, long in permutations(sorted(plain, key=lambda sense: len(sense.lemma)), 2):
            if _extends(short.lemma.split(), long.lemma.split()):
                long.lemma, long.meaning = short.lemma, short.meaning


def _extends(short: list[str], long: list[str]) -> bool:
    """By further words, or by an ending inside a phrase: "music note" and "musical note"."""
    if len(short) == len(long) > 1:
        return all(longer.startswith(word) for word, longer in zip(short, long, strict=True))
    return long[: len(short)] == short
