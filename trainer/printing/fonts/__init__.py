"""The fonts of printouts and marked pictures.

Andika was drawn for beginning readers, and covers the Latin and Cyrillic alphabets and phonetic signs.
DejaVu Sans adds Greek, Arabic, Hebrew and symbols. Other scripts are borrowed from the computer's fonts.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent
REGULAR = _FOLDER / "Andika-Regular.ttf"
BOLD = _FOLDER / "Andika-Bold.ttf"
FALLBACK = _FOLDER / "DejaVuSans.ttf"
MISSING = "□"

_SYSTEM_FONTS = (
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/malgun.ttf",
    "C:/Windows/Fonts/Nirmala.ttf",
    "C:/Windows/Fonts/Nirmala.ttc",
    "C:/Windows/Fonts/LeelawUI.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/freefont/FreeSans.ttf",
)


def font_for(text: str, *, bold: bool = False) -> Path:
    """The first font that has all of the text, or failing that the one that has most of it."""
    best, fewest = FALLBACK, len(text) + 1
    for font in _candidates(bold):
        lacking = sum(ord(character) not in _coverage(font) for character in text)
        if lacking < fewest:
            best, fewest = font, lacking
        if not lacking:
            break
    return best


def printable(text: str) -> str:
    """The text on one line, with a box for each character that no font here has."""
    return "".join(character if _has(character) else MISSING for character in _visible(text))


def unprintable(text: str) -> str:
    """The characters that `printable` replaces, each once."""
    return "".join(dict.fromkeys(character for character in _visible(text) if not _has(character)))


def _visible(text: str) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cf", "Cs") and c != "\ufe0f")


def _has(character: str) -> bool:
    return any(ord(character) in _coverage(font) for font in _candidates(bold=False))


def _candidates(bold: bool) -> Iterator[Path]:
    yield BOLD if bold else REGULAR
    yield FALLBACK
    yield from filter(Path.is_file, map(Path, _SYSTEM_FONTS))


@cache
def _coverage(font: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont, TTLibError

    try:
        with TTFont(font, lazy=True, fontNumber=0) as opened:
            return frozenset(opened.getBestCmap() or ())
    except (OSError, TTLibError):
        return frozenset()
