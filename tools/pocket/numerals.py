"""Numerals as they stand on doors, shirts and toy bricks, set in the project's own fonts."""

from collections.abc import Iterator
from itertools import product
from random import Random

from PIL import Image, ImageDraw, ImageFont

from tools.pocket.art import SPRITE_SIDE, Art
from trainer.printing.fonts import REGULAR
from trainer.vision.lettering import NUMERALS

_VARIANTS = 4


def labelled_numerals() -> Iterator[tuple[Art, str]]:
    random, files = Random(0), sorted(REGULAR.parent.glob("*.ttf"))
    fonts = [ImageFont.load_default(SPRITE_SIDE), *(ImageFont.truetype(file, SPRITE_SIDE) for file in files)]
    for (concept, text), font, _ in product(NUMERALS.items(), fonts, range(_VARIANTS)):
        ink, other = (tuple(random.randint(0, 255) for _ in range(3)) for _ in range(2))
        sheet, edge = Image.new("RGBA", (3 * SPRITE_SIDE, 2 * SPRITE_SIDE)), random.choice((0, 0, 3, 6))
        pen, on_a_plate = ImageDraw.Draw(sheet), random.random() < 0.4
        if on_a_plate:
            left, top, right, bottom = pen.textbbox((50, 30), text, font)
            ink = (20, 20, 30) if sum(other) > 380 else (250, 250, 245)
            pen.rounded_rectangle(
                (left - 30, top - 20, right + 30, bottom + 20), random.randint(0, 55), other
            )
        outline = ink if on_a_plate else random.choice((ink, other))
        pen.text((50, 30), text, ink, font, stroke_width=edge, stroke_fill=outline)
        numeral = sheet.crop(sheet.getbbox())
        numeral.thumbnail((SPRITE_SIDE, SPRITE_SIDE))
        yield Art("numerals", text, numeral), concept
