"""Transformer blocks in 8-bit integers, for a CPU that has no bfloat16.

The dynamic quantisation of torch and of onnxruntime measures every batch and gives all its channels one
scale, which is slower and less exact. Here each channel's range is known beforehand (`tools.models.ranges`),
so the scales fold into the weights, and the activation and the sums into the products.
"""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from timm.layers.activations import QuickGELU
from torch import nn
from torch.nn.functional import layer_norm, scaled_dot_product_attention

from trainer.files import bundled

# The layers of a block whose inputs have ranges: a row of the least values, and a row of the greatest.
LAYERS = ("attn.qkv", "attn.proj", "mlp.fc1", "mlp.fc2")
_TOP = 255
# How far a wide channel's trouble is moved from the inputs to the weights, as in SmoothQuant.
_SMOOTHING = 0.75
# QuickGELU is SiLU of this multiple. Neither it nor GELU ever falls below the dip.
_QUICK, _DIP = 1.702, 0.28
_TINY = 1e-6


class _Product:
    """A linear layer for inputs that are `origin + step * level`, with levels from 0 to 255."""

    def __init__(
        self, weight: torch.Tensor, bias: torch.Tensor, origin: torch.Tensor, step: torch.Tensor, levels: int
    ) -> None:
        scaled = weight * step
        steps = scaled.abs().amax(dim=1).clamp(min=_TINY**2) / levels
        whole = scaled.div_(steps[:, None]).round_()
        # Weights are exact at the input's commonest level, so that their rounding errors do not pile up.
        usual = (-origin / step).clamp(0, _TOP)
        offset = bias + weight @ (origin + step * usual) - steps * (whole @ usual)
        packed = torch.ops.onednn.qlinear_prepack(whole.to(torch.int8), None)
        self._weights, self._offset = (packed, steps, torch.zeros(len(weight), dtype=torch.long)), offset

    def __call__(self, levels: torch.Tensor) -> torch.Tensor:
        return self._run(levels, 1.0, 0, torch.float32, "none", [], "")

    def activated(self, levels: torch.Tensor, name: str, step: float, zero: int) -> torch.Tensor:
        """Levels again, for the next product."""
        return self._run(levels, step, zero, None, name, [], "none" if name == "gelu" else "")

    def add_to(self, total: torch.Tensor, levels: torch.Tensor) -> None:
        operands = (levels, 1.0, 0, *self._weights, total, self._offset, 1.0, 0, torch.float32)
        torch.ops.onednn.qlinear_pointwise.binary(*operands, 1.0, 0, "sum", 1.0, "none", [], "")

    def _run(self, levels: torch.Tensor, *output: object) -> torch.Tensor:
        product: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
            levels, 1.0, 0, *self._weights, self._offset, *output
        )
        return product


class Int8Block(nn.Module):
    """Does what one of timm's blocks does."""

    def __init__(self, block: Any, ranges: Mapping[str, torch.Tensor], levels: int) -> None:
        super().__init__()
        attention, mlp = block.attn, block.mlp
        self._heads, self._epsilon, self._q_norm = attention.num_heads, block.norm1.eps, attention.q_norm
        grid = _grid(attention.qkv.weight, ranges["attn.qkv"])
        self._norm1 = _to_levels(block.norm1.weight, block.norm1.bias, *grid)
        self._qkv = _Product(attention.qkv.weight, attention.qkv.bias, *grid, levels)
        weight, bias = _with_layer_scale(attention.proj, block.ls1)
        grid = _grid(weight, ranges["attn.proj"])
        self._mixed, self._proj = _to_levels(1, 0, *grid), _Product(weight, bias, *grid, levels)
        grid = _grid(mlp.fc1.weight, ranges["mlp.fc1"])
        self._norm2 = _to_levels(block.norm2.weight, block.norm2.bias, *grid)
        self._activation, gain = ("swish", _QUICK) if isinstance(mlp.act, QuickGELU) else ("gelu", 1)
        weight, bias = _with_layer_scale(mlp.fc2, block.ls2)
        peaks, order = (gain * ranges["mlp.fc2"][1]).sort(descending=True)
        self._groups = []
        for start, end in pairwise(_cuts(peaks)):
            neurons, step = order[start:end], (max(0.0, float(peaks[start])) + _DIP) / (_TOP - 1)
            zero, steps = round(_DIP / step + 0.5), torch.full((end - start,), step)
            up = _Product(gain * mlp.fc1.weight[neurons], gain * mlp.fc1.bias[neurons], *grid, levels)
            down = _Product(weight[:, neurons] / gain, bias * (start == 0), -zero * steps, steps, levels)
            self._groups.append((up, step, zero, down))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        count, length, width = inputs.shape
        tokens = inputs.clone(memory_format=torch.contiguous_format).view(-1, width)
        qkv = self._qkv(_rounded(layer_norm(tokens, (width,), *self._norm1, self._epsilon)))
        queries, keys, values = qkv.view(count, length, 3, self._heads, -1).permute(2, 0, 3, 1, 4)
        mixed = scaled_dot_product_attention(self._q_norm(queries), keys, values)
        factor, shift = self._mixed
        self._proj.add_to(tokens, _rounded(shift.addcmul(mixed.transpose(1, 2).reshape(-1, width), factor)))
        levels = _rounded(layer_norm(tokens, (width,), *self._norm2, self._epsilon))
        for up, step, zero, down in self._groups:
            down.add_to(tokens, up.activated(levels, self._activation, step, zero))
        return tokens.view(count, length, width)


