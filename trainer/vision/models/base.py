"""What the pipeline needs of a model."""

import json
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import torch
from PIL import Image
from safetensors import safe_open
from safetensors.torch import load, save

from trainer.files import bundled
from trainer.vision.cache import digest, recall, remember
from trainer.vision.regions import Regions


class Word(NamedTuple):
    """A concept, or a kind of background, with two ways to say it."""

    id: str
    phrases: tuple[str, str]
    # None for whole prompts in English, which go in no template.
    language: str | None = "en"


class Model(Protocol):
    """A region's vector times a word's is the model's logit for that word there.

    Vectors come back in float32 on the CPU. Weights are loaded when they are first needed.
    """

    # Its part in a calibration: "clip", "owlvit" or "pocket".
    role: str

    def propose(self, image: Image.Image) -> Regions:
        """The places where it sees something, if it can tell."""

    def encode_regions(self, image: Image.Image, regions: Regions) -> torch.Tensor: ...

    def encode_words(self, words: Sequence[Word]) -> torch.Tensor:
        """A row of zeros for a word that it cannot know."""


def shipped_file(model: str) -> Path:
    return bundled("models") / "vectors" / f"{model}.safetensors"


def pack_vectors(names: Sequence[Hashable], vectors: torch.Tensor) -> bytes:
    return save({"vectors": vectors.half().contiguous()}, {"names": json.dumps(names, ensure_ascii=False)})


def shipped_vectors(model: str) -> dict[Hashable, torch.Tensor]:
    """By concept for a model with a fixed vocabulary, and otherwise by the phrases that were encoded."""
    with safe_open(shipped_file(model), "pt") as file:
        names = (
            name if isinstance(name, str) else tuple(name) for name in json.loads(file.metadata()["names"])
        )
        return dict(zip(names, file.get_tensor("vectors").float(), strict=True))


class TextVectors:
    """Spares a text tower: it runs only for phrases that are neither shipped nor in the cache."""

    def __init__(
        self,
        encode: Callable[[Sequence[Word]], torch.Tensor],
        version: object,
        known: dict[Hashable, torch.Tensor],
    ) -> None:
        self._encode, self._version, self._known = encode, version, known

    def of(self, words: Sequence[Word]) -> torch.Tensor:
        if new := [word for word in words if word.phrases not in self._known]:
            name = digest(self._version, new)
            if (stored := recall("vocabulary", name)) is None:
                remember("vocabulary", name, stored := save({"vectors": self._encode(new)}))
            self._known.update(zip((word.phrases for word in new), load(stored)["vectors"], strict=True))
        return torch.stack([self._known[word.phrases] for word in words])
