"""Loads any model through open_clip, and runs its two towers."""

import json
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import open_clip
import torch
from PIL import Image
from torch.nn.functional import normalize

from trainer.vision.caching import digest, recall, remember
from trainer.vision.catalogue import ModelChoice
from trainer.vision.crops import as_batch
from trainer.vision.devices import Hardware, in_batches, quickest_products
from trainer.vision.encoder import TrainedVocabulary
from trainer.vision.errors import ModelError, ModelUnavailableError
from trainer.vision.hub import HubFiles, why_not
from trainer.vision.integers import IntegerProducts
from trainer.vision.pocket import VOCABULARY_FILE, assemble_pocket
from trainer.vision.shortcuts import agree, class_token_only

# Larger batches of crops are slower on a CPU: their memory goes back to the system after every layer.
_CROP_BATCH, _TEXT_BATCH = 16, 256


class Clip:
    def __init__(
        self,
        choice: ModelChoice,
        model: Any,
        tokenizer: Callable[[list[str]], torch.Tensor],
        hardware: Hardware,
        trained: TrainedVocabulary | None = None,
    ) -> None:
        self.name, self.fingerprint, self.trained = choice.name, choice.fingerprint, trained
        self.hardware, self.tokenizer = hardware, tokenizer
        self.logit_scale = float(model.logit_scale.detach().exp())
        self.model = model.eval().requires_grad_(False).to(hardware.device)
        # Cast the weights only: buffers such as rotary tables need their precision.
        for weight in self.model.parameters():
            weight.data = weight.data.to(hardware.dtype)
        preparation = open_clip.get_model_preprocess_cfg(model)
        size = preparation["size"]
        self.side = int(size if isinstance(size, int) else size[0])
        self._mean, self._deviation = preparation["mean"], preparation["std"]
        self.hardware = replace(hardware, integers=hardware.integers and self._bears_integers())
        self._products = quickest_products(self.hardware)

    def encode_crops(self, crops: Sequence[Image.Image]) -> torch.Tensor:
        return self._encode_crops(self._products, crops)

    def _encode_crops(
        self, products: AbstractContextManager[object], crops: Sequence[Image.Image]
    ) -> torch.Tensor:
        def run(batch: Sequence[Image.Image]) -> torch.Tensor:
            pixels = as_batch(batch, self._mean, self._deviation, self.hardware.device, self.hardware.dtype)
            with products:
                return self._unit(self.model.encode_image(pixels.contiguous()))

        with torch.inference_mode(), class_token_only(self.model.visual):
            return in_batches(crops, _CROP_BATCH if self.hardware.device.type == "cpu" else 256, run)

    def _bears_integers(self) -> bool:
        name = digest(self.fingerprint)
        if (verdict := recall("integers", name)) is None:
            exact, quick = (partial(self._encode_crops, way) for way in (nullcontext(), IntegerProducts()))
            remember("integers", name, verdict := b"yes" if agree(exact, quick, self.side) else b"no")
        return verdict == b"yes"

    def encode_texts(self, texts: Sequence[str]) -> torch.Tensor:
        tokens = self.tokenizer(list(texts))
        order = _lengths(tokens).argsort(stable=True)  # like lengths together, so that little padding is left

        def run(rows: Sequence[int]) -> torch.Tensor:
            return self._unit(_encode_unpadded(self.model, tokens[list(rows)], self.hardware.device))

        with torch.inference_mode():
            return in_batches(order.tolist(), _TEXT_BATCH, run)[order.argsort()]

    def _unit(self, vectors: torch.Tensor) -> torch.Tensor:
        vectors = vectors.float().cpu()
        if not vectors.isfinite().all():
            raise ModelError(f"{self.name} overflowed. Set WORDSPOT_PRECISION=float32 and try again.")
        return normalize(vectors, dim=-1)


def load_clip(choice: ModelChoice, hardware: Hardware) -> Clip:
    name = choice.open_clip_name
    if name == "pocket":
        name = f"local-dir:{assemble_pocket(choice.fingerprint)}"
    elif name.startswith("hf-hub:"):
        HubFiles(name.removeprefix("hf-hub:"), ("open_clip_config.json",)).fetch()
    elif choice.tag and not open_clip.get_pretrained_cfg(name, choice.tag):
        tags = (
            ", ".join(open_clip.list_pretrained_tags_by_model(name))
            if name in open_clip.list_models()
            else ""
        )
        hint = f"Its tags are {tags}." if tags else "See open_clip.list_pretrained() for the names."
        raise ModelError(f"open_clip has no model {choice.name!r}, and there is no such folder. {hint}")
    try:
        # Unlike create_model_and_transforms, this never settles for random weights.
        model = open_clip.create_model_from_pretrained(name, choice.tag, return_transform=False)
        tokenizer = open_clip.get_tokenizer(name)
        trained = _trained_vocabulary(name)
    except Exception as error:  # open_clip passes on the errors of every library beneath it
        if not name.startswith("local-dir:") and "download" in str(error).lower():
            raise ModelUnavailableError(f"Cannot download {choice.name}: {why_not(error)}.") from error
        reason = (str(error).strip().splitlines() or [type(error).__name__])[0][:200].rstrip(".:")
        raise ModelError(f"Cannot load the model {choice.name}: {reason}. Fetch its files again.") from error
    return Clip(choice, model, tokenizer, hardware, trained)


def _trained_vocabulary(name: str) -> TrainedVocabulary | None:
    file = Path(name.removeprefix("local-dir:")) / VOCABULARY_FILE
    if not name.startswith("local-dir:") or not file.is_file():
        return None
    listed = json.loads(file.read_bytes())
    return TrainedVocabulary(
        listed["concepts"], tuple(listed["background"]), frozenset(listed.get("sketchy", ()))
    )


def _lengths(tokens: torch.Tensor) -> torch.Tensor:
    return ((tokens != 0) * torch.arange(1, tokens.shape[1] + 1)).amax(dim=1)


def _encode_unpadded(model: Any, tokens: torch.Tensor, device: torch.device) -> torch.Tensor:
    """Cuts the padding off where the tower cannot see it, which leaves the vectors as they were."""
    length, tower = int(_lengths(tokens).max()), getattr(model, "text", model)
    causal = getattr(tower, "attn_mask", None) is not None and getattr(tower, "cls_emb", None) is None
    ends_at_text = getattr(tower, "text_pool_type", getattr(tower, "pool_type", None)) in ("argmax", "eos")
    masks_padding = isinstance(tower, open_clip.hf_model.HFTextEncoder) and tower.pad_id == 0
    if not (masks_padding or (causal and ends_at_text)):
        vectors = model.encode_text(tokens.to(device))
    elif tower is not model:
        vectors = model.encode_text(tokens[:, :length].to(device))
    else:  # the classic CLIP class takes full-length input only
        positions, mask = model.positional_embedding, model.attn_mask
        model.positional_embedding = torch.nn.Parameter(positions[:length], requires_grad=False)
        model.attn_mask = mask[:length, :length]
        try:
            vectors = model.encode_text(tokens[:, :length].to(device))
        finally:
            model.positional_embedding, model.attn_mask = positions, mask
    return torch.as_tensor(vectors)
