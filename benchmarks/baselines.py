"""The pipeline beside simpler ways, in accuracy and time: python -m benchmarks.baselines [BOARD...]

With --untrained, the standard architecture is timed with random weights, and no accuracy is given.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import open_clip
import torch
from PIL import Image

from benchmarks.subjects import untrained_standard
from trainer.boards.bundled import bundled_boards
from trainer.key import Source, Thing
from trainer.picture import decode_picture, load_picture, read_picture_file
from trainer.vision.bench import use_of
from trainer.vision.building import spotter_named
from trainer.vision.catalogue import choose_model
from trainer.vision.clip import load_clip
from trainer.vision.crops import Region
from trainer.vision.devices import Hardware
from trainer.vision.lettering import read_lettering
from trainer.vision.places import fraction_box
from trainer.vision.scoring import Share, precision, recall
from trainer.vision.spotter import Spotter, unreported
from trainer.vision.truth import Truth

_BATCH = 32


def grid(size: tuple[int, int]) -> list[Region]:
    """Half-overlapping squares at two sizes: 932 on a 2400x1600 board."""
    width, height = size
    return [
        (x, y, x + side, y + side)
        for side, columns, rows in ((width / 15, 32, 21), (width / 10, 20, 13))
        for x in torch.linspace(0, width - side, columns).tolist()
        for y in torch.linspace(0, height - side, rows).tolist()
    ]


@torch.inference_mode()
def plain_loop(model: Any, image: Image.Image, regions: Sequence[Region]) -> torch.Tensor:
    """As open_clip's own examples do it: its transform, float32, a batch at a time."""
    settings = open_clip.get_model_preprocess_cfg(model)
    prepare = open_clip.image_transform(settings["size"], False, settings["mean"], settings["std"])
    batches = (regions[start : start + _BATCH] for start in range(0, len(regions), _BATCH))
    return torch.cat(
        [
            model.encode_image(torch.stack([prepare(image.crop(box)) for box in batch]), True)
            for batch in batches
        ]
    )


def best_words(
    spotter: Spotter, scores: torch.Tensor, regions: Sequence[Region], size: tuple[int, int], count: int
) -> list[Thing]:
    """As many words as the pipeline was sure of, each at its best region."""
    concepts = spotter.vocabulary.concepts
    values, places = scores[:, : len(concepts)].max(dim=0)
    return [
        Thing(
            concept=concepts[row],
            word=concepts[row],
            source=Source.MODEL,
            boxes=(fraction_box(regions[int(places[row])], size),),
        )
        for row in values.topk(count).indices.tolist()
    ]


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    started = time.perf_counter()
    return work(*arguments), time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*")
    parser.add_argument("--model", default="auto")
    parser.add_argument("--untrained", action="store_true")
    options = parser.parse_args()
    if options.untrained:
        spotter, plain = untrained_standard()
    else:
        spotter = spotter_named(options.model, "cpu", unreported)
        choice = choose_model(options.model, print, lambda: None)
        plain = load_clip(choice, Hardware(torch.device("cpu"), torch.float32)).model
    read_lettering(load_picture(bundled_boards()[0].picture))  # loads its models, which no way is timed for
    names = options.boards or [board.name for board in bundled_boards() if use_of(board.name) == "held out"]
    seconds, shares = defaultdict[str, float](float), defaultdict[tuple[str, str], Share](Share)
    for board in (board for board in bundled_boards() if board.name in names):
        picture, truth = decode_picture(read_picture_file(board.picture)), Truth(board.load_key())
        size = picture.image.size
        key, took = timed(spotter.key, picture)
        seconds["Wordspot"] += took
        ways = {"Wordspot": key.things}
        for way, regions in (("whole picture", [(0.0, 0.0, *size)]), ("plain grid", grid(size))):
            vectors, took = timed(plain_loop, plain, picture.image, regions)
            seconds[way] += took
            scores = (spotter.encoder.logit_scale * vectors @ spotter.vocabulary.vectors.T).softmax(dim=1)
            ways[way] = best_words(spotter, scores, regions, size, len(key.sure_things))
        for way, things in ways.items():
            shares[way, "precision"] += precision(things, truth)
            shares[way, "recall"] += recall(things, truth)
    print(f"{spotter.encoder.name}, {spotter.encoder.hardware}; boards: {', '.join(names)}")
    for way, took in seconds.items():
        accuracy = f", precision {shares[way, 'precision']}, recall {shares[way, 'recall']}"
        print(f"{way}: {took / len(names):.1f} s a board{'' if options.untrained else accuracy}")
    print(f"against the plain grid: {seconds['plain grid'] / seconds['Wordspot']:.1f} times faster")


if __name__ == "__main__":
    main()
