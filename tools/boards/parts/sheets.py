"""Contact sheets: numbered things, each with the parts in question and its crops on each board."""

from collections.abc import Iterator, Sequence
from functools import cache
from textwrap import wrap

from PIL import Image, ImageDraw, ImageOps

from tools.boards.parts.claims import Claim
from trainer.boards.bundled import Board
from trainer.key import Box
from trainer.words import load_lexicon

_SHEET = (1280, 950)
_CROP, _CAPTION, _GAP = 128, 46, 10
_FURTHER_PLACES = 4
_LETTER_WIDTH = 7.6


def by_thing(claims: Sequence[Claim]) -> list[list[Claim]]:
    things: dict[str, list[Claim]] = {}
    for claim in claims:
        things.setdefault(claim.thing, []).append(claim)
    return list(things.values())


def sheets(entries: Sequence[Sequence[Claim]]) -> Iterator[Image.Image]:
    """Each entry holds claims about one thing."""
    sheet, left, top = Image.new("RGB", _SHEET, "white"), 0, 0
    for number, entry in enumerate(entries, 1):
        block = _block(number, entry)
        if left + block.width > sheet.width:
            left, top = 0, top + _CAPTION + _CROP + _GAP
        if top + block.height > sheet.height:
            yield sheet
            sheet, top = Image.new("RGB", _SHEET, "white"), 0
        sheet.paste(block, (left, top))
        left += block.width + _GAP
    yield sheet


def _block(number: int, entry: Sequence[Claim]) -> Image.Image:
    lexicon = load_lexicon()
    tiles = [_tile(board, boxes) for board, boxes in {claim.board: claim.boxes for claim in entry}.items()]
    parts = ", ".join(dict.fromkeys(lexicon[claim.part].word() for claim in entry))
    caption = f"{number} {lexicon[entry[0].thing].word().upper()}: {parts}"
    width = max(sum(tile.width for tile in tiles), round((len(caption) / 3 + 8) * _LETTER_WIDTH))
    block = Image.new("RGB", (width, _CAPTION + _CROP), "#eeeeee")
    lines = "\n".join(wrap(caption, int(width / _LETTER_WIDTH)))
    ImageDraw.Draw(block).text((2, 0), lines, "black", font_size=13, spacing=1)
    left = 0
    for tile in tiles:
        block.paste(tile, (left, _CAPTION))
        left += tile.width
    block.thumbnail(_SHEET)
    return block


def _tile(board: Board, boxes: Sequence[Box]) -> Image.Image:
    """The first place, with the next ones small beside it: a part counts if any of them has it."""
    further, half = boxes[1 : 1 + _FURTHER_PLACES], _CROP // 2
    tile = Image.new("RGB", (_CROP + half * ((len(further) + 1) // 2) + 3, _CROP), "black")
    tile.paste(_crop(board, boxes[0], _CROP))
    for at, box in enumerate(further):
        tile.paste(_crop(board, box, half), (_CROP + at // 2 * half, at % 2 * half))
    ImageDraw.Draw(tile).text((2, 0), board.name, "white", font_size=12, stroke_width=2, stroke_fill="black")
    return tile


def _crop(board: Board, box: Box, side: int) -> Image.Image:
    picture = _picture(board)
    left, top, right, bottom = (edge * size for edge, size in zip(box, picture.size * 2, strict=True))
    return ImageOps.pad(picture.crop((left - 4, top - 4, right + 4, bottom + 4)), (side, side), color="grey")


@cache
def _picture(board: Board) -> Image.Image:
    with Image.open(board.picture) as image:
        return image.convert("RGB")
