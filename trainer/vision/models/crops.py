"""Cuts regions out of a picture, in the square form that a model takes."""

from collections.abc import Sequence

import numpy as np
import torch
from PIL import Image

MARGIN = 0.06
_PADDING = (128, 128, 128)


def square_crop(
    image: Image.Image, region: Sequence[float], side: int, margin: float = MARGIN
) -> Image.Image:
    """The region, undistorted and whole. Grey fills the square, so that no neighbour is seen."""
    left, top, right, bottom = region
    extra = margin * max(right - left, bottom - top)
    left, top = min(max(0, left - extra), image.width - 1), min(max(0, top - extra), image.height - 1)
    right, bottom = (
        max(min(image.width, right + extra), left + 1),
        max(min(image.height, bottom + extra), top + 1),
    )
    scale = side / max(right - left, bottom - top)
    size = (max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale)))
    piece = image.resize(size, Image.Resampling.BICUBIC, (left, top, right, bottom), reducing_gap=2.0)
    square = Image.new("RGB", (side, side), _PADDING)
    square.paste(piece, ((side - size[0]) // 2, (side - size[1]) // 2))
    return square


def squashed_crop(image: Image.Image, region: Sequence[float], side: int) -> Image.Image:
    """The region stretched to the square, which leaves a long thing more pixels."""
    left, top, right, bottom = region
    across, down = MARGIN * (right - left) + 2, MARGIN * (bottom - top) + 2
    box = (
        max(0, left - across),
        max(0, top - down),
        min(image.width, right + across),
        min(image.height, bottom + down),
    )
    return image.resize((side, side), Image.Resampling.BICUBIC, box, reducing_gap=2.0)


def as_batch(
    images: Sequence[Image.Image],
    mean: Sequence[float],
    deviation: Sequence[float],
    device: torch.device | str = "cpu",
) -> torch.Tensor:
    pixels = torch.from_numpy(np.stack([np.asarray(image) for image in images])).to(device).float()
    centre, spread = (255 * torch.tensor(values, device=device) for values in (mean, deviation))
    return pixels.sub_(centre).div_(spread).permute(0, 3, 1, 2)
