"""The base of every error meant for the user."""


class WordspotError(Exception):
    """Its message is one line that names the cause and, where there is one, the cure."""
