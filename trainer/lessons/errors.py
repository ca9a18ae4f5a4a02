"""What can go wrong with a lesson."""

from trainer.errors import WordspotError


class LessonError(WordspotError):
    """A lesson cannot be made, read or exported."""
