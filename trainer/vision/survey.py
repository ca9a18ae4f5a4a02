"""One look over a picture: its lettering, and the model's vector for every place worth a look."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import torch
from PIL import Image
from torchvision.ops import box_iou

from trainer.vision.appearance import is_featureless
from trainer.vision.crops import MARGIN, Region, square_crop
from trainer.vision.encoder import Encoder
from trainer.vision.lettering import Line, read_lettering, without_lettering
from trainer.vision.regions import Finder, Proposals, scenery_tiles

# A stage of the work, and how much of that stage is done.
Progress = Callable[[str, float], None]
_CROPS_AT_ONCE = 64
_SAME_PLACE = 0.85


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


def searched(
    image: Image.Image, seen: Survey, encoder: Encoder, finder: Finder, progress: Progress
) -> Survey:
    """The survey with the places that a closer look adds. An asked word is worth the time."""
    if not len(seen.tiles):
        return seen
    image, known = without_lettering(image, seen.lettering), seen.proposals
    more = finder.propose_closer(image)
    new = ~(box_iou(more.boxes, known.boxes) > _SAME_PLACE).any(dim=1)
    vectors = encode_regions(
        image, more.boxes[new].tolist(), encoder, lambda done: progress("look", 0.4 + 0.6 * done)
    )
    proposals = Proposals(
        torch.cat([known.boxes, more.boxes[new]]), torch.cat([known.objectness, more.objectness[new]])
    )
    return replace(seen, proposals=proposals, vectors=torch.cat([seen.vectors, vectors]))


def between(progress: Progress, start: float, end: float, stage: str | None = None) -> Progress:
    """For a part of some work. With `stage`, all of the part's stages are reported as that one."""
    return lambda own, done: progress(stage or own, start + (end - start) * done)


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
