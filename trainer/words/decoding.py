"""Text from a file's bytes, whatever saved them."""

import codecs
import re

from trainer.errors import WordspotError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Windows, Excel for Mac and MS-DOS save English, French and Spanish in, likeliest first.
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_OUR_LETTERS = re.compile(
    "[àâæçéèêëîïôœùûüáíóúñ]|(?<![a-z])[ÀÂÇÉÈÊÎÔŒÁÍÓÚÑ¿¡«]|»|(?<=[cdjlmnstuCDJLMNST])’(?=[aeiouhsAEIOUH\x80-\xff])"
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1b]")
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")
# Exports leave a stray control character here and there; a picture or a program is full of them.
MOST_CONTROL = 0.03


class NotTextError(WordspotError):
    """A file that should hold text holds something else."""


def decode_text(data: bytes, name: str) -> str:
    try:
        text = _decoded(data).replace("\ufeff", "").rstrip("\x00\x1a")
    except UnicodeDecodeError:
        raise NotTextError(f"{name} is cut off or damaged. Save it again as UTF-8 text.") from None
    text = _COLOUR_CODE.sub("", text)
    if len(_CONTROL.findall(text)) > len(text) * MOST_CONTROL:
        raise NotTextError(f"{name} is not a text file. Save it as .txt, .csv or .xlsx.")
    return _CONTROL.sub("", text)


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    for zeros, others, encoding in (
        (data[1::2], data[::2], "utf-16-le"),
        (data[::2], data[1::2], "utf-16-be"),
    ):
        if zeros.count(0) > len(zeros) / 2 and others.count(0) <= len(others) / 10:
            return data.decode(encoding)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    # Rows added by another program may differ from the rest, so lines that are UTF-8 stay so.
    lines = data.splitlines(keepends=True)
    encoding = _code_page(b"".join(line for line in lines if not _is_utf8(line)))
    return "".join(line.decode("utf-8" if _is_utf8(line) else encoding, "replace") for line in lines)


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _code_page(data: bytes) -> str:
    """A short list is too little for a detector, so it is asked only when none of our alphabets fits."""
    sample = data[:20_000]
    if sum(byte > 0x7F for byte in sample) > max(10, len(sample) / 2):
        from charset_normalizer import from_bytes  # slow to import, and seldom needed

        if guess := from_bytes(sample).best():
            return guess.encoding
    return max(_CODE_PAGES, key=lambda page: len(_OUR_LETTERS.findall(sample.decode(page, "replace"))))
