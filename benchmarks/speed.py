"""Speed and memory of building keys: python -m benchmarks.speed [--model M] [PART...]"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import torch
from PIL import Image
from trainer.vision.clip import Clip
from trainer.vision.spotter import unreported

from benchmarks.baselines import timed
from benchmarks.subjects import untrained_standard
from trainer.boards.bundled import bundled_boards
from trainer.picture import load_picture
from trainer.vision import build_key, lettering, regions
from trainer.vision.building import spotter_named
from trainer.vision.vocabulary import TEMPLATES, lexicon_phrases


def unseen(image: Image.Image, file: Path) -> Path:
    """Saved so that no cache knows it."""
    image.save(file, quality=92, comment=os.urandom(8).hex())
    return file


def overhead(model: str, folder: Path) -> None:
    spotter, forward = spotter_named(model, "cpu", unreported), []
    assert isinstance(spotter.encoder, Clip)
    assert isinstance(spotter.finder, regions.TrainedFinder)

    def clock(owner: Any, name: str) -> None:
        work = getattr(owner, name)

        def clocked(*arguments: Any) -> Any:
            result, took = timed(work, *arguments)
            forward.append(took)
            return result

        setattr(owner, name, clocked)

    reader = lettering.reader()
    build_key(unseen(load_picture(bundled_boards()[0].picture).reduce(4), folder / "warm.jpg"), model)
    clock(spotter.encoder.model, "encode_image")
    clock(regions, "patch_features")
    clock(spotter.finder.head, "forward")
    clock(reader.text_det, "session")
    clock(reader.text_rec, "session")
    file = unseen(load_picture(bundled_boards()[0].picture), folder / "board.jpg")
    (_, first), (_, again) = timed(build_key, file, model), timed(build_key, file, model)
    print(f"whole key {first:.1f} s, forward passes {sum(forward):.1f} s: {first / sum(forward):.2f} times")
    print(f"the same picture again {again:.3f} s: {first / again:.0f} times faster")
    searching, searched = (timed(partial(build_key, file, model, words=[word]))[1] for word in ("cat", "dog"))
    print(f"a first word list {searching:.1f} s more, another {searched:.1f} s")


def vocabulary(model: str, folder: Path) -> None:
    spotter, plain = untrained_standard(words=1)
    assert isinstance(spotter.encoder, Clip)
    every = [template.format(phrase) for phrase in lexicon_phrases().values() for template in TEMPLATES]
    prompts = Random(0).sample(every, 512)
    ours, quick = timed(spotter.encoder.encode_texts, prompts)
    with torch.inference_mode():
        batches = spotter.encoder.tokenizer(prompts).split(32)
        theirs, slow = timed(lambda: torch.cat([plain.encode_text(batch, True) for batch in batches]))
    print(
        f"{len(prompts)} of {len(every)} prompts, standard architecture, untrained: {quick:.1f} s against",
        end=" ",
    )
    print(
        f"{slow:.1f} s, {slow / quick:.1f} times faster; largest difference {(ours - theirs).abs().max():.0e}"
    )


def command(model: str, source: Path, *options: str) -> tuple[float, float]:
    """Seconds and peak gigabytes of `wordspot key` in a process of its own."""
    arguments = [sys.executable, "-m", "trainer", "key", str(source), "--model", model, *options]
    started = time.perf_counter()
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(arguments)} failed.")
    return time.perf_counter() - started, usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)


def memory(model: str, folder: Path, photo: Path | None = None) -> None:
    large = load_picture(photo or bundled_boards()[0].picture).resize((8000, 6000))
    (words := folder / "words.txt").write_text("cat\ntable\n")
    seconds, peak = command(model, unseen(large, folder / "large.jpg"), "--words", str(words))
    print(f"48 megapixels and a word list: {seconds:.0f} s from a cold start, peak memory {peak:.2f} GB")


def folders(model: str, folder: Path) -> None:
    board, random = load_picture(bundled_boards()[0].picture), Random(0)
    for count in (10, 100):
        (pictures := folder / "pictures").mkdir()
        for number in range(count):
            x, y = random.randrange(board.width - 400), random.randrange(board.height - 300)
            unseen(board.crop((x, y, x + 400, y + 300)), pictures / f"{number}.jpg")
        seconds, peak = command(model, pictures)
        print(f"{count} pictures of 400x300: {seconds:.0f} s, peak memory {peak:.2f} GB")
        shutil.rmtree(pictures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="memory, folders, overhead, vocabulary; default: all")
    parser.add_argument("--model", default="auto")
    parser.add_argument("--photo", type=Path, help="enlarged to 48 megapixels; default: a board")
    options = parser.parse_args()
    # A child process starts from its parent's peak memory, so those parts come before any model is loaded.
    parts: dict[str, Callable[[str, Path], None]] = {
        "memory": lambda model, folder: memory(model, folder, options.photo),
        "folders": folders,
        "overhead": overhead,
        "vocabulary": vocabulary,
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, part in parts.items():
            if name in (options.parts or parts):
                part(options.model, Path(folder))


if __name__ == "__main__":
    main()
