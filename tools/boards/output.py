"""The files of a board: its picture, its key, and proofs for the illustrator."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

from tools.boards.emoji import SceneError
from tools.boards.lacks import with_lacks
from trainer.boards.engine.keying import drawn_key, with_findings
from trainer.boards.engine.raster import HEIGHT, WIDTH
from trainer.boards.engine.render import Rendering
from trainer.files import write_atomically
from trainer.key import AnswerKey

MOST_BYTES = 1_500_000


def write_board(name: str, titles: dict[str, str], rendering: Rendering, folder: Path) -> AnswerKey:
    picture, key_file = _jpeg(rendering.image), folder / f"{name}.json"
    key = with_lacks(drawn_key(titles, rendering.sightings, picture, rendering.absent), name)
    if key_file.exists():
        key = with_findings(key, AnswerKey.load(key_file))
    write_atomically(folder / f"{name}.jpg", picture)
    key.save(key_file)
    return key


def write_proofs(name: str, image: Image.Image, folder: Path) -> None:
    """Each quarter at full size, and the whole at a laptop's size, bare and under a grid of coordinates."""
    folder.mkdir(parents=True, exist_ok=True)
    width, height = WIDTH * 11 // 20, HEIGHT * 11 // 20
    corners = [(left, top) for top in (0, HEIGHT - height) for left in (0, WIDTH - width)]
    for number, (left, top) in enumerate(corners, 1):
        image.crop((left, top, left + width, top + height)).save(
            folder / f"{name}-{number}.png", compress_level=1
        )
    ruled = image.copy()
    pen = ImageDraw.Draw(ruled)
    for x in range(0, WIDTH, 200):
        for y in range(0, HEIGHT, 200):
            pen.rectangle((x, y, x + 200, y + 200), outline="black")
            pen.text((x + 4, y + 2), f"{x},{y}", "black", font_size=22, stroke_width=2, stroke_fill="white")
    for view, picture in (("whole", image), ("grid", ruled)):
        laptop = picture.resize((1350, 900), Image.Resampling.LANCZOS)
        laptop.save(folder / f"{name}-{view}.png", compress_level=1)


def _jpeg(image: Image.Image) -> bytes:
    for quality in range(92, 70, -3):
        data = io.BytesIO()
        image.save(data, "JPEG", quality=quality, subsampling=0, optimize=True)
        if data.tell() <= MOST_BYTES:
            return data.getvalue()
    raise SceneError(f"The picture does not fit in {MOST_BYTES:,} bytes. Use less fine texture.")
