"""The weights that turn a preset's scores into confidences, and the levels that those must reach."""

import torch
from pydantic import BaseModel

from trainer.vision.measures import Measures
from trainer.vision.scores import weighted_sum


class Curve(BaseModel, frozen=True):
    """A logistic curve from a word's measures to its chance of being right, and the chance that will do."""

    weights: dict[str, float]
    level: float

    def __call__(self, measures: Measures) -> torch.Tensor:
        return weighted_sum(measures.values, self.weights).sigmoid()


class StyleCalibration(BaseModel, frozen=True):
    # Of the terms of the combined score.
    mix: dict[str, float]
    # For a word that nobody asked about; for one that someone did, as likely there as not; and for one that a
    # player points at.
    suggested: Curve
    asked: Curve
    pointed: Curve


class Calibration(BaseModel, frozen=True):
    drawing: StyleCalibration
    photograph: StyleCalibration
