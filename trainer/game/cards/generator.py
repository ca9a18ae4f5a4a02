"""New cards from a seed (S15), and the default deck."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate, islice
from random import Random

from trainer.game.cards.card import LARGEST_AMOUNT, Card, CardError, Effect, Piece
from trainer.game.value import Item, chance
from trainer.i18n import Message

MOST_CARDS = 900
DEFAULT_SEED = 0
DEFAULT_SIZE = 36

# These odds decide how often cards change the winner: see benchmarks/surprise_cards.py.
_EFFECT_COUNTS = {1: 3, 2: 4, 3: 3}
_PIECES = {Piece.TREAT: 6, Piece.MOVE: 5, Piece.MASK: 3, Piece.TRICK: 3, Piece.COSTUME: 2, Piece.DRAW: 2}
_LOSS_ODDS = 0.3
# Each amount is this much as likely as the one below it. A trick ticket can be worth a whole word.
_RARITY = {Piece.TRICK: 0.3, Piece.MASK: 0.5, Piece.DRAW: 0.4, Piece.TREAT: 0.7, Piece.MOVE: 0.8}


def generate_cards(count: int, seed: int) -> tuple[Card, ...]:
    """Cards that all differ. A larger count, with the same seed, begins with the same cards."""
    if not 1 <= count <= MOST_CARDS:
        raise CardError(Message("cards.deck_size", most=MOST_CARDS, n=count))
    return tuple(islice(_different_cards(chance(seed, "new cards")), count))


@cache
def default_deck() -> tuple[Card, ...]:
    return generate_cards(DEFAULT_SIZE, DEFAULT_SEED)


def _different_cards(random: Random) -> Iterator[Card]:
    made = set()
    while True:
        pieces = dict(_PIECES)
        effects = []
        for _ in range(_weighted(_EFFECT_COUNTS, random)):
            piece = _weighted(pieces, random)
            del pieces[piece]
            effects.append(_effect(piece, random))
        if (alike := frozenset(effects)) not in made:
            made.add(alike)
            yield Card(effects=tuple(effects))


def _effect(piece: Piece, random: Random) -> Effect:
    amounts = range(1, LARGEST_AMOUNT[piece] + 1)
    amount = _weighted({amount: _RARITY.get(piece, 1) ** amount for amount in amounts}, random)
    is_loss = piece is not Piece.DRAW and random.random() < _LOSS_ODDS
    return Effect(piece=piece, amount=-amount if is_loss else amount)


def _weighted(weights: Mapping[Item, float], random: Random) -> Item:
    limits = list(accumulate(weights.values()))
    return list(weights)[bisect_left(limits, random.random() * limits[-1])]
