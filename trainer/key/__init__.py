"""The answer key: what is in a picture, where, and who says so."""

from trainer.key.answer_key import FORMAT, AnswerKey, KeyFileError, Outcome, PictureInfo, Request
from trainer.key.things import Box, Inscription, Source, Status, Thing

__all__ = [
    "FORMAT",
    "AnswerKey",
    "Box",
    "Inscription",
    "KeyFileError",
    "Outcome",
    "PictureInfo",
    "Request",
    "Source",
    "Status",
    "Thing",
]
