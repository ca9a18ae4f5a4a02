"""What can be told of a picture from its pixels alone."""

import numpy as np
from PIL import Image


def is_featureless(image: Image.Image) -> bool:
    """Blank, a smooth wash, or even noise: nothing has an outline."""
    small = np.asarray(image.resize((96, 96), Image.Resampling.BOX), dtype=np.float32)
    steps = np.abs(small[2:, 2:] - small[:-2, :-2]).max(axis=2)
    return bool(steps.max() < max(14.0, 5 * float(np.median(steps))) and _is_uniform(small))


def _is_uniform(small: np.ndarray) -> bool:
    """Whether the picture is no more varied from place to place than from one pixel to the next."""
    near, far = (np.abs(small[gap:, gap:] - small[:-gap, :-gap]).mean() for gap in (2, 24))
    return bool(near < 6 or far < 1.15 * near)
