"""Moodle XML: questions of the type "drag and drop markers" (ddmarker), with their pictures inside."""

import base64
import math
from collections.abc import Sequence
from html import escape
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

_MOST_WORDS = 10
_ROOM = (900, 700)  # pixels: what a quiz page shows without scrolling
_SMALLEST_ZONE = 24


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
                boxes = [box for place in places for box in place.boxes]
                view = view_around(boxes, image.width / image.height) if len(pages) > 1 else WHOLE
                quiz.append(_question(f"{title[:200]} {len(quiz):02}", places, image, view, lesson))
    if len(quiz) == 1:
        raise LessonError(Message("exports.no_places"))
    indent(quiz)
    return bytes(tostring(quiz, "UTF-8", xml_declaration=True)) + b"\n"


def _question(name: str, places: Sequence[Place], image: Image.Image, view: Box, lesson: Lesson) -> Element:
    width, height = (max(1, round(side)) for side in fitted(image, view, _ROOM))
    question = Element("question", type="ddmarker")
    _text(question, "name", name)
    task = i18n.text("printouts.drag_task", lesson.language)
    _text(question, "questiontext", f"<p>{escape(task)}</p>", format="html")
    glosses = [
        f"{p.word.label}: {gloss}" for p in places if (gloss := p.word.translation or p.word.definition)
    ]
    _text(question, "generalfeedback", "".join(f"<p>{escape(gloss)}</p>" for gloss in glosses), format="html")
    _values(question, defaultgrade=len(places), penalty="0.3333333", hidden=0)
    for flag in ("shuffleanswers", "showmisplaced", "shownumcorrect"):
        SubElement(question, flag)
    file = SubElement(question, "file", name="picture.jpg", path="/", encoding="base64")
    file.text = base64.b64encode(cut_out(image, view, (width, height))).decode()
    for number, place in enumerate(places, 1):
        # Moodle wants a marker in every zone, so a word has as many markers as it has places.
        drag = SubElement(question, "drag")
        _values(drag, no=number, text=escape(place.word.label, quote=False), noofdrags=len(place.boxes))
    zones = [(choice, box) for choice, place in enumerate(places, 1) for box in place.boxes]
    for number, (choice, box) in enumerate(zones, 1):
        left, top, right, bottom = within(box, view, (width, height))
        (x, across), (y, down) = _span(left, right, width), _span(top, bottom, height)
        drop = SubElement(question, "drop")
        _values(drop, no=number, shape="rectangle", coords=f"{x},{y};{across},{down}", choice=choice)
    return question


def _span(start: float, end: float, limit: int) -> tuple[int, int]:
    """Start and length in whole pixels, large enough to hit and inside the picture."""
    length = min(limit, max(_SMALLEST_ZONE, round(end - start)))
    return min(max(0, round((start + end - length) / 2)), limit - length), length


def _text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    _values(SubElement(parent, tag, attributes), text=text)


def _values(parent: Element, **values: object) -> None:
    for tag, value in values.items():
        SubElement(parent, tag).text = xml_safe(str(value))
