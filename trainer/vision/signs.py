"""What stands in for a word that a model never learnt well: a fish for a tuna, a cooker for a kitchen."""

from functools import cache
from pathlib import Path

from trainer.vision.vocabulary import Vocabulary

TABLE = Path(__file__).with_name("signs.txt")
_TWO_OF = "two of "


def signs_of(concept: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Nothing if the model knows the word well, or lacks a sign: it could not then rule the word out."""
    signs = all_signs().get(concept, ())
    return signs if not vocabulary.knows_well(concept) and all(map(vocabulary.rows_of, signs)) else ()


def signs_needed(concept: str) -> int:
    return 2 if concept in needing_two() else 1


@cache
def all_signs() -> dict[str, tuple[str, ...]]:
    return {concept: tuple(signs.removeprefix(_TWO_OF).split()) for concept, signs in _rows()}


@cache
def needing_two() -> frozenset[str]:
    return frozenset(concept for concept, signs in _rows() if signs.startswith(_TWO_OF))


def _rows() -> list[list[str]]:
    return [line.split(": ") for line in TABLE.read_text("utf-8").splitlines() if not line.startswith("#")]
