"""The package's front door. A key that is in the cache is returned without importing torch."""

import hashlib
import logging
import os
import threading
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from trainer.errors import WordspotError
from trainer.files import StrPath, bundled, home
from trainer.key import AnswerKey
from trainer.picture import decode_picture, read_picture_file
from trainer.vision.caching import digest, file_digest, recall, remember
from trainer.vision.catalogue import ModelChoice, choose_model
from trainer.vision.hub import DETR, DINO
from trainer.vision.look import Look
from trainer.words import LANGUAGES, Language
from trainer.words.loading import USER_FILE
from trainer.words.tables import DATA

if TYPE_CHECKING:
    from trainer.vision.pointing import Pointer
    from trainer.vision.spotter import Spotter

# Pictures are reduced to this on opening. Crops of the smallest findable things still have enough pixels.
LONGEST_SIDE = 3200

_log = logging.getLogger("trainer.vision")
_warned: set[str] = set()
# One picture at a time: the app serves several browsers from one process, and a model fills the cores.
_turn = threading.RLock()
_pointers: dict[str, "Pointer"] = {}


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
    """The answer key of a picture.

    Each of `words`, in `language`, is looked for and gets an entry in `requests`. The edits and the drawn
    truth of a `previous` key survive. `progress` hears of each stage (download, load, vocabulary,
    calibrate, lettering, look) and the fraction of it that is done.
    """
    report = progress or (lambda stage, fraction: None)
    _check_language(language)
    asked = [words] if isinstance(words, str) else [getattr(word, "word", word) for word in words]
    asked = list(dict.fromkeys(filter(str.strip, asked)))
    data = read_picture_file(path, page=page)
    content = hashlib.sha256(data).hexdigest()
    # A picture never seen before is opened first, so that a bad file does not wait for a download.
    picture = (
        None if recall("pictures", content) else decode_picture(data, str(path), longest_side=LONGEST_SIDE)
    )
    choice = choose_model(model, _warn, lambda: report("download", 0))

    def cache_name() -> str:
        finder, helpers = (
            file_digest(bundled("models") / "finder.safetensors"),
            (DINO.downloaded(), DETR.downloaded()),
        )
        lexicon = [
            file_digest(file) for file in (DATA / "concepts.json", home() / USER_FILE) if file.is_file()
        ]
        return digest(content, choice, finder, helpers, lexicon, asked, language)

    if device in ("auto", "cpu") and (stored := recall("keys", cache_name())):
        key = AnswerKey.from_json(stored)
    else:
        picture = picture or decode_picture(data, str(path), longest_side=LONGEST_SIDE)
        with _turn:
            key = spotter_for(choice, device, report).key(picture, asked, language, report)
        remember("keys", cache_name(), key.to_json().encode())
        remember("pictures", content, b"opens")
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
        raise WordspotError("A place is x, y or left, top, right, bottom, as fractions between 0 and 1.")
    if not word.strip():
        return Look(seen=False, known=False, confidence=0.0, box=None)
    data = read_picture_file(path)
    content = hashlib.sha256(data).hexdigest()
    with _turn:
        spotter = spotter_named(model, device, lambda stage, fraction: None)
        from trainer.vision.pointing import Pointer

        if content not in _pointers or _pointers[content].spotter is not spotter:
            _pointers.clear()
            _pointers[content] = Pointer(
                spotter, decode_picture(data, str(path), longest_side=LONGEST_SIDE).image
            )
        return _pointers[content].look(word, place, language)


def spotter_named(model: StrPath, device: str, progress: Callable[[str, float], None]) -> "Spotter":
    return spotter_for(choose_model(model, _warn, lambda: progress("download", 0)), device, progress)


def spotter_for(choice: ModelChoice, device: str, progress: Callable[[str, float], None]) -> "Spotter":
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    from trainer.vision.loading import load_spotter

    return load_spotter(choice, device, progress, _warn)


def _check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise WordspotError(f"There is no language {language!r}. Use {', '.join(LANGUAGES)}.")


def _warn(message: str) -> None:
    if message not in _warned:
        _warned.add(message)
        _log.warning(message)
