"""Loads a model with its helpers, and keeps the latest one loaded."""

from trainer.vision.catalogue import ModelChoice, Warn
from trainer.vision.clip import load_clip
from trainer.vision.detector import Detector
from trainer.vision.devices import Hardware, choose_hardware
from trainer.vision.errors import ModelUnavailableError
from trainer.vision.hub import DETR
from trainer.vision.regions import Finder, GridFinder, TrainedFinder
from trainer.vision.spotter import Spotter
from trainer.vision.survey import Progress

_loaded: dict[tuple[ModelChoice, Hardware], Spotter] = {}


def load_spotter(choice: ModelChoice, device: str, progress: Progress, warn: Warn) -> Spotter:
    hardware = choose_hardware(device)
    if (choice, hardware) not in _loaded:
        _loaded.clear()  # before loading, so that two models are never in memory together
        progress("load", 0)
        encoder = load_clip(choice, hardware)
        _loaded[choice, hardware] = Spotter(
            encoder, _finder(hardware, warn), lambda: _detector(hardware, warn), progress
        )
    return _loaded[choice, hardware]


def _finder(hardware: Hardware, warn: Warn) -> Finder:
    try:
        return TrainedFinder(hardware)
    except ModelUnavailableError as error:
        warn(f"Searching on a plain grid, which is slower and finds less. {error}")
        return GridFinder()


def _detector(hardware: Hardware, warn: Warn) -> Detector | None:
    if not DETR.downloaded():
        warn("Downloading a second model for photographs (170 MB, once only).")
    try:
        return Detector(hardware)
    except ModelUnavailableError as error:
        warn(f"Photographs get no second opinion, so less is found in them. {error}")
        return None
