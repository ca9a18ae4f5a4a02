"""What the pipeline needs of a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import torch
from PIL import Image

from trainer.vision.devices import Hardware


@dataclass(frozen=True)
class TrainedVocabulary:
    """The prompts that a model with a limited vocabulary was trained on."""

    concepts: Mapping[str, str]
    background: tuple[str, ...]
    # The concepts that it learnt from icons or type alone.
    sketchy: frozenset[str] = frozenset()


class Encoder(Protocol):
    """Pictures and texts as unit vectors in one space, returned in float32 on the CPU."""

    name: str
    fingerprint: str
    hardware: Hardware
    side: int
    logit_scale: float
    # None for a model that can be asked about any word.
    trained: TrainedVocabulary | None

    def encode_crops(self, crops: Sequence[Image.Image]) -> torch.Tensor: ...

    def encode_texts(self, texts: Sequence[str]) -> torch.Tensor: ...
