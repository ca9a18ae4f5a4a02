"""Processor time and file size of each export of a whole board: `python -m benchmarks.lessons`."""

import statistics
import time
from collections.abc import Callable
from functools import partial

from trainer.boards.bundled import bundled_boards
from trainer.lessons import EXPORT_FORMATS, Lesson, LessonPicture, bundled_lessons, export_lesson, make_lesson

_RUNS = 3


def _measure(name: str, write: Callable[[], bytes]) -> None:
    seconds = []
    for _ in range(_RUNS):
        start = time.process_time()
        size = len(write())
        seconds.append(time.process_time() - start)
    print(f"  {name:8} {statistics.median(seconds):5.2f} s {size / 1e6:6.2f} MB")


def main() -> None:
    board = next(board for board in bundled_boards() if board.name == "farm")
    whole = make_lesson("Farm", [LessonPicture.of(board.picture.read_bytes(), board.load_key())], "fr")
    for lesson in (Lesson.load(bundled_lessons()[0]), whole):
        print(f"{len(lesson.words)} words, median of {_RUNS} runs")
        _measure("lesson", lesson.to_bytes)
        for format in EXPORT_FORMATS:
            _measure(format, partial(export_lesson, lesson, format))


if __name__ == "__main__":
    main()
