"""Between a key's places, which are fractions of the picture, and regions in pixels."""

from collections.abc import Sequence

import torch

from trainer.key import Box


def fraction_box(region: Sequence[float], size: tuple[int, int]) -> Box:
    left, top, right, bottom = (
        min(1.0, max(0.0, edge / side)) for edge, side in zip(region, size * 2, strict=True)
    )
    return left, top, right, bottom


def places_at(boxes: torch.Tensor, point: tuple[float, float]) -> torch.Tensor:
    """Which of the boxes hold the point. A finger is not exact, so a near miss counts."""
    slack = (boxes[:, 2:] - boxes[:, :2]) * 0.08
    at = torch.tensor(point)
    return ((boxes[:, :2] - slack <= at) & (at <= boxes[:, 2:] + slack)).all(dim=1).nonzero()[:, 0]
