"""Linear layers in 8-bit integers: about twice as fast on a CPU that has no bfloat16.

torch's own dynamic quantisation is deprecated. It and onnxruntime's share one scale among all the tokens of a
batch, which moves SigLIP 2's vectors twice as far.
"""

from functools import cache

import torch
from torch import nn

_INPUT_LEVELS = 254
_LEAST_STEP = 1e-12


class Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear, weight_levels: int) -> None:
        super().__init__()
        weight = linear.weight.detach()
        self.steps = weight.abs().amax(dim=1).clamp(min=_LEAST_STEP) / weight_levels
        whole = (weight / self.steps[:, None]).round_().to(torch.int8)
        self.packed = torch.ops.onednn.qlinear_prepack(whole, None)
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        bias = torch.zeros(len(weight)) if linear.bias is None else linear.bias.detach().clone()
        self.offsets = torch.stack([-whole.sum(dim=1) * self.steps, bias])

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        # A range for each token: a few have huge values, which would flatten the rest.
        tokens = inputs.flatten(0, -2)
        least, most = tokens.amin(dim=1, keepdim=True), tokens.amax(dim=1, keepdim=True)
        steps = (most - least.clamp_(max=0)).clamp_(min=_LEAST_STEP) / _INPUT_LEVELS
        zero = (-least / steps).round_()  # a whole number, so that the many zeros stay exact
        # By way of int16, which torch converts to nearly twice as fast.
        whole = tokens.mul(steps.reciprocal()).add_(zero + 0.5).to(torch.int16).to(torch.uint8)
        operands = (whole, 1.0, 0, self.packed, self.steps, self.zeros, None)
        product: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
            *operands, 1.0, 0, torch.float32, "none", [], ""
        )
        product.mul_(steps).addmm_(torch.cat([zero * steps, torch.ones_like(steps)], dim=1), self.offsets)
        return product.view(*inputs.shape[:-1], -1)


def quantize(blocks: nn.Module) -> None:
    """Swaps each linear layer inside `blocks`."""
    for name, layer in list(blocks.named_modules()):
        if type(layer) is nn.Linear:
            blocks.set_submodule(name, Int8Linear(layer, weight_levels()))


@cache
def weight_levels() -> int:
    """How fine the weights can be, or 0 without the kernels, which are outside torch's stable interface.

    Without VNNI instructions, a sum of two products overflows unless the weights keep to seven bits.
    """
    if torch.backends.cpu.get_cpu_capability() not in ("AVX2", "AVX512"):
        return 0
    layer, ones = nn.Linear(64, 64, bias=False), torch.ones(64, 64)
    nn.init.ones_(layer.weight)
    try:
        return next((n for n in (127, 63) if Int8Linear(layer, n)(ones).allclose(ones @ ones, 1e-3)), 0)
    except (AttributeError, RuntimeError, TypeError):
        return 0
