"""What a word's card shows: a close-up, a swatch, a clean drawing, or a picture of the teacher's own.

All but the close-up are told by a short text, their source: "swatch:#e02424", "drawing:ID" or "own:BASE64".
"""

import base64
from dataclasses import replace
from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from trainer.boards import art
from trainer.key import AnswerKey, Box, Source
from trainer.lessons.lesson import Lesson
from trainer.lessons.teachable import is_jostled
from trainer.lessons.vocabulary import LessonWord
from trainer.picture import decode_picture
from trainer.picture.pixels import jpeg

CLOSE_UP, NOTHING = "close-up", "none"
_KINDS = ("swatch:", "drawing:", "own:")
_OWN_SIDE = 480
_INK = 0.9  # of the card's side


def source_of(lesson: Lesson, word: LessonWord) -> str:
    """The teacher's choice; else a swatch, a clear close-up of the thing, its drawing, or any close-up."""
    place = lesson.locate(word.id)
    chosen = word.illustration
    if chosen == NOTHING or (chosen == CLOSE_UP and place) or is_source(chosen):
        return chosen
    if word.swatch:
        return f"swatch:{word.swatch}"
    if place and _makes_a_good_card(word.concept, place[1], lesson.pictures[place[0]].key):
        return CLOSE_UP
    return drawing_source(word.concept) or (CLOSE_UP if place else NOTHING)


def _makes_a_good_card(concept: str, box: Box, key: AnswerKey) -> bool:
    thing = key.thing(concept)
    if thing is None or thing.source is Source.PERSON:
        return thing is not None
    return thing.role == "object" and not (thing.source is Source.DRAWN and is_jostled(box, key))


def choices(lesson: Lesson, word: LessonWord) -> list[str]:
    """The sources that she can swap among."""
    drawings = (f"drawing:{drawing.id}" for drawing in art.alternatives(word.concept))
    close_up, swatch = lesson.locate(word.id) and CLOSE_UP, word.swatch and f"swatch:{word.swatch}"
    return list(dict.fromkeys(filter(None, (close_up, swatch, *drawings, source_of(lesson, word), NOTHING))))


def with_illustration(lesson: Lesson, name: str, source: str) -> Lesson:
    """Synonyms show the same thing, so they change together."""
    concept = lesson.word(name).concept
    words = (word.replace(illustration=source) if word.concept == concept else word for word in lesson.words)
    return replace(lesson, words=tuple(words))


def own_source(data: bytes, name: str) -> str:
    """From any picture file. Only its pixels are kept, at the size of a card."""
    image = decode_picture(data, name, longest_side=_OWN_SIDE).image
    return f"own:{base64.b64encode(jpeg(image, 88)).decode()}"


def drawing_source(concept: str) -> str:
    drawing = art.drawing(concept)
    return f"drawing:{drawing.id}" if drawing else ""


def is_source(text: str) -> bool:
    """False too for a drawing that only a later release has."""
    kind, _, rest = text.partition(":")
    return text.startswith(_KINDS) and (kind != "drawing" or art.drawing_by_id(rest) is not None)


def credits_of(lesson: Lesson) -> list[str]:
    """For the drawings that its cards use."""
    sources = (source_of(lesson, word).partition(":") for word in lesson.words)
    drawings = (art.drawing_by_id(rest) for kind, _, rest in sources if kind == "drawing")
    return sorted({str(credit) for drawing in drawings if drawing for credit in drawing.credits})


@lru_cache(maxsize=512)
def rendered(source: str, side: int) -> bytes:
    """A square JPEG, on white."""
    kind, _, rest = source.partition(":")
    card = Image.new("RGB", (side, side), "white")
    if kind == "swatch":
        card = card.resize((2 * side, 2 * side))
        # Outlined, so that white shows on paper.
        ImageDraw.Draw(card).circle((side, side), side * _INK, rest, "#555555", max(2, side // 50))
        card = card.reduce(2)
    elif kind == "own":
        image = decode_picture(base64.b64decode(rest)).image
        card = ImageOps.pad(image, card.size, Image.Resampling.LANCZOS, "white")
    elif drawing := art.drawing_by_id(rest):
        ink = drawing.render(round(side * _INK))
        card.paste(ink, ((side - ink.width) // 2, (side - ink.height) // 2), ink)
    return jpeg(card, 88)
