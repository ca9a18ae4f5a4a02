"""SigLIP 2, run in a quicker way than open_clip's."""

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
from trainer.vision.models.clip import Clip
from trainer.vision.models.devices import Hardware
from trainer.vision.presets import WEIGHTS, ClipFiles
from trainer.vision.regions import Regions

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
        for chosen, tower, boxes, side in (
            (~regions.is_whole, self._crops, regions.boxes, _SIDE),
            (regions.is_whole, self._wholes, _squared(regions.boxes), _OWN_SIDE),
        ):
            if chosen.any():
                vectors[chosen] = self._encode(tower, image, boxes[chosen], side, _HALF, _HALF)
        return vectors

    def encode_words(self, words: Sequence[Word]) -> torch.Tensor:
        """It reads French and Spanish too."""
        return self._texts.of(words)

    def _patches(self, pixels: torch.Tensor) -> torch.Tensor:
        """The last tokens of square pictures. Shape: pictures, rows, columns, channels."""
        tower = self._image_tower
        grid = tower.patch_embed(pixels)
        own = tower.pos_embed.cpu().unflatten(1, (_OWN_PATCHES, -1)).permute(0, 3, 1, 2)
        # They have a fine ripple, which timm's bicubic filter lets through as false positions.
        positions = interpolate(own, grid.shape[1:3], mode="bilinear", antialias=True)
        tokens = (grid + positions.permute(0, 2, 3, 1).to(grid.device)).flatten(1, 2)
        last: torch.Tensor = tower.norm(tower.blocks(tokens))
        return last.view(grid.shape)

    def _wholes(self, pixels: torch.Tensor) -> torch.Tensor:
        return self._pool.vectors(self._pool.attended(self._patches(pixels).flatten(1, 2)))

    def _crops(self, pixels: torch.Tensor) -> torch.Tensor:
        """Its attention may be drawn to a neighbour at the rim, so the middle counts as much again."""
        grid, pool = self._patches(pixels), self._pool
        middle = grid[:, 1:-1, 1:-1].mean(dim=(1, 2))[:, None].expand(-1, pool.heads, -1)
        return pool.vectors(torch.stack([pool.attended(grid.flatten(1, 2)), middle])).sum(dim=0)

    @cached_property
    def _pool(self) -> "_Pool":
        return _Pool(self._image_tower.attn_pool)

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


def _squared(boxes: torch.Tensor) -> torch.Tensor:
    """A lone drawing has only paper beside it, so it need not be stretched."""
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    halves = (boxes[:, 2:] - centres).amax(dim=1, keepdim=True)
    return torch.cat([centres - halves, centres + halves], dim=1)


class _Pool:
    """timm's attention pool, with the tokens averaged before they are projected and not after.

    Its one query is fixed, so the result is the same, for far fewer products.
    """

    def __init__(self, pool: Any) -> None:
        self._pool, self.heads = pool, pool.num_heads
        keys, self._values = pool.kv.weight.view(2, self.heads, -1, pool.kv.in_features)
        queries = pool.scale * pool.q(pool.latent).view(self.heads, -1, 1)
        self._probes = (queries * keys).sum(dim=1)

    def attended(self, tokens: torch.Tensor) -> torch.Tensor:
        """The mean token that each head sees. Shape: pictures, heads, channels."""
        weights: torch.Tensor = (self._probes @ tokens.mT).softmax(dim=-1)
        return weights @ tokens

    def vectors(self, means: torch.Tensor) -> torch.Tensor:
        """Of length 1, from a token for each head."""
        pool = self._pool
        values = torch.einsum("...hc,hvc->...hv", means, self._values).flatten(-2)
        mixed = pool.proj(values + pool.kv.bias.chunk(2)[1])
        return normalize(mixed + pool.mlp(pool.norm(mixed)), dim=-1)


class _Softening(nn.Module):
    """Among fewer patches than it learnt with, attention would be too narrow. The power is from trials."""

    def forward(self, queries: torch.Tensor) -> torch.Tensor:
        return queries.mul(math.log(queries.shape[-2], _OWN_PATCHES**2) ** 0.8)
