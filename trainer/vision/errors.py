from typing import Self

from trainer.errors import WordspotError
from trainer.i18n import Message


class ModelError(WordspotError):
    """A model cannot be had, loaded or run."""

    @classmethod
    def of_loading(cls, name: object, error: Exception) -> Self:
        reason = (str(error).strip().splitlines() or [type(error).__name__])[0][:200].rstrip(".:")
        return cls(Message("vision.cannot_load", name=name, english=reason))


class ModelUnavailableError(ModelError):
    """A model's files are not on this computer and cannot be downloaded."""
