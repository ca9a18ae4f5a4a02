"""One look over a picture: its lettering, its regions, and each model's vector for every region.

This is all the slow work. It is cached, so that any later word is one product away.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from typing import Self

import torch
from safetensors.torch import load, save
from torch.nn.functional import normalize

from trainer.key import PictureInfo
from trainer.picture import Picture
from trainer.vision.lettering import Line, read_lettering, without_lettering
from trainer.vision.models.base import Model
from trainer.vision.regions import Kind, Regions, backdrop, is_featureless

# A stage of the work, and how much of that stage is done.
Progress = Callable[[str, float], None]
_REGIONS_AT_ONCE = 144
# Another model may add this many regions to those of the last one.
_MOST_ADDED = 100
# Among more regions than the first, those whose vectors have a cosine above the second look alike.
_CROWD, _ALIKE = 200, 0.82


@dataclass(frozen=True)
class Features:
    picture: PictureInfo
    # Of the copy that was looked at, whose pixels the regions and the lettering are in.
    size: tuple[int, int]
    lettering: tuple[Line, ...]
    regions: Regions
    # By each model's role.
    vectors: dict[str, torch.Tensor]

    def to_bytes(self) -> bytes:
        header = json.dumps([self.picture.model_dump(), self.size, list(map(astuple, self.lettering))])
        tensors = {role: vectors.half() for role, vectors in self.vectors.items()} | vars(self.regions)
        return save({**tensors, "header": torch.tensor(list(header.encode()), dtype=torch.uint8)})

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        tensors = load(data)
        picture, size, lines = json.loads(bytes(tensors.pop("header").tolist()))
        regions = Regions(tensors.pop("boxes"), tensors.pop("kinds"), tensors.pop("objectness"))
        lettering = tuple(Line(text, tuple(map(tuple, corners))) for text, corners in lines)
        vectors = {role: vectors.float() for role, vectors in tensors.items()}
        return cls(PictureInfo(**picture), tuple(size), lettering, regions, vectors)


def extract(picture: Picture, models: Sequence[Model], progress: Progress) -> Features:
    progress("lettering", 0)
    lettering = tuple(read_lettering(picture.image))
    image = without_lettering(picture.image, lettering)
    info = PictureInfo(sha256=picture.sha256, width=picture.width, height=picture.height)
    if is_featureless(image):
        return Features(info, image.size, lettering, Regions.none(), {})
    progress("look", 0)
    found = models[-1].propose(image)
    regions = found
    for model in models[:-1]:
        progress("look", 0.08)
        regions += model.propose(image).apart_from(found)[:_MOST_ADDED]
    regions += backdrop(image)

    def encoded(model: Model, chosen: Regions, start: float, end: float) -> torch.Tensor:
        parts = []
        for done in range(0, len(chosen), _REGIONS_AT_ONCE):
            progress("look", start + (end - start) * done / len(chosen))
            parts.append(model.encode_regions(image, chosen[done : done + _REGIONS_AT_ONCE]))
        return torch.cat(parts)

    # The last model is the quick one, and the first the slow one.
    quick = encoded(models[-1], regions, 0.3, 0.5 if models[1:] else 1)
    vectors = {model.role: encoded(model, regions, 0.5, 0.5) for model in models[1:-1]}
    if models[1:]:
        chosen, rows = _first_look_alikes(regions, quick).unique(return_inverse=True)
        vectors = {models[0].role: encoded(models[0], regions[chosen], 0.5, 1)[rows], **vectors}
    return Features(info, image.size, lettering, regions, vectors | {models[-1].role: quick})


def _first_look_alikes(regions: Regions, vectors: torch.Tensor) -> torch.Tensor:
    """For each region, the one that stands for it: in a crowd, one apple of a heap will do for the others."""
    firsts = torch.arange(len(regions))
    if len(regions) > _CROWD:
        likeness = normalize(vectors) @ normalize(vectors).T
        for row in (regions.kinds < Kind.TILE).nonzero()[1:, 0].tolist():
            best, other = (likeness[row, :row] * (firsts[:row] == torch.arange(row))).max(dim=0)
            if best > _ALIKE:
                firsts[row] = other
    return firsts
