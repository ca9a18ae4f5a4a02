"""The package's front door. A key that is in the cache is returned without importing torch."""

import hashlib
import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING

from trainer.errors import WordspotError
from trainer.files import StrPath, bundled, home
from trainer.i18n import Message
from trainer.key import AnswerKey, Box, Status
from trainer.picture import Picture, decode_picture, read_picture_file
from trainer.vision.cache import digest, file_digest, precision, recall, remember
from trainer.vision.presets import LONGEST_SIDE, Preset, choose_preset
from trainer.words import LANGUAGES, Language
from trainer.words.loading import USER_FILE
from trainer.words.tables import DATA

if TYPE_CHECKING:
    from trainer.vision.features import Features, Progress
    from trainer.vision.pipeline import Pipeline

_log = logging.getLogger("trainer.vision")
_SCORED_WITH = ("calibrations/*", "vectors/*", "commonness.toml")
_warned: set[str] = set()
# One picture at a time: the app serves several browsers from one process, and a model fills the cores.
_turn = threading.RLock()


@dataclass(frozen=True)
class Look:
    """What a model makes of a word at a place. `known` is false if it has never learnt the word."""

    seen: bool
    known: bool
    confidence: float
    box: Box | None


def build_key(
    path: StrPath,
    model: StrPath = "auto",
    *,
    device: str = "auto",
    words: Iterable[str] = (),
    language: Language = "en",
    previous: AnswerKey | None = None,
    progress: Callable[[str, float], None] | None = None,
    page: int | None = None,
) -> AnswerKey:
    """The answer key of a picture, or of a `page` of a PDF or a TIFF, counted from 1.

    Each of `words`, in `language`, is looked for and gets an entry in `requests`. The edits and the drawn
    truth of a `previous` key survive. `progress` hears of each stage (download, load, vocabulary,
    calibrate, lettering, look) and the fraction of it that is done.
    """
    _check_language(language)
    asked = [words] if isinstance(words, str) else [getattr(word, "word", word) for word in words]
    asked = list(dict.fromkeys(filter(str.strip, asked)))
    job = _Job.of(path, page, model, device, progress or _unreported)
    shipped = (file for name in _SCORED_WITH for file in sorted(bundled("models").glob(name)))
    files = [DATA / "concepts.json", home() / USER_FILE, *shipped]
    name = digest(job.name, job.preset.name, [file_digest(f) for f in files if f.is_file()], asked, language)
    if stored := recall("keys", name):
        key = AnswerKey.from_json(stored)
    else:
        with job.seen() as (pipeline, features):
            key = pipeline.key(features, asked, language)
        remember("keys", name, key.to_json().encode())
        job.progress("look", 1)
    return previous.refreshed(key) if previous else key


def second_look(
    path: StrPath,
    word: str,
    place: Sequence[float],
    model: StrPath = "auto",
    *,
    language: Language = "en",
    device: str = "auto",
) -> Look:
    """Whether the model sees the word at a point (x, y) or in a box, given as fractions of the picture."""
    _check_language(language)
    if len(place) not in (2, 4) or not all(0 <= edge <= 1 for edge in place):
        raise WordspotError(Message("vision.bad_place"))
    found = None
    if word.strip():
        with _Job.of(path, None, model, device, _unreported).seen() as (pipeline, features):
            found = pipeline.at(features, word, place, language)
    if not found:
        return Look(seen=False, known=False, confidence=0.0, box=None)
    return Look(found.status is Status.SURE, True, round(found.confidence, 3), next(iter(found.boxes), None))


@dataclass(frozen=True)
class _Job:
    """A picture and the preset that is to look at it. `name` stands for both in the cache."""

    picture: Callable[[], Picture]
    preset: Preset
    device: str
    progress: "Progress"
    name: str

    @classmethod
    def of(cls, path: StrPath, page: int | None, model: StrPath, device: str, progress: "Progress") -> "_Job":
        data = read_picture_file(path, page=page)
        content = hashlib.sha256(data).hexdigest()
        picture = cache(partial(decode_picture, data, str(path), longest_side=LONGEST_SIDE))
        if not recall("pictures", content):
            picture()  # so that a bad file does not wait for a download
            remember("pictures", content, b"opens")
        preset = choose_preset(model, warn_once, partial(progress, "download"))
        return cls(picture, preset, device, progress, digest(content, preset.revision, precision(device)))

    @contextmanager
    def seen(self) -> Iterator[tuple["Pipeline", "Features"]]:
        with _turn:
            from trainer.vision import loading

            pipeline = loading.load_pipeline(self.preset, self.device, self.progress, warn_once)
            yield pipeline, loading.load_features(self.name, self.picture, pipeline.models, self.progress)


def warn_once(message: str) -> None:
    if message not in _warned:
        _warned.add(message)
        _log.warning(message)


def _unreported(stage: str, fraction: float) -> None:
    """For a caller that shows no progress."""


def _check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise WordspotError(Message("vision.no_language", name=repr(language), languages=LANGUAGES))
