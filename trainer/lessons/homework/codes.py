"""Finds pupils' result codes in any text. web/code.js writes them; docs/homework.md has their layout."""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from trainer.lessons.homework.edition import LESSON_BYTES, WORDS_BYTES
from trainer.lessons.vocabulary import one_line

VERSION = 1
_DASHES = "\\-\u2010-\u2015\u2212"
_START = re.compile(rf"WSP(\d) ?[{_DASHES}]", re.IGNORECASE)
# What mail and chat put inside a code: line breaks, quoting marks, soft hyphens, other dashes.
_FILLER = re.compile(rf"[\s>={_DASHES}\u00ad\u200b-\u200f\u2060]")
_LETTERS = re.compile("[A-Z2-7]*")
_MISREAD = str.maketrans("018", "OIB")
_HEAD = struct.Struct(f">{LESSON_BYTES + WORDS_BYTES}sHIBB")
_CHECK_BYTES = 4
_LONGEST_CODE = 1500
_QUOTED_BEFORE, _QUOTED_AFTER = 40, 13


class Outcome(IntEnum):
    """A pupil's worst first try at a word."""

    UNASKED = 0
    KNOWN = 1
    NEARLY = 2
    MISSED = 3


@dataclass(frozen=True)
class Result:
    edition: str
    name: str
    # Stands for the pupil's browser or school account, so that two pupils may share a name.
    tag: int
    # Of the last answer, by the pupil's clock.
    time: int
    # How many activities were finished, of those given.
    done: int
    given: int
    # In the order of the edition's words, padded to a multiple of four.
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True)
class FoundCode:
    """`result` is None if the code is damaged, or of another `version`. `quote` helps to tell whose it is."""

    line: int
    quote: str
    version: int
    result: Result | None


def find_codes(text: str) -> Iterator[FoundCode]:
    line, seen = 1, 0
    for start in _START.finditer(text):
        line += text.count("\n", seen, start.start())
        seen = start.start()
        before = text[max(0, seen - _QUOTED_BEFORE) : seen].rpartition("\n")[2]
        rest = text[start.end() : start.end() + _LONGEST_CODE]
        quote = one_line(before + start[0] + rest[:_QUOTED_AFTER].partition("\n")[0])
        version = int(start[1])
        yield FoundCode(line, quote, version, _read(rest) if version == VERSION else None)


def _read(text: str) -> Result | None:
    """Other words may follow a code with nothing between, so it ends where its checksum fits."""
    letters = _LETTERS.findall(_FILLER.sub("", text).upper().translate(_MISREAD))[0]
    data = base64.b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    for end in range(_HEAD.size + 1, len(data) - _CHECK_BYTES + 1):
        if zlib.crc32(data[:end]) == int.from_bytes(data[end : end + _CHECK_BYTES]):
            return _unpacked(data[:end])
    return None


def _unpacked(data: bytes) -> Result | None:
    edition, tag, time, activities, length = _HEAD.unpack_from(data)
    spelt, packed = data[_HEAD.size :][:length], data[_HEAD.size + length :]
    name = one_line(re.sub("[\x00-\x1f\x7f-\x9f]", " ", spelt.decode(errors="replace")))
    outcomes = tuple(Outcome(byte >> shift & 3) for byte in packed for shift in (6, 4, 2, 0))
    done, given = divmod(activities, 16)
    return Result(edition.hex(), name, tag, time, done, given, outcomes) if name and outcomes else None
