"""Multiplies a tower's matrices in 8-bit integers: up to twice as fast on a CPU without bfloat16."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import torch
from torch.nn import functional
from torch.overrides import TorchFunctionMode

# With all eight bits in the weights, AVX2 would overflow when it adds two products.
_WEIGHT_LEVELS, _INPUT_LEVELS, _INPUT_ZERO = 63, 127, 128
_LEAST_STEP = 1e-12


class IntegerProducts(TorchFunctionMode):
    """Inside `with`, every linear layer runs in integers. The model itself is left as it was.

    torch's own dynamic quantisation is deprecated, and shares one scale among all the crops of a batch.
    """

    def __init__(self) -> None:
        super().__init__()
        self._matrices: dict[torch.Tensor, _IntegerMatrix] = {}

    def __torch_function__(
        self,
        func: Callable[..., Any],
        types: object,
        args: Sequence[Any] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any:
        if func is functional.linear and not kwargs and isinstance(args[1], torch.nn.Parameter):
            inputs, weight, *bias = args
            if weight not in self._matrices:
                self._matrices[weight] = _IntegerMatrix(weight)
            return self._matrices[weight].times(inputs, *bias)
        return func(*args, **(kwargs or {}))


class _IntegerMatrix:
    def __init__(self, weight: torch.Tensor) -> None:
        weight = weight.detach()
        self.steps = weight.abs().amax(dim=1).clamp(min=_LEAST_STEP) / _WEIGHT_LEVELS
        whole = (weight / self.steps[:, None]).round().to(torch.int8)
        self.packed = torch.ops.onednn.qlinear_prepack(whole, None)
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        # Takes the inputs' zero out again. Told that zero, the kernel would sum the weights each time.
        self.offsets = -_INPUT_ZERO * whole.sum(dim=1) * self.steps

    def times(self, inputs: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor:
        # A step for each token: a few have huge values, which would flatten the rest.
        reach = torch.maximum(inputs.amax(dim=-1, keepdim=True), -inputs.amin(dim=-1, keepdim=True))
        steps = reach.clamp_(min=_LEAST_STEP) / _INPUT_LEVELS
        whole = torch.addcmul(torch.tensor(_INPUT_ZERO + 0.5), inputs, steps.reciprocal()).to(torch.uint8)
        operands = (whole, 1.0, 0, self.packed, self.steps, self.zeros, self.offsets)
        product: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
            *operands, 1.0, 0, torch.float32, "none", [], ""
        )
        return product.mul_(steps) if bias is None else torch.addcmul(bias, product, steps, out=product)


@cache
def cpu_has_integer_products() -> bool:
    """The kernels are not part of torch's stable interface, so they are tried before they are trusted."""
    if torch.backends.cpu.get_cpu_capability() not in ("AVX2", "AVX512"):
        return False
    ones = torch.ones(64, 64)
    try:
        return _IntegerMatrix(ones).times(ones).allclose(ones @ ones)
    except (AttributeError, RuntimeError, TypeError):
        return False
