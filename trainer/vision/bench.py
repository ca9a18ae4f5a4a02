"""Measures a model on the bundled boards."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from trainer.boards.bundled import Board
from trainer.picture import decode_picture, read_picture_file
from trainer.vision.building import LONGEST_SIDE
from trainer.vision.calibration import CALIBRATION_BOARDS
from trainer.vision.pointing import Pointer
from trainer.vision.scoring import Share, pointed_claims, precision, recall, teachers_list
from trainer.vision.spotter import Spotter
from trainer.vision.truth import Truth

_LISTS, _CLAIMS = 5, 25
# The mistakes on these were studied while the pipeline and the pocket model were designed.
TUNING_BOARDS = ("market", "street")
_USES = {"calibration": " *", "tuning": " +", "held out": ""}


@dataclass(frozen=True)
class BoardResult:
    board: str
    seconds: float
    shares: dict[str, Share]


def use_of(board: str) -> str:
    return (
        "calibration" if board in CALIBRATION_BOARDS else "tuning" if board in TUNING_BOARDS else "held out"
    )


def measure(spotter: Spotter, boards: list[Board]) -> Iterator[BoardResult]:
    for board in boards:
        truth, random, started = Truth(board.load_key()), Random(board.name), time.perf_counter()
        picture = decode_picture(read_picture_file(board.picture), longest_side=LONGEST_SIDE)
        things = spotter.key(picture).things
        seconds = time.perf_counter() - started
        lists = [teachers_list(truth, random, partial(spotter.key, picture)) for _ in range(_LISTS)]
        true, false = pointed_claims(
            truth, random, partial(_accepts, Pointer(spotter, picture.image)), _CLAIMS
        )
        shares = {
            "precision": precision(things, truth),
            "recall": recall(things, truth),
            "teacher's words": sum((every for every, _ in lists), Share()),
            "those it knows": sum((known for _, known in lists), Share()),
            "true claims": true,
            "false claims": false,
        }
        yield BoardResult(board.name, seconds, shares)


def _accepts(pointer: Pointer, word: str, place: tuple[float, float]) -> bool:
    return pointer.look(word, place, "en").seen


def table(results: list[BoardResult]) -> str:
    """A row for each board, then totals, with the boards that flatter the model kept apart."""
    groups = [(result.board + _USES[use_of(result.board)], [result]) for result in results]
    for use, mark in _USES.items():
        groups.append((use + mark, [result for result in results if use_of(result.board) == use]))
    measures = list(results[0].shares)
    rows = [["board", *measures, "seconds"]]
    for name, group in groups:
        if group:
            totals = (sum((result.shares[measure] for result in group), Share()) for measure in measures)
            rows.append(
                [name, *map(str, totals), f"{sum(result.seconds for result in group) / len(group):.1f}"]
            )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    notes = ("* The model set its levels on these boards.", "+ Wordspot was tuned on these. Go by the rest.")
    return "\n".join([*lines, "", *notes])
