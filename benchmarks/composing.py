"""Time and memory of composing, beside a PDF pack of the sample lesson: `python -m benchmarks.composing`."""

import argparse
import resource
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from trainer.boards.composing import compose_board
from trainer.lessons import Lesson, bundled_lessons, export_lesson
from trainer.words import load_lexicon

_WORDS = (
    "apple, banana, bread, carrot, cheese, egg, lemon, onion, pear, pizza, potato, tomato, cake, milk,"
    " rice, bowl, cup, fork, spoon, plate, kettle, teapot, frying pan, saucepan, toaster, fridge, chair,"
    " clock, cat, apron"
)


def _pdf(_: int) -> None:
    export_lesson(Lesson.load(bundled_lessons()[0]), "pdf")


def _thirty_words(seed: int) -> None:
    made = compose_board(_WORDS.split(", "), seed)
    if made.missing:
        raise SystemExit(f"No drawing for {', '.join(made.missing)}: the list is no longer of 30 words.")


def _full_board(seed: int) -> None:
    compose_board(seed=seed)


def _cost(job: Callable[[int], None], seed: int) -> tuple[float, float]:
    """Processor seconds once the lexicon is loaded, and the process's peak megabytes."""
    load_lexicon().lookup("cat")
    start = time.process_time()
    job(seed)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="each in a fresh process, with the next seed")
    runs = parser.parse_args().runs
    pack = 0.0
    for name, job in (("PDF pack", _pdf), ("30 words", _thirty_words), ("full board", _full_board)):
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            seconds, megabytes = zip(*pool.map(partial(_cost, job), range(runs)), strict=True)
        median = statistics.median(seconds)
        pack = pack or median
        print(f"{name:11} {median:5.1f} s {median / pack:5.1f} packs {max(megabytes):5.0f} MB", flush=True)


if __name__ == "__main__":
    main()
