"""One look over a picture: its lettering, and the model's vector for every place worth a look."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from PIL import Image

from trainer.vision.appearance import is_featureless
from trainer.vision.crops import MARGIN, Region, square_crop
from trainer.vision.encoder import Encoder
from trainer.vision.lettering import Line, read_lettering, without_lettering
from trainer.vision.regions import Finder, Proposals, scenery_tiles

# A stage of the work, and how much of that stage is done.
Progress = Callable[[str, float], None]
_CROPS_AT_ONCE = 64


@dataclass(frozen=True)
class Survey:
    size: tuple[int, int]
    lettering: Sequence[Line]
    proposals: Proposals
    vectors: torch.Tensor
    tiles: torch.Tensor
    tile_vectors: torch.Tensor


def survey(image: Image.Image, encoder: Encoder, finder: Finder, progress: Progress) -> Survey:
    progress("lettering", 0)
    lettering = read_lettering(image)
    image = without_lettering(image, lettering)
    progress("look", 0)
    if is_featureless(image):
        nowhere = torch.zeros(0, 4)
        return Survey(
            image.size, lettering, Proposals(nowhere, torch.zeros(0)), torch.zeros(0), nowhere, torch.zeros(0)
        )
    proposals, tiles = finder.propose(image), scenery_tiles(image.size)
    vectors = encode_regions(
        image, proposals.boxes.tolist(), encoder, lambda done: progress("look", 0.25 + 0.65 * done)
    )
    tile_vectors = encode_regions(image, tiles, encoder, margin=0)
    return Survey(
        image.size, lettering, proposals, vectors, torch.tensor(tiles, dtype=torch.float32), tile_vectors
    )


def encode_regions(
    image: Image.Image,
    regions: Sequence[Region],
    encoder: Encoder,
    progress: Callable[[float], None] = lambda done: None,
    margin: float = MARGIN,
) -> torch.Tensor:
    vectors = []
    for start in range(0, len(regions), _CROPS_AT_ONCE):
        progress(start / len(regions))
        batch = regions[start : start + _CROPS_AT_ONCE]
        vectors.append(encoder.encode_crops([square_crop(image, box, encoder.side, margin) for box in batch]))
    return torch.cat(vectors) if vectors else torch.zeros(0)
