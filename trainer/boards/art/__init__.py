"""The art: clear drawings of everyday things, found by concept id."""

from trainer.boards.art.library import all_drawings, alternatives, drawing, drawing_by_id, drawn_concepts
from trainer.boards.art.model import Credit, Drawing, Guess, Place

__all__ = [
    "Credit",
    "Drawing",
    "Guess",
    "Place",
    "all_drawings",
    "alternatives",
    "drawing",
    "drawing_by_id",
    "drawn_concepts",
]
