"""DINOv2's published weights under timm's names."""

import re

import timm
import torch
from safetensors.torch import load_file
from timm.layers.pos_embed import resample_abs_pos_embed
from timm.models.vision_transformer import VisionTransformer

from trainer.vision.hub import DINO

ARCHITECTURE = "vit_small_patch14_dinov2"
PATCH = 14
WIDTH = 384
MEAN = (0.485, 0.456, 0.406)
DEVIATION = (0.229, 0.224, 0.225)

_RENAMED = (
    (r"embeddings\.cls_token", "cls_token"),
    (r"embeddings\.position_embeddings", "pos_embed"),
    (r"embeddings\.patch_embeddings\.projection", "patch_embed.proj"),
    (r"encoder\.layer", "blocks"),
    (r"attention\.output\.dense", "attn.proj"),
    (r"layer_scale(\d)\.lambda1", r"ls\1.gamma"),
    (r"^layernorm", "norm"),
)


def dino_weights(side: int) -> dict[str, torch.Tensor]:
    """The tower's weights, for square pictures of this side."""
    published = load_file(DINO.folder() / "model.safetensors")
    weights = {}
    for name, tensor in published.items():
        if "attention.attention.query" in name:
            tensor = torch.cat([published[name.replace("query", role)] for role in ("query", "key", "value")])
            name = name.replace("attention.attention.query", "attn.qkv")
        elif "attention.attention" in name or "mask_token" in name:
            continue
        for pattern, replacement in _RENAMED:
            name = re.sub(pattern, replacement, name)
        weights[name] = tensor
    weights["pos_embed"] = resample_abs_pos_embed(weights["pos_embed"], [side // PATCH] * 2)
    return weights


def dino_tower(side: int, depth: int = 12) -> VisionTransformer:
    with torch.device("meta"):
        tower = timm.create_model(
            ARCHITECTURE, img_size=side, depth=depth, num_classes=0, dynamic_img_size=True
        )
    assert isinstance(tower, VisionTransformer)
    weights = dino_weights(side)
    tower.load_state_dict({name: weights[name] for name in tower.state_dict()}, assign=True)
    return tower.eval()


def lower_tokens(tower: VisionTransformer, pixels: torch.Tensor, depth: int) -> list[torch.Tensor]:
    """The tokens after each of the first `depth` blocks."""
    tokens = [tower._pos_embed(tower.patch_embed(pixels))]
    for block in tower.blocks[:depth]:
        tokens.append(block(tokens[-1]))
    return tokens[1:]
