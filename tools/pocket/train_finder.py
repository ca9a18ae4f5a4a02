"""Trains the region finder on practice scenes: python -m tools.pocket.train_finder ART_FOLDER"""

import argparse
import re
from pathlib import Path
from random import Random

import torch
from rich.progress import track
from safetensors.torch import load_file, save_file
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss

from tools.pocket.art import EMOJI_SETS, load_photos, load_sprites
from tools.pocket.backdrops import Rectangle
from tools.pocket.scenes import crowded_scene
from trainer.files import bundled
from trainer.vision.models.crops import as_batch
from trainer.vision.models.devices import choose_hardware
from trainer.vision.models.dino import DEVIATION, MEAN, dino_tower
from trainer.vision.models.finder_net import DEPTH, STRIDE, TILE, FinderHead, cell_centres, patch_features

BATCH = 4
_SYMBOL = re.compile(r"face|button|arrow|square|clock|thirty|symbol|letter|mark|^(man|woman)-|alphabet")


def targets(boxes: list[Rectangle]) -> tuple[torch.Tensor, torch.Tensor]:
    """Per cell: how near it is to a thing's centre (0 to 1), and that thing's box."""
    cells = TILE // STRIDE
    things = torch.tensor(boxes or [(-99.0, -99.0, -98.0, -98.0)], dtype=torch.float32)
    centre, size = (things[:, :2] + things[:, 2:]) / 2, things[:, 2:] - things[:, :2]
    offset = (cell_centres(cells, cells)[:, :, None] - centre) / (size / 6).clamp(min=4)
    nearness = (-offset.square().sum(-1) / 2).exp()
    heat, nearest = (nearness / nearness.amax((0, 1)).clamp(min=0.1)).max(-1)
    return heat, things[nearest]


def loss(logits: torch.Tensor, boxes: torch.Tensor, heat: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    # Every thing weighs about the same, however many cells it covers.
    area = (truth[..., 2:] - truth[..., :2]).prod(-1)
    near = heat > 0.15
    weight = torch.where(near, (2500 / area).clamp(0.08, 2), 1.0)
    focal = functional.binary_cross_entropy_with_logits(logits, heat, reduction="none")
    focal = focal * (logits.sigmoid() - heat).square() * weight
    misfit = generalized_box_iou_loss(boxes[near], truth[near]) * (heat * weight)[near]
    total: torch.Tensor = (2 * focal.sum() + 2 * misfit.sum()) / (heat * weight)[near].sum().clamp(min=1)
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("art", type=Path)
    parser.add_argument("--scenes", type=int, default=1000)
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--from-shipped", action="store_true", help="go on from models/finder.safetensors")
    options = parser.parse_args()
    random, file = Random(options.seed), bundled("models") / "finder.safetensors"
    torch.manual_seed(options.seed)
    art = [piece for piece in load_sprites(options.art) if not _SYMBOL.search(piece.name)]
    sprites = [piece.image for piece in art for _ in range(2 if piece.source in EMOJI_SETS else 1)]
    photos = load_photos(options.art)
    dtype = choose_hardware("cpu").dtype
    tower = dino_tower(TILE, DEPTH).to(dtype)
    examples = []
    scenes = [crowded_scene(sprites, photos, random, crowding=0.9) for _ in range(options.scenes)]
    with torch.no_grad():
        for scene in track(scenes, "Reading scenes"):
            features = patch_features(tower, as_batch([scene.image], MEAN, DEVIATION).to(dtype))
            examples.append((features[0].permute(1, 2, 0).bfloat16(), *targets(scene.boxes)))

    head = FinderHead().to(memory_format=torch.channels_last)
    if options.from_shipped:
        head.load_state_dict(load_file(file))
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05)
    steps = len(examples) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, options.epochs * steps, pct_start=0.1)
    for epoch in range(options.epochs):
        random.shuffle(examples)
        total = 0.0
        for step in range(steps):
            features, heat, truth = map(torch.stack, zip(*examples[step * BATCH :][:BATCH], strict=True))
            with torch.autocast("cpu", enabled=dtype == torch.bfloat16):
                logits, found = head(features.float().permute(0, 3, 1, 2))
            error = loss(logits, found, heat, truth)
            optimiser.zero_grad()
            error.backward()
            optimiser.step()
            schedule.step()
            total += error.item()
        print(f"epoch {epoch + 1}: loss {total / steps:.3f}", flush=True)
    weights = {name: tensor.half().contiguous() for name, tensor in head.state_dict().items()}
    save_file(weights, file)


if __name__ == "__main__":
    main()
