"""Joins the two towers from the hub with our trained weights, as a folder that open_clip loads."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save

from trainer.files import bundled, write_atomically
from trainer.vision.caching import cache_folder
from trainer.vision.dino import ARCHITECTURE, DEVIATION, MEAN, dino_weights
from trainer.vision.hub import MINILM

SIDE = 112
# Wider than our vectors, which are padded with zeros: open_clip sizes the text projection's hidden layer by
# the embedding, and that layer needs a unit for every prompt.
EMBEDDING = 3840
_PADDED = ("visual.head.proj.weight", "visual.head.proj.bias", "text.proj.2.weight")
# A model folder with this file knows only the concepts in it, each by the prompt it was trained on.
VOCABULARY_FILE = "wordspot_vocabulary.json"
# A tuned matrix ships as its change from the published one: whole numbers, times a step for each row.
CHANGE, STEP = ":change", ":step"


def assemble_pocket(fingerprint: str) -> Path:
    folder = cache_folder("pocket") / fingerprint
    ours, text_tower = bundled("models") / "pocket", MINILM.fetch()
    weights_file = folder / "open_clip_model.safetensors"
    if not weights_file.is_file():
        for file in (ours / VOCABULARY_FILE, *(text_tower / name for name in MINILM.files[1:])):
            write_atomically(folder / file.name, file.read_bytes())
        weights = {f"visual.trunk.{name}": tensor for name, tensor in dino_weights(SIDE).items()}
        for name, tensor in load_file(text_tower / "model.safetensors").items():
            if not name.startswith("pooler") and not name.endswith("position_ids"):
                weights[f"text.transformer.{name}"] = tensor
        weights |= unpacked(load_file(ours / "tuned.safetensors"), weights)
        write_atomically(
            weights_file, save({name: value.float().contiguous() for name, value in weights.items()})
        )
    config, config_file = json.dumps(_config(folder), indent=1).encode(), folder / "open_clip_config.json"
    if not config_file.is_file() or config_file.read_bytes() != config:  # it names the folder, which may move
        write_atomically(config_file, config)
    return folder


def unpacked(shipped: dict[str, torch.Tensor], published: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    weights = {}
    for name, value in shipped.items():
        if name.endswith(CHANGE):
            matrix = name.removesuffix(CHANGE)
            weights[matrix] = published[matrix] + value * shipped[matrix + STEP]
        elif name in _PADDED:
            weights[name] = torch.cat([value, value.new_zeros(EMBEDDING - len(value), *value.shape[1:])])
        elif not name.endswith(STEP):
            weights[name] = value
    return weights


def _config(folder: Path) -> dict[str, Any]:
    return {
        "model_cfg": {
            "embed_dim": EMBEDDING,
            "custom_text": True,
            "vision_cfg": {
                "timm_model_name": ARCHITECTURE,
                "timm_model_kwargs": {"img_size": SIDE},
                "timm_pool": "token",
                "timm_proj": "linear",
                "timm_proj_bias": True,
                "image_size": SIDE,
            },
            "text_cfg": {
                "hf_model_name": str(folder),
                "hf_tokenizer_name": str(folder),
                "hf_model_pretrained": False,
                "hf_pooler_type": "mean_pooler",
                "hf_proj_type": "mlp",
                "context_length": 32,
            },
        },
        "preprocess_cfg": {"mean": MEAN, "std": DEVIATION},
    }
