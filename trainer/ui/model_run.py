"""The model at work in a thread, away from the page, so that a refresh does not stop it."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Thread

from trainer.errors import WordspotError
from trainer.i18n import Message

POLL_SECONDS = 0.7


class _CalledOffError(Exception):
    """Raised from the progress callback, the only way into a running model."""


@dataclass
class ModelRun:
    """Setting `over` calls it off."""

    model: str
    pictures: Sequence[str]
    done: int = 0
    stage: str = "load"
    fraction: float = 0.0
    over: bool = False
    problem: str | None = None

    def start(self, work: Callable[["ModelRun"], None]) -> None:
        Thread(target=self.run, args=(work,), daemon=True).start()

    def run(self, work: Callable[["ModelRun"], None]) -> None:
        try:
            work(self)
        except _CalledOffError:
            pass
        except Exception as error:
            self.problem = explained(error)
        finally:
            self.over = True

    def report(self, stage: str, fraction: float) -> None:
        if self.over:
            raise _CalledOffError
        self.stage, self.fraction = stage, min(1.0, max(0.0, fraction))


def explained(error: Exception) -> str:
    """Whatever stopped the model, such as a lack of memory, the user is told and can go on."""
    if isinstance(error, WordspotError):
        return error.args[0] if error.code else str(error)
    logging.getLogger(__name__).warning("The model failed.", exc_info=error)
    return Message("results.model_stopped", fault=type(error).__name__)
