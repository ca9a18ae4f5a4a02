"""Our own small model: DINOv2, tuned to name about two thousand things in clean drawings."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import cast

import torch
from PIL import Image, ImageOps
from safetensors.torch import load_file
from torch import nn
from torch.nn.functional import normalize

from trainer.files import bundled
from trainer.vision.models.base import Word, shipped_vectors
from trainer.vision.models.crops import as_batch, square_crop
from trainer.vision.models.devices import Hardware, finite
from trainer.vision.models.dino import DEVIATION, MEAN, WIDTH, dino_tower
from trainer.vision.models.finder import Finder
from trainer.vision.regions import Regions

SIDE = 112
LOGIT_SCALE = 20.0
# A tuned matrix ships as its change from the published one: whole numbers, times a step for each row.
CHANGE, STEP = ":change", ":step"


class Pocket:
    role = "pocket"

    def __init__(self, hardware: Hardware, twice: bool = False) -> None:
        """With `twice`, it also searches on a finer scale, and looks at each region again in a mirror."""
        self.hardware, self._twice = hardware, twice
        self._vectors = shipped_vectors("pocket")

    def propose(self, image: Image.Image) -> Regions:
        return self._finder.propose(image, closely=self._twice)

    def encode_regions(self, image: Image.Image, regions: Regions) -> torch.Tensor:
        def encoded(crop: Callable[[list[float]], Image.Image]) -> torch.Tensor:
            def run(batch: Sequence[list[float]]) -> torch.Tensor:
                pixels = as_batch(list(map(crop, batch)), MEAN, DEVIATION, self.hardware.device)
                with self.hardware.running():
                    return finite(self._network(pixels))

            return normalize(self.hardware.spread(regions.boxes.tolist(), self.hardware.batch, run))

        vectors = encoded(lambda box: square_crop(image, box, SIDE))
        if self._twice:
            vectors = vectors + encoded(lambda box: ImageOps.mirror(square_crop(image, box, SIDE, margin=0)))
        return LOGIT_SCALE * normalize(vectors)

    def encode_words(self, words: Sequence[Word]) -> torch.Tensor:
        unknown = torch.zeros(WIDTH)
        return torch.stack([self._vectors.get(word.id, unknown) for word in words])

    @cached_property
    def _finder(self) -> Finder:
        return Finder(self.hardware)

    @cached_property
    def _network(self) -> nn.Sequential:
        network = tuned_network()
        self.hardware.prepare(network)
        self.hardware.lower(cast(nn.Sequential, network[0].blocks), "pocket")
        return network


def tuned_network() -> nn.Sequential:
    """The tower, then its projection."""
    network = nn.Sequential(dino_tower(SIDE), nn.Linear(WIDTH, WIDTH))
    weights, shipped = network.state_dict(), load_file(bundled("models") / "pocket" / "tuned.safetensors")
    for name, value in shipped.items():
        if name.endswith(CHANGE):
            matrix = name.removesuffix(CHANGE)
            weights[matrix] = weights[matrix] + value * shipped[matrix + STEP]
        elif not name.endswith(STEP):
            weights[name] = value.float()
    network.load_state_dict(weights, assign=True)
    return network
