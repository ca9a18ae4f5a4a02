"""Makes a preset's pipeline, and gets a picture's features from the cache or from its models."""

import os
from collections.abc import Callable, Sequence
from functools import lru_cache

from trainer.boards.bundled import bundled_boards
from trainer.files import bundled
from trainer.picture import Picture, decode_picture, read_picture_file
from trainer.vision.cache import digest, file_digest, precision, recall, remember
from trainer.vision.calibration import Calibration
from trainer.vision.features import Features, Progress, extract
from trainer.vision.fitting.curves import CALIBRATION_BOARDS, adapted
from trainer.vision.fitting.truth import Truth
from trainer.vision.models.base import Model
from trainer.vision.models.clip import Clip
from trainer.vision.models.devices import Hardware, choose_hardware
from trainer.vision.models.owlvit import OwlVit
from trainer.vision.models.pocket import Pocket
from trainer.vision.models.siglip import Siglip
from trainer.vision.pipeline import Pipeline
from trainer.vision.presets import LONGEST_SIDE, Preset, Warn
from trainer.vision.vocabulary import Vocabulary
from trainer.words import load_lexicon

_MODELS: dict[str, Callable[[Hardware], Model]] = {"siglip2": Siglip, "owlvit": OwlVit, "pocket": Pocket}
_loaded: dict[tuple[Preset, str], Pipeline] = {}


def load_pipeline(preset: Preset, device: str, progress: Progress, warn: Warn) -> Pipeline:
    if (preset, precision(device)) not in _loaded:
        _loaded.clear()  # before loading, so that two presets are never in memory together
        progress("load", 0)
        os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
        models = load_models(preset, choose_hardware(device, warn))
        if file := preset.calibration_file:
            calibration = Calibration.model_validate_json(file.read_bytes())
        else:
            calibration = _own_calibration(preset, device, models, progress)
        _loaded[preset, precision(device)] = Pipeline(preset.name, models, calibration)
    return _loaded[preset, precision(device)]


def load_models(preset: Preset, hardware: Hardware) -> list[Model]:
    if preset.models == ("pocket",):  # with no other model's opinion, it gives a second one itself
        return [Pocket(hardware, twice=True)]
    return [
        _MODELS[model](hardware) if isinstance(model, str) else Clip(model, hardware)
        for model in preset.models
    ]


def load_features(
    name: str, picture: Callable[[], Picture], models: Sequence[Model], progress: Progress
) -> Features:
    if (stored := recall("features", name)) is None:
        remember("features", name, stored := extract(picture(), models, progress).to_bytes())
    return _parsed(stored)


@lru_cache(maxsize=1)
def _parsed(stored: bytes) -> Features:
    """The same object for the same bytes, so that a pipeline scores it once."""
    return Features.from_bytes(stored)


def _own_calibration(preset: Preset, device: str, models: list[Model], progress: Progress) -> Calibration:
    """Standard's, adapted to this CLIP on boards whose contents are known."""
    files = [bundled("models") / "calibrations" / f"{name}.json" for name in ("standard", "pocket")]
    boards = [board for board in bundled_boards() if board.name in CALIBRATION_BOARDS]
    name = digest(
        preset.revision, precision(device), *map(file_digest, (*files, *(b.picture for b in boards)))
    )
    if stored := recall("calibration", name):
        return Calibration.model_validate_json(stored)
    progress("vocabulary", 0)
    vocabulary, examples = Vocabulary(load_lexicon(), models), []
    for done, board in enumerate(boards):

        def report(stage: str, fraction: float, done: int = done) -> None:
            progress("calibrate", (done + fraction) / len(boards))

        picture = decode_picture(read_picture_file(board.picture), longest_side=LONGEST_SIDE)
        examples.append((extract(picture, models, report), Truth(board.load_key())))
    standard, pocket = (Calibration.model_validate_json(file.read_bytes()) for file in files)
    calibration = adapted(standard, examples, vocabulary, pocket)
    remember("calibration", name, calibration.model_dump_json().encode())
    return calibration
