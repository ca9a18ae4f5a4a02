"""Fetches model files from the Hugging Face hub, going to the network only for what is missing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from trainer.vision.errors import ModelUnavailableError


@dataclass(frozen=True)
class HubFiles:
    repository: str
    files: tuple[str, ...]

    def downloaded(self) -> bool:
        return all(self._cached(file) for file in self.files)

    def fetch(self, before_download: Callable[[], None] = lambda: None) -> Path:
        """The folder that holds the files. A download is announced only once the hub has offered the file."""
        paths = [self._cached(file) or self._download(file, before_download) for file in self.files]
        return paths[0].parent

    def _cached(self, file: str) -> Path | None:
        from huggingface_hub import try_to_load_from_cache

        found = try_to_load_from_cache(self.repository, file)
        return Path(found) if isinstance(found, str) else None

    def _download(self, file: str, before_download: Callable[[], None]) -> Path:
        from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

        with self._explained():  # fails at once where a download would go on retrying
            get_hf_file_metadata(hf_hub_url(self.repository, file))
        before_download()
        with self._explained():
            return Path(hf_hub_download(self.repository, file))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # the hub's client passes on the errors of its transports
            raise ModelUnavailableError(f"Cannot download {self.repository}: {why_not(error)}.") from error


def why_not(error: BaseException) -> str:
    """The cause of a failed download, and its cure, in a few words."""
    cause: BaseException | None = error
    while cause:
        status = getattr(getattr(cause, "response", None), "status_code", None)
        if status in (401, 404):
            return "the hub has no such public model; check the name"
        if status:
            return f"the hub refused (HTTP {status}); try again later or choose another model"
        if isinstance(cause, OSError) and cause.errno in (13, 28, 30):
            return f"{cause.strerror}; set HF_HOME to a folder with room"
        cause = cause.__cause__ or cause.__context__
    return "huggingface.co cannot be reached; check the connection"


DINO = HubFiles("facebook/dinov2-small", ("model.safetensors",))
MINILM = HubFiles(
    "sentence-transformers/all-MiniLM-L6-v2",
    ("model.safetensors", "config.json", "tokenizer.json", "tokenizer_config.json"),
)
DETR = HubFiles("facebook/detr-resnet-50", ("model.safetensors", "config.json"))
