"""Speed and memory of building keys: python -m benchmarks.speed [--model M] [PART...]

The weights must be downloaded. Every part works in a new data folder, so that no cache helps it.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

from trainer import build_key
from trainer.boards.bundled import bundled_boards
from trainer.picture import load_picture
from trainer.vision.hub import SIGLIP
from trainer.words import load_lexicon

_BOARDS = ("attic", "classroom", "fairground", "house", "jungle", "winter")
_GRID_CROPS, _SAMPLE, _BATCH = 932, 64, 32
_ASKED = 30


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def board(name: str) -> Path:
    return next(board.picture for board in bundled_boards() if board.name == name)


def command(source: Path, model: str) -> tuple[float, float]:
    """Seconds and peak gigabytes of `wordspot key` in a process of its own."""
    arguments = [sys.executable, "-m", "trainer", "key", str(source), "--model", model]
    started = time.perf_counter()
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(arguments)} failed.")
    return time.perf_counter() - started, usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)


def start(model: str, folder: Path) -> None:
    copy = folder / "copy.jpg"  # as much work, under another hash
    load_picture(board(_BOARDS[0])).save(copy, quality=92)
    (first, peak), (later, _) = command(board(_BOARDS[0]), model), command(copy, model)
    print(f"The first key {first:.1f} s, the next {later:.1f} s: {first / later:.2f} times; {peak:.2f} GB")


def memory(model: str, folder: Path) -> None:
    load_picture(board(_BOARDS[0])).resize((8000, 6000)).save(folder / "large.jpg")
    took, peak = command(folder / "large.jpg", model)
    print(f"48 megapixels: {took:.1f} s; {peak:.2f} GB")


def plain_loop() -> Callable[[Path], float]:
    """The seconds that open_clip would take over a grid of crops, from a sample."""
    import open_clip
    import torch

    network, transform = open_clip.create_model_from_pretrained(f"local-dir:{SIGLIP.folder()}")

    def estimate(file: Path) -> float:
        image, random = load_picture(file), Random(0)
        side = image.height // 6

        def run(count: int) -> None:
            corners = [[random.randrange(length - side) for length in image.size] for _ in range(count)]
            crops = torch.stack([transform(image.crop((x, y, x + side, y + side))) for x, y in corners])
            with torch.inference_mode():
                for batch in crops.split(_BATCH):
                    network.eval().encode_image(batch)

        run(2)
        return seconds(partial(run, _SAMPLE)) * _GRID_CROPS / _SAMPLE

    return estimate


def keys(model: str, folder: Path) -> None:
    from trainer.vision.models.devices import choose_hardware

    build_key(board("farm"), model)  # loads the models
    loop, everyday = plain_loop(), [c.word() for c in load_lexicon() if c.difficulty <= 2]
    times = [
        (
            seconds(partial(build_key, file, model)),
            seconds(partial(build_key, file, model, words=Random(0).sample(everyday, _ASKED))),
            loop(file),
        )
        for file in map(board, _BOARDS)
    ]
    key, asked, plain = map(mean, zip(*times, strict=True))
    print(f"In {choose_hardware()}, a board {key:.1f} s, the loop {plain:.0f} s: {plain / key:.1f} times")
    print("Board by board:", ", ".join(f"{slow / quick:.1f}" for quick, _, slow in times))
    print(f"{_ASKED} asked words {asked:.3f} s: 1/{key / asked:.0f} of the key")


def main() -> None:
    # A child process starts from its parent's peak memory, so those parts come before any model is loaded.
    parts = {"start": start, "memory": memory, "keys": keys}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"{', '.join(parts)}; default: all")
    parser.add_argument("--model", default="standard")
    options = parser.parse_args()
    for name in (name for name in parts if name in (options.parts or parts)):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["WORDSPOT_HOME"] = folder
            parts[name](options.model, Path(folder))


if __name__ == "__main__":
    main()
