"""Picture to key. Importing this package does not import torch: a model loads when it is first needed.

picture -> regions -> each model's scores for every word in every region -> combined -> things
"""

from trainer.vision.building import Look, build_key, second_look
from trainer.vision.errors import ModelError
from trainer.vision.presets import ModelInfo, available_models

__all__ = ["Look", "ModelError", "ModelInfo", "available_models", "build_key", "second_look"]
