"""Measures a model on the bundled boards, through the package's front door."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from trainer.boards.bundled import Board
from trainer.vision.building import build_key, second_look
from trainer.vision.evaluation.metrics import Share, pointed_claims, precision, recall, teachers_list
from trainer.vision.fitting.curves import CALIBRATION_BOARDS
from trainer.vision.fitting.truth import Truth

_LISTS, _CLAIMS = 5, 25
# The presets' calibrations are fitted on these; a model that calibrates itself uses the first two.
TUNING_BOARDS = (*CALIBRATION_BOARDS, "market", "street")


@dataclass(frozen=True)
class BoardResult:
    board: str
    model: str | None
    seconds: float
    shares: dict[str, Share]


def measure(board: Board, model: str, device: str, progress: Callable[[str, float], None]) -> BoardResult:
    truth, random, started = Truth(board.load_key()), Random(board.name), time.perf_counter()
    build = partial(build_key, board.picture, model, device=device)
    key = build(progress=progress)
    seconds = time.perf_counter() - started
    lists = [teachers_list(truth, random, lambda words: build(words=words)) for _ in range(_LISTS)]
    true, false = pointed_claims(
        truth,
        random,
        lambda word, place: second_look(board.picture, word, place, model, device=device).seen,
        _CLAIMS,
    )
    shares = {
        "precision": precision(key.things, truth),
        "recall": recall(key.things, truth),
        "found when there": sum((there for there, _ in lists), Share()),
        "found when absent": sum((absent for _, absent in lists), Share()),
        "true claims": true,
        "false claims": false,
    }
    return BoardResult(board.name, key.model, seconds, shares)


def rows(results: Sequence[BoardResult]) -> list[list[str]]:
    """A row for each board, then totals, with the boards that flatter the model kept apart."""
    groups = [(result.board + " *" * (result.board in TUNING_BOARDS), [result]) for result in results]
    groups.append(("tuning *", [result for result in results if result.board in TUNING_BOARDS]))
    groups.append(("held out", [result for result in results if result.board not in TUNING_BOARDS]))
    table = [["board", *results[0].shares, "seconds"]]
    for name, group in (each for each in groups if each[1]):
        totals = (sum((result.shares[measure] for result in group), Share()) for measure in results[0].shares)
        table.append([name, *map(str, totals), f"{sum(result.seconds for result in group) / len(group):.1f}"])
    return table
