"""A key as plain text, for reading in a terminal."""

from trainer.cli.columns import columns
from trainer.key import AnswerKey, Box, Outcome, Status, Thing, edits

_OUTCOMES = {
    Outcome.FOUND: "found",
    Outcome.UNSURE: "unsure",
    Outcome.NOT_FOUND: "not found",
    Outcome.UNKNOWN: "unknown to this model",
}


def key_table(key: AnswerKey) -> str:
    """The user's own words first, then the other things, then the lettering."""
    others = edits.suggestions(key)
    sections = []
    if key.requests:
        rows = [(request, key.thing(request.concept)) for request in key.requests]
        rows.sort(key=lambda row: (list(Outcome).index(row[0].outcome), -row[1].confidence if row[1] else 0))
        own = [(request.word, _OUTCOMES[request.outcome], *_details(thing)) for request, thing in rows]
        sections.append(columns([("your word", "result", "confidence", "place"), *own]))
    if others:
        found = [(thing.word, thing.status.value, *_details(thing)) for thing in others]
        heading = "also seen" if key.requests else "word"
        sections.append(columns([(heading, "status", "confidence", "place"), *found]))
    if key.inscriptions:
        lines = [(line.text, _place(line.box) if line.box else "") for line in key.inscriptions]
        sections.append(columns([("lettering", "place"), *lines]))
    summary = (
        f"{len(key.sure_things)} sure, {sum(thing.status is Status.MAYBE for thing in key.things)} maybe"
    )
    sections.append(f"{summary if key.things else 'Nothing found'} (model: {key.model}).")
    return "\n\n".join(sections) + "\n"


def _details(thing: Thing | None) -> tuple[str, str]:
    if not thing:
        return "", ""
    more = f" and {len(thing.boxes) - 1} more" if len(thing.boxes) > 1 else ""
    return f"{thing.confidence:.2f}", _place(thing.boxes[0]) + more if thing.boxes else ""


def _place(box: Box) -> str:
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    row = ("top", "middle", "bottom")[min(2, int(y * 3))]
    column = ("left", "centre", "right")[min(2, int(x * 3))]
    return f"{row} {column} (x {x:.0%}, y {y:.0%})"
