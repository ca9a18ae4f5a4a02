"""Measures the ranges that the towers need to run in integers: python -m tools.models.ranges DATA PAGES

It looks at a few of the pictures that are not held out, in float32, and takes about two minutes on two cores.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import torch
from rich.progress import track
from safetensors.torch import save
from torch import nn

from benchmarks.labelled import SETS, add_arguments, labelled
from trainer.boards.bundled import bundled_boards
from trainer.picture import load_picture
from trainer.vision.evaluation.bench import TUNING_BOARDS
from trainer.vision.loading import load_models
from trainer.vision.models.devices import Hardware, in_batches
from trainer.vision.models.int8 import LAYERS, ranges_file
from trainer.vision.presets import choose_preset
from trainer.vision.regions import backdrop

_PICTURES_OF_A_SET, _REGIONS = 2, 24


@dataclass(frozen=True)
class Recorder(Hardware):
    """Keeps the towers in float32, and notes the least and the greatest input of each channel."""

    ranges: dict[str, dict[str, torch.Tensor]] = field(default_factory=lambda: defaultdict(dict))
    # Its notes are for one thread at a time.
    spread = staticmethod(in_batches)

    def lower(self, blocks: nn.Sequential, tower: str) -> None:
        for name, layer in blocks.named_modules():
            if name.endswith(LAYERS):
                layer.register_forward_pre_hook(partial(self._note, self.ranges[tower], name))

    @staticmethod
    def _note(ranges: dict[str, torch.Tensor], name: str, _: nn.Module, inputs: tuple[torch.Tensor]) -> None:
        rows = inputs[0].flatten(0, -2)
        ranges[name] = torch.stack(torch.cat([rows, ranges.get(name, rows[:0])]).aminmax(dim=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    options, recorder = parser.parse_args(), Recorder(torch.device("cpu"), torch.float32)
    files: list[Path] = [b.picture for b in bundled_boards() if b.name in TUNING_BOARDS][:_PICTURES_OF_A_SET]
    for name in SETS:
        pictures = labelled(options.data, options.pages, [name])
        files += [picture.file for picture in pictures if not picture.held_out][:_PICTURES_OF_A_SET]
    models = load_models(choose_preset("standard", print, lambda done: None), recorder)
    for image in map(load_picture, track(files)):
        found = models[-1].propose(image)
        regions = found[:: len(found) // _REGIONS + 1] + backdrop(image)[-4:]
        for model in models:
            model.encode_regions(image, regions)
    for tower, ranges in recorder.ranges.items():
        ranges_file(tower).write_bytes(save({name: span.half() for name, span in ranges.items()}))


if __name__ == "__main__":
    main()
