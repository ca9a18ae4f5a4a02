"""Text from a file's bytes, whatever saved them."""

import re

from charset_normalizer import from_bytes

from trainer.errors import WordspotError
from trainer.i18n import Message

# A short list is too little to choose among all the world's code pages.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]
# An archive or a program may be valid UTF-8 too.
_BINARY = re.compile("[\x01-\x08]{2}")


class NotTextError(WordspotError):
    """A file that should hold text holds something else."""


def decode_text(data: bytes, name: str) -> str:
    match = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None or _BINARY.search(str(match)):
        raise NotTextError(Message("lists.not_text", name=name))
    return str(match)
