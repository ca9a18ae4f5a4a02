"""A progress bar on stderr for work with a model."""

import sys
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

_STAGES = {
    "download": "Downloading the model (once only)",
    "load": "Loading the model",
    "vocabulary": "Learning the words",
    "calibrate": "Calibrating the model (once only)",
    "lettering": "Reading the lettering",
    "look": "Looking at the picture",
}


class Bar:
    """Where stderr is no terminal, it writes a line for each long wait and each of several pictures."""

    def __init__(self, pictures: int) -> None:
        self._pictures, self._started, self._name = pictures, 0, ""
        self._announced: set[str] = set()
        self._live = sys.stderr.isatty()
        text = TextColumn("{task.description}", markup=False)
        columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), text)
        self._bar = Progress(
            *columns,
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            disable=not self._live,
        )
        self._task = self._bar.add_task("", total=pictures)

    def __enter__(self) -> Self:
        if self._live:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            self._bar.stop()

    def start(self, name: str) -> None:
        self._bar.update(self._task, completed=self._started, description=name)
        self._started, self._name = self._started + 1, name
        if not self._live and self._pictures > 1:
            print(f"[{self._started}/{self._pictures}] {name}", file=sys.stderr)

    def stage(self, stage: str, fraction: float) -> None:
        if stage in ("download", "calibrate") and stage not in self._announced:
            self._announced.add(stage)
            print(f"{_STAGES[stage]}.", file=sys.stderr)
        done = max(0, self._started - 1) + fraction * (stage == "look")
        self._bar.update(
            self._task, completed=done, description=f"{self._name}: {_STAGES[stage]}".lstrip(": ")
        )

    def print(self, text: str) -> None:
        """Results, on stdout, without tearing the bar."""
        self.__exit__()
        print(text, end="", flush=True)
        self.__enter__()
