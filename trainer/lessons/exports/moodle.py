"""Moodle XML: questions of the type "drag and drop markers" (ddmarker), with their pictures inside.

Moodle's grade is the share of zones that hold their marker. So each word has one marker and one zone,
however many times the picture shows it.
"""

import base64
import math
from collections.abc import Sequence
from html import escape
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

from trainer import i18n
from trainer.i18n import Message
from trainer.key import Box
from trainer.key.tables.spreadsheet import xml_safe
from trainer.lessons.errors import LessonError
from trainer.lessons.exports.closeups import WHOLE, cut_out, fitted, view_around, within
from trainer.lessons.lesson import Lesson
from trainer.lessons.numbering import Place
from trainer.lessons.pictures import LessonPicture
from trainer.words import load_lexicon

_MOST_WORDS = 10
_ROOM = (900, 700)  # pixels: what a quiz page shows without scrolling
_SMALLEST_ZONE = 24
_ROW_STEP = 12
_Pixels = tuple[int, int, int, int]


def to_moodle(lesson: Lesson) -> bytes:
    quiz, title = Element("quiz"), lesson.title or "Wordspot"
    # In a category's path, two slashes stand for one.
    category = f"$course$/top/Wordspot/{title[:200].strip('/ ').replace('/', '//')}"
    _text(SubElement(quiz, "question", type="category"), "category", category)
    for index, picture in enumerate(lesson.pictures):
        pages, image = lesson.pages(index), picture.image()
        for page in pages:
            count = math.ceil(len(page) / _MOST_WORDS)
            for part in range(count):
                places = page[len(page) * part // count : len(page) * (part + 1) // count]
                boxes = [place.boxes[0] for place in places]
                view = view_around(boxes, image.width / image.height) if len(pages) > 1 else WHOLE
                name = f"{title[:200]} {len(quiz):02}"
                quiz.append(_question(name, places, picture, image, view, lesson))
    if len(quiz) == 1:
        raise LessonError(Message("exports.no_places"))
    indent(quiz)
    return bytes(tostring(quiz, "UTF-8", xml_declaration=True)) + b"\n"


def _question(
    name: str, places: Sequence[Place], picture: LessonPicture, image: Image.Image, view: Box, lesson: Lesson
) -> Element:
    width, height = (max(1, round(side)) for side in fitted(image, view, _ROOM))
    question = Element("question", type="ddmarker")
    _text(question, "name", name)
    task = i18n.text("printouts.drag_task", lesson.language)
    _text(question, "questiontext", f"<p>{escape(task)}</p>", format="html")
    words = (word for place in places for word in place.words)
    glosses = [f"{word.label}: {gloss}" for word in words if (gloss := word.translation or word.definition)]
    _text(question, "generalfeedback", "".join(f"<p>{escape(gloss)}</p>" for gloss in glosses), format="html")
    _values(question, defaultgrade=len(places), penalty="0.3333333", hidden=0)
    for flag in ("shuffleanswers", "showmisplaced", "shownumcorrect"):
        SubElement(question, flag)
    file = SubElement(question, "file", name="picture.jpg", path="/", encoding="base64")
    file.text = base64.b64encode(cut_out(image, view, (width, height))).decode()
    for number, place in enumerate(places, 1):
        drag = SubElement(question, "drag")
        _values(drag, no=number, text=escape(place.label, quote=False), noofdrags=1)
    for number, place in enumerate(places, 1):
        # A pupil cannot tell apart the markers of two words that are spelt alike.
        alike = (word.concept for word in lesson.words if word.label in {w.label for w in place.words})
        boxes = [*place.boxes, *(box for concept in alike for box in _right_places(picture, concept))]
        shape, coords = _zone([within(box, view, (width, height)) for box in boxes], width, height)
        _values(SubElement(question, "drop"), no=number, shape=shape, coords=coords, choice=number)
    return question


def _right_places(picture: LessonPicture, concept: str) -> list[Box]:
    """Wherever the word is true, if not fit to illustrate it: "dog" is right on the dalmatian too."""
    lexicon = load_lexicon()
    return [
        box
        for thing in picture.key.sure_things
        if thing.concept == concept or ((known := lexicon.get(thing.concept)) and concept in known.kinds)
        for box in thing.boxes
    ]


def _zone(boxes: Sequence[Box], width: int, height: int) -> tuple[str, str]:
    """The shape and the coordinates of one zone that covers all the boxes in view."""
    parts: list[_Pixels] = []
    for left, top, right, bottom in dict.fromkeys(boxes):
        if right > 0 and bottom > 0 and left < width and top < height:
            x, across = _span(max(left, 0), min(right, width), width)
            y, down = _span(max(top, 0), min(bottom, height), height)
            parts.append((x, y, x + across, y + down))
    if len(parts) == 1:
        [(left, top, right, bottom)] = parts
        return "rectangle", f"{left},{top};{right - left},{bottom - top}"
    return "polygon", ";".join(f"{x},{y}" for x, y in _joined(parts, height))


def _joined(parts: Sequence[_Pixels], height: int) -> list[tuple[int, int]]:
    """One outline that runs from the middle to each rectangle, round it clockwise, and back the same way.

    Moodle counts windings, so overlaps are inside and the joining lines enclose nothing. It takes the
    middle for the right answer. It also accepts a marker anywhere on a corner's row of pixels, so the
    corners share few rows.
    """
    parts = [
        (left, top - top % _ROW_STEP, right, min(height, bottom + -bottom % _ROW_STEP))
        for left, top, right, bottom in parts
    ]
    lefts, tops, rights, bottoms = zip(*parts, strict=True)
    middle = (min(lefts) + max(rights) + 1) // 2, (min(tops) + max(bottoms) + 1) // 2
    points = []
    for left, top, right, bottom in parts:
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        nearest = corners.index(min(corners, key=lambda corner: math.dist(corner, middle)))
        points += [middle, *corners[nearest:], *corners[: nearest + 1]]
    return [point for point, _ in groupby(points)]  # Moodle refuses a point given twice running


def _span(start: float, end: float, limit: int) -> tuple[int, int]:
    """Start and length in whole pixels, large enough to hit and inside the picture."""
    length = min(limit, max(_SMALLEST_ZONE, round(end - start)))
    return min(max(0, round((start + end - length) / 2)), limit - length), length


def _text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    _values(SubElement(parent, tag, attributes), text=text)


def _values(parent: Element, **values: object) -> None:
    for tag, value in values.items():
        SubElement(parent, tag).text = xml_safe(str(value))
