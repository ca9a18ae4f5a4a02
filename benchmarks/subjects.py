"""The standard architecture with random weights: good for shapes and speed, and for nothing else."""

import copy
from typing import Any

import open_clip
import torch

from trainer.vision.calibration import Calibration, Curve
from trainer.vision.catalogue import ModelChoice
from trainer.vision.clip import Clip
from trainer.vision.devices import choose_hardware
from trainer.vision.encoder import TrainedVocabulary
from trainer.vision.evidence import Lens
from trainer.vision.regions import TrainedFinder
from trainer.vision.spotter import Spotter
from trainer.vision.vocabulary import lexicon_phrases

ARCHITECTURE = "ViT-B-32-256"


def untrained_standard(words: int = 200) -> tuple[Spotter, Any]:
    """A spotter that is sure of nothing, and the same model in plain float32."""
    torch.manual_seed(0)
    model, hardware = open_clip.create_model(ARCHITECTURE).eval(), choose_hardware("cpu")
    choice = ModelChoice("standard architecture, untrained", ARCHITECTURE, None, "untrained")
    vocabulary = TrainedVocabulary(dict(list(lexicon_phrases().items())[:words]), ("a plain background",))
    ours = model if hardware.dtype == torch.float32 else copy.deepcopy(model)
    encoder = Clip(choice, ours, open_clip.get_tokenizer(ARCHITECTURE), hardware, vocabulary)
    measures = {"objects": 4, "scenery": 1, "asked": 3, "pointed": 2}
    never = {name: Curve(weights=(0,) * count, bias=-9) for name, count in measures.items()}
    levels = Calibration(lens=Lens(100), sure=2, claim=2, **never)
    return Spotter(encoder, TrainedFinder(hardware), calibration=levels), model
