"""The one way to undo: a bounded trail of steps, which is a value and so can be stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

MOST_STEPS = 300
Step = TypeVar("Step")


@dataclass(frozen=True)
class Trail(Generic[Step]):
    """A step is whatever brings an earlier state back: that state itself, or a note of what changed.

    Undoing applies `past[-1]`, and redoing `undone[-1]`.
    """

    past: Sequence[Step] = ()
    undone: Sequence[Step] = ()

    def did(self, way_back: Step) -> "Trail[Step]":
        return Trail([*self.past, way_back][-MOST_STEPS:])

    def undid(self, way_forward: Step) -> "Trail[Step]":
        return Trail(self.past[:-1], [*self.undone, way_forward])

    def redid(self, way_back: Step) -> "Trail[Step]":
        return Trail([*self.past, way_back], self.undone[:-1])
