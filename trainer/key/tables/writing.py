"""The key as a table: one row per thing, then one per inscription."""

from collections.abc import Iterable

from trainer.key.answer_key import AnswerKey
from trainer.key.tables.spreadsheet import Cell, Rows, csv_bytes, xlsx_bytes
from trainer.key.things import Box, Status

COLUMNS = (
    "word",
    "status",
    "confidence",
    "boxes",
    "concept",
    "synonyms",
    "kinds",
    "parts",
    "source",
    "language",
)
INSCRIPTION = "inscription"  # stands in the status column


def key_rows(key: AnswerKey) -> Rows:
    """Best first, in the order of `COLUMNS`."""
    things: list[tuple[Cell, ...]] = [
        (
            thing.name(key.language),
            thing.status.value,
            round(thing.confidence, 4),
            _boxes(thing.boxes),
            thing.concept,
            ", ".join(thing.synonyms),
            ", ".join(thing.kinds),
            ", ".join(thing.parts),
            thing.source.value,
            key.language,
        )
        for thing in key.things
    ]
    inscriptions: list[tuple[Cell, ...]] = [
        (i.text, INSCRIPTION, None, _boxes([i.box] if i.box else []), "", "", "", "", i.source.value, "")
        for i in key.inscriptions
    ]
    return [*things, *inscriptions]


def to_csv(key: AnswerKey) -> bytes:
    return csv_bytes([COLUMNS, *key_rows(key)])


def to_xlsx(key: AnswerKey) -> bytes:
    return xlsx_bytes("key", [COLUMNS, *key_rows(key)], {"status": [*Status, INSCRIPTION]})


def _boxes(boxes: Iterable[Box]) -> str:
    # No commas or semicolons, which are decimal marks and separators somewhere.
    return " | ".join(" ".join(f"{edge:g}" for edge in box) for box in boxes)
