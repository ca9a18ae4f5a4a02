"""The surprise cards on paper (S16)."""

from trainer.lessons.printed_cards.pages import CARDS_PER_PAGE, cards_pdf, lacking_characters

__all__ = ["CARDS_PER_PAGE", "cards_pdf", "lacking_characters"]
