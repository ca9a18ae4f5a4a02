"""Turns a tuned tower into the files that ship, fitting the text tower's projection to its class vectors."""

import json
from collections import Counter
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from tools.pocket.curriculum import Curriculum
from tools.pocket.tuning import BATCH, LOGIT_SCALE, Student
from tools.pocket.views import BACKGROUND
from trainer.vision.catalogue import choose_model
from trainer.vision.clip import load_clip
from trainer.vision.devices import Hardware
from trainer.vision.dino import WIDTH, dino_weights
from trainer.vision.hub import MINILM
from trainer.vision.pocket import CHANGE, EMBEDDING, SIDE, STEP, VOCABULARY_FILE
from trainer.vision.vocabulary import phrase_for
from trainer.words import load_lexicon

_CHANGE_LEVELS = 127
_SOFTENING, _RIDGE = 0.3, 1e-6


def export(student: Student, classes: list[str], sketchy: list[str], folder: Path) -> None:
    prompts = prompts_for(classes)
    parts = {"text.proj": fit_text(prompts, student.classes.detach()), "visual.head.proj": student.projection}
    weights = {"logit_scale": torch.tensor(LOGIT_SCALE).log()}
    for prefix, part in parts.items():
        weights |= {f"{prefix}.{name}": value.half() for name, value in part.state_dict().items()}
    published = dino_weights(SIDE)
    for name, value in student.tower.named_parameters():
        if value.requires_grad:
            weights |= _packed(f"visual.trunk.{name}", value.detach(), published[name])
    save_file({name: value.contiguous() for name, value in weights.items()}, folder / "tuned.safetensors")
    concepts = {name: prompt for name, prompt in zip(classes, prompts, strict=True) if name not in BACKGROUND}
    listed = {"concepts": concepts, "background": BACKGROUND, "sketchy": sketchy}
    (folder / VOCABULARY_FILE).write_text(json.dumps(listed, indent=0, ensure_ascii=False) + "\n", "utf-8")


@torch.no_grad()
def start_from_shipped(student: Student, curriculum: Curriculum) -> None:
    """The reverse of export, so that training can go on where the last run ended."""
    clip = load_clip(
        choose_model("pocket", print, lambda: None), Hardware(torch.device("cpu"), torch.float32)
    )
    visual = clip.model.visual
    student.tower.load_state_dict(visual.trunk.state_dict())
    student.projection.load_state_dict(
        {name: rows[:WIDTH] for name, rows in visual.head.proj.state_dict().items()}
    )
    assert clip.trained
    prompts = {**clip.trained.concepts, **{prompt: prompt for prompt in clip.trained.background}}
    vectors = dict(zip(prompts, clip.encode_texts(list(prompts.values()))[:, :WIDTH], strict=True))
    # A new class starts where the tower puts its views, less what all views have in common.
    crops, targets = map(torch.stack, zip(*curriculum.first_lesson(6, known=prompts), strict=True))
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


def prompts_for(classes: list[str]) -> list[str]:
    lexicon = load_lexicon()
    words = Counter(lexicon[name].word() for name in classes if name in lexicon)
    prompts = {
        name: phrase_for(lexicon[name], words[lexicon[name].word()] > 1) if name in lexicon else name
        for name in classes
    }
    uses = Counter(prompts.values())
    return [f"{text} ({lexicon[name].theme})" if uses[text] > 1 else text for name, text in prompts.items()]


def fit_text(prompts: list[str], wanted: torch.Tensor) -> nn.Sequential:
    """The projection that takes each prompt to its class's vector, shaped as open_clip's "mlp"."""
    folder = MINILM.fetch()
    batch = AutoTokenizer.from_pretrained(folder)(prompts, padding=True, return_tensors="pt")
    with torch.no_grad():
        states = AutoModel.from_pretrained(folder)(**batch).last_hidden_state
    mask = batch["attention_mask"][..., None]
    pooled = (states * mask).sum(dim=1) / mask.sum(dim=1)
    hidden, count = (pooled.shape[1] + EMBEDDING) // 2, len(prompts)
    if count > hidden:
        raise SystemExit(f"{count} prompts need a larger EMBEDDING in trainer/vision/pocket.py.")
    mlp = nn.Sequential(
        nn.Linear(pooled.shape[1], hidden, bias=False), nn.GELU(), nn.Linear(hidden, WIDTH, bias=False)
    ).requires_grad_(False)
    # Each hidden unit answers most to one prompt, so the last layer can be solved for.
    spread = pooled.T @ pooled / count
    units = pooled @ torch.linalg.inv(spread + _SOFTENING * spread.diag().mean() * torch.eye(len(spread)))
    mlp[0].weight.data = functional.pad(units / (units * pooled).sum(1, True), (0, 0, 0, hidden - count))
    answers, wanted = mlp[:2](pooled).double(), functional.normalize(wanted, dim=1)
    solved = torch.linalg.solve(answers.T @ answers + _RIDGE * torch.eye(hidden), answers.T @ wanted.double())
    mlp[2].weight.data = solved.T.float()
    # The text tower runs in 16 bits, so the fit must bear a little noise.
    fit = functional.cosine_similarity(mlp(pooled + 0.01 * pooled.std() * torch.randn_like(pooled)), wanted)
    print(f"text fit: mean cosine {fit.mean():.4f}, worst {fit.min():.4f}")
    return mlp
