"""The surprise cards on screen, for the solo and table pages to place.

A function that takes a game returns it as it was, or after the move that the user made.
"""

from trainer.ui.surprise.deck import deck_options, deck_wanted, warn_of_no_deck
from trainer.ui.surprise.drawing import draw_screen
from trainer.ui.surprise.spending import masks, turn_pieces, wants_masks
from trainer.ui.surprise.standing import track

__all__ = [
    "deck_options",
    "deck_wanted",
    "draw_screen",
    "masks",
    "track",
    "turn_pieces",
    "wants_masks",
    "warn_of_no_deck",
]
