from dataclasses import dataclass

from trainer.key import Box


@dataclass(frozen=True)
class Look:
    """What a model makes of a word at a place. `known` is false if it has never learnt the word."""

    seen: bool
    known: bool
    confidence: float
    box: Box | None
