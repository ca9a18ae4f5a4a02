"""Fits curves and levels to pictures whose contents are known."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch

from trainer.vision.calibration import Calibration, Curve, StyleCalibration
from trainer.vision.features import Features
from trainer.vision.fitting.truth import Truth
from trainer.vision.measures import Measures, measure
from trainer.vision.regions import fraction_box
from trainer.vision.scores import Scores, weighted_sum
from trainer.vision.things import candidates
from trainer.vision.vocabulary import Vocabulary

CALIBRATION_BOARDS = ("farm", "harbour")
# Taken from the logits of models that are never precise enough: they are then sure of nothing.
_BLIND = 100


@dataclass(frozen=True)
class Examples:
    """Some words' measures, and whether each word is right."""

    values: dict[str, torch.Tensor]
    right: torch.Tensor

    @classmethod
    def of(cls, measures: Measures, columns: Sequence[int], right: Sequence[bool]) -> "Examples":
        return cls(
            {name: value[list(columns)] for name, value in measures.values.items()},
            torch.tensor(right, dtype=torch.bool),
        )

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> "Examples":
        values = {name: torch.cat([part.values[name] for part in parts]) for name in parts[0].values}
        return cls(values, torch.cat([part.right for part in parts]))

    def even_odds(self) -> torch.Tensor:
        """Weights with which the right and the wrong count the same.

        Nobody bluffs with "emperor". So where a curve may go by commonness, a wrong word counts double for
        each step of it: or else the curve would accept "car" in any picture.
        """
        wrong = ~self.right * 4 ** self.values.get(
            "commonness", torch.tensor(0.0)
        )  # that measure is in halves
        return torch.where(self.right, 1 / self.right.sum().clamp(min=1), wrong / wrong.sum().clamp(min=1))


def suggestions(scores: Scores, measures: Measures, truth: Truth) -> Examples:
    columns = candidates(scores).nonzero()[:, 0].tolist()
    boxes = scores.regions.boxes[measures.places[columns]].tolist()
    ids = (scores.vocabulary.ids[column] for column in columns)
    right = [truth.fills(id_, fraction_box(box, scores.size)) for id_, box in zip(ids, boxes, strict=True)]
    return Examples.of(measures, columns, right)


def logistic(examples: Examples, weights: torch.Tensor, restraint: float = 1e-4) -> dict[str, float]:
    """Logistic regression by Newton's method, held back a little so that few examples give a gentle curve."""
    inputs, answers = torch.stack(list(examples.values.values()), dim=1).double(), examples.right.double()
    weights, slopes = (weights / weights.sum()).double(), inputs.new_zeros(inputs.shape[1])
    for _ in range(14):
        chances = (inputs @ slopes).sigmoid()
        curvature = inputs.T @ (inputs * (weights * chances * (1 - chances))[:, None])
        gradient = inputs.T @ (weights * (chances - answers)) + restraint * slopes
        slopes -= torch.linalg.solve(curvature + restraint * torch.eye(len(slopes)), gradient)
    return {name: round(slope, 3) for name, slope in zip(examples.values, slopes.tolist(), strict=True)}


def adapted(
    start: Calibration, boards: Sequence[tuple[Features, Truth]], vocabulary: Vocabulary, *others: Calibration
) -> Calibration:
    """For another CLIP: how far to trust it beside the other models, and how sure to be then.

    `others` are tried as they are: one that ignores the CLIP wins if the CLIP sees nothing.
    """
    trusting = [
        Calibration(**{name: _trusting(style, trust) for name, style in start}) for trust in (1.3, 1.0, 0.6)
    ]
    attempts = [(*_tried(each.drawing, boards, vocabulary), each) for each in (*trusting, *others)]
    _, caution, best = max(attempts, key=lambda attempt: attempt[0])
    # A model that must be surer to be as often right must be surer of every kind of answer.
    return Calibration(**{name: _cautious(style, caution) for name, style in best})


def _tried(
    style: StyleCalibration, boards: Sequence[tuple[Features, Truth]], vocabulary: Vocabulary
) -> tuple[float, float]:
    """How much it finds, and by how much its logits run too high at the level of `sure`."""
    scored = ((Scores(features, vocabulary, style.mix), truth) for features, truth in boards)
    examples = Examples.joined([suggestions(scores, measure(scores), truth) for scores, truth in scored])
    logits, level = weighted_sum(examples.values, style.suggested.weights), style.suggested.level
    line = logistic(Examples({"slope": logits, "bias": logits * 0 + 1}, examples.right), logits * 0 + 1)
    chances = (line["slope"] * logits + line["bias"]).sigmoid()
    least = min(logits[chances >= level].tolist(), default=_BLIND)
    return float(chances[examples.right].sum()), least - math.log(level / (1 - level))


def _trusting(style: StyleCalibration, trust: float) -> StyleCalibration:
    def scaled(weights: dict[str, float]) -> dict[str, float]:
        return {name: weight * (trust if name.startswith("clip") else 1) for name, weight in weights.items()}

    # Only the picture's style is taken out: the other corrections are for SigLIP 2's own habits.
    helpers = {name: weight for name, weight in style.mix.items() if not name.startswith("clip")}
    return _with_curves(style, helpers | scaled({"clip": 0.7, "clip_everywhere": -0.7}), scaled)


def _cautious(style: StyleCalibration, caution: float) -> StyleCalibration:
    return _with_curves(style, style.mix, lambda weights: {**weights, "bias": weights["bias"] - caution})


def _with_curves(
    style: StyleCalibration, mix: dict[str, float], changed: Callable[[dict[str, float]], dict[str, float]]
) -> StyleCalibration:
    curves = {
        name: Curve(weights=changed(curve.weights), level=curve.level)
        for name, curve in style
        if isinstance(curve, Curve)
    }
    return StyleCalibration(mix=mix, **curves)
