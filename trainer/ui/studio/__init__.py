"""The teacher's studio, and the shelf of lessons."""

from trainer.ui.pages import Page


def _studio() -> None:
    from trainer.ui.studio.page import show

    show()


def _shelf() -> None:
    from trainer.ui.studio.shelf import show

    show()


PAGES = [Page("studio", "draw", 50, _studio), Page("lessons", "collections_bookmark", 60, _shelf)]
