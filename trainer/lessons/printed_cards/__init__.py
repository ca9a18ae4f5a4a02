"""The surprise cards on paper (S16)."""

from trainer.lessons.printed_cards.pages import CARDS_PER_PAGE, cards_pdf

__all__ = ["CARDS_PER_PAGE", "cards_pdf"]
