"""Labelled contact sheets of files of drawings, with their mistakes listed."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from trainer.boards.art import Drawing, all_drawings
from trainer.boards.art.sketch import SketchError
from trainer.printing.fonts import REGULAR
from trainer.words import load_lexicon

_LABEL = 30


def sheet(drawings: Sequence[Drawing], cell: int, columns: int) -> Image.Image:
    rows = -(-len(drawings) // columns)
    page = Image.new("RGB", (columns * cell, rows * (cell + _LABEL)), "white")
    pen = ImageDraw.Draw(page)
    for n, one in enumerate(drawings):
        middle, top = n % columns * cell + cell // 2, n // columns * (cell + _LABEL)
        try:
            image = one.render(cell - 14)
            page.paste(image, (middle - image.width // 2, top + cell - 2 - image.height), image)
        except ValueError as error:
            print(f"{one.id}: {error}", file=sys.stderr)
        concept = load_lexicon().get(one.concept)
        word = concept.word() if concept else "?"
        pen.text((middle, top + cell), word, "black", ImageFont.truetype(REGULAR, 14), "ma")
        if one.id != word.replace(" ", "-"):
            pen.text((middle, top + cell + 15), one.id, "grey", ImageFont.truetype(REGULAR, 11), "ma")
    return page


def unknown_concepts(drawings: Sequence[Drawing]) -> Iterator[str]:
    lexicon = load_lexicon()
    for one in drawings:
        for name in (one.concept, *one.stands_for, *one.shows):
            if name not in lexicon:
                meanings = lexicon.lookup(name.split(".")[0].replace("_", " "))
                hint = ", ".join(f"{concept.id} ({concept.theme})" for concept in meanings) or "nothing"
                yield f"{one.id}: {name} is no concept's id. The lexicon has {hint}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", help="files of drawings, or the names of single drawings")
    parser.add_argument("-o", "--out", type=Path, required=True, help="writes OUT-1.png, OUT-2.png...")
    parser.add_argument("--cell", type=int, default=160, help="pixels for each drawing")
    arguments = parser.parse_args()
    names = {Path(name).stem for name in arguments.names}
    try:
        chosen = [one for one in all_drawings() if names & {one.topic, one.id}]
    except SketchError as error:
        sys.exit(str(error))
    if not chosen:
        sys.exit("No file or drawing has that name.")
    for mistake in unknown_concepts(chosen):
        print(mistake, file=sys.stderr)
    columns = max(1, 1600 // arguments.cell)
    per_page = columns * max(1, 1400 // (arguments.cell + _LABEL))
    for number, start in enumerate(range(0, len(chosen), per_page), 1):
        file = arguments.out.with_name(f"{arguments.out.stem}-{number}.png")
        sheet(chosen[start : start + per_page], arguments.cell, columns).save(file)
        print(file)


if __name__ == "__main__":
    main()
