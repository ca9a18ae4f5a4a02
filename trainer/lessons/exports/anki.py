"""An Anki deck: a close-up on the front of each card, the word on the back."""

import hashlib
import io
import itertools
import json
import sqlite3
import time
import zipfile
from contextlib import closing
from html import escape

import genanki

from trainer import i18n
from trainer.i18n import Message
from trainer.key.tables.spreadsheet import xml_safe
from trainer.lessons.errors import LessonError
from trainer.lessons.exports.closeups import closeups
from trainer.lessons.lesson import Lesson

# Anki updates a note only while its note type's id and fields stay as they are.
_NOTE_TYPE_ID = 1_733_905_461
_FIELDS = ("Word", "Picture", "Translation", "Definition", "Note", "Question", "Language")
_CLUE = '<div class="translation" dir="auto">{{Translation}}</div><div class="detail">{{Definition}}</div>'
_FRONT = '<div class="detail">{{Question}}</div>{{Picture}}{{^Picture}}' + _CLUE + "{{/Picture}}"
_BACK = (
    '{{FrontSide}}<hr id="answer"><div class="word" lang="{{Language}}">{{Word}}</div>'
    "{{#Picture}}" + _CLUE + '{{/Picture}}<div class="detail" dir="auto">{{Note}}</div>'
)
_STYLE = """.card { font-family: sans-serif; text-align: center; }
img { max-width: min(90%, 360px); border-radius: 12px; }
.word { font-size: 36px; font-weight: bold; }
.translation { font-size: 24px; margin: 8px; }
.detail { font-size: 17px; opacity: 0.75; margin: 8px; }"""


def to_anki(lesson: Lesson) -> bytes:
    note_type = genanki.Model(
        _NOTE_TYPE_ID,
        "Wordspot picture word",
        fields=[{"name": name} for name in _FIELDS],
        templates=[{"name": "Name it", "qfmt": _FRONT, "afmt": _BACK}],
        css=_STYLE,
    )
    name = f"Wordspot::{xml_safe(lesson.title).replace('::', ':') or lesson.language}"
    deck = genanki.Deck((1 << 30) + int(_digest(name.encode()), 16) % (1 << 30), name)
    crops, media = closeups(lesson, 400), {}
    for word in lesson.words:
        picture = ""
        if crop := crops.get(word.concept):
            file = f"wordspot-{_digest(crop)}.jpg"
            media[file], picture = crop, f'<img src="{file}">'
        elif not (word.translation or word.definition):
            continue
        question = i18n.text("printouts.what_is_this", lesson.language)
        synonyms = [other for other in lesson.words if other.concept == word.concept]
        if len(synonyms) > 1:  # their cards look alike, so each says how its own word starts
            question += f" ({word.text[0]}…)"
        texts = word.translation, word.definition, word.note, question
        fields = [_html(word.label), picture, *map(_html, texts), lesson.taught_language]
        # The same thing in the same picture is the same note, however its text or the lesson has changed.
        place, rank = lesson.locate(word.concept), synonyms.index(word)
        origin = lesson.pictures[place[0]].origin if place else ""
        meaning = f"{word.concept} {rank}" if rank else word.concept
        guid = genanki.guid_for("wordspot", origin, meaning, lesson.taught_language)
        deck.add_note(
            genanki.Note(note_type, fields, guid=guid, tags=["wordspot", "_".join(word.theme.split())])
        )
    if not deck.notes:
        raise LessonError(Message("exports.no_cards"))
    return _package(deck, media)


def _package(deck: genanki.Deck, media: dict[str, bytes]) -> bytes:
    """Zipped in memory: genanki's own writer leaves its database in the temporary folder."""
    now, file = time.time(), io.BytesIO()
    with closing(sqlite3.connect(":memory:")) as database, zipfile.ZipFile(file, "w") as package:
        genanki.Package(deck).write_to_db(database.cursor(), now, itertools.count(int(now * 1000)))
        database.commit()
        package.writestr("collection.anki2", database.serialize())
        package.writestr("media", json.dumps(dict(enumerate(media))))
        for number, data in enumerate(media.values()):
            package.writestr(str(number), data)
    return file.getvalue()


def _html(text: str) -> str:
    # Anki reads "[sound:...]" in the markup as a command. MathJax looks for "\(" in the page's text, where
    # an entity would not hide it, but never across an element's edge.
    return escape(xml_safe(text), quote=False).replace("[", "&#91;").replace("\\", "<span>\\</span>")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]
