"""Tunes the image tower's last blocks on the cached views, then fits the text tower's projection to it.

python -m tools.pocket.train_pocket ART_FOLDER
"""

import argparse
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from torch import nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from tools.pocket.cache_views import FROZEN_BLOCKS
from tools.pocket.views import BACKGROUND
from trainer.files import bundled
from trainer.vision.dino import WIDTH, dino_tower
from trainer.vision.hub import MINILM
from trainer.vision.pocket import EMBEDDING, SIDE, VOCABULARY_FILE
from trainer.vision.vocabulary import phrase_for
from trainer.words import load_lexicon

BATCH = 64
LOGIT_SCALE = 20.0
LEAST_VIEWS = 3


@dataclass(frozen=True)
class Views:
    tokens: list[torch.Tensor]
    shares: list[dict[str, float]]
    # Concept ids, then the background prompts.
    classes: list[str]

    def batch(self, picks: list[int]) -> tuple[torch.Tensor, torch.Tensor]:
        column = {name: index for index, name in enumerate(self.classes)}
        targets = torch.zeros(len(picks), len(self.classes))
        for row, pick in enumerate(picks):
            for name, share in self.shares[pick].items():
                targets[row, column[name]] = share
        return torch.stack([self.tokens[pick] for pick in picks]).float(), targets


class Top(nn.Module):
    """The part of the image tower that is tuned, with a free vector for each class."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        tower = dino_tower(SIDE)
        self.blocks, self.norm = tower.blocks[FROZEN_BLOCKS:], tower.norm
        self.projection = nn.Linear(WIDTH, WIDTH)
        self.classes = nn.Parameter(torch.zeros(classes, WIDTH))

    def pooled(self, tokens: torch.Tensor) -> torch.Tensor:
        *earlier, last = self.blocks
        for block in earlier:
            tokens = block(tokens)
        pooled: torch.Tensor = self.norm(_class_token_after(last, tokens))
        return pooled

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        vectors = functional.normalize(self.projection(self.pooled(tokens)), dim=1)
        return LOGIT_SCALE * vectors @ functional.normalize(self.classes, dim=1).T


def _class_token_after(block: Any, tokens: torch.Tensor) -> torch.Tensor:
    """The last block's other tokens are never used, and leaving them out saves most of its cost."""
    attention, normed = block.attn, block.norm1(tokens)
    weight, bias = attention.qkv.weight, attention.qkv.bias
    query = functional.linear(normed[:, :1], weight[:WIDTH], bias[:WIDTH])
    key, value = functional.linear(normed, weight[WIDTH:], bias[WIDTH:]).chunk(2, dim=-1)
    heads = (part.unflatten(-1, (attention.num_heads, -1)).transpose(1, 2) for part in (query, key, value))
    first = tokens[:, 0] + block.ls1(
        attention.proj(functional.scaled_dot_product_attention(*heads).flatten(1))
    )
    result: torch.Tensor = first + block.ls2(block.mlp(block.norm2(first)))
    return result


def load_views(folder: Path) -> Views:
    shards = [torch.load(file, mmap=True) for file in sorted((folder / "views").glob("*.pt"))]
    pairs = [pair for shard in shards for pair in zip(shard["tokens"], shard["targets"], strict=True)]
    counts, lexicon = Counter(name for _, shares in pairs for name in shares), load_lexicon()
    classes = [
        *sorted(name for name in counts if counts[name] >= LEAST_VIEWS and name in lexicon),
        *BACKGROUND,
    ]
    known = set(classes)
    pairs = [(tokens, shares) for tokens, shares in pairs if known.issuperset(shares)]
    return Views([tokens for tokens, _ in pairs], [shares for _, shares in pairs], classes)


@torch.no_grad()
def start_from_means(top: Top, views: Views, per_class: int = 12) -> None:
    """Begins where a linear discriminant would end: style differences shrunk, each class at its mean."""
    taken, picks = Counter[str](), []
    for pick in torch.randperm(len(views.tokens)).tolist():
        name = max(views.shares[pick], key=views.shares[pick].__getitem__)
        taken[name] += 1
        picks += [pick] * (taken[name] <= per_class)
    batches = (views.batch(picks[start : start + BATCH]) for start in range(0, len(picks), BATCH))
    features, targets = map(
        torch.cat, zip(*((top.pooled(tokens), goal) for tokens, goal in batches), strict=True)
    )
    centre = features.mean(dim=0)
    means = targets.T @ (features - centre) / targets.sum(dim=0)[:, None].clamp(min=1e-3)
    variances, axes = torch.linalg.eigh((features - centre - targets @ means).T.cov())
    whitening = (axes / (variances + 0.3 * variances.mean()).sqrt()).T
    top.projection.weight.copy_(whitening)
    top.projection.bias.copy_(-whitening @ centre)
    top.classes.copy_(functional.normalize(means @ whitening.T + 1e-3 * torch.randn_like(means), dim=1))


