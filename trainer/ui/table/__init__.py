"""Several players or teams, with one screen and paper."""

from trainer.ui.pages import Page


def _show() -> None:
    from trainer.ui.table.page import show

    show()


PAGES = [Page("table", "groups", 20, _show)]
