"""Resolving a draw, one step at a time (S4 to S14).

What remains to be done is data, not a call stack, so that a draw which waits for a choice of
costume can be saved and picked up again.
"""

from collections.abc import Iterable
from enum import StrEnum
from random import Random
from typing import Self

from trainer.game.cards.card import Card, Piece
from trainer.game.cards.pieces import Costume, Pieces
from trainer.game.value import GameError, Value, shuffled
from trainer.i18n import Message

_COUNTED = {Piece.MASK: "masks", Piece.MOVE: "square", Piece.TREAT: "treats", Piece.TRICK: "tricks"}


class Event(StrEnum):
    DREW = "drew"
    BLANK = "blank"
    EMPTY_PILE = "empty_pile"
    APPLIED = "applied"
    SPECIAL = "special"
    SPECIAL_IGNORED = "special_ignored"
    KEPT = "kept"


class Step(Value):
    """One thing that happened. `card` is a position in `Draw.cards`, and `row` one on that card."""

    event: Event
    card: int | None = None
    row: int | None = None
    # How many of the effect's piece the side held, or the square it stood on.
    before: int = 0
    after: int = 0
    # The costume gained, lost or kept.
    costume: Costume | None = None


class Task(Value):
    """An effect still to run or, with no card, a card still to draw."""

    card: int | None = None
    row: int = 0
    by_special: bool = False


class Stock(Value):
    """What nobody holds, top first."""

    pile: tuple[Card, ...]
    costumes: tuple[Costume, ...] = tuple(Costume)

    @classmethod
    def shuffled(cls, deck: Iterable[Card], random: Random) -> Self:
        return cls(pile=shuffled(deck, random), costumes=shuffled(Costume, random))


class Draw(Value):
    """One side's draw: the cards in the order they came, and every step so far."""

    side: str
    pieces: Pieces
    cards: tuple[Card, ...] = ()
    steps: tuple[Step, ...] = ()
    # A second costume. The draw waits until the side has chosen between the two.
    offered: Costume | None = None
    tasks: tuple[Task, ...] = ()


def draw_card(side: str, pieces: Pieces, stock: Stock, random: Random) -> tuple[Draw, Stock]:
    """Draws the top card, and resolves it until it is done or a costume must be chosen."""
    return _resolved(Draw(side=side, pieces=pieces, tasks=(Task(),)), stock, random)


def keep_costume(draw: Draw, kept: Costume, stock: Stock, random: Random) -> tuple[Draw, Stock]:
    """Settles the choice (S13), and resolves the rest of the draw."""
    pair = (draw.pieces.costume, draw.offered)
    if draw.offered is None or kept not in pair:
        raise GameError(Message("game.other_costume"))
    kept = Costume(kept)
    returned = next(costume for costume in pair if costume is not kept)
    draw = draw.but(offered=None, pieces=draw.pieces.but(costume=kept))
    draw = _noted(draw, Step(event=Event.KEPT, costume=kept))
    return _resolved(draw, stock.but(costumes=(*stock.costumes, returned)), random)


def _resolved(draw: Draw, stock: Stock, random: Random) -> tuple[Draw, Stock]:
    while draw.tasks and draw.offered is None:
        task, draw = draw.tasks[0], draw.but(tasks=draw.tasks[1:])
        if task.card is None:
            draw, stock = _take_card(draw, task, stock)
        else:
            draw, stock = _run_effect(draw, task, task.card, stock)
    if draw.offered is None:
        stock = stock.but(pile=(*stock.pile, *shuffled(draw.cards, random)))
    return draw, stock


def _take_card(draw: Draw, task: Task, stock: Stock) -> tuple[Draw, Stock]:
    if not stock.pile:
        still_possible = tuple(later for later in draw.tasks if later.card is not None)
        return _noted(draw.but(tasks=still_possible), Step(event=Event.EMPTY_PILE)), stock
    card, position = stock.pile[0], len(draw.cards)
    follow = [task] if card.is_blank else [task.but(card=position, row=row) for row in card.order]
    draw = draw.but(cards=(*draw.cards, card), tasks=(*follow, *draw.tasks))
    step = Step(event=Event.BLANK if card.is_blank else Event.DREW, card=position)
    return _noted(draw, step), stock.but(pile=stock.pile[1:])


def _run_effect(draw: Draw, task: Task, position: int, stock: Stock) -> tuple[Draw, Stock]:
    effect = draw.cards[position].effects[task.row]
    step = Step(event=Event.APPLIED, card=position, row=task.row)
    if effect.is_special and task.by_special:
        return _noted(draw, step.but(event=Event.SPECIAL_IGNORED)), stock
    if effect.is_special:
        draw = draw.but(tasks=(Task(by_special=True),) * effect.amount + draw.tasks)
        return _noted(draw, step.but(event=Event.SPECIAL)), stock
    if effect.piece is Piece.COSTUME:
        return (_lose_costume if effect.is_loss else _gain_costume)(draw, step, stock)
    before = getattr(draw.pieces, _COUNTED[effect.piece])
    after = max(0, before + effect.amount)
    draw = draw.but(pieces=draw.pieces.but(**{_COUNTED[effect.piece]: after}))
    return _noted(draw, step.but(before=before, after=after)), stock


def _gain_costume(draw: Draw, step: Step, stock: Stock) -> tuple[Draw, Stock]:
    held = int(draw.pieces.costume is not None)
    if not stock.costumes:
        return _noted(draw, step.but(before=held, after=held)), stock
    new = stock.costumes[0]
    draw = draw.but(offered=new) if held else draw.but(pieces=draw.pieces.but(costume=new))
    return _noted(draw, step.but(before=held, after=1, costume=new)), stock.but(costumes=stock.costumes[1:])


def _lose_costume(draw: Draw, step: Step, stock: Stock) -> tuple[Draw, Stock]:
    lost = draw.pieces.costume
    if lost is None:
        return _noted(draw, step), stock
    draw = _noted(draw.but(pieces=draw.pieces.but(costume=None)), step.but(before=1, costume=lost))
    return draw, stock.but(costumes=(*stock.costumes, lost))


def _noted(draw: Draw, step: Step) -> Draw:
    return draw.but(steps=(*draw.steps, step))
