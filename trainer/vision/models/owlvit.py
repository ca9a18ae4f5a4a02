"""OWL-ViT: boxes in any style of picture, and good names for what is in photographs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, cast

import torch
from PIL import Image
from timm.layers.activations import QuickGELU
from timm.models.vision_transformer import Block
from torch import nn
from torch.nn.functional import elu, normalize, pad
from torchvision.ops import box_convert, box_iou, nms

from trainer.vision.errors import ModelError
from trainer.vision.hub import OWL_VIT
from trainer.vision.models.base import TextVectors, Word, shipped_vectors
from trainer.vision.models.crops import as_batch
from trainer.vision.models.devices import Hardware, finite, in_batches
from trainer.vision.regions import Kind, Regions

TEMPLATES = ("a photo of {}", "{}")
_SIDE, _PATCH, _TOKENS = 768, 32, 16
_MEAN, _DEVIATION = (0.48145466, 0.4578275, 0.40821073), (0.26862954, 0.26130258, 0.27577711)
NO_SIGN = -12
_WINDOWS, _WINDOW_STEP = 6, 0.8
_KEPT_OF_A_WINDOW, _LEAST_LOGIT, _LEAST_PIXELS = 300, -4.5, 6

Window = tuple[float, float, float, float]


@dataclass(frozen=True)
class _Detections:
    boxes: torch.Tensor
    vectors: torch.Tensor
    # Of the word that fits each best.
    logits: torch.Tensor


class OwlVit:
    role = "owlvit"

    def __init__(self, hardware: Hardware) -> None:
        self.hardware = hardware
        shipped = shipped_vectors("owlvit")
        self._lexicon = _with_bias(torch.stack(list(shipped.values())))
        self._texts = TextVectors(self.run_text_tower, (OWL_VIT, hardware), shipped)
        self._latest: tuple[Image.Image, _Detections] | None = None

    def propose(self, image: Image.Image) -> Regions:
        found = self._detections(image)
        kept = nms(found.boxes, found.logits, 0.55)
        sides = found.boxes[kept, 2:] - found.boxes[kept, :2]
        kept = kept[(found.logits[kept] > _LEAST_LOGIT) & (sides.amin(dim=1) >= _LEAST_PIXELS)]
        return Regions.of(Kind.DETECTED, found.boxes[kept], found.logits[kept].sigmoid())

    def encode_regions(self, image: Image.Image, regions: Regions) -> torch.Tensor:
        """It cannot be pointed at a region, so each takes after the detections that lie most like it."""
        found = self._detections(image)
        overlaps = box_iou(regions.boxes, found.boxes).nan_to_num()
        weights = (12 * overlaps + 0.7 * found.logits).softmax(dim=1)
        likeness = (((weights * overlaps).sum(dim=1, keepdim=True) - 0.2) / 0.4).clamp(0, 1)
        vectors: torch.Tensor = weights @ found.vectors
        vectors[:, -1] -= NO_SIGN  # so that a region unlike any detection can say nothing, with zeros
        return vectors.mul(likeness)

    def encode_words(self, words: Sequence[Word]) -> torch.Tensor:
        """Words outside the lexicon are left to the CLIP: this tower reads English only."""
        vectors = torch.zeros(len(words), self._lexicon.shape[1])
        if english := [row for row, word in enumerate(words) if word.language == "en"]:
            vectors[english] = _with_bias(self._texts.of([words[row] for row in english]))
        return vectors

    def run_text_tower(self, words: Sequence[Word]) -> torch.Tensor:
        from transformers import AutoTokenizer

        tokenizer, towers = AutoTokenizer.from_pretrained(OWL_VIT.folder()), self._network.owlvit

        def run(prompts: Sequence[str]) -> torch.Tensor:
            tokens = tokenizer(
                prompts, padding=True, truncation=True, max_length=_TOKENS, return_tensors="pt"
            )
            with self.hardware.running():
                pooled = towers.text_model(**tokens.to(self.hardware.device)).pooler_output
                return normalize(finite(towers.text_projection(pooled)))

        prompts = [
            t.format(phrase) for word in words for t, phrase in zip(TEMPLATES, word.phrases, strict=True)
        ]
        return normalize(in_batches(prompts, 64, run).unflatten(0, (len(words), -1)).mean(dim=1))

    @cached_property
    def _network(self) -> Any:
        from transformers import OwlViTForObjectDetection
        from transformers.utils import logging

        logging.set_verbosity_error()
        logging.disable_progress_bar()
        folder = OWL_VIT.folder()
        try:
            network = OwlViTForObjectDetection.from_pretrained(folder)
        except Exception as error:  # transformers passes on the errors of every library beneath it
            raise ModelError.of_loading(folder, error) from error
        encoder = network.owlvit.vision_model.encoder
        encoder.layers = nn.Sequential(*map(_as_timm_block, encoder.layers))
        self.hardware.prepare(network)
        self.hardware.lower(encoder.layers, "owlvit")
        return network

    def _detections(self, image: Image.Image) -> _Detections:
        if not self._latest or self._latest[0] is not image:

            def run(batch: Sequence[Window]) -> torch.Tensor:
                resized = partial(image.resize, (_SIDE, _SIDE), Image.Resampling.BICUBIC, reducing_gap=2.0)
                return self._run([resized(box=window) for window in batch])

            windows = _windows(image.size)
            outputs = zip(windows, self.hardware.spread(windows, 1, run), strict=True)
            parts = [vars(self._best(image, window, found)).values() for window, found in outputs]
            self._latest = image, _Detections(*map(torch.cat, zip(*parts, strict=True)))
        return self._latest[1]

    def _best(self, image: Image.Image, window: Window, found: torch.Tensor) -> _Detections:
        boxes, vectors = box_convert(found[:, :4], "cxcywh", "xyxy").clamp(0, 1), found[:, 4:]
        left, top, right, bottom = window
        inner_edges = torch.tensor([left > 0, top > 0, right < image.width - 1, bottom < image.height - 1])
        whole = ~(torch.cat([boxes[:, :2] < 0.01, boxes[:, 2:] > 0.99], dim=1) & inner_edges).any(dim=1)
        boxes = boxes[whole] * torch.tensor([right - left, bottom - top] * 2) + torch.tensor([left, top] * 2)
        logits, best = (vectors[whole] @ self._lexicon.T).amax(dim=1).sort(descending=True)
        best = best[:_KEPT_OF_A_WINDOW]
        return _Detections(boxes[best], vectors[whole][best], logits[: len(best)])

    def _run(self, squares: Sequence[Image.Image]) -> torch.Tensor:
        """Each patch's box, then a vector that holds the scale and the shift of its logits too."""
        network, head, tower = self._network, self._network.class_head, self._network.owlvit.vision_model
        pixels = as_batch(squares, _MEAN, _DEVIATION, self.hardware.device)
        with self.hardware.running():
            tokens = tower.encoder.layers(tower.pre_layernorm(tower.embeddings(pixels)))
        with torch.inference_mode():  # boxes need float32
            tokens = tower.post_layernorm(tokens.float())
            patches = network.layer_norm(tokens[:, 1:] * tokens[:, :1])
            grid = patches.unflatten(1, (_SIDE // _PATCH, -1))
            vectors = torch.cat([normalize(head.dense0(patches), dim=-1), head.logit_shift(patches)], dim=-1)
            scaled = vectors * (elu(head.logit_scale(patches)) + 1)
            return finite(torch.cat([network.box_predictor(patches, grid), scaled], dim=-1))


def _as_timm_block(layer: Any) -> Block:
    """The same weights in the kind of block that the other towers have, which can run in integers."""
    attention = layer.self_attn
    with torch.device("meta"):
        block: Any = Block(attention.embed_dim, attention.num_heads, qkv_bias=True, act_layer=QuickGELU)
    parts = [each.state_dict() for each in (attention.q_proj, attention.k_proj, attention.v_proj)]
    block.attn.qkv.load_state_dict({n: torch.cat([part[n] for part in parts]) for n in parts[0]}, assign=True)
    block.norm1, block.attn.proj, block.norm2 = layer.layer_norm1, attention.out_proj, layer.layer_norm2
    block.mlp.fc1, block.mlp.fc2 = layer.mlp.fc1, layer.mlp.fc2
    return cast(Block, block)


def _with_bias(vectors: torch.Tensor) -> torch.Tensor:
    return pad(vectors, (0, 1), value=1)


def _windows(size: tuple[int, int]) -> list[Window]:
    """The whole picture and, if it has pixels to spare, about six overlapping parts."""
    width, height = size
    windows: list[Window] = [(0, 0, width, height)]
    if width * height >= 1.5 * _SIDE**2:
        side = math.sqrt(width * height / _WINDOWS)
        columns, rows = (min(_WINDOWS, max(1, round(length / side))) for length in size)
        across, down = width / (1 + (columns - 1) * _WINDOW_STEP), height / (1 + (rows - 1) * _WINDOW_STEP)
        corners = [
            (x * _WINDOW_STEP * across, y * _WINDOW_STEP * down) for y in range(rows) for x in range(columns)
        ]
        windows += [(x, y, min(width, x + across), min(height, y + down)) for x, y in corners]
    return windows
