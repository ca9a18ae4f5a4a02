"""Putting the data folder in order when the app starts."""

from contextlib import suppress

from trainer.errors import WordspotError
from trainer.files import remove_drafts
from trainer.store import lessons, library


def recover() -> None:
    """Safe while another process is at work. What cannot be done is left for the screens to explain."""
    for step in (remove_drafts, lessons.finish_changes, library.keep_titles):
        with suppress(WordspotError):
            step()
