"""The base of every error meant for the user."""

from trainer.i18n import Message


class WordspotError(Exception):
    """Its message is one line that names the cause and, where there is one, the cure.

    Raised with a `Message`, it has that message's `code` and `fields`, and `i18n.say` translates it.
    """

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        message = args[0] if args else None
        self.code = message.code if isinstance(message, Message) else None
        self.fields = message.fields if isinstance(message, Message) else {}
