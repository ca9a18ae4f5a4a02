"""Which models a name stands for, and where their files are. A preset is settled without importing torch."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from trainer.files import bundled
from trainer.i18n import Message
from trainer.vision.cache import digest, file_digest
from trainer.vision.errors import ModelError, ModelUnavailableError
from trainer.vision.hub import DINO, OWL_VIT, SIGLIP, HubFiles, OnBytes, download

Warn = Callable[[Message], None]
# Pictures are reduced to this on opening. Crops of the smallest findable things still have enough pixels.
LONGEST_SIDE = 3200
CONFIG = "open_clip_config.json"
WEIGHTS = ("open_clip_model.safetensors", "open_clip_pytorch_model.bin")
_TOKENIZER = ("tokenizer.json", "tokenizer_config.json", "special_tokens_map.json")
_FILES = {"siglip2": SIGLIP, "owlvit": OWL_VIT, "pocket": DINO}
_OUR_WEIGHTS = ("finder.safetensors", "pocket/tuned.safetensors", "ranges/*.safetensors")
# Why standard could not be downloaded: a folder of pictures asks once, not once a picture.
_unreachable: dict[str, ModelError] = {}


@dataclass(frozen=True)
class ModelInfo:
    name: str
    description: str
    megabytes: int
    downloaded: bool
    in_use: bool


@dataclass(frozen=True)
class ClipFiles:
    """An open_clip model on disk. With no `architecture` and `tag`, the folder's config describes it."""

    folder: Path
    architecture: str | None = None
    tag: str | None = None


@dataclass(frozen=True)
class Preset:
    """A list of models whose files are at hand. `revision` changes whenever their weights do."""

    name: str
    models: tuple[str | ClipFiles, ...]
    revision: str

    @property
    def calibration_file(self) -> Path | None:
        """None for a preset that calibrates itself."""
        is_ours = all(isinstance(model, str) for model in self.models)
        return bundled("models") / "calibrations" / f"{self.name}.json" if is_ours else None


def available_models() -> list[ModelInfo]:
    """The presets. `in_use` marks the one that "auto" stands for."""
    downloaded = [name for name in _listed() if not any(files.missing() for files in _sources(name))]
    in_use = _default_name()
    if in_use == "auto":
        in_use = "pocket" if _unreachable and "standard" not in downloaded else "standard"
    return [
        ModelInfo(name, preset["description"], preset["megabytes"], name in downloaded, name == in_use)
        for name, preset in _listed().items()
    ]


def choose_preset(name: str | os.PathLike[str], warn: Warn, on_bytes: OnBytes) -> Preset:
    """Settles what a name means, and fetches its files. Only "auto" ever falls back."""
    name = _default_name() if name == "auto" else os.fspath(name)
    if name == "auto":
        if "standard" not in _unreachable:
            try:
                return choose_preset("standard", warn, on_bytes)
            except ModelUnavailableError as error:
                _unreachable["standard"] = error
        preset = choose_preset("pocket", warn, on_bytes)
        warn(Message("vision.fell_back", why=_unreachable["standard"]))
        return preset
    if name in _listed():
        download(_sources(name), on_bytes)
        return _preset(name, [_ours_or_hub(model) for model in _listed()[name]["models"]])
    helpers = _listed()["standard"]["models"][1:]
    folder = Path(name.removeprefix("local-dir:")).expanduser()
    if folder.is_dir():
        clip = _in_folder(folder.resolve())
        download([_FILES[model] for model in helpers], on_bytes)
        return _preset(clip.folder.name, [clip, *helpers])  # keys are shared, so they name no whole path
    architecture, tag, files = _on_hub(name)
    download([files, *(_FILES[model] for model in helpers)], on_bytes)
    return _preset(name, [ClipFiles(files.folder(), architecture, tag), *helpers])


def _default_name() -> str:
    return os.environ.get("WORDSPOT_MODEL") or "auto"


@cache
def _listed() -> dict[str, dict[str, Any]]:
    presets: dict[str, dict[str, Any]] = json.loads((bundled("models") / "presets.json").read_bytes())
    return presets


def _files_of(model: str) -> HubFiles:
    return _FILES.get(model) or HubFiles(model, (WEIGHTS[0], CONFIG))


def _sources(preset: str) -> list[HubFiles]:
    return [_files_of(model) for model in _listed()[preset]["models"]]


def _ours_or_hub(model: str) -> str | ClipFiles:
    return model if model in _FILES else ClipFiles(_files_of(model).folder())


def _preset(name: str, models: list[Any]) -> Preset:
    shipped = [file_digest(file) for name in _OUR_WEIGHTS for file in sorted(bundled("models").glob(name))]
    revisions = [_FILES[model] if isinstance(model, str) else revision_of(model) for model in models]
    return Preset(name, tuple(models), digest(revisions, shipped))


def revision_of(clip: ClipFiles) -> str:
    files = sorted(file for file in clip.folder.iterdir() if file.is_file())
    return digest(clip, [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files])


def _in_folder(folder: Path) -> ClipFiles:
    if not (folder / CONFIG).is_file():
        raise ModelError(Message("vision.no_config", name=folder))
    if not any(file.suffix in (".safetensors", ".bin", ".pth") for file in folder.iterdir()):
        raise ModelError(Message("vision.no_weights", name=folder))
    return ClipFiles(folder)


def _on_hub(name: str) -> tuple[str | None, str | None, HubFiles]:
    if name.startswith("hf-hub:"):
        return None, None, _clip_files(name.removeprefix("hf-hub:"), WEIGHTS, needs=(CONFIG,))
    architecture, _, tag = name.partition("/")
    if Path(name).exists() or not tag or "/" in tag or architecture in ("", ".", ".."):
        raise ModelError(Message("vision.no_model", name=repr(name), presets=list(_listed())))
    import open_clip

    if address := open_clip.get_pretrained_cfg(architecture, tag).get("hf_hub"):
        repository, _, file = address.rpartition("/")
        return architecture, tag, _clip_files(repository, (file,) if file else WEIGHTS)
    if architecture in open_clip.list_models():
        tags = open_clip.list_pretrained_tags_by_model(architecture)
        raise ModelError(Message("vision.no_tag", name=repr(name), tags=tags))
    raise ModelError(Message("vision.no_architecture", name=repr(name)))


def _clip_files(repository: str, weights: tuple[str, ...], needs: tuple[str, ...] = ()) -> HubFiles:
    """With one file of weights: a repository often has the same ones in two formats."""
    optional = tuple(file for file in (CONFIG, *_TOKENIZER) if file not in needs)
    choices = [HubFiles(repository, (file, *needs), optional=optional) for file in weights]
    at_hand = (files for files in choices if files.required[0] not in files.missing())
    return next(at_hand, None) or next((files for files in choices[:-1] if files.is_offered()), choices[-1])
