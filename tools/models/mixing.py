"""Fits the weights with which the models' scores are added, on regions that lie on a labelled box."""

from collections.abc import Sequence

import torch
from torchvision.ops import box_iou

from trainer.vision.scores import Scores, weighted_sum

# A box in fractions of the picture, and the concepts that name it exactly.
Label = tuple[Sequence[float], Sequence[str]]
START = {"clip": 0.7, "owlvit": 0.5, "pocket": 0.6, "difficulty": -0.5}
_RIVALS, _RESTRAINT = 300, 0.01


def choices(
    scores: Scores, labels: Sequence[Label], names: Sequence[str]
) -> tuple[torch.Tensor, torch.Tensor]:
    """For each labelled region: the terms of its likeliest words, and which of those are right."""
    vocabulary, right = scores.vocabulary, torch.zeros_like(scores.own, dtype=torch.bool)
    boxes = torch.tensor([box for box, _ in labels]).reshape(-1, 4) * torch.tensor(scores.size * 2)
    for row, label in (box_iou(scores.regions.boxes, boxes) > 0.55).nonzero().tolist():
        right[row, [vocabulary.columns[id_] for id_ in labels[label][1] if id_ in vocabulary.columns]] = True
    right &= vocabulary.known_to_any
    rows = right.any(dim=1)
    likely = (weighted_sum(scores.terms, START) + 100 * right + 100 * vocabulary.known_to_any)[rows]
    columns = likely.topk(_RIVALS, dim=1).indices
    terms = [scores.terms[name].expand_as(right)[rows].gather(1, columns) for name in names]
    return torch.stack(terms, dim=-1), right[rows].gather(1, columns)


def fit_mix(
    sets: Sequence[tuple[torch.Tensor, torch.Tensor, float]], names: Sequence[str]
) -> dict[str, float]:
    """Each set of choices comes with how much it counts."""
    start = torch.tensor([START.get(name, 0.0) for name in names])
    weights = start.clone().requires_grad_()
    optimiser = torch.optim.LBFGS([weights], max_iter=30, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        total = _RESTRAINT * (weights - start).square().sum()
        for terms, right, worth in sets:
            logits = terms @ weights
            total = (
                total + worth * (logits.logsumexp(1) - logits.masked_fill(~right, -1e4).logsumexp(1)).mean()
            )
        total.backward()
        return total

    optimiser.step(loss)
    return {name: round(weight, 3) for name, weight in zip(names, weights.tolist(), strict=True)}
