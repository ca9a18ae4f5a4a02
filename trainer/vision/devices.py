"""Where a model runs, in what precision, and how much it takes at a time."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import TypeVar

import torch

from trainer.vision.attention import PlainAttention
from trainer.vision.errors import ModelError
from trainer.vision.integers import IntegerProducts, cpu_has_integer_products

Item = TypeVar("Item")


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    dtype: torch.dtype
    # Whether the image towers may multiply in 8-bit integers.
    integers: bool = False

    def __str__(self) -> str:
        threads = f" with {torch.get_num_threads()} threads" if self.device.type == "cpu" else ""
        numbers = str(self.dtype).removeprefix("torch.") + (" and 8-bit integers" if self.integers else "")
        return f"{numbers} on {self.device}{threads}"


def choose_hardware(name: str = "auto") -> Hardware:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    if name == "auto":
        name = next(kind for kind, there in present.items() if there)
    if name not in present:
        raise ModelError(f"There is no device {name!r}. Use auto, cpu, cuda or mps.")
    if not present[name]:
        raise ModelError(f"This computer, or this build of torch, has no {name} device. Use --device cpu.")
    precision = os.environ.get("WORDSPOT_PRECISION")
    if precision == "float32":
        return Hardware(torch.device(name), torch.float32)
    if name != "cpu":
        return Hardware(torch.device(name), torch.float16)
    if _cpu_has_bfloat16() and precision != "int8":
        return Hardware(torch.device(name), torch.bfloat16)
    wanted = precision == "int8" or _cpu_gains_from_integers()
    return Hardware(torch.device(name), torch.float32, integers=wanted and cpu_has_integer_products())


def quickest_products(hardware: Hardware) -> AbstractContextManager[object]:
    """Inside `with`, an image tower multiplies in the way that suits the hardware."""
    if hardware.integers:
        return IntegerProducts()
    return PlainAttention() if hardware.dtype == torch.bfloat16 else nullcontext()


def in_batches(
    items: Sequence[Item], size: int, run: Callable[[Sequence[Item]], torch.Tensor]
) -> torch.Tensor:
    """`run` over all the items, halving the batch whenever memory runs out."""
    results: list[torch.Tensor] = []
    done = 0
    while done < len(items):
        batch = items[done : done + size]
        try:
            results.append(run(batch))
        except (RuntimeError, MemoryError) as error:
            if not _is_out_of_memory(error):
                raise
            if len(batch) == 1:
                raise ModelError(
                    "The model ran out of memory. Use --device cpu or a smaller model."
                ) from error
            size = len(batch) // 2
        else:
            done += len(batch)
    return torch.cat(results)


def _is_out_of_memory(error: BaseException) -> bool:
    # Only CUDA has an error class of its own for it.
    signs = ("out of memory", "can't allocate memory", "not enough memory")
    return isinstance(error, MemoryError | torch.OutOfMemoryError) or any(
        sign in str(error) for sign in signs
    )


def _cpu_has_bfloat16() -> bool:
    # Without the instructions torch still runs bfloat16, but slower than float32.
    return _cpu_has("avx512_bf16") or _cpu_has("amx_tile")


def _cpu_gains_from_integers() -> bool:
    # AVX-512 multiplies floats as fast as integers, unless it has VNNI.
    return _cpu_has("vnni") or not _cpu_has("avx512")


def _cpu_has(instructions: str) -> bool:
    return bool(getattr(torch.cpu, f"_is_{instructions}_supported", bool)())
