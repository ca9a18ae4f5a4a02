"""The lines under a worksheet's picture, on which pupils write. Young pupils get ruled ones."""

import math
from collections.abc import Sequence

from trainer.lessons.exports.printout import BADGE, Printout

_ROW = (9.0, 16.0)  # the least and most room for a line of handwriting
_RULED_ROW = (16.0, 24.0)


def lines_height(pdf: Printout, count: int) -> float:
    return math.ceil(count / _columns(count)) * (_RULED_ROW if pdf.young else _ROW)[0] + 3


def draw_lines(pdf: Printout, top: float, labels: Sequence[str], *, badges: bool = True) -> None:
    columns = _columns(len(labels))
    row = min((_RULED_ROW if pdf.young else _ROW)[1], (pdf.bottom - top) / math.ceil(len(labels) / columns))
    for label, (x, y, width) in zip(labels, pdf.cells(len(labels), columns, top, row), strict=True):
        if badges:
            pdf.badge(x + BADGE / 2, y + 1, label)
        else:
            pdf.put(x, y + 1.5, BADGE, label, 15, bold=True, align="C")
        if pdf.young:
            _ruled(pdf, x + BADGE + 1.5, y + 1, width - BADGE - 1.5, min(5, row / 4))
        else:
            pdf.rule(x + BADGE + 1.5, y + 3.6, width - BADGE - 1.5)


def _ruled(pdf: Printout, x: float, middle: float, width: float, gap: float) -> None:
    """Small letters stand between the dashes and the dark line; tall ones and tails reach the pale ones."""
    for edge in (-1.5, 1.5):
        pdf.rule(x, middle + edge * gap, width, 185)
    for end in (x, x + width):
        pdf.line(end, middle - 1.5 * gap, end, middle + 1.5 * gap)
    pdf.set_dash_pattern(1.2, 1.2)
    pdf.rule(x, middle - gap / 2, width)
    pdf.set_dash_pattern()
    pdf.pen(0.35, 40)
    pdf.line(x, middle + gap / 2, x + width, middle + gap / 2)


def _columns(count: int) -> int:
    return 2 if count <= 20 else 3