def ranges_file(tower: str) -> Path:
    return bundled("models") / "ranges" / f"{tower}.safetensors"


def quantize(blocks: nn.Sequential, tower: str) -> None:
    """Swaps each of the tower's blocks."""
    ranges = load_file(ranges_file(tower))
    for number, block in enumerate(blocks):
        own = {layer: ranges[f"{number}.{layer}"].float() for layer in LAYERS}
        blocks[number] = Int8Block(block, own, weight_levels())


@cache
def weight_levels() -> int:
    """How fine the weights can be, or 0 without the kernels, which are outside torch's stable interface.

    Without VNNI instructions, a sum of two products overflows unless the weights keep to seven bits.
    """
    if torch.backends.cpu.get_cpu_capability() not in ("AVX2", "AVX512"):
        return 0
    ones, zeros = torch.ones(64, 64), torch.zeros(64)

    def is_right(levels: int) -> bool:
        product, total = _Product(ones, zeros, zeros, ones[0] / _TOP, levels), ones.clone()
        inputs = (_TOP * ones).to(torch.uint8)
        product.add_to(total, inputs)
        activated = (product.activated(inputs, name, 1.0, 1) for name in ("gelu", "swish"))
        return total.allclose(65 * ones, 1e-3) and all(bool((each == 65).all()) for each in activated)

    try:
        return next(filter(is_right, (127, 63)), 0)
    except (AttributeError, RuntimeError, TypeError):
        return 0


def _grid(weight: torch.Tensor, span: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """The origin and the step of each input channel's levels, which cover its range."""
    least, most = span
    width = (most - least).clamp(min=_TINY)
    step = width**_SMOOTHING / weight.abs().amax(dim=0).clamp(min=_TINY) ** (1 - _SMOOTHING)
    step *= (width / step).max() / _TOP
    return (least + most - _TOP * step) / 2, step


def _cuts(peaks: torch.Tensor) -> list[int]:
    """Where to part the neurons into groups that share a step: a few are a hundred times the rest."""
    cuts = [0]
    for cut in (16, len(peaks) // 12):
        if peaks[cuts[-1]] > 2 * peaks[cut]:
            cuts.append(cut)
    return [*cuts, len(peaks)]


def _to_levels(
    factor: torch.Tensor | float, shift: torch.Tensor | float, origin: torch.Tensor, step: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """A factor and a shift that go on to give levels, plus the half that makes cutting off a rounding."""
    return factor / step, (shift - origin) / step + 0.5


def _rounded(levels: torch.Tensor) -> torch.Tensor:
    # By way of int16, which torch converts to nearly twice as fast.
    return levels.to(torch.int16).clamp_(0, _TOP).to(torch.uint8)


def _with_layer_scale(linear: nn.Linear, scale: nn.Module) -> tuple[torch.Tensor, torch.Tensor]:
    gamma = scale(torch.ones(linear.out_features))
    return gamma[:, None] * linear.weight, gamma * linear.bias
