"""Where to look: boxes around things, and tiles for the scenery between them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import torch
from PIL import Image
from safetensors.torch import load_file
from torchvision.ops import box_iou, clip_boxes_to_image, nms

from trainer.files import bundled
from trainer.vision.caching import file_digest
from trainer.vision.crops import Region, as_batch
from trainer.vision.devices import Hardware, in_batches, quickest_products
from trainer.vision.dino import DEVIATION, MEAN, PATCH, dino_tower
from trainer.vision.finder_net import DEPTH, TILE, FinderHead, overall_look, patch_features

MOST_REGIONS = 400
_WORKING_PIXELS = 1232 * 822  # six tiles
_LEAST_CENTREDNESS = 0.45
_OVERLAP_PATCHES = 4
# A closer look magnifies the finer of the usual scales, and takes more doubtful places.
_CLOSER, _CLOSEST, _LEAST_CENTREDNESS_CLOSER = 1.65, 2.0, 0.38


@dataclass(frozen=True)
class Proposals:
    """Boxes in pixels, best first, each with how much it looks like one whole thing (0 to 1)."""

    boxes: torch.Tensor
    objectness: torch.Tensor


class Finder(Protocol):
    fingerprint: str

    def propose(self, image: Image.Image) -> Proposals: ...

    def propose_closer(self, image: Image.Image) -> Proposals: ...

    def is_photograph(self, image: Image.Image) -> bool: ...


class TrainedFinder:
    def __init__(self, hardware: Hardware) -> None:
        self.hardware = hardware
        self.tower = dino_tower(TILE, DEPTH).to(hardware.device, hardware.dtype)
        self._products = quickest_products(hardware)
        self.head = FinderHead()
        self.head.load_state_dict(load_file(bundled("models") / "finder.safetensors"))
        self.fingerprint = file_digest(bundled("models") / "finder.safetensors")
        self._medium = load_file(bundled("models") / "medium.safetensors")
        self.head.eval().to(hardware.device, hardware.dtype)

    def propose(self, image: Image.Image) -> Proposals:
        coarse, fine = TILE / max(image.size), _fine_scale(image)
        if fine < 1.5 * coarse:
            return _distinct([self._look(image, coarse)])
        # Each scale answers for the sizes that it sees well.
        near, far = self._look(image, fine), self._look(image, coarse)
        found = [_sized(near, 0, 300 / fine), _sized(far, 150 / fine, math.inf)]
        specks = _sized(_distinct(found), 0, 30 / fine)
        if fine < 0.9 and int((specks.objectness > 0.5).sum()) > 25:
            found.append(_sized(self._look(image, fine * 1.6), 0, 60 / fine))
        return _distinct(found)

    def propose_closer(self, image: Image.Image) -> Proposals:
        scale = min(_CLOSEST, _CLOSER * _fine_scale(image))
        return _distinct([_sized(self._look(image, scale, _LEAST_CENTREDNESS_CLOSER), 0, 300 / scale)])

    @torch.inference_mode()
    def is_photograph(self, image: Image.Image) -> bool:
        return bool(overall_look(self.tower, image) @ self._medium["weight"] + self._medium["bias"] > 0)

    @torch.inference_mode()
    def _look(self, image: Image.Image, scale: float, least: float = _LEAST_CENTREDNESS) -> Proposals:
        columns, rows = (max(1, round(side * scale / PATCH)) for side in image.size)
        scaled = image.resize((columns * PATCH, rows * PATCH), Image.Resampling.BICUBIC, reducing_gap=2.0)
        logits, boxes = (output[0].cpu() for output in self.head(self._features(scaled, columns, rows)))
        likely = logits.sigmoid() > 0.1
        heat, boxes = logits.sigmoid()[likely], boxes[likely]
        best = nms(boxes, heat, 0.5)
        best = best[heat[best] > least]
        # Neighbouring cells vote on the edges, and on whether there is one clear thing at all.
        votes = box_iou(boxes[best], boxes).sub(0.6).clamp(min=0) * heat.square()
        voted = votes @ boxes / votes.sum(dim=1, keepdim=True)
        back = torch.tensor([image.width / scaled.width, image.height / scaled.height] * 2)
        return Proposals(clip_boxes_to_image(voted * back, (image.height, image.width)), heat[best])

    def _features(self, scaled: Image.Image, columns: int, rows: int) -> torch.Tensor:
        """One map for the whole picture, blended from overlapping tiles."""
        span, device = TILE // PATCH, self.hardware.device
        corners = [(x, y) for y in _starts(rows, span) for x in _starts(columns, span)]

        def run(batch: Sequence[tuple[int, int]]) -> torch.Tensor:
            tiles = [
                scaled.crop((x * PATCH, y * PATCH, x * PATCH + TILE, y * PATCH + TILE)) for x, y in batch
            ]
            pixels = as_batch(tiles, MEAN, DEVIATION, device, self.hardware.dtype)
            with self._products:
                return patch_features(self.tower, pixels)

        features = in_batches(corners, 1, run)
        ramp = torch.minimum(torch.arange(1, span + 1), torch.arange(span, 0, -1)).to(device)
        weight = torch.outer(ramp, ramp).float()
        total = torch.zeros(features.shape[1], max(rows, span), max(columns, span), device=device)
        weights = torch.zeros_like(total[0])
        for (x, y), tile in zip(corners, features, strict=True):
            total[:, y : y + span, x : x + span] += tile * weight
            weights[y : y + span, x : x + span] += weight
        return (total / weights)[None, :, :rows, :columns].to(self.hardware.dtype)


class GridFinder:
    """Overlapping squares at two sizes: slower and vaguer, but it needs no weights."""

    fingerprint = "grid"

    def propose(self, image: Image.Image) -> Proposals:
        unit = math.sqrt(image.width * image.height)
        sizes = (max(48, unit / 10), max(96, unit / 5.5))
        boxes = torch.tensor([box for size in sizes for box in squares(image.size, size, 0.5)])
        return Proposals(boxes, torch.full((len(boxes),), 0.5))

    def propose_closer(self, image: Image.Image) -> Proposals:
        return Proposals(torch.zeros(0, 4), torch.zeros(0))

    def is_photograph(self, image: Image.Image) -> bool:
        return False


def scenery_tiles(size: tuple[int, int]) -> list[Region]:
    """The whole picture first, then tiles from coarse to fine."""
    unit = math.sqrt(size[0] * size[1])
    return [(0, 0, *size), *squares(size, unit / 2.4, 1), *squares(size, unit / 4.8, 1)]


def squares(size: tuple[int, int], side: float, step: float) -> list[Region]:
    """Evenly spread squares that cover the picture, about `step` sides apart."""
    width, height = (min(side, length) for length in size)
    xs, ys = (
        torch.linspace(0, length - span, round((length - span) / (side * step)) + 1).tolist()
        for length, span in zip(size, (width, height), strict=True)
    )
    return [(x, y, x + width, y + height) for y in ys for x in xs]


def _fine_scale(image: Image.Image) -> float:
    return min(1.3, math.sqrt(_WORKING_PIXELS / (image.width * image.height)))


def _starts(length: int, span: int) -> list[int]:
    count = math.ceil((length - _OVERLAP_PATCHES) / (span - _OVERLAP_PATCHES))
    return [round(step * (length - span) / (count - 1)) for step in range(count)] if count > 1 else [0]


def _sized(found: Proposals, least: float, most: float) -> Proposals:
    sides = found.boxes[:, 2:] - found.boxes[:, :2]
    fitting = (sides.amax(dim=1) >= least) & (sides.amax(dim=1) <= most)
    return Proposals(found.boxes[fitting], found.objectness[fitting])


def _distinct(found: Sequence[Proposals]) -> Proposals:
    boxes, objectness = torch.cat([f.boxes for f in found]), torch.cat([f.objectness for f in found])
    kept = nms(boxes, objectness, 0.5)
    kept = kept[(boxes[kept, 2:] - boxes[kept, :2]).amin(dim=1) >= 4][:MOST_REGIONS]
    return Proposals(boxes[kept], objectness[kept])
