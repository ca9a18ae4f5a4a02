"""Rebuilds an archive of trainer/boards/art/packed from an Iconify package's icons.json."""

import argparse
import io
import json
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

from trainer.boards.art import library, packs
from trainer.files import write_atomically

_VARIANT = re.compile(r"-(light|medium|dark)$|^(wo)?man-|^flag-|^keycap|button$|facing-right$")
# resvg panics on the first at rare sizes, and the second draws the same.
_SUBTRACTION = '/><feComposite in2="hardAlpha" k2="-1" k3="1" operator="arithmetic"/>'
_CUTTING_OUT = ' result="moved"/><feComposite in="hardAlpha" in2="moved" operator="out"/>'


def used_pieces(pack: str) -> set[str]:
    text = "\n".join(file.read_text(encoding="utf-8") for file in library.FOLDER.glob("*.txt"))
    return set(re.findall(rf"(?:^|[:;{{}}]) *{pack} ([\w-]+)", text, re.MULTILINE))


def write_pack(pack: str, pieces: Mapping[str, str]) -> None:
    """The same pieces give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(pieces):
            archive.writestr(zipfile.ZipInfo(f"{name}.svg"), pieces[name], zipfile.ZIP_DEFLATED, 9)
    write_atomically(packs.FOLDER / f"{pack}.zip", data.getvalue())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", choices=sorted(packs.CREDITS))
    parser.add_argument("icons", type=Path, help="the package's icons.json")
    parser.add_argument("--spares", action="store_true", help="also keep unused icons, to draw with")
    arguments = parser.parse_args()
    package = json.loads(arguments.icons.read_text(encoding="utf-8"))
    names = used_pieces(arguments.pack)
    if arguments.spares:
        names |= {name for name in package["icons"] if not _VARIANT.search(name)}
    pieces = {}
    for name in names:
        icon = package["icons"][name]
        side = icon.get("width", package.get("width", 16))
        body = icon["body"].replace(_SUBTRACTION, _CUTTING_OUT)
        pieces[name] = f'<g transform="scale({100 / side:g})">{body}</g>'
    write_pack(arguments.pack, pieces)


if __name__ == "__main__":
    main()
