"""A card, its effects, and the order in which they run."""

from enum import StrEnum
from typing import Self

from pydantic import model_validator

from trainer.errors import WordspotError
from trainer.game.value import Value

MOST_EFFECTS = 3
LONGEST_TITLE = 40


class CardError(WordspotError):
    """A card, or a file of cards, breaks the rules."""


class Piece(StrEnum):
    """What an effect gives or takes. `DRAW` is the special: draw more cards."""

    COSTUME = "costume"
    MASK = "mask"
    MOVE = "move"
    TREAT = "treat"
    TRICK = "trick"
    DRAW = "draw"


LARGEST_AMOUNT = {
    Piece.COSTUME: 1,
    Piece.MASK: 5,
    Piece.MOVE: 9,
    Piece.TREAT: 4,
    Piece.TRICK: 5,
    Piece.DRAW: 3,
}


class Effect(Value):
    """A gain (amount above zero), a loss (below zero) or a special."""

    piece: Piece
    amount: int

    @model_validator(mode="after")
    def _obeys_the_amounts(self) -> Self:
        largest = LARGEST_AMOUNT[self.piece]
        if self.is_special and self.amount < 0:
            raise CardError("S1: a special is not a loss, so 'draw' takes no minus sign.")
        if not 1 <= abs(self.amount) <= largest:
            allowed = "1" if largest == 1 else f"1 to {largest}"
            raise CardError(f"S2: the amount for '{self.piece}' is {allowed}, not {abs(self.amount)}.")
        return self

    @property
    def is_special(self) -> bool:
        return self.piece is Piece.DRAW

    @property
    def is_loss(self) -> bool:
        return self.amount < 0


class Card(Value):
    """Effects as printed, top to bottom. A blank has none."""

    effects: tuple[Effect, ...] = ()
    title: str = ""

    @model_validator(mode="after")
    def _obeys_the_layout(self) -> Self:
        if len(self.effects) > MOST_EFFECTS:
            raise CardError(f"S1: a card has at most {MOST_EFFECTS} effects, not {len(self.effects)}.")
        if sum(effect.is_special for effect in self.effects) > 1:
            raise CardError("S1: a card has at most one special ('draw').")
        if len(self.title) > LONGEST_TITLE:
            raise CardError(f"a title has at most {LONGEST_TITLE} characters, not {len(self.title)}.")
        return self

    @property
    def is_blank(self) -> bool:
        return not self.effects

    @property
    def order(self) -> tuple[int, ...]:
        """The rows of the card, counted from 0 at the top, in the order they run (S7 to S9)."""
        special = [row for row, effect in enumerate(self.effects) if effect.is_special]
        plain = [row for row, effect in enumerate(self.effects) if not effect.is_special]
        if not any(effect.is_loss for effect in self.effects):
            return (*special, *plain)
        if self.effects[plain[-1]].is_loss:
            plain.reverse()
        return (*plain, *special)
