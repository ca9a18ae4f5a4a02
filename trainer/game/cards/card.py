"""A card, its effects, and the order in which they run."""

from enum import StrEnum
from typing import Self

from pydantic import model_validator

from trainer.errors import WordspotError
from trainer.game.value import Value
from trainer.i18n import Message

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
            raise CardError(Message("cards.special_loss"))
        if not 1 <= abs(self.amount) <= largest:
            raise CardError(Message("cards.amount", english=self.piece, n=largest, amount=abs(self.amount)))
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
            raise CardError(Message("cards.many_effects", most=MOST_EFFECTS, n=len(self.effects)))
        if sum(effect.is_special for effect in self.effects) > 1:
            raise CardError(Message("cards.many_specials"))
        if len(self.title) > LONGEST_TITLE:
            raise CardError(Message("cards.long_title", most=LONGEST_TITLE, n=len(self.title)))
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
