"""What can go wrong with a lesson."""

from trainer.errors import WordspotError
from trainer.i18n import Message


class LessonError(WordspotError):
    """A lesson cannot be made, read or exported."""


def first_of(words: list[str]) -> list[str] | Message:
    """As many words as a warning has room for."""
    return Message("exports.and_more", words=words[:20], more=len(words) - 20) if words[20:] else words
