"""What every part of a game is made of: frozen values, and chance that a seed repeats."""

from collections.abc import Iterable
from random import Random
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from trainer.errors import WordspotError

Item = TypeVar("Item")


class GameError(WordspotError):
    """The rules do not allow this game, or this move."""


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. They are not checked again."""
        return self.model_copy(update=changes)


def chance(seed: int, *purpose: object) -> Random:
    """One stream per purpose, so that drawing a card, say, never changes the next letter."""
    return Random(ascii((seed, *map(str, purpose))))


def shuffled(items: Iterable[Item], random: Random) -> tuple[Item, ...]:
    # Of Random's methods, only random() is promised to repeat across versions of Python.
    return tuple(sorted(items, key=lambda _: random.random()))


def pick(items: Iterable[Item], random: Random) -> Item:
    choices = list(items)
    return choices[int(random.random() * len(choices))]
