"""What each of standard's models earns: python -m tools.models.ablation DATA PAGES

Each is left out in turn, the rest are calibrated afresh, and the held-out pictures are measured.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.accuracy import shares, totals
from benchmarks.labelled import Labelled, add_arguments, labelled
from tools.models.calibrate import DRAWINGS, PHOTOGRAPHS, features_of, fit_style, tuning_samples
from trainer.boards.bundled import bundled_boards
from trainer.vision.calibration import Calibration
from trainer.vision.evaluation.bench import TUNING_BOARDS
from trainer.vision.evaluation.metrics import Share, precision, recall
from trainer.vision.features import Features
from trainer.vision.fitting.truth import Truth
from trainer.vision.loading import load_models
from trainer.vision.models.base import Model
from trainer.vision.models.devices import choose_hardware
from trainer.vision.pipeline import Pipeline
from trainer.vision.presets import choose_preset
from trainer.vision.regions import Kind
from trainer.vision.vocabulary import Vocabulary
from trainer.words import load_lexicon

_SETS = ("picture-books", "photos-wide", "clip-art")
_LEFT_OUT = {"SigLIP 2": "clip", "OWL-ViT": "owlvit", "pocket": "pocket"}


def without(role: str, features: Callable[[Path], Features], file: Path) -> Features:
    """OWL-ViT takes its regions with it. The finder's stay, even without pocket's scores."""
    whole = features(file)
    kept = (whole.regions.kinds != Kind.DETECTED) | (role != "owlvit")
    vectors = {other: each[kept] for other, each in whole.vectors.items() if other != role}
    return replace(whole, regions=whole.regions[kept], vectors=vectors)


def report(models: Sequence[Model], pictures: list[Labelled], features: Callable[[Path], Features]) -> None:
    samples, vocabulary = tuning_samples(pictures, features), Vocabulary(load_lexicon(), models)
    styles = (fit_style(aim, samples, vocabulary) for aim in (DRAWINGS, PHOTOGRAPHS))
    # Without a CLIP nothing tells the styles apart, so each picture's is given.
    drawn, photographed = (Pipeline("", models, Calibration(drawing=s, photograph=s)) for s in styles)
    right = found = Share()
    for board in (board for board in bundled_boards() if board.name not in TUNING_BOARDS):
        things, truth = drawn.key(features(board.picture)).things, Truth(board.load_key())
        right, found = right + precision(things, truth), found + recall(things, truth)
    print(f"boards: precision: {right}\nboards: recall: {found}")
    results = (
        (p, shares(p, partial((photographed if "photos" in p.set else drawn).key, features(p.file))))
        for p in pictures
        if p.held_out and p.set in _SETS
    )
    print(totals(results), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    options = parser.parse_args()
    preset = choose_preset("standard", print, lambda done: None)
    models, pictures = load_models(preset, choose_hardware()), labelled(options.data, options.pages)
    for name, role in _LEFT_OUT.items():
        print(f"Without {name}")
        features = partial(without, role, partial(features_of, preset=preset, models=models))
        report([model for model in models if model.role != role], pictures, features)


if __name__ == "__main__":
    main()
