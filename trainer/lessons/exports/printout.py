"""The parts that printed sheets share. Everything but the pictures is black or grey. Lengths are in mm."""

import io
import math
from collections.abc import Sequence

from PIL import Image

from trainer import i18n
from trainer.key import Box
from trainer.lessons.exports.closeups import cut_out, fitted, within
from trainer.lessons.exports.grey import for_photocopier
from trainer.picture import decode_picture
from trainer.picture.pixels import jpeg
from trainer.printing.labels import Label, NoRoomError, place_labels
from trainer.printing.pdf import POINT, TextPdf
from trainer.words import Language

MARGIN = 14
GREY = 85
BADGE = 5.8
_DOTS_PER_MM = 12
_WIDEST_RING = 6.2


class Printout(TextPdf):
    def __init__(
        self, title: str, language: Language, paper: str, *, grey: bool = False, young: bool = False
    ) -> None:
        super().__init__(paper)
        self._grey = grey
        self.young = young
        self.running_title = title
        self.imprint = "Wordspot"
        self.language = language
        self.width = self.w - 2 * MARGIN
        self.bottom = self.h - MARGIN - 4
        self.set_title(title or "Wordspot")
        self.set_lang(language)

    def say(self, name: str) -> str:
        return i18n.text(f"printouts.{name}", self.language)

    def sheet(self, heading: str, task: str = "", *, signed_by: str = "", part: str = "") -> float:
        """Start a page, with lines for the date and the text `signed_by`. Returns where its body starts."""
        self.add_page()
        self.start_section(f"{heading} {part}".strip())
        self.small(MARGIN, self.h - MARGIN + 1, self.width - 12, self.imprint, 8)
        self.put(self.w - MARGIN - 20, self.h - MARGIN + 1, 20, str(self.page), 8, align="R")
        y = MARGIN + 2.0
        room = self.width * (0.45 if signed_by else 1)
        self.small(MARGIN, y, room - 4, self.running_title, 11)
        x = MARGIN + room
        for label, share in ((signed_by, 0.35), ("date", 0.2)) if signed_by else ():
            self.field(x + 3, y, self.width * share - 3, self.say(label))
            x += self.width * share
        y += 8.5
        part_width = min(self.width * 0.4, self.width_of(part, 11) + 1)
        self.put(MARGIN, y, self.width - part_width - 3, heading, 19, bold=True)
        self.put(self.w - MARGIN - part_width, y + 0.8, part_width, part, 11, align="R")
        if task:
            y += 8
            self.put(MARGIN, y, self.width, task, 11)
        return y + 6

    def small(self, x: float, y: float, width: float, text: str, size: float = 9) -> None:
        self.set_text_color(GREY)
        self.put(x, y, width, text, size)
        self.set_text_color(0)

    def field(self, x: float, y: float, width: float, label: str, size: float = 10) -> None:
        self.put(x, y, width, label, size)
        used = self.width_of(label, size) + 1.5
        self.rule(x + used, y + 1.8, width - used)

    def rule(self, x: float, y: float, width: float, grey: int = 110) -> None:
        self.pen(0.2, grey)
        self.line(x, y, x + width, y)

    def pen(self, width: float, grey: int = 0) -> None:
        self.set_line_width(width)
        self.set_draw_color(grey)

    def paragraphs(self, y: float, texts: Sequence[str], heading: str, size: float = 10) -> float:
        """Running text, continued under the same heading on as many pages as it takes."""
        leading = size * POINT * 1.4
        for text in texts:
            for line in self.wrap(text, self.width, size, most=9999):
                if y + leading > self.bottom:
                    y = self.sheet(heading)
                self.put(MARGIN, y + leading / 2, self.width, line, size)
                y += leading
            y += 1
        return y

    def closeup(self, data: bytes, x: float, y: float, side: float) -> None:
        self.image(self._inked(data), x, y, side, side)

    def picture(
        self,
        image: Image.Image,
        view: Box,
        top: float,
        height: float,
        marks: Sequence[tuple[int, Box]] = (),
        others: Sequence[Box] = (),
    ) -> float:
        """Draw the view with numbers on the marked boxes, clear of the others. Returns its lower edge."""
        size = fitted(image, view, (self.width, height))
        scale = min(_DOTS_PER_MM, (view[2] - view[0]) * image.width / size[0])
        pixels = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
        left = MARGIN + (self.width - size[0]) / 2
        targets = [_with_ring(within(box, view, size)) for _, box in marks]
        obstacles = [within(box, view, size) for box in others]
        self.image(self._inked(cut_out(image, view, pixels)), left, top, *size)
        self.pen(0.25)
        self.rect(left, top, *size)
        try:
            labels = place_labels(targets, [(BADGE, BADGE)] * len(marks), size, obstacles)
        except NoRoomError:  # a strip of a picture: its numbers may stand beside it
            across, left = left - MARGIN, MARGIN
            size = self.width, max(size[1], 5 * BADGE)
            targets = [(box[0] + across, box[1], box[2] + across, box[3]) for box in targets]
            labels = place_labels(targets, [(BADGE, BADGE)] * len(marks), size)
        # White under black, so that a line shows on any background.
        for grey, width in ((255, 0.9), (0, 0.32)):
            self.pen(width, grey)
            self.set_fill_color(grey)
            for label, target in zip(labels, targets, strict=True):
                self._pointer(label, target, left, top)
        for (number, _), label in zip(marks, labels, strict=True):
            self.badge(left + label.centre[0], top + label.centre[1], str(number))
        return top + size[1]

    def _pointer(self, label: Label, target: Box, left: float, top: float) -> None:
        """A line to a dot on the thing, or to a ring round one so small that a dot would hide it."""
        (x, y), end = label.centre, label.anchor
        if (side := _longer_side(target)) < _WIDEST_RING + 0.01:
            middle = (target[0] + target[2]) / 2, (target[1] + target[3]) / 2
            share = min(1.0, side / 2 / max(math.dist((x, y), middle), 0.01))
            end = middle[0] + (x - middle[0]) * share, middle[1] + (y - middle[1]) * share
            self.circle(left + middle[0], top + middle[1], side / 2)
        else:
            self.circle(left + end[0], top + end[1], 0.45 + self.line_width / 2, "F")
        self.line(left + x, top + y, left + end[0], top + end[1])

    def _inked(self, data: bytes) -> io.BytesIO:
        return io.BytesIO(jpeg(for_photocopier(decode_picture(data).image)) if self._grey else data)

    def badge(self, x: float, y: float, text: str) -> None:
        self.pen(0.35)
        self.set_fill_color(255)
        self.circle(x, y, BADGE / 2 - 0.18, "DF")
        self.put(x - BADGE / 2, y - 0.05, BADGE, text, 9.5 if len(text) < 3 else 7.5, bold=True, align="C")

    def cells(self, count: int, columns: int, top: float, row: float) -> list[tuple[float, float, float]]:
        """Left, middle and width of each cell of a grid that is filled column by column."""
        rows, step = max(1, math.ceil(count / columns)), (self.width + 6) / columns
        return [(MARGIN + n // rows * step, top + (n % rows + 0.5) * row, step - 6) for n in range(count)]


def _longer_side(box: Box) -> float:
    return max(box[2] - box[0], box[3] - box[1])


def _with_ring(box: Box) -> Box:
    """A small thing's box, grown to the square that holds its ring."""
    if _longer_side(box) >= _WIDEST_RING:
        return box
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    radius = min(_longer_side(box) + 1.8, _WIDEST_RING) / 2
    return x - radius, y - radius, x + radius, y + radius
