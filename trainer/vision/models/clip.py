"""Any CLIP that open_clip loads, and SigLIP 2, which is run in a quicker way."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import torch
from PIL import Image
from safetensors.torch import load_file
from torch.nn.functional import normalize

from trainer.vision.errors import ModelError
from trainer.vision.hub import SIGLIP
from trainer.vision.models.base import TextVectors, Word, shipped_vectors
from trainer.vision.models.crops import as_batch, squashed_crop
from trainer.vision.models.devices import Hardware, finite, in_batches
from trainer.vision.presets import CONFIG, WEIGHTS, ClipFiles, revision_of
from trainer.vision.regions import Regions

TEMPLATES = ("a photo of {}.", "an illustration of {}.")
# About the factor that every CLIP learns for its cosines. Calibration does the rest.
_SCALE = 100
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

        return _SCALE * normalize(in_batches(boxes.tolist(), self.hardware.batch, run))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # open_clip passes on the errors of every library beneath it
            raise ModelError.of_loading(self.files.folder, error) from error


class Siglip(Clip):
    """Its word vectors ship, so its text tower, three quarters of its weights, is seldom read."""

    # At half its own side a crop takes a quarter of the time, and few things in a crowd have more pixels.
    _SIDE, _SHARP_SIDE = 112, 224
    _HALF = (0.5, 0.5, 0.5)

    def __init__(self, hardware: Hardware) -> None:
        super().__init__(ClipFiles(SIGLIP.folder()), hardware)

    def encode_regions(self, image: Image.Image, regions: Regions) -> torch.Tensor:
        vectors = torch.zeros(len(regions), 768)
        for side, chosen in ((self._SIDE, ~regions.is_whole), (self._SHARP_SIDE, regions.is_whole)):
            if chosen.any():
                boxes = regions.boxes[chosen]
                vectors[chosen] = self._encode(self._image_tower, image, boxes, side, self._HALF, self._HALF)
        return vectors

    def encode_words(self, words: Sequence[Word]) -> torch.Tensor:
        """It reads French and Spanish too."""
        return self._texts.of(words)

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
        import timm

        with self._explained(), torch.device("meta"):
            tower: Any = timm.create_model(
                "vit_base_patch16_siglip_224", num_classes=0, dynamic_img_size=True
            )
            weights = load_file(self.files.folder / WEIGHTS[0])
            tower.load_state_dict(
                {name: weights[f"visual.trunk.{name}"] for name in tower.state_dict()}, assign=True
            )
        self.hardware.prepare(tower, tower.blocks)
        return tower

    @cached_property
    def _texts(self) -> TextVectors:
        return TextVectors(self.run_text_tower, (SIGLIP, self.hardware), shipped_vectors("siglip2"))
