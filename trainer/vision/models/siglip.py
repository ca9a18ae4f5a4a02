"""SigLIP 2, run in a quicker way than open_clip's, on crops and on the patches of the whole picture."""

import logging
import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import timm
import torch
from PIL import Image
from safetensors.torch import load_file
from torch import nn
from torch.nn.functional import interpolate, normalize

from trainer.vision.hub import SIGLIP
from trainer.vision.models.base import TextVectors, Word, shipped_vectors
from trainer.vision.models.clip import SCALE, Clip
from trainer.vision.models.crops import as_batch
from trainer.vision.models.devices import Hardware, finite
from trainer.vision.presets import WEIGHTS, ClipFiles
from trainer.vision.regions import Regions, cells, shared_areas

# At half its own side a crop takes a quarter of the time, and few things in a crowd have more pixels.
_SIDE, _OWN_SIDE = 112, 224
_OWN_PATCHES, _WIDTH = 14, 768
_HALF = (0.5, 0.5, 0.5)


class Siglip(Clip):
    """Its word vectors ship, so its text tower, three quarters of its weights, is seldom read."""

    def __init__(self, hardware: Hardware) -> None:
        super().__init__(ClipFiles(SIGLIP.folder()), hardware)

    def encode_regions(self, image: Image.Image, regions: Regions) -> torch.Tensor:
        vectors = torch.zeros(len(regions), _WIDTH)
        for side, chosen in ((_SIDE, ~regions.is_whole), (_OWN_SIDE, regions.is_whole)):
            if chosen.any():
                vectors[chosen] = self._encode(self._crops, image, regions.boxes[chosen], side, _HALF, _HALF)
        return vectors

    def encode_words(self, words: Sequence[Word]) -> torch.Tensor:
        """It reads French and Spanish too."""
        return self._texts.of(words)

    def patches(self, pixels: torch.Tensor) -> torch.Tensor:
        """The last tokens of square pictures. Shape: pictures, rows, columns, channels."""
        tower = self._image_tower
        grid = tower.patch_embed(pixels)
        own = tower.pos_embed.cpu().unflatten(1, (_OWN_PATCHES, -1)).permute(0, 3, 1, 2)
        # They have a fine ripple, which timm's bicubic filter lets through as false positions.
        positions = interpolate(own, grid.shape[1:3], mode="bilinear", antialias=True)
        tokens = (grid + positions.permute(0, 2, 3, 1).to(grid.device)).flatten(1, 2)
        last: torch.Tensor = tower.norm(tower.blocks(tokens))
        return last.view(grid.shape)

    def pooled(self, tokens: torch.Tensor) -> torch.Tensor:
        """A vector of length 1 for each row of tokens."""
        return normalize(self._image_tower.attn_pool(tokens))

    def _crops(self, pixels: torch.Tensor) -> torch.Tensor:
        """Its attention may be drawn to a neighbour at the rim, so the middle counts as much again."""
        grid = self.patches(pixels)
        return self.pooled(grid.flatten(1, 2)) + self.pooled(grid[:, 1:-1, 1:-1].mean(dim=(1, 2))[:, None])

    @cached_property
    def network(self) -> Any:
        import open_clip

        # It would warn of the lack of weights, which come next.
        logging.getLogger("open_clip.factory").setLevel(logging.ERROR)
        with self._explained(), torch.device("meta"):
            network = open_clip.create_model(
                f"local-dir:{self.files.folder}", load_weights=False, device="meta"
            )
            network.load_state_dict(load_file(self.files.folder / WEIGHTS[0]), assign=True)
        self.hardware.prepare(network.text)
        return network

    @cached_property
    def _image_tower(self) -> Any:
        with self._explained(), torch.device("meta"):
            tower: Any = timm.create_model(
                "vit_base_patch16_siglip_224", num_classes=0, dynamic_img_size=True
            )
            weights = load_file(self.files.folder / WEIGHTS[0])
            tower.load_state_dict(
                {name: weights[f"visual.trunk.{name}"] for name in tower.state_dict()}, assign=True
            )
        for block in tower.blocks:
            block.attn.q_norm = _Softening()
        self.hardware.prepare(tower)
        self.hardware.lower(tower.blocks, "siglip2")
        return tower

    @cached_property
    def _texts(self) -> TextVectors:
        return TextVectors(self.run_text_tower, (SIGLIP, self.hardware), shipped_vectors("siglip2"))


class Patches:
    """Each region as SigLIP 2 sees it within the whole picture: coarse, but a patch of blue is sky or sea."""

    role = "patches"

    def __init__(self, siglip: Siglip) -> None:
        self._siglip = siglip
        self._latest: tuple[Image.Image, torch.Tensor] | None = None

    def propose(self, image: Image.Image) -> Regions:
        return Regions.none()

    def encode_regions(self, image: Image.Image, regions: Regions) -> torch.Tensor:
        siglip, device = self._siglip, self._siglip.hardware.device
        weights = normalize(shared_areas(regions.boxes, cells(image.size, _OWN_PATCHES)), p=1)
        with siglip.hardware.running():
            if not self._latest or self._latest[0] is not image:
                square = image.resize((_OWN_SIDE, _OWN_SIDE), Image.Resampling.BICUBIC, reducing_gap=2.0)
                self._latest = image, siglip.patches(as_batch([square], _HALF, _HALF, device)).flatten(0, 2)
            return SCALE * finite(siglip.pooled((weights.to(device) @ self._latest[1])[:, None]))

    def encode_words(self, words: Sequence[Word]) -> torch.Tensor:
        return self._siglip.encode_words(words)


class _Softening(nn.Module):
    """Among fewer patches than it learnt with, attention would be too narrow. The power is from trials."""

    def forward(self, queries: torch.Tensor) -> torch.Tensor:
        return queries.mul(math.log(queries.shape[-2], _OWN_PATCHES**2) ** 0.8)
