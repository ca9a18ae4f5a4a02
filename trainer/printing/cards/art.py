"""The line drawings, as SVG: an icon for each piece, and an illustration for gaining or losing it."""

from functools import cache
from pathlib import Path

from trainer.game.cards.card import LARGEST_AMOUNT, Card, Piece


def icon(piece: Piece) -> bytes:
    """A square drawing."""
    return _drawing(piece.value)


def illustration(card: Card) -> bytes:
    """A drawing, six wide by five high, of the card's most striking effect."""
    effect = max(card.effects, key=lambda effect: abs(effect.amount) / (LARGEST_AMOUNT[effect.piece] + 2))
    return _drawing(f"{effect.piece.value}-{'loss' if effect.is_loss else 'gain'}")


@cache
def _drawing(name: str) -> bytes:
    return (Path(__file__).parent / "drawings" / f"{name}.svg").read_bytes()
