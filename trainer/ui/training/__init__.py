"""Getting better: profiles, practice and progress."""

from trainer.ui.pages import Page


def _practice() -> None:
    from trainer.ui.training.practice import show

    show()


def _progress() -> None:
    from trainer.ui.training.progress import show

    show()


PAGES = [Page("practice", "style", 30, _practice), Page("progress", "trending_up", 40, _progress)]
