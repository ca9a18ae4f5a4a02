"""A PDF in which anyone's text prints."""

import logging
import unicodedata
from bisect import bisect_right
from typing import Literal

from fpdf import FPDF

from trainer.printing.fonts import BOLD, REGULAR, font_for, printable

FAMILY = "andika"
POINT = 25.4 / 72  # in millimetres

# Subsetting a font logs each table that it leaves out.
logging.getLogger("fontTools.subset").setLevel(logging.ERROR)


class TextPdf(FPDF):
    """Portrait pages in millimetres, with no automatic page breaks. `put` and `wrap` take any text."""

    def __init__(self, paper: str = "a4") -> None:
        super().__init__(format=paper)
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # or "{nb}" in a title would turn into the page count
        self.c_margin = 0
        self.set_creator("Wordspot")
        self.add_font(FAMILY, "", REGULAR)
        self.add_font(FAMILY, "B", BOLD)
        self.set_font(FAMILY, size=11)
        self._borrowed: list[str] = []

    def width_of(self, text: str, size: float, *, bold: bool = False) -> float:
        return self.get_string_width(self._prepared(text, size, bold))

    def put(
        self,
        x: float,
        y: float,
        width: float,
        text: str,
        size: float = 11,
        *,
        bold: bool = False,
        align: Literal["L", "C", "R"] = "L",
    ) -> None:
        """One line with its middle at `y`. Text that is too long shrinks, and then ends in "…"."""
        text = printable(text)
        if not text:
            return
        needed = self.width_of(text, size, bold=bold)
        if needed > width:
            size = max(size * width / needed * 0.99, min(size, max(6.5, size / 2)))
            if self.width_of(text, size, bold=bold) > width:
                text = text[: self._fitting(text, width - size * POINT, size, bold)].rstrip() + "…"
        text = self._prepared(text, size, bold)
        self.set_xy(x, y - size * POINT / 2)
        self.cell(width, size * POINT, text, align=align)

    def wrap(self, text: str, width: float, size: float, *, bold: bool = False, most: int = 99) -> list[str]:
        """The lines of a paragraph. Past `most` lines the rest stays on the last, for `put` to shorten."""
        lines: list[str] = []
        rest = printable(text)
        while len(lines) < most - 1 and self.width_of(rest, size, bold=bold) > width:
            end = self._fitting(rest, width, size, bold)
            space = rest.rfind(" ", 0, end + 1)
            end = space if space > 0 else max(end, 1)
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        return [*lines, rest] if rest else lines

    def _fitting(self, text: str, width: float, size: float, bold: bool) -> int:
        """How many of the first characters fit."""
        lengths = range(1, min(len(text), 400) + 1)
        return bisect_right(lengths, width, key=lambda length: self.width_of(text[:length], size, bold=bold))

    def _prepared(self, text: str, size: float, bold: bool) -> str:
        """Choose the fonts for this text. Fallbacks are loaded only when something needs them."""
        text = printable(text)
        for font in sorted({font_for(character) for character in set(text) if not character.isascii()}):
            if font != REGULAR and font.stem.lower() not in self._borrowed:
                self._borrowed.append(font.stem.lower())
                self.add_font(self._borrowed[-1], "", font)
                self.set_fallback_fonts(self._borrowed, exact_match=False)
        self.set_font(FAMILY, "B" if bold else "", size)
        # Shaping is slow, and only joined, right-to-left or stacked letters need it.
        self.set_text_shaping(any(map(_needs_shaping, text)))
        return text


def _needs_shaping(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL") or unicodedata.category(character)[0] == "M"
