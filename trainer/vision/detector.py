"""A second opinion on photographs, from DETR, which knows eighty everyday things."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import torch
from PIL import Image
from torchvision.ops import box_convert

from trainer.vision.crops import Region, as_batch
from trainer.vision.devices import Hardware, in_batches
from trainer.vision.dino import DEVIATION, MEAN
from trainer.vision.hub import DETR
from trainer.words import load_lexicon

_WORKING_PIXELS = 900 * 675
_CROWD, _QUARTER_SIDE = 80, 0.55
# Its list of labels also has those that COCO planned and never annotated.
_NEVER_LEARNT = (
    *("N/A", "street sign", "hat", "shoe", "eye glasses", "plate"),
    *("mirror", "window", "desk", "door", "blender"),
)
# Where the everyday sense of DETR's word is another one.
_MEANINGS = {
    "mouse": "mouse.n.04",
    "keyboard": "computer_keyboard.n.01",
    "sports ball": "ball.n.01",
    "dining table": "table.n.02",
}


@dataclass(frozen=True)
class Detection:
    concept: str
    region: Region
    score: float


class Opinion(NamedTuple):
    """What the detector saw in a picture, and all the concepts that it can see."""

    detections: Sequence[Detection]
    detectable: frozenset[str]


class Detector:
    def __init__(self, hardware: Hardware) -> None:
        from transformers import DetrForObjectDetection
        from transformers.utils import logging

        folder, lexicon = DETR.fetch(), load_lexicon()
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        self.hardware = hardware
        self.model = DetrForObjectDetection.from_pretrained(folder).eval().to(hardware.device)
        listed = self.model.config.id2label
        self.labels = {int(index): word for index, word in listed.items() if word not in _NEVER_LEARNT}
        self.concepts = {
            index: lexicon.resolve(_MEANINGS.get(word, word)).id for index, word in self.labels.items()
        }

    def detect(self, image: Image.Image, regions: int = 0) -> list[Detection]:
        """DETR loses things in a crowd, so a large picture with many `regions` is also seen in quarters."""
        found = self._look(image)
        if regions >= _CROWD and image.width * image.height >= 2 * _WORKING_PIXELS:
            width, height = (round(side * _QUARTER_SIDE) for side in image.size)
            for x, y in product((0, image.width - width), (0, image.height - height)):
                for seen in self._look(image.crop((x, y, x + width, y + height))):
                    left, top, right, bottom = seen.region
                    found.append(replace(seen, region=(left + x, top + y, right + x, bottom + y)))
        return found

    @torch.inference_mode()
    def _look(self, image: Image.Image) -> list[Detection]:
        scale = min((_WORKING_PIXELS / (image.width * image.height)) ** 0.5, 1333 / max(image.size))
        size = (max(32, round(image.width * scale)), max(32, round(image.height * scale)))
        found = in_batches([image.resize(size, Image.Resampling.BILINEAR)], 1, self._run)[0]
        scores, labels = found[:, 4:].softmax(dim=1)[:, :-1].max(dim=1)
        boxes = box_convert(found[:, :4], "cxcywh", "xyxy").clamp(0, 1) * torch.tensor(image.size * 2)
        return [
            Detection(self.concepts[label], tuple(box), score)
            for label, box, score in zip(labels.tolist(), boxes.tolist(), scores.tolist(), strict=True)
            if label in self.concepts and score > 0.1
        ]

    def _run(self, images: Sequence[Image.Image]) -> torch.Tensor:
        device, dtype = self.hardware.device, self.hardware.dtype
        with torch.autocast(device.type, dtype, enabled=dtype != torch.float32):
            result = self.model(pixel_values=as_batch(images, MEAN, DEVIATION, device))
        return torch.cat([result.pred_boxes.float(), result.logits.float()], dim=-1).cpu()
