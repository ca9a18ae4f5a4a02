"""Which models there are, and where their files are. Nothing here imports torch."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from trainer.files import bundled
from trainer.vision.caching import digest, file_digest
from trainer.vision.errors import ModelError, ModelUnavailableError
from trainer.vision.hub import DINO, MINILM, HubFiles

Warn = Callable[[str], None]
_WEIGHT_SUFFIXES = (".safetensors", ".bin", ".pth")
# Models that could not be downloaded, and why: a folder of pictures asks once, not once a picture.
_unreachable: dict[str, str] = {}


@dataclass(frozen=True)
class ModelInfo:
    name: str
    description: str
    megabytes: int
    downloaded: bool
    in_use: bool


@dataclass(frozen=True)
class ModelChoice:
    """A model that has been settled on. `fingerprint` changes whenever its weights do."""

    name: str
    open_clip_name: str
    tag: str | None
    fingerprint: str


def available_models() -> list[ModelInfo]:
    """The presets. `in_use` marks the one that "auto" stands for, going by what has been downloaded."""
    downloaded = [name for name in _presets() if all(files.downloaded() for files in _files(name))]
    default = _default_name()
    wanted = ("standard", "pocket") if default == "auto" else (default,)
    in_use = next((name for name in wanted if name in downloaded), wanted[0])
    return [
        ModelInfo(name, preset["description"], preset["megabytes"], name in downloaded, name == in_use)
        for name, preset in _presets().items()
    ]


def choose_model(
    name: str | os.PathLike[str], warn: Warn, before_download: Callable[[], None]
) -> ModelChoice:
    """Settle what a name means, fetching a preset's files. Only "auto" ever falls back."""
    name = _default_name() if name == "auto" else os.fspath(name)
    if name == "auto":
        if "standard" not in _unreachable:
            try:
                return _preset("standard", before_download)
            except ModelUnavailableError as error:
                _unreachable["standard"] = str(error)
        choice = _preset("pocket", before_download)
        warn(f"Using the smaller pocket model in place of standard. {_unreachable['standard']}")
        return choice
    if name in _presets():
        return _preset(name, before_download)
    if name.startswith("hf-hub:"):
        return ModelChoice(name, name, None, digest(name))
    folder = Path(name.removeprefix("local-dir:")).expanduser()
    if folder.is_dir():
        return _folder(folder.resolve())
    architecture, _, tag = name.partition("/")
    if folder.exists() or not tag or "/" in tag or architecture in ("", ".", ".."):
        raise ModelError(
            f"There is no model {name!r}. Use {', '.join(_presets())}, an open_clip NAME/TAG, "
            "hf-hub:OWNER/NAME, or a folder that holds an open_clip model."
        )
    return ModelChoice(name, architecture, tag, digest(name))


def _default_name() -> str:
    return os.environ.get("WORDSPOT_MODEL") or "auto"


@cache
def _presets() -> dict[str, dict[str, Any]]:
    presets: dict[str, dict[str, Any]] = json.loads((bundled("models") / "presets.json").read_bytes())
    return presets


def _files(preset: str) -> tuple[HubFiles, ...]:
    if preset == "pocket":
        return DINO, MINILM
    return (HubFiles(_presets()[preset]["repository"], ("open_clip_model.safetensors",)),)


def _preset(name: str, before_download: Callable[[], None]) -> ModelChoice:
    for files in _files(name):
        if not files.downloaded():
            files.fetch(before_download)
    if name == "pocket":
        ours = sorted(file for file in (bundled("models") / "pocket").iterdir() if file.suffix != ".md")
        return ModelChoice(name, name, None, digest(*map(file_digest, ours)))
    architecture, tag = _presets()[name]["open_clip"].split("/")
    return ModelChoice(name, architecture, tag, digest(architecture, tag))


def _folder(folder: Path) -> ModelChoice:
    files = sorted(file for file in folder.iterdir() if file.is_file())
    if not (folder / "open_clip_config.json").is_file():
        raise ModelError(f"{folder} is not an open_clip model: it has no open_clip_config.json.")
    if not any(file.suffix in _WEIGHT_SUFFIXES for file in files):
        raise ModelError(f"{folder} has no weights. Put the model's open_clip_model.safetensors in it.")
    stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    # Keys are shared, so they name the folder and not its whole path.
    return ModelChoice(folder.name, f"local-dir:{folder}", None, digest(folder, stamps))
