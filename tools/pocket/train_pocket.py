"""Trains the pocket model into models/pocket: python -m tools.pocket.train_pocket ART_FOLDER

A stopped run goes on from the checkpoint in that folder.
"""

import argparse
from pathlib import Path

import torch

from tools.pocket.curriculum import Curriculum
from tools.pocket.export import export, start_from_shipped
from tools.pocket.tuning import Student, start_from_means, tune


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("art", type=Path)
    parser.add_argument("--steps", type=int, default=1400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--from-shipped", action="store_true", help="go on from the weights in models/pocket")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    curriculum = Curriculum(options.art, options.seed)
    student = Student(len(curriculum.classes))
    print(f"{len(curriculum.classes)} classes", flush=True)
    checkpoint = options.art / "checkpoint.pt"
    if not checkpoint.exists() and options.from_shipped:
        start_from_shipped(student, curriculum)
    elif not checkpoint.exists():
        start_from_means(student, curriculum.first_lesson(per_concept=5))
    tune(student, curriculum, options.steps, checkpoint)
    export(student, curriculum.classes)


if __name__ == "__main__":
    main()
