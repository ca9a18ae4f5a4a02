"""Text from a file's bytes, whatever saved them."""

import math
import re

from charset_normalizer import from_bytes

from trainer.errors import WordspotError
from trainer.i18n import Message

# A short list is too little to choose among all the world's code pages. The likeliest come first.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "mac_roman", "utf_16_le", "utf_16_be"]
# The library's own limit. It holds only for a guess: symbols and emoji look like chaos too.
_MOST_CHAOS = 0.2
# An archive or a program may be valid UTF-8 too.
_BINARY = re.compile("[\x01-\x08]{2}")


class NotTextError(WordspotError):
    """A file that should hold text holds something else."""


def decode_text(data: bytes, name: str) -> str:
    # Every encoding that can read the bytes is kept. A few words say little of their language.
    matches = from_bytes(data, threshold=math.inf, cp_isolation=_ENCODINGS, language_threshold=0.8)
    # The library can file a different reading under a match: "niño" under its bytes read as UTF-16.
    readings = (reading for match in matches for reading in (match, *match.submatch))
    match = min(
        readings, key=lambda m: (m.encoding != "utf_8", m.chaos, -m.coherence, _ENCODINGS.index(m.encoding))
    )
    guessed = match.encoding != "utf_8" and not match.bom
    if (guessed and match.chaos >= _MOST_CHAOS) or _BINARY.search(str(match)):
        raise NotTextError(Message("lists.not_text", name=name))
    return str(match)
