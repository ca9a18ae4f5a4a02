"""Trains the pocket model into models/pocket: python -m tools.pocket.train_pocket ART_FOLDER

A stopped run goes on from the checkpoint in that folder.
"""

import argparse
from pathlib import Path

import torch

from tools.pocket.curriculum import Curriculum
from tools.pocket.export import export
from tools.pocket.tuning import Student, tune
from trainer.files import bundled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("art", type=Path)
    parser.add_argument("--steps", type=int, default=5000)
    options = parser.parse_args()
    torch.manual_seed(0)
    curriculum = Curriculum(options.art)
    student = Student(len(curriculum.classes))
    print(f"{len(curriculum.classes)} classes", flush=True)
    tune(student, curriculum, options.steps, options.art / "checkpoint.pt")
    export(student, curriculum.classes, bundled("models") / "pocket")


if __name__ == "__main__":
    main()
