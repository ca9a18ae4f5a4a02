"""Why a picture is refused."""

import struct

from trainer.errors import WordspotError

# What Pillow and its plugins raise on a damaged file. PDFium's error is a RuntimeError.
DECODER_ERRORS = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    RuntimeError,
    TypeError,
    LookupError,
    struct.error,
)


class PictureError(WordspotError):
    """A file cannot be opened as a picture."""
