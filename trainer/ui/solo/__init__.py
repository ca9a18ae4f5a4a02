"""One player against the AI."""

from trainer.ui.pages import Page


def _show() -> None:
    from trainer.ui.solo.page import show

    show()


PAGES = [Page("solo", "search", 10, _show)]
