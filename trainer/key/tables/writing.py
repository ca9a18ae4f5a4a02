"""The key as a table: one row per thing, then one per inscription."""

from collections.abc import Iterable

from trainer.key.answer_key import AnswerKey
from trainer.key.tables.spreadsheet import Cell, Rows, csv_bytes, xlsx_bytes
from trainer.key.things import Box, Status
from trainer.words import Language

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


def key_rows(key: AnswerKey, language: Language | None = None) -> list[dict[str, Cell]]:
    """Best first, keyed by `COLUMNS`."""
    key = key.in_language(language or key.language)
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
    return [dict(zip(COLUMNS, row, strict=True)) for row in (*things, *inscriptions)]


def to_csv(key: AnswerKey, language: Language | None = None) -> bytes:
    return csv_bytes(_table(key, language))


def to_xlsx(key: AnswerKey, language: Language | None = None) -> bytes:
    return xlsx_bytes("key", _table(key, language), {"status": [*Status, INSCRIPTION]})


def _table(key: AnswerKey, language: Language | None) -> Rows:
    return [COLUMNS, *(list(row.values()) for row in key_rows(key, language))]


def _boxes(boxes: Iterable[Box]) -> str:
    # No commas or semicolons, which are decimal marks and separators somewhere.
    return " | ".join(" ".join(f"{edge:g}" for edge in box) for box in boxes)
