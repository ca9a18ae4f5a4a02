"""Fetches model files from the Hugging Face hub, going to the network only for what is missing."""

import io
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from trainer.files import cause
from trainer.i18n import Message
from trainer.vision.errors import ModelUnavailableError

_SECONDS_BEFORE_RETRIES = (1, 4, 10)


class Downloaded(float):
    """The fraction of a download that is done, which also knows its bytes."""

    done: int
    total: int

    def __new__(cls, done: int, total: int) -> Self:
        fraction = super().__new__(cls, done / total)
        fraction.done, fraction.total = done, total
        return fraction


OnBytes = Callable[[Downloaded], None]


@dataclass(frozen=True)
class HubFiles:
    repository: str
    required: tuple[str, ...]
    # A commit, where files that we ship were made with these very weights.
    revision: str | None = None
    # Fetched if the repository has them.
    optional: tuple[str, ...] = ()

    def missing(self) -> list[str]:
        """The hub's cache also remembers which optional files do not exist."""
        return [
            *(file for file in self.required if not isinstance(self._cached(file), str)),
            *(file for file in self.optional if self._cached(file) is None),
        ]

    def folder(self) -> Path:
        """Downloads what is missing. The folder is named after the revision."""
        download([self])
        return Path(str(self._cached(self.required[0]))).parent

    def is_offered(self) -> bool:
        """Asks the hub whether it has the first file."""
        return _size(replace(self, optional=self.required[:1]), self.required[0]) > 0

    def _cached(self, file: str) -> object:
        from huggingface_hub import try_to_load_from_cache

        return try_to_load_from_cache(self.repository, file, revision=self.revision)


def download(sources: Sequence[HubFiles], on_bytes: OnBytes = lambda done: None) -> None:
    """Asks for every size first, so that the total is known, and a refusal comes before any long wait."""
    wanted = [(source, file, _size(source, file)) for source in sources for file in source.missing()]
    done, total = 0, sum(size for _, _, size in wanted)
    for source, file, size in wanted:

        def report(received: int, earlier: int = done) -> None:
            if total:
                on_bytes(Downloaded(min(total, earlier + received), total))

        report(0)
        _fetch(source, file, report)
        report(size)
        done += size


def _size(source: HubFiles, file: str) -> int:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    with _explained(source, file):  # fails at once where a download would go on retrying
        address = hf_hub_url(source.repository, file, revision=source.revision)
        return get_hf_file_metadata(address).size or 0
    return 0


def _fetch(source: HubFiles, file: str, report: Callable[[int], None]) -> None:
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Counter(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(
                total=options.get("total"), initial=options.get("initial", 0), file=io.StringIO()
            )

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            try:
                report(int(self.n))
            except Exception as error:
                raise _CalledOffError from error

    for wait in (*_SECONDS_BEFORE_RETRIES, None):
        try:
            with _explained(source, file):
                hf_hub_download(source.repository, file, revision=source.revision, tqdm_class=Counter)
            return
        except _CalledOffError as stop:
            raise stop.__cause__ or stop from None
        except ModelUnavailableError as error:
            if wait is None or not _may_pass(error):
                raise
            time.sleep(wait)


class _CalledOffError(Exception):
    """Carries what a caller's progress function raised, which is no fault of the download."""


@contextmanager
def _explained(source: HubFiles, file: str) -> Iterator[None]:
    try:
        yield
    except _CalledOffError:
        raise
    except Exception as error:  # the hub's client passes on the errors of its transports
        if file not in source.optional or _status(error) != 404:
            message = Message("vision.cannot_download", name=source.repository, why=_why_not(error))
            raise ModelUnavailableError(message) from error


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _status(error: BaseException) -> int | None:
    statuses = (getattr(getattr(each, "response", None), "status_code", None) for each in _causes(error))
    return next(filter(None, statuses), None)


def _disk_fault(error: BaseException) -> OSError | None:
    return next((e for e in _causes(error) if isinstance(e, OSError) and e.errno in (13, 28, 30)), None)


def _may_pass(error: BaseException) -> bool:
    return not _disk_fault(error) and _status(error) not in (401, 403, 404)


def _why_not(error: BaseException) -> Message:
    if (status := _status(error)) in (401, 404):
        return Message("vision.no_such_repository")
    if status:
        return Message("vision.refused", status=status)
    if fault := _disk_fault(error):
        return Message("vision.no_room", why=cause(fault))
    return Message("vision.unreachable")


DINO = HubFiles("facebook/dinov2-small", ("model.safetensors",), "ed25f3a31f01632728cabb09d1542f84ab7b0056")
OWL_VIT = HubFiles(
    "google/owlvit-base-patch32",
    ("model.safetensors", "config.json", "vocab.json", "merges.txt", "tokenizer_config.json"),
    "cbc355fb364588351c5d51c7f74465e8e7ec6f72",
)
SIGLIP = HubFiles(
    "timm/ViT-B-16-SigLIP2",
    ("open_clip_model.safetensors", "open_clip_config.json", "tokenizer.json", "tokenizer_config.json"),
    "eee10eff6dd8cabae2d7f379d4e8cfcd352030aa",
)
