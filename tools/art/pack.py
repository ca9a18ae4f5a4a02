"""Rebuilds packed/emoji.zip with the Fluent Emoji that the drawings use."""

import argparse
import io
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tools.boards.emoji import Artwork
from trainer.boards.art import library, packs
from trainer.files import write_atomically

_EMOJI_SIDE = 32
# resvg panics on the first at rare sizes, and the second draws the same.
_SUBTRACTION = '/><feComposite in2="hardAlpha" k2="-1" k3="1" operator="arithmetic"/>'
_CUTTING_OUT = ' result="moved"/><feComposite in="hardAlpha" in2="moved" operator="out"/>'


def used_emoji() -> set[str]:
    text = "\n".join(file.read_text(encoding="utf-8") for file in library.FOLDER.glob("*.txt"))
    return set(re.findall(r"(?:^|[:;{}]) *emoji ([\w-]+)", text, re.MULTILINE))


def write_pack(pack: str, pieces: Mapping[str, str]) -> None:
    """The same pieces give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(pieces):
            archive.writestr(zipfile.ZipInfo(f"{name}.svg"), pieces[name], zipfile.ZIP_DEFLATED, 9)
    write_atomically(packs.FOLDER / f"{pack}.zip", data.getvalue())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons", type=Path, help="the icons.json of @iconify-json/fluent-emoji")
    artwork = Artwork(parser.parse_args().icons)
    bodies = {name: artwork.svg(name).replace(_SUBTRACTION, _CUTTING_OUT) for name in used_emoji()}
    scale = 100 / _EMOJI_SIDE
    write_pack(
        "emoji", {name: f'<g transform="scale({scale:g})">{body}</g>' for name, body in bodies.items()}
    )


if __name__ == "__main__":
    main()
