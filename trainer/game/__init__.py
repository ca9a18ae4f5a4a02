"""The rules: the referee, scoring, the game, the AI opponent and the surprise cards.

Nothing here reads a file or a clock, or draws a screen.
"""

from trainer.game.cards.card import Card, CardError, Effect, Piece
from trainer.game.cards.card_file import cards_to_text, parse_cards
from trainer.game.cards.generator import default_deck, generate_cards
from trainer.game.cards.pieces import Costume, Pieces
from trainer.game.clock import GRACE_SECONDS
from trainer.game.match import Game
from trainer.game.options import Letters, Level, Options, Player, Round, TaughtWord
from trainer.game.referee import Referee
from trainer.game.ruling import Reason, Ruling, Verdict
from trainer.game.scoring import score_turn
from trainer.game.state import Phase, Standing
from trainer.game.turn import Decision, Dispute, Entry, Prompt, Turn
from trainer.game.value import GameError

__all__ = [
    "GRACE_SECONDS",
    "Card",
    "CardError",
    "Costume",
    "Decision",
    "Dispute",
    "Effect",
    "Entry",
    "Game",
    "GameError",
    "Letters",
    "Level",
    "Options",
    "Phase",
    "Piece",
    "Pieces",
    "Player",
    "Prompt",
    "Reason",
    "Referee",
    "Round",
    "Ruling",
    "Standing",
    "TaughtWord",
    "Turn",
    "Verdict",
    "cards_to_text",
    "default_deck",
    "generate_cards",
    "parse_cards",
    "score_turn",
]
