"""Turns a tuned tower and its class vectors into the files that ship."""

import torch
from safetensors.torch import save_file
from torch.nn import functional

from tools.pocket.curriculum import Curriculum
from tools.pocket.tuning import BATCH, Student
from trainer.files import bundled
from trainer.vision.models.base import pack_vectors, shipped_file, shipped_vectors
from trainer.vision.models.dino import dino_weights
from trainer.vision.models.pocket import CHANGE, SIDE, STEP, tuned_network

_CHANGE_LEVELS = 127


def export(student: Student, classes: list[str]) -> None:
    weights = {f"1.{name}": value.half() for name, value in student.projection.state_dict().items()}
    published = dino_weights(SIDE)
    for name, value in student.tower.named_parameters():
        if value.requires_grad:
            weights |= _packed(f"0.{name}", value.detach(), published[name])
    file = bundled("models") / "pocket" / "tuned.safetensors"
    save_file({name: value.contiguous() for name, value in weights.items()}, file)
    shipped_file("pocket").write_bytes(pack_vectors(classes, functional.normalize(student.classes.detach())))


@torch.no_grad()
def start_from_shipped(student: Student, curriculum: Curriculum) -> None:
    """The reverse of export, so that training can go on where the last run ended."""
    for part, shipped in zip((student.tower, student.projection), tuned_network(), strict=True):
        part.load_state_dict(shipped.state_dict())
    vectors = shipped_vectors("pocket")
    # A new class starts where the tower puts its views, less what all views have in common.
    crops, targets = map(
        torch.stack, zip(*curriculum.first_lesson(6, known=list(map(str, vectors))), strict=True)
    )
    views = torch.cat([student.projection(student.pooled(batch)) for batch in crops.split(BATCH)])
    means = functional.normalize(targets.T @ (views - views.mean(dim=0)), dim=1)
    student.classes.copy_(torch.stack(list(map(vectors.get, curriculum.classes, means))))


def _packed(name: str, tuned: torch.Tensor, published: torch.Tensor) -> dict[str, torch.Tensor]:
    """A matrix as its change from the published one, a byte a number: whole, they would be too large."""
    if tuned.dim() != 2:
        return {name: tuned}
    change = tuned - published
    step = change.abs().amax(dim=1, keepdim=True).clamp(min=1e-12) / _CHANGE_LEVELS
    return {name + CHANGE: (change / step).round().to(torch.int8), name + STEP: step}
