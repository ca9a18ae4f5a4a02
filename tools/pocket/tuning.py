"""Tunes the image tower contrastively against one free vector for each class."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import torch
from torch import nn
from torch.nn import functional
from torch.utils.data import DataLoader

from tools.pocket.curriculum import Curriculum, Example
from trainer.vision.models.devices import choose_hardware
from trainer.vision.models.dino import DEVIATION, MEAN, PATCH, WIDTH, dino_tower
from trainer.vision.models.pocket import LOGIT_SCALE, SIDE

BATCH = 48
FROZEN_BLOCKS = 2
_TOP_RATE, _RATE_PER_BLOCK = 1.1e-4, 0.86
_WARM_UP, _COOLING = 80, 0.45


class Student(nn.Module):
    def __init__(self, classes: int) -> None:
        super().__init__()
        self.tower: Any = dino_tower(SIDE).requires_grad_(False)
        for part in (self.tower.blocks[FROZEN_BLOCKS:], self.tower.norm):
            part.requires_grad_(True)
        for block in self.tower.blocks:
            block.attn.fused_attn = False  # its backward pass is very slow in bfloat16 on a CPU
        self.projection = nn.Linear(WIDTH, WIDTH)
        self.classes = nn.Parameter(torch.zeros(classes, WIDTH))
        self._quick = choose_hardware("cpu").dtype == torch.bfloat16

    def pooled(self, crops: torch.Tensor, patches: int | None = None) -> torch.Tensor:
        """Seeing only some `patches` is cheaper, and stops the model leaning on any one detail."""
        pixels = ((crops / 255 - torch.tensor(MEAN)) / torch.tensor(DEVIATION)).permute(0, 3, 1, 2)
        with torch.autocast("cpu", enabled=self._quick):
            tokens = self.tower._pos_embed(self.tower.patch_embed(pixels))
            if patches:
                tokens = tokens.gather(1, _some_tokens(crops, patches)[..., None].expand(-1, -1, WIDTH))
            *earlier, last = self.tower.blocks
            for block in earlier:
                tokens = block(tokens)
            first = _class_token_after(last, tokens)
        pooled: torch.Tensor = self.tower.norm(first.float())
        return pooled

    def forward(self, crops: torch.Tensor, patches: int | None = None) -> torch.Tensor:
        vectors = functional.normalize(self.projection(self.pooled(crops, patches)), dim=1)
        return LOGIT_SCALE * vectors @ functional.normalize(self.classes, dim=1).T


def _some_tokens(crops: torch.Tensor, patches: int) -> torch.Tensor:
    """The class token and a random choice of patches, in which plain ones come last."""
    cells = crops.float().unfold(1, PATCH, PATCH).unfold(2, PATCH, PATCH)
    plain = (cells.std(dim=(-1, -2)).amax(dim=-1) < 4).flatten(1)
    order = (torch.rand(plain.shape) + 0.55 * plain).argsort(dim=1)[:, :patches] + 1
    return functional.pad(order, (1, 0))


def _class_token_after(block: Any, tokens: torch.Tensor) -> torch.Tensor:
    """The last block's other tokens are never used, and leaving them out saves most of its cost."""
    attention, normed = block.attn, block.norm1(tokens)
    weight, bias = attention.qkv.weight, attention.qkv.bias
    query = functional.linear(normed[:, :1], weight[:WIDTH], bias[:WIDTH])
    key, value = functional.linear(normed, weight[WIDTH:], bias[WIDTH:]).chunk(2, dim=-1)
    query, key, value = (
        part.unflatten(-1, (attention.num_heads, -1)).transpose(1, 2) for part in (query, key, value)
    )
    attended = (attention.scale * query @ key.transpose(-1, -2)).softmax(dim=-1) @ value
    first = tokens[:, 0] + block.ls1(attention.proj(attended.flatten(1)))
    result: torch.Tensor = first + block.ls2(block.mlp(block.norm2(first)))
    return result


@torch.no_grad()
def start_from_means(student: Student, examples: Iterable[Example]) -> None:
    """Begins where a linear discriminant would end: style differences shrunk, each class at its mean."""
    crops, targets = map(torch.stack, zip(*examples, strict=True))
    features = torch.cat([student.pooled(batch) for batch in crops.split(BATCH)])
    centre = features.mean(dim=0)
    means = targets.T @ (features - centre) / targets.sum(dim=0)[:, None].clamp(min=1e-3)
    variances, axes = torch.linalg.eigh((features - centre - targets @ means).T.cov())
    whitening = (axes / (variances + 0.3 * variances.mean()).sqrt()).T
    student.projection.weight.copy_(whitening)
    student.projection.bias.copy_(-whitening @ centre)
    student.classes.copy_(functional.normalize(means @ whitening.T + 1e-3 * torch.randn_like(means), dim=1))


def tune(student: Student, curriculum: Curriculum, steps: int, checkpoint: Path) -> None:
    """Goes on from the checkpoint if there is one, and else from the student as it is."""
    blocks = reversed(student.tower.blocks[FROZEN_BLOCKS:])
    groups = [
        *((block.parameters(), _TOP_RATE * _RATE_PER_BLOCK**depth) for depth, block in enumerate(blocks)),
        (student.tower.norm.parameters(), _TOP_RATE),
        (student.projection.parameters(), 3e-4),
        ([student.classes], 1e-3),
    ]
    optimiser = torch.optim.AdamW(
        [{"params": weights} for weights, _ in groups], betas=(0.9, 0.99), weight_decay=0, fused=True
    )
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        student.load_state_dict(saved["student"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    curriculum.seed += done
    batches, losses = DataLoader(curriculum, BATCH, num_workers=1), []
    for step, (crops, targets) in zip(range(done + 1, steps + 1), batches, strict=False):
        left = 1 - (step - 1) / steps
        for group, (_, rate) in zip(optimiser.param_groups, groups, strict=True):
            group["lr"] = rate * min(1, step / _WARM_UP, left / _COOLING)
        patches = 32 if left > 0.3 else 44 if left > 0.07 else None
        loss = functional.cross_entropy(student(crops, patches), targets, label_smoothing=0.05)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(student.parameters(), 1.0)
        optimiser.step()
        losses.append(loss.item())
        if step % 100 == 0 or step == steps:
            print(f"step {step}: loss {sum(losses[-100:]) / len(losses[-100:]):.3f}", flush=True)
            state = {"student": student.state_dict(), "optimiser": optimiser.state_dict(), "step": step}
            torch.save(state | {"classes": curriculum.classes}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
