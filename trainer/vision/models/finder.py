"""Runs the region finder over a picture, at two or three scales."""

import math
from collections.abc import Sequence

import torch
from PIL import Image
from safetensors.torch import load_file
from torchvision.ops import box_iou, clip_boxes_to_image, nms

from trainer.files import bundled
from trainer.vision.models.crops import as_batch
from trainer.vision.models.devices import Hardware
from trainer.vision.models.dino import DEVIATION, MEAN, PATCH, dino_tower
from trainer.vision.models.finder_net import DEPTH, TILE, FinderHead, patch_features
from trainer.vision.regions import Kind, Regions

_MOST_REGIONS = 320
_WORKING_PIXELS = 1232 * 822  # six tiles
_LEAST_CENTREDNESS = 0.45
_OVERLAP_PATCHES = 4


class Finder:
    def __init__(self, hardware: Hardware) -> None:
        self.hardware = hardware
        self.tower, self.head = dino_tower(TILE, DEPTH), FinderHead()
        self.head.load_state_dict(load_file(bundled("models") / "finder.safetensors"))
        hardware.prepare(self.tower)
        hardware.lower(self.tower.blocks, "finder")
        hardware.prepare(self.head)

    def propose(self, image: Image.Image, closely: bool = False) -> Regions:
        """It looks closely, which takes three times as long, if asked or if it meets many specks."""
        coarse, fine = TILE / max(image.size), _fine_scale(image)
        if fine < 1.5 * coarse:
            return _distinct([self._look(image, coarse)])
        # Each scale answers for the sizes that it sees well.
        near, far = self._look(image, fine), self._look(image, coarse)
        found = [_sized(near, 0, 300 / fine), _sized(far, 150 / fine, math.inf)]
        specks = _sized(_distinct(found), 0, 30 / fine)
        if fine < 0.9 and (closely or int((specks.objectness > 0.5).sum()) > 25):
            found.append(_sized(self._look(image, fine * 1.6), 0, 60 / fine))
        return _distinct(found)

    def _look(self, image: Image.Image, scale: float) -> Regions:
        columns, rows = (max(1, round(side * scale / PATCH)) for side in image.size)
        scaled = image.resize((columns * PATCH, rows * PATCH), Image.Resampling.BICUBIC, reducing_gap=2.0)
        features = self._features(scaled, columns, rows)
        with self.hardware.running():
            logits, boxes = (output[0].cpu() for output in self.head(features))
        likely = logits.sigmoid() > 0.1
        heat, boxes = logits.sigmoid()[likely], boxes[likely]
        best = nms(boxes, heat, 0.5)
        best = best[heat[best] > _LEAST_CENTREDNESS]
        # Neighbouring cells vote on the edges, and on whether there is one clear thing at all.
        votes = box_iou(boxes[best], boxes).sub(0.6).clamp(min=0) * heat.square()
        voted = votes @ boxes / votes.sum(dim=1, keepdim=True)
        back = torch.tensor([image.width / scaled.width, image.height / scaled.height] * 2)
        return Regions.of(
            Kind.FOUND, clip_boxes_to_image(voted * back, (image.height, image.width)), heat[best]
        )

    def _features(self, scaled: Image.Image, columns: int, rows: int) -> torch.Tensor:
        """One map for the whole picture, blended from overlapping tiles."""
        span, device = TILE // PATCH, self.hardware.device
        corners = [(x, y) for y in _starts(rows, span) for x in _starts(columns, span)]

        def run(batch: Sequence[tuple[int, int]]) -> torch.Tensor:
            tiles = [
                scaled.crop((x * PATCH, y * PATCH, x * PATCH + TILE, y * PATCH + TILE)) for x, y in batch
            ]
            with self.hardware.running():
                return patch_features(self.tower, as_batch(tiles, MEAN, DEVIATION, device))

        features = self.hardware.spread(corners, 1, run)
        ramp = torch.minimum(torch.arange(1, span + 1), torch.arange(span, 0, -1)).to(device)
        weight = torch.outer(ramp, ramp).float()
        total = torch.zeros(features.shape[1], max(rows, span), max(columns, span), device=device)
        weights = torch.zeros_like(total[0])
        for (x, y), tile in zip(corners, features, strict=True):
            total[:, y : y + span, x : x + span] += tile * weight
            weights[y : y + span, x : x + span] += weight
        return (total / weights)[None, :, :rows, :columns]


def _fine_scale(image: Image.Image) -> float:
    return min(1.3, math.sqrt(_WORKING_PIXELS / (image.width * image.height)))


def _starts(length: int, span: int) -> list[int]:
    count = math.ceil((length - _OVERLAP_PATCHES) / (span - _OVERLAP_PATCHES))
    return [round(step * (length - span) / (count - 1)) for step in range(count)] if count > 1 else [0]


def _sized(found: Regions, least: float, most: float) -> Regions:
    sides = found.boxes[:, 2:] - found.boxes[:, :2]
    fitting = (sides.amax(dim=1) >= least) & (sides.amax(dim=1) <= most)
    return found[fitting]


def _distinct(found: Sequence[Regions]) -> Regions:
    boxes, objectness = torch.cat([f.boxes for f in found]), torch.cat([f.objectness for f in found])
    kept = nms(boxes, objectness, 0.5)
    kept = kept[(boxes[kept, 2:] - boxes[kept, :2]).amin(dim=1) >= 4][:_MOST_REGIONS]
    return Regions.of(Kind.FOUND, boxes[kept], objectness[kept])