def tune(top: Top, views: Views, steps: int, checkpoint: Path) -> None:
    groups = [(top.blocks, 1.2e-4), (top.norm, 1.2e-4), (top.projection, 4e-4)]
    rates = [*(rate for _, rate in groups), 1.2e-3]
    optimiser = torch.optim.AdamW(
        [*({"params": part.parameters()} for part, _ in groups), {"params": [top.classes]}],
        weight_decay=0,
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rates, steps, pct_start=0.06, cycle_momentum=False
    )
    order: list[int] = []
    losses = []
    for step in range(1, steps + 1):
        order = order if len(order) >= BATCH else torch.randperm(len(views.tokens)).tolist()
        tokens, targets = views.batch([order.pop() for _ in range(BATCH)])
        # Dropping patches is cheaper, and stops the model leaning on any one detail.
        kept = torch.cat([torch.zeros(BATCH, 1), torch.rand(BATCH, tokens.shape[1] - 1)], dim=1).argsort(
            dim=1
        )
        kept = kept[:, : 40 if step < 0.92 * steps else None]
        logits = top(tokens.gather(1, kept[..., None].expand(-1, -1, WIDTH)))
        loss = functional.cross_entropy(logits, targets, label_smoothing=0.05)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(top.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0:
            print(f"step {step}: loss {sum(losses[-100:]) / 100:.3f}", flush=True)
            torch.save({"classes": views.classes, "top": top.state_dict()}, checkpoint)


def fit_text(prompts: list[str], wanted: torch.Tensor) -> nn.Sequential:
    """The projection that takes each prompt to its class's vector, shaped as open_clip's "mlp"."""
    folder = MINILM.fetch()
    batch = AutoTokenizer.from_pretrained(folder)(prompts, padding=True, return_tensors="pt")
    with torch.no_grad():
        states, mask = (
            AutoModel.from_pretrained(folder)(**batch).last_hidden_state,
            batch["attention_mask"][..., None],
        )
    pooled = (states * mask).sum(dim=1) / mask.sum(dim=1)
    hidden = (pooled.shape[1] + EMBEDDING) // 2
    mlp = nn.Sequential(
        nn.Linear(pooled.shape[1], hidden, bias=False), nn.GELU(), nn.Linear(hidden, WIDTH, bias=False)
    )
    optimiser, steps = torch.optim.Adam(mlp.parameters()), 900
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-2, steps)
    for _ in range(steps):
        misfit = 1 - functional.cosine_similarity(mlp(pooled), wanted)
        optimiser.zero_grad()
        (misfit + 10 * misfit.square()).mean().backward()
        optimiser.step()
        schedule.step()
    print(f"text fit: mean cosine {1 - misfit.mean():.4f}, worst {1 - misfit.max():.4f}")
    return mlp


def prompts_for(classes: list[str]) -> list[str]:
    lexicon = load_lexicon()
    words = Counter(lexicon[name].word() for name in classes if name in lexicon)
    return [
        phrase_for(lexicon[name], ambiguous=words[lexicon[name].word()] > 1) if name in lexicon else name
        for name in classes
    ]


def export(top: Top, classes: list[str], folder: Path) -> None:
    prompts = prompts_for(classes)
    text = fit_text(prompts, top.classes.detach()).state_dict()

    def widened(weight: torch.Tensor) -> torch.Tensor:
        """open_clip sizes the text projection's hidden layer by the embedding, so spare rows buy capacity."""
        return torch.cat([weight, weight.new_zeros(EMBEDDING - WIDTH, *weight.shape[1:])])

    weights = {
        **{f"visual.trunk.blocks.{name}": value for name, value in top.blocks.state_dict().items()},
        **{f"visual.trunk.norm.{name}": value for name, value in top.norm.state_dict().items()},
        **{f"visual.head.proj.{name}": widened(value) for name, value in top.projection.state_dict().items()},
        "text.proj.0.weight": text["0.weight"],
        "text.proj.2.weight": widened(text["2.weight"]),
        "logit_scale": torch.tensor(LOGIT_SCALE).log(),
    }
    save_file(
        {name: value.half().contiguous() for name, value in weights.items()}, folder / "tuned.safetensors"
    )
    concepts = {name: prompt for name, prompt in zip(classes, prompts, strict=True) if name not in BACKGROUND}
    listed = json.dumps({"concepts": concepts, "background": BACKGROUND}, indent=0, ensure_ascii=False)
    (folder / VOCABULARY_FILE).write_text(listed + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("art", type=Path)
    parser.add_argument("--steps", type=int, default=1600)
    options = parser.parse_args()
    torch.manual_seed(0)
    views = load_views(options.art)
    print(f"{len(views.tokens)} views of {len(views.classes)} classes", flush=True)
    top = Top(len(views.classes))
    start_from_means(top, views)
    if options.steps:
        tune(top, views, options.steps, options.art / "checkpoint.pt")
    export(top, views.classes, bundled("models") / "pocket")


if __name__ == "__main__":
    main()
