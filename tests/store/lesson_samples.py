"""Lessons on the sample picture, as a model might have left them."""

from tests.store.samples import DRAWN, box_of, picture_bytes
from trainer.key import AnswerKey, Inscription, Source, Thing
from trainer.lessons import make_lesson
from trainer.store import lesson_pictures, lessons, library
from trainer.words import load_lexicon

UNSURE = ("cat", "cup")


def concept(name):
    return load_lexicon().resolve(name).id


def model_key(names=DRAWN, model="fake", **fields):
    things = [
        Thing.of(
            load_lexicon().resolve(name),
            boxes=[box_of(name) if name in DRAWN else (0.4, 0.4, 0.5, 0.5)],
            source=Source.MODEL,
            status="maybe" if name in UNSURE else "sure",
            confidence=0.5,
        )
        for name in names
    ]
    sign = Inscription(text="SHOP", box=(0.4, 0.9, 0.6, 0.98))
    return AnswerKey(model=model, things=things, inscriptions=[sign], **fields)


def own_picture(colour="skyblue", key=None):
    picture = library.add(picture_bytes(colour, (600, 400)), f"{colour}.png")
    if key:
        library.save_key(picture.id, key)
    return picture


def kept_lesson(words=(), language="en", *, picture=None):
    shown = lesson_pictures.for_lesson(picture or own_picture(key=model_key()), language)
    return lessons.add(make_lesson("Sample", [shown], language, entries=words))
