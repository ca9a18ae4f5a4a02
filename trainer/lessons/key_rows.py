"""A picture's key as rows to check: the teacher's words first, then the rest."""

from typing import Any

from trainer.key import Outcome, Source, Status, Thing
from trainer.key.naming import alphabetical
from trainer.lessons.lesson import Lesson
from trainer.lessons.meanings import meanings, meanings_of
from trainer.lessons.vocabulary import LessonWord
from trainer.words import Language

ThingRow = dict[str, Any]
_STATES = {Status.SURE: "found", Status.MAYBE: "unsure", Status.REJECTED: "rejected"}


def key_rows(lesson: Lesson, index: int, interface: Language) -> list[ThingRow]:
    key = lesson.pictures[index].key
    things = {thing.concept: thing for thing in key.things}
    unknown = {r.concept: "unknown" for r in key.requests if r.outcome is Outcome.UNKNOWN}
    absent = "not_found" if key.model or key.is_drawn else "unplaced"
    listed = [
        _listed(lesson, index, word, things.get(word.concept), unknown.get(word.concept, absent))
        for word in lesson.words
        if word.listed
    ]
    for word in lesson.words:
        if word.listed:
            things.pop(word.concept, None)
    spelt = {word.concept: word.text for word in lesson.words}
    others = [
        _row(thing, spelt.get(thing.concept) or thing.name(lesson.language))
        for thing in things.values()
        if thing.status is not Status.REJECTED or thing.source is Source.PERSON
    ]
    # Doubts stay in the key's order, the likeliest first.
    others.sort(key=lambda row: ("", "") if row["state"] == "unsure" else alphabetical(row["word"]))
    for row in others:
        row["meanings"] = meanings(row["word"], row["id"], lesson.language, interface)
    for row, word in zip(listed, (word for word in lesson.words if word.listed), strict=True):
        row["meanings"] = meanings_of(word, lesson.languages, interface)
    return [*listed, *others]


def row_id(lesson: Lesson, word: LessonWord) -> str:
    """Its concept, unless an earlier word has the same one."""
    return word.concept if lesson.word(word.concept) is word else word.id


def _row(thing: Thing, word: str) -> ThingRow:
    return {"id": thing.concept, "word": word, "state": _STATES[thing.status], "boxes": thing.boxes}


def _listed(lesson: Lesson, index: int, word: LessonWord, thing: Thing | None, absent: str) -> ThingRow:
    name = row_id(lesson, word)
    row: ThingRow = {"id": name, "word": word.text, "state": absent, "boxes": (), "listed": True}
    if boxes := lesson.pictures[index].boxes(word.concept):
        return {**row, "state": "found", "boxes": boxes}
    if thing and thing.status is Status.SURE and thing.boxes:
        row["state"] = "not_plain"
    elif thing and (thing.status is not Status.REJECTED or thing.source is Source.PERSON):
        row |= _row(thing, word.text) | {"id": name}
    if lesson.pictures[1:] and (place := lesson.locate(word.concept)):
        row["elsewhere"] = place[0] + 1
    return row
