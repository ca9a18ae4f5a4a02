"""The key as a table: one row per thing, then one per inscription."""

from collections.abc import Iterable

from trainer.key.answer_key import AnswerKey
from trainer.key.tables.picture_name import PictureName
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
    "picture",
)
INSCRIPTION = "inscription"  # stands in the status column


def key_rows(key: AnswerKey, title: str = "", origin: str | None = None) -> Rows:
    """Best first, in the order of `COLUMNS`. `origin` is the SHA-256 of a lesson picture's source."""
    sha256s = filter(None, (origin, key.picture.sha256 if key.picture else None))
    # On every row, as any of them may be deleted.
    picture = str(PictureName.of(title or key.titles.get(key.language, ""), sha256s))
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
    return [(*row, picture) for row in (*things, *inscriptions)]


def to_csv(key: AnswerKey, title: str = "", origin: str | None = None, *, semicolons: bool = False) -> bytes:
    return csv_bytes([COLUMNS, *key_rows(key, title, origin)], semicolons=semicolons)


def to_xlsx(key: AnswerKey, title: str = "", origin: str | None = None) -> bytes:
    return xlsx_bytes("key", [COLUMNS, *key_rows(key, title, origin)], {"status": [*Status, INSCRIPTION]})


def _boxes(boxes: Iterable[Box]) -> str:
    # No commas or semicolons, which are decimal marks and separators somewhere.
    return " | ".join(" ".join(f"{edge:g}" for edge in box) for box in boxes)
