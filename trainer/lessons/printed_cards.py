"""The released path of the printed cards, which live in `trainer.printing.cards`."""

from trainer.printing.cards.pages import CARDS_PER_PAGE, cards_pdf, lacking_characters

__all__ = ["CARDS_PER_PAGE", "cards_pdf", "lacking_characters"]
