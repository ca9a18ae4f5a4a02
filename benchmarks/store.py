"""One correction to a lesson of 100 pictures, and finding a lesson's games: `python -m benchmarks.store`."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from trainer.boards.bundled import bundled_boards
from trainer.game import Game, Level, Options, Player
from trainer.key import edits
from trainer.lessons import Lesson, LessonPicture, make_lesson
from trainer.store import games, lesson_results, lessons

_RUNS = 5


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _sizes(folder: Path) -> dict[tuple[Path, int], int]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {(file, file.stat().st_mtime_ns): file.stat().st_size for file in files}


def _hundred_pictures() -> Lesson:
    boards = [LessonPicture.of(board.picture.read_bytes(), board.load_key()) for board in bundled_boards()]
    # A byte after its end makes each copy a file of its own, and a title does the same for its key.
    copies = [
        replace(board, data=board.data + bytes([n]), key=board.key.replace(titles={"en": str(n)}))
        for n in range(10)
        for board in boards
    ]
    pictures = [boards[0], *(replace(copy, origin=f"{n:064x}") for n, copy in enumerate(copies[1:100]))]
    return make_lesson("Hundred", pictures, entries=["cat", "clock", "lamp", "ball"])


def _correction(home: Path) -> None:
    def add(word: str, now: Lesson) -> Lesson:
        return now.with_key(0, edits.add(now.pictures[0].key, word, (0.1, 0.1, 0.2, 0.2)))

    lesson, seconds, written = lessons.add(_hundred_pictures()), [], []
    for run in range(_RUNS):
        before = _sizes(home)
        seconds.append(_seconds(partial(lessons.update, lesson.id, partial(add, "zorb" + "o" * run))))
        written.append(sum(size for file, size in _sizes(home).items() if file not in before))
    print(f"A correction: {statistics.median(seconds):.2f} s, {statistics.median(written) / 1e6:.2f} MB")
    print(f"The whole file: {_seconds(lesson.to_bytes):.2f} s, {len(lesson.to_bytes()) / 1e6:.0f} MB")


def _games() -> None:
    board = bundled_boards()[0]
    key, players = board.load_key(), [Player(name="You"), Player(name="AI", ai=Level.EXPERT)]
    game = Game.new(players, [board.name], 1, Options(turns=10))
    for _ in range(10):
        game = game.choose_picture().start_turn(key, 0).stop(60).read_lists(key).finish_turn()
    for number in range(1000):
        games.create(game.but(seed=number), "solo", notes={lesson_results.NOTE: str(number % 50)})
    first, again = (_seconds(partial(lesson_results.games_of, "0")) for _ in range(2))
    print(f"A lesson's 20 games among 1,000: {first:.3f} s, then {again:.3f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDSPOT_HOME"] = home
        _correction(Path(home))
        _games()


if __name__ == "__main__":
    main()
