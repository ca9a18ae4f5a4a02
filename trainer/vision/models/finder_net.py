"""The region finder's network: says where things are, without saying what they are."""

import torch
from timm.models.vision_transformer import VisionTransformer
from torch import nn
from torch.nn import functional

from trainer.vision.models.dino import PATCH, WIDTH, lower_tokens

TILE = 448
DEPTH = 6
STRIDE = PATCH // 2
_CHANNELS = 96


def patch_features(tower: VisionTransformer, tiles: torch.Tensor) -> torch.Tensor:
    """Early features hold the edges and later ones the wholes. Shape: tiles, channels, rows, columns."""
    tokens = lower_tokens(tower, tiles, DEPTH)
    both = torch.cat([functional.layer_norm(tokens[block][:, 1:], (WIDTH,)) for block in (1, -1)], dim=-1)
    return both.reshape(len(tiles), tiles.shape[2] // PATCH, -1, 2 * WIDTH).permute(0, 3, 1, 2)


class FinderHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.narrow = nn.Conv2d(2 * WIDTH, _CHANNELS, 1)
        self.layers = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(_CHANNELS, _CHANNELS, 3, padding=reach, dilation=reach, bias=False),
                nn.BatchNorm2d(_CHANNELS),
                nn.ReLU(),
            )
            for reach in (1, 2, 4, 2, 1)
        )
        self.out = nn.Conv2d(_CHANNELS, 5 * 4, 1)

    def forward(self, features: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """For each cell of STRIDE pixels: the logit of being a thing's centre, and that thing's box."""
        hidden = self.narrow(features)
        for layer in self.layers:
            hidden = hidden + layer(hidden)
        cells = functional.pixel_shuffle(self.out(hidden), 2).float().permute(0, 2, 3, 1)
        centres = cell_centres(cells.shape[1], cells.shape[2]).to(cells.device)
        reach = 30 * (cells[..., 1:] / 2).clamp(max=3).exp()
        return cells[..., 0] - 3, torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], dim=-1)


def cell_centres(rows: int, columns: int) -> torch.Tensor:
    grid = torch.meshgrid(torch.arange(columns), torch.arange(rows), indexing="xy")
    return (torch.stack(grid, dim=-1) + 0.5) * STRIDE
