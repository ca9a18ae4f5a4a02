"""Contact sheets of the parts that the boards accept, the most doubtful first."""

import argparse
import random
from pathlib import Path

from platformdirs import user_cache_path

from tools.boards.parts.claims import claims
from tools.boards.parts.sheets import by_thing, sheets
from trainer.boards.bundled import bundled_boards


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.boards.parts", description=__doc__)
    parser.add_argument("out", type=Path, help="a folder for the sheets")
    parser.add_argument("--depth", type=int, default=1, help="how many things to show for each part")
    parser.add_argument("--sample", type=int, help="show this many parts at random instead, with no model")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, default=user_cache_path("wordspot-boards"), help="kept vectors")
    options = parser.parse_args(arguments)
    found = [claim for board in bundled_boards() for claim in claims(board, board.load_key(), options.depth)]
    if options.sample:
        random.Random(options.seed).shuffle(found)
        entries = [[claim._replace(boxes=claim.boxes[:1])] for claim in found[: options.sample]]
    else:
        from tools.boards.parts.doubts import doubts  # loads torch

        entries = by_thing(sorted(found, key=doubts(found, options.cache).__getitem__, reverse=True))
    options.out.mkdir(parents=True, exist_ok=True)
    for number, sheet in enumerate(sheets(entries), 1):
        sheet.save(file := options.out / f"parts-{number:02}.png", compress_level=1)
        print(file)


if __name__ == "__main__":
    main()
