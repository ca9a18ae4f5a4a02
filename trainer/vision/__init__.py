"""Picture to key. Importing this package does not import torch: a model loads when it is first needed."""

from trainer.vision.building import build_key, second_look
from trainer.vision.catalogue import ModelInfo, available_models
from trainer.vision.errors import ModelError
from trainer.vision.look import Look

__all__ = ["Look", "ModelError", "ModelInfo", "available_models", "build_key", "second_look"]
