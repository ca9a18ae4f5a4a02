from trainer.errors import WordspotError


class ModelError(WordspotError):
    """A model cannot be had, loaded or run."""


class ModelUnavailableError(ModelError):
    """A model's files are not on this computer and cannot be downloaded."""
