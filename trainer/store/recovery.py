"""Putting the data folder in order. Safe while another process is at work in it."""

from contextlib import suppress

from trainer.errors import WordspotError
from trainer.files import remove_drafts
from trainer.store import library
from trainer.store.checks import unfinished_lessons


def recover() -> None:
    """For when the app starts. What cannot be done is left for the screens to explain."""
    for step in (remove_drafts, finish_changes, library.keep_titles):
        with suppress(WordspotError):
            step()


def finish_changes() -> None:
    """Cheap when there is nothing to do, as another process may be killed at any time."""
    if unfinished_lessons():
        from trainer.store import lessons  # a player's first screen does not wait for this import

        lessons.finish_changes()
