"""What stands in for a word that a model never learnt: a fish for a tuna, a cooker for a kitchen."""

from functools import cache
from pathlib import Path

from trainer.vision.vocabulary import Vocabulary

TABLE = Path(__file__).with_name("signs.txt")


def signs_of(concept: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Nothing if the model knows the word, or lacks a sign: it could not then rule the word out."""
    signs = all_signs().get(concept, ())
    return signs if not vocabulary.knows_well(concept) and all(map(vocabulary.rows_of, signs)) else ()


@cache
def all_signs() -> dict[str, tuple[str, ...]]:
    lines = (line for line in TABLE.read_text("utf-8").splitlines() if not line.startswith("#"))
    return {concept: tuple(signs.split()) for concept, signs in (line.split(": ") for line in lines)}
