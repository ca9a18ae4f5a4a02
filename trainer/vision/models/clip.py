"""Any CLIP that open_clip loads."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import torch
from PIL import Image
from torch.nn.functional import normalize

from trainer.vision.errors import ModelError
from trainer.vision.models.base import TextVectors, Word
from trainer.vision.models.crops import as_batch, squashed_crop
from trainer.vision.models.devices import Hardware, finite, in_batches
from trainer.vision.presets import CONFIG, WEIGHTS, ClipFiles, revision_of
from trainer.vision.regions import Regions

TEMPLATES = ("a photo of {}.", "an illustration of {}.")
# About the factor that every CLIP learns for its cosines. Calibration does the rest.
SCALE = 100
_TEXT_BATCH = 32


class Clip:
    role = "clip"

    def __init__(self, files: ClipFiles, hardware: Hardware) -> None:
        self.files, self.hardware = files, hardware

    def propose(self, image: Image.Image) -> Regions:
        return Regions.none()

    def encode_regions(self, image: Image.Image, regions: Regions) -> torch.Tensor:
        import open_clip

        settings = open_clip.get_model_preprocess_cfg(self.network)
        side = settings["size"] if isinstance(settings["size"], int) else settings["size"][0]
        return self._encode(
            self.network.encode_image, image, regions.boxes, side, settings["mean"], settings["std"]
        )

    def encode_words(self, words: Sequence[Word]) -> torch.Tensor:
        """Few of them read anything but English."""
        return (
            self._texts.of(words) * torch.tensor([word.language in ("en", None) for word in words])[:, None]
        )

    def run_text_tower(self, words: Sequence[Word]) -> torch.Tensor:
        def run(prompts: Sequence[str]) -> torch.Tensor:
            with self.hardware.running():
                tokens = self._tokenizer(list(prompts)).to(self.hardware.device)
                return normalize(finite(self.network.encode_text(tokens)))

        prompts = [
            template.format(phrase) if word.language == "en" else phrase
            for word in words
            for template, phrase in zip(TEMPLATES, word.phrases, strict=True)
        ]
        return normalize(in_batches(prompts, _TEXT_BATCH, run).unflatten(0, (len(words), -1)).mean(dim=1))

    @cached_property
    def network(self) -> Any:
        import open_clip

        folder, architecture, tag = self.files.folder, self.files.architecture, self.files.tag
        options: dict[str, Any] = {}
        if architecture and tag:
            known = open_clip.get_pretrained_cfg(architecture, tag)
            names = (known["hf_hub"].rpartition("/")[2], *WEIGHTS)
            options = {
                "pretrained": str(next(folder / name for name in names if (folder / name).is_file())),
                "force_quick_gelu": known.get("quick_gelu", False),  # open_clip would only warn
                "image_mean": known["mean"],
                "image_std": known["std"],
            }
        with self._explained():  # unlike create_model_and_transforms, this never settles for random weights
            source = architecture or f"local-dir:{folder}"
            network = open_clip.create_model_from_pretrained(source, return_transform=False, **options)
        self.hardware.prepare(network)
        return network

    @cached_property
    def _tokenizer(self) -> Callable[[list[str]], torch.Tensor]:
        import open_clip

        folder, architecture = self.files.folder, self.files.architecture
        with self._explained():  # by its name, open_clip would ask the hub every time
            source = f"local-dir:{folder}" if (folder / CONFIG).is_file() else architecture
            tokenizer: Callable[[list[str]], torch.Tensor] = open_clip.get_tokenizer(source)
        return tokenizer

    @cached_property
    def _texts(self) -> TextVectors:
        return TextVectors(self.run_text_tower, (revision_of(self.files), self.hardware), {})

    def _encode(
        self,
        tower: Callable[[torch.Tensor], torch.Tensor],
        image: Image.Image,
        boxes: torch.Tensor,
        side: int,
        mean: Sequence[float],
        deviation: Sequence[float],
    ) -> torch.Tensor:
        def run(batch: Sequence[list[float]]) -> torch.Tensor:
            crops = [squashed_crop(image, box, side) for box in batch]
            with self.hardware.running():
                return finite(tower(as_batch(crops, mean, deviation, self.hardware.device)))

        return SCALE * normalize(self.hardware.spread(boxes.tolist(), self.hardware.batch, run))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # open_clip passes on the errors of every library beneath it
            raise ModelError.of_loading(self.files.folder, error) from error
