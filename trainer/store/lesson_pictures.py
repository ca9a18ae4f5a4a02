"""A lesson's pictures and their twins in the library.

A lesson keeps keys of its own, so that its printouts never change behind the teacher's back. What is
corrected in a lesson is passed on to the library, where every game finds it.
"""

import hashlib
from functools import lru_cache
from pathlib import Path

from trainer.i18n import Message
from trainer.key import AnswerKey, Source
from trainer.lessons import LessonPicture
from trainer.picture import read_all_pages
from trainer.store import library
from trainer.store.database import StoreError
from trainer.store.library import LibraryPicture
from trainer.words import Language


def for_lesson(picture: LibraryPicture, language: Language) -> LessonPicture:
    """With the library's key, or an empty one."""
    if not library.is_whole(picture):
        raise StoreError(Message("damaged.picture", title=picture.title(language)))
    key = library.load_key(picture.id) if picture.has_key else AnswerKey(things=())
    key = key.in_language(language).replace(requests=())
    return LessonPicture.of(read_all_pages(picture.path), key, picture.title(language))


def twin(picture: LessonPicture) -> LibraryPicture | None:
    """The library's picture that this one was made from, or was added as."""
    digests = (picture.origin, picture.key.picture.sha256 if picture.key.picture else "")
    for kept in library.pictures():
        name = _digest(kept.path) if kept.bundled else kept.id
        if any(digest.startswith(name) for digest in digests):
            return kept
    return None


def twin_key(picture: LessonPicture) -> AnswerKey | None:
    kept = twin(picture)
    return library.load_key(kept.id) if kept and kept.has_key else None


def restore(picture: LessonPicture, key: AnswerKey) -> None:
    """Give the twin back a key that it had. A board that is as shipped again no longer counts as edited."""
    kept = twin(picture)
    if kept and kept.bundled_key and AnswerKey.load(kept.bundled_key) == key:
        library.reset_key(kept.id)
    elif kept:
        library.save_key(kept.id, key)


def in_library(picture: LessonPicture) -> LibraryPicture:
    """The twin, added if need be. A key that the library already has is left alone."""
    kept = twin(picture) or library.add(picture.data, "picture.jpg", title=picture.title)
    if not kept.has_key and picture.key.sure_things:
        library.save_key(kept.id, picture.key.replace(requests=()))
    return kept


def pass_on(old: AnswerKey, picture: LessonPicture) -> None:
    """Make in the twin's key the changes that led from `old` to this picture's key."""
    kept = twin(picture)
    if kept and kept.has_key:
        was = old.in_language(picture.key.language)
        library.change_key(kept.id, lambda mine: _with_changes(mine, was, picture.key))
    elif kept:
        in_library(picture)


def _with_changes(key: AnswerKey, old: AnswerKey, new: AnswerKey) -> AnswerKey:
    things, before, after = ({thing.concept: thing for thing in k.things} for k in (key, old, new))
    for concept in {**before, **after}:
        was, now, mine = before.get(concept), after.get(concept), things.get(concept)
        by_person = any(thing and thing.source is Source.PERSON for thing in (was, now))
        if was == now or (mine and mine.source is Source.PERSON and not by_person):
            continue
        if now:
            things[concept] = now.in_language(key.language)
        else:
            things.pop(concept, None)
    looked = new if (old.model, old.model_things) != (new.model, new.model_things) else key
    lettered = key
    if old.inscriptions != new.inscriptions and (
        old.inscriptions_edited or new.inscriptions_edited or not key.inscriptions_edited
    ):
        lettered = new
    return key.replace(
        things=list(things.values()),
        model=looked.model,
        seen=looked.model_things,
        inscriptions=lettered.inscriptions,
        inscriptions_edited=lettered.inscriptions_edited,
    )


@lru_cache(maxsize=64)
def _digest(file: Path) -> str:
    return hashlib.sha256(read_all_pages(file)).hexdigest()
