"""Where a model runs, in what precision, and how much it takes at a time."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import nn

from trainer.i18n import Message
from trainer.vision.errors import ModelError
from trainer.vision.models import int8
from trainer.vision.presets import Warn

Item = TypeVar("Item")


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    dtype: torch.dtype
    # Whether the towers that are known to bear it multiply in 8-bit integers.
    integers: bool = False

    def __str__(self) -> str:
        threads = f" with {torch.get_num_threads()} threads" if self.device.type == "cpu" else ""
        numbers = "8-bit integers" if self.integers else str(self.dtype).removeprefix("torch.")
        return f"{numbers} on {self.device}{threads}"

    @property
    def batch(self) -> int:
        """Larger ones are slower on a CPU: their memory goes back to the system after every layer."""
        return 16 if self.device.type == "cpu" else 256

    def prepare(self, network: nn.Module) -> None:
        network.eval().requires_grad_(False).to(self.device)

    def lower(self, blocks: nn.Sequential, tower: str) -> None:
        """Takes the prepared blocks of one of our towers to the lower precision for good."""
        if self.integers:
            int8.quantize(blocks, tower)
        for layer in blocks.modules():
            if isinstance(layer, nn.Linear):
                layer.to(self.dtype)  # autocast would do it again for every batch

    def spread(
        self, items: Sequence[Item], size: int, run: Callable[[Sequence[Item]], torch.Tensor]
    ) -> torch.Tensor:
        """`in_batches`, with half of a CPU's cores on each half: they then wait less for one another."""
        threads, rest = torch.get_num_threads(), items[size:]
        if self.device.type != "cpu" or threads % 2 or len(rest) < 2:
            return in_batches(items, size, run)
        first = in_batches(items[:size], size, run)  # alone, since it may load the weights
        halves = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        try:
            with ThreadPoolExecutor(2, initializer=torch.set_num_threads, initargs=(threads // 2,)) as pool:
                return torch.cat([first, *pool.map(lambda half: in_batches(half, size, run), halves)])
        finally:
            torch.set_num_threads(threads)  # or every later thread would start with the halves' number

    @contextmanager
    def running(self) -> Iterator[None]:
        lower = self.dtype != torch.float32
        with torch.inference_mode(), torch.autocast(self.device.type, self.dtype if lower else None, lower):
            yield


def choose_hardware(name: str = "auto", warn: Warn = lambda message: None) -> Hardware:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    if name == "auto":
        name = next(kind for kind, there in present.items() if there)
    if name not in present:
        raise ModelError(Message("vision.no_such_device", name=repr(name)))
    if not present[name]:
        raise ModelError(Message("vision.device_absent", name=name))
    precision = os.environ.get("WORDSPOT_PRECISION")
    if name != "cpu":
        gpu = Hardware(torch.device(name), torch.float32 if precision == "float32" else torch.float16)
        try:
            _try_out(gpu)
            return gpu
        except (RuntimeError, AssertionError) as error:  # a card that is too old or too new for this build
            warn(Message("vision.gpu_fails", name=name, english=str(error).strip().partition("\n")[0]))
    cpu = torch.device("cpu")
    if precision == "bfloat16" or (precision not in ("float32", "int8") and _cpu_has("amx_tile")):
        return Hardware(cpu, torch.bfloat16)
    # AVX-512 multiplies floats as fast as integers, unless it has VNNI.
    gains = precision == "int8" or (precision != "float32" and (_cpu_has("vnni") or not _cpu_has("avx512")))
    return Hardware(cpu, torch.float32, integers=gains and int8.weight_levels() > 0)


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
                raise ModelError(Message("vision.out_of_memory")) from error
            size = len(batch) // 2
        else:
            done += len(batch)
    return torch.cat(results)


def finite(output: torch.Tensor) -> torch.Tensor:
    """A network's output in float32 on the CPU."""
    output = output.float().cpu()
    if not output.isfinite().all():
        raise ModelError(Message("vision.overflow"))
    return output


def _try_out(hardware: Hardware) -> None:
    ones = torch.ones(1, 1, 8, 8, device=hardware.device)
    with hardware.running():
        (nn.functional.conv2d(ones, ones[..., :1, :1]) @ ones).sum().item()


def _is_out_of_memory(error: BaseException) -> bool:
    # Only CUDA has an error class of its own for it.
    signs = ("out of memory", "can't allocate memory", "not enough memory")
    return isinstance(error, MemoryError | torch.OutOfMemoryError) or any(
        sign in str(error) for sign in signs
    )


def _cpu_has(instructions: str) -> bool:
    return bool(getattr(torch.cpu, f"_is_{instructions}_supported", bool)())
