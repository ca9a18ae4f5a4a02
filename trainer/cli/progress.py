"""A progress bar on stderr for work with a model."""

import sys
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from trainer.vision.hub import Downloaded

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
        self._bytes = self._tenths = 0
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
        text, first = _STAGES[stage], stage not in self._announced
        self._announced.add(stage)
        if isinstance(fraction, Downloaded):
            self._download(fraction)
            return
        if first and stage == "calibrate":
            print(f"{text}.", file=sys.stderr)
        done = max(0, self._started - 1) + fraction * (stage == "look")
        self._bar.update(self._task, completed=done, description=f"{self._name}: {text}".lstrip(": "))

    def _download(self, fraction: Downloaded) -> None:
        """The size first, then the bytes: on the bar, or a line for each tenth."""
        total, tenths = f"{fraction.total / 1e6:,.0f} MB", int(10 * fraction)
        text = f"{fraction.done / 1e6:,.0f} of {total}"
        if fraction.total != self._bytes:
            self._bytes, self._tenths = fraction.total, 0
            print(f"{_STAGES['download']}: {total}.", file=sys.stderr)
        if not self._live and tenths > self._tenths:
            self._tenths = tenths
            print(text, file=sys.stderr)
        self._bar.update(self._task, completed=fraction * self._pictures, description=f"Downloading: {text}")

    def print(self, text: str) -> None:
        """Results, on stdout, without tearing the bar."""
        self.__exit__()
        print(text, end="", flush=True)
        self.__enter__()
