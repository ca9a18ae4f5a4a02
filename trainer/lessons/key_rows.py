"""A picture's key as rows to check: the teacher's words first, then the rest."""

from functools import lru_cache
from typing import Any

from trainer.key import Outcome, Source, Status, Thing, edits
from trainer.key.naming import alphabetical
from trainer.lessons.lesson import Lesson
from trainer.lessons.vocabulary import LessonWord
from trainer.words import Language, load_lexicon, theme_name

ThingRow = dict[str, Any]
_STATES = {Status.SURE: "found", Status.MAYBE: "unsure", Status.REJECTED: "rejected"}


def key_rows(lesson: Lesson, index: int, interface: Language) -> list[ThingRow]:
    key = lesson.pictures[index].key
    things = {thing.concept: thing for thing in key.things}
    unknown = {r.concept: "unknown" for r in key.requests if r.outcome is Outcome.UNKNOWN}
    absent = "not_found" if key.model or key.is_drawn else "unplaced"
    listed = [
        _listed(lesson, index, word, things.pop(word.concept, None), unknown.get(word.concept, absent))
        for word in lesson.words
        if word.listed
    ]
    spelt = {word.concept: word.text for word in lesson.words}
    others = [
        _row(thing, spelt.get(thing.concept) or thing.name(lesson.language))
        for thing in things.values()
        if thing.status is not Status.REJECTED or thing.source is Source.PERSON
    ]
    # Doubts stay in the key's order, the likeliest first.
    others.sort(key=lambda row: ("", "") if row["state"] == "unsure" else alphabetical(row["word"]))
    return [
        {**row, "meanings": _meanings(row["word"], row["id"], lesson.language, interface)}
        for row in (*listed, *others)
    ]


def _row(thing: Thing, word: str) -> ThingRow:
    return {"id": thing.concept, "word": word, "state": _STATES[thing.status], "boxes": thing.boxes}


def _listed(lesson: Lesson, index: int, word: LessonWord, thing: Thing | None, absent: str) -> ThingRow:
    row: ThingRow = {"id": word.concept, "word": word.text, "state": absent, "boxes": (), "listed": True}
    if boxes := lesson.pictures[index].boxes(word.concept):
        return {**row, "state": "found", "boxes": boxes}
    if thing and (thing.status is not Status.REJECTED or thing.source is Source.PERSON):
        row |= _row(thing, word.text)
    if lesson.pictures[1:] and (place := lesson.locate(word.concept)):
        row["elsewhere"] = place[0] + 1
    return row


@lru_cache(maxsize=8192)
def _meanings(word: str, concept: str, language: Language, interface: Language) -> list[tuple[str, str]]:
    """The present meaning first."""
    present = load_lexicon().get(concept)
    senses = {sense.id: sense for sense in (present, *edits.meanings(word, language)) if sense}
    return [
        (sense.id, f"{theme_name(sense.theme, interface)} · {sense.definition}") for sense in senses.values()
    ]
