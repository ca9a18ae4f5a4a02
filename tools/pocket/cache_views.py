"""Draws training crops and stores what the frozen blocks make of them, in shards that survive a stop.

python -m tools.pocket.cache_views ART_FOLDER KIND FIRST_SHARD LAST_SHARD
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

import torch

from tools.pocket.art import EMOJI_SETS, Art, load_photos, load_sprites
from tools.pocket.labelling import labelled_patches, labelled_sprites
from tools.pocket.views import Studio, View
from trainer.vision.crops import as_batch
from trainer.vision.devices import choose_hardware
from trainer.vision.dino import DEVIATION, MEAN, dino_tower, lower_tokens
from trainer.vision.pocket import SIDE
from trainer.vision.scenery import scenery_concepts

FROZEN_BLOCKS = 9
# Views in a shard of each kind: about one of each drawing.
SHARDS = {"emoji": 4800, "cutouts": 2400, "scenery": 1600, "photos": 1600}
_BATCH = 16


def views(kind: str, sprites: list[Art], photos: list[Art], random: Random) -> Iterator[View]:
    labelled = labelled_sprites(sprites)
    studio = Studio([art.image for art, _ in labelled], photos, random)
    pieces = [(art, concept) for art, concept in labelled if (art.source in EMOJI_SETS) == (kind == "emoji")]
    # A concept with many drawings gets more views, but not in proportion.
    drawings = Counter(concept for _, concept in pieces)
    weights = [min(1.0, (6 / drawings[concept]) ** 0.7) for _, concept in pieces]
    patches, areas = labelled_patches(photos), scenery_concepts()
    while True:
        if kind == "scenery":
            yield random.choices(
                (studio.tile, studio.fixture, studio.fragment, studio.nothing), (5, 3, 2, 1)
            )[0]()
        elif kind == "photos":
            photo, place, concept = random.choice(patches)
            yield studio.photographed(photo, place, concept, concept in areas)
        else:
            turn = [piece for piece, weight in zip(pieces, weights, strict=True) if random.random() < weight]
            yield from (studio.thing(art.image, concept) for art, concept in random.sample(turn, len(turn)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("art", type=Path)
    parser.add_argument("kind", choices=SHARDS)
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int)
    options = parser.parse_args()
    sprites, photos = load_sprites(options.art), load_photos(options.art)
    dtype = choose_hardware("cpu").dtype
    tower = dino_tower(SIDE, FROZEN_BLOCKS).to(dtype)
    (options.art / "views").mkdir(exist_ok=True)
    for number in range(options.first, options.last + 1):
        file = options.art / "views" / f"{options.kind}-{number:03}.pt"
        if file.exists():
            continue
        source, tokens, targets = views(options.kind, sprites, photos, Random(file.name)), [], []
        for _ in range(SHARDS[options.kind] // _BATCH):
            crops, shares = zip(*islice(source, _BATCH), strict=True)
            with torch.no_grad():
                pixels = as_batch(crops, MEAN, DEVIATION, dtype=dtype)
                tokens.append(lower_tokens(tower, pixels, FROZEN_BLOCKS)[-1].bfloat16())
            targets += shares
        torch.save({"tokens": torch.cat(tokens), "targets": targets}, file.with_suffix(".part"))
        file.with_suffix(".part").rename(file)
        print(file.name, flush=True)


if __name__ == "__main__":
    main()
