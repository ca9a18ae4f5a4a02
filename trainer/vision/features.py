"""One look over a picture: its lettering, its regions, and each model's vector for every region.

This is all the slow work. It is cached, so that any later word is one product away.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from typing import Self

import torch
from safetensors.torch import load, save

from trainer.key import PictureInfo
from trainer.picture import Picture
from trainer.vision.lettering import Line, read_lettering, without_lettering
from trainer.vision.models.base import Model
from trainer.vision.regions import Regions, backdrop, is_featureless

# A stage of the work, and how much of that stage is done.
Progress = Callable[[str, float], None]
_REGIONS_AT_ONCE = 48
# Another model may add this many regions to those of the last one, and as many again as that one found.
_LEAST_ADDED, _MOST_ADDED = 30, 100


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
        regions += model.propose(image).apart_from(found)[: min(_MOST_ADDED, _LEAST_ADDED + len(found))]
    regions += backdrop(image, len(found))
    vectors: dict[str, list[torch.Tensor]] = {model.role: [] for model in models}
    for start in range(0, len(regions), _REGIONS_AT_ONCE):
        progress("look", 0.25 + 0.75 * start / len(regions))
        for model in models:
            vectors[model.role].append(model.encode_regions(image, regions[start : start + _REGIONS_AT_ONCE]))
    return Features(info, image.size, lettering, regions, {role: torch.cat(v) for role, v in vectors.items()})
