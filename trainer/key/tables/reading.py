"""Reading back a key that was exported as CSV or XLSX, and edited."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from trainer.documents.decoding import NotTextError, decode_text
from trainer.i18n import Message
from trainer.key import AnswerKey, Box, Inscription, KeyFileError, Source, Status, Thing, edits
from trainer.key.tables.picture_name import PictureName
from trainer.key.tables.writing import COLUMNS, INSCRIPTION
from trainer.picture import A_FILE
from trainer.words import LANGUAGES, Language, load_lexicon
from trainer.words.lists.cells import read_sheets
from trainer.words.spelling import fold

MAX_ROWS = 20_000
_Cells = dict[str, str]
_STATUSES = {
    **dict.fromkeys(("", "sure", "yes", "ok", "true", "accept", "accepted", "oui", "sur", "si"), Status.SURE),
    **dict.fromkeys(("maybe", "unsure", "peutetre", "quizas"), Status.MAYBE),
    **dict.fromkeys(("rejected", "reject", "no", "false", "non"), Status.REJECTED),
}


@dataclass(frozen=True)
class KeyTable:
    """A table's rows, each with its number, and the picture that they name. Older tables name none."""

    name: str
    rows: list[tuple[int, _Cells]]
    picture: PictureName | None


def import_key(data: bytes, name: str = A_FILE, onto: AnswerKey | None = None) -> AnswerKey:
    """The key in a CSV, XLSX or JSON file.

    `onto` is the key that the table was exported from. With it, changed rows become a person's edits,
    deleted rows become rejections, and all that a table does not hold is kept. The table of another
    picture is refused.
    """
    read = read_key(data, name)
    if isinstance(read, AnswerKey):
        return read
    if onto and onto.picture:
        check_picture(read, [onto.picture.sha256])
    return key_of(read, onto)


def read_key(data: bytes, name: str) -> AnswerKey | KeyTable:
    if not data.strip() or name.lower().endswith(".json") or _is_json(data, name):
        return AnswerKey.from_json(data, name)
    rows = list(_rows(data, name))
    if not rows:
        raise KeyFileError(Message("key.no_rows", name=name))
    named = [
        (number, picture) for number, row in rows if (picture := PictureName.read(row.get("picture", "")))
    ]
    for number, picture in named:
        if not picture.is_of(named[0][1].digests):
            why = Message("key_import.two_pictures", first=named[0][0])
            raise KeyFileError(Message("key.in_row", name=name, row=number, why=why))
    return KeyTable(name, rows, named[0][1] if named else None)


def picture_named(read: AnswerKey | KeyTable) -> PictureName | None:
    if isinstance(read, KeyTable):
        return read.picture
    return PictureName.of("", [read.picture.sha256]) if read.picture else None


def check_picture(table: KeyTable, sha256s: Iterable[str]) -> None:
    if (named := table.picture) and not named.is_of(sha256s):
        picture = named.title or str(named)
        raise KeyFileError(Message("key_import.other_picture", name=table.name, picture=picture))


def key_of(table: KeyTable, onto: AnswerKey | None) -> AnswerKey:
    name, rows = table.name, table.rows
    stated = (row.get("language", "").lower() for _, row in rows)
    language = cast(Language, next(filter(LANGUAGES.__contains__, stated), onto.language if onto else "en"))
    base = onto.in_language(language) if onto else AnswerKey(things=(), language=language)
    things: dict[str, Thing] = {}
    inscriptions: list[Inscription] = []
    for number, row in rows:
        try:
            if not row["word"]:
                raise edits.EditError(Message("key.cell_word"))
            if row.get("language", "").lower() not in ("", language):
                raise edits.EditError(Message("key.cell_language", cell=row["language"], language=language))
            if row.get("status", "").lower() == INSCRIPTION:
                inscriptions.append(_inscription(row, onto))
            else:
                thing = _thing(row, base, fresh=onto is None)
                earlier = things.get(thing.concept)
                things[thing.concept] = _joined(earlier, thing) if earlier else thing
        except edits.EditError as error:
            raise KeyFileError(Message("key.in_row", name=name, row=number, why=error)) from None
    if onto is None:
        return base.replace(things=list(things.values()), inscriptions=inscriptions)
    return _applied(onto, base, things, inscriptions)


def _is_json(data: bytes, name: str) -> bool:
    try:
        return decode_text(data, name).lstrip().startswith("{")
    except NotTextError:
        return False


def _rows(data: bytes, name: str) -> Iterator[tuple[int, _Cells]]:
    """The rows under the headings, on the first sheet that has them."""
    for sheet in read_sheets(data, name, MAX_ROWS):
        if len(sheet.rows) > MAX_ROWS:
            raise KeyFileError(Message("key.too_many_rows", name=name, most=MAX_ROWS))
        header: list[str] = []
        for number, cells, _ in sheet.rows:
            names = [fold(cell, "en") for cell in cells]
            if "word" in names and {"status", "boxes", "concept"} & set(names):
                header = names
                if twice := next((column for column in COLUMNS if header.count(column) > 1), None):
                    raise KeyFileError(Message("key.column_twice", name=name, heading=twice))
            elif header and any(names):  # not a line of dashes or the like
                row = dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
                if not _is_total(row):
                    yield number, row
        if header:
            return
    raise KeyFileError(Message("key.no_headings", name=name))


def _is_total(row: _Cells) -> bool:
    """The row that a spreadsheet adds under a table."""
    return fold(row["word"], "en") == "total" and not any(map(row.get, ("status", "boxes", "concept")))


def _thing(row: _Cells, base: AnswerKey, *, fresh: bool) -> Thing:
    """What the row says. `fresh` means that there is no earlier key to compare it with."""
    language, word, concept_id = base.language, row["word"], row.get("concept", "")
    concept = load_lexicon().get(concept_id)
    thing = base.thing(concept_id) or (Thing.of(concept, language) if concept else None)
    if thing is None and concept_id and fresh:
        thing = Thing.own(word, language).replace(concept=concept_id)
    source = {source.value: source for source in Source}.get(row.get("source", "").lower(), Source.PERSON)
    if thing is None:
        if concept_id and not concept_id.startswith("own:"):
            raise edits.EditError(Message("key.cell_concept", cell=concept_id))
        # With its concept's cell emptied, a row that is otherwise untouched is no correction.
        thing = ("status" in row and edits.find(base, word)) or _named(base, word)
        source = Source.PERSON
    elif word != " ".join(thing.name(language).split()):
        own_name = fresh and source is Source.PERSON and not edits.meanings(word, language)
        alone = AnswerKey(language=language, things=(thing,))
        renamed = edits.rename(alone, thing.concept, word, keep_meaning=own_name).sure_things
        if renamed and renamed[0].concept != thing.concept:
            thing = _named(base, word).replace(boxes=thing.boxes)
        else:
            thing = edits.rename(alone, thing.concept, word, keep_meaning=True).things[0]
        source = Source.PERSON
    if fresh:
        thing = thing.replace(source=source, confidence=_confidence(row.get("confidence", "")))
    if "status" in row:
        thing = thing.replace(status=_status(row["status"]))
    if row.get("boxes") or (concept_id and "boxes" in row):
        thing = thing.replace(boxes=_boxes(row["boxes"]))
    return thing


def _named(base: AnswerKey, word: str) -> Thing:
    added = edits.add(base, word)
    return edits.find(added, word) or Thing.own(word, base.language)


def _joined(first: Thing, second: Thing) -> Thing:
    """Two rows for one thing: it has the better status, and the places of the rows that have it."""
    if first.status is not second.status:
        return min(first, second, key=lambda thing: list(Status).index(thing.status))
    return first.replace(boxes=list(dict.fromkeys([*first.boxes, *second.boxes])))


def _inscription(row: _Cells, onto: AnswerKey | None) -> Inscription:
    box = next(iter(_boxes(row.get("boxes", ""))), None)
    if onto is None:
        source = row.get("source", "").lower()
        return Inscription(
            text=row["word"], box=box, source=Source(source) if source in set(Source) else Source.PERSON
        )
    for old in onto.inscriptions:
        if " ".join(old.text.split()) == row["word"] and (old.box == box or "boxes" not in row):
            return old
    return Inscription(text=row["word"], box=box, source=Source.PERSON)


def _applied(
    onto: AnswerKey, base: AnswerKey, things: dict[str, Thing], inscriptions: list[Inscription]
) -> AnswerKey:
    before = {thing.concept: thing for thing in base.things}
    after = {concept: thing.replace(status=Status.REJECTED) for concept, thing in before.items()} | things
    changed = [thing for concept, thing in after.items() if thing != before.get(concept)]
    key = edits.put(onto, *changed) if changed else onto
    if sorted(map(repr, inscriptions)) != sorted(map(repr, onto.inscriptions)):
        key = edits.set_inscriptions(key, inscriptions)
    return key


def _status(text: str) -> Status:
    status = _STATUSES.get(fold(text, "en")) if fold(text, "en") or not text else None
    if status is None:
        raise edits.EditError(Message("key.cell_status", cell=text))
    return status


def _confidence(text: str) -> float:
    value = _number(text) if text else 1.0
    if not 0 <= value <= 1:
        raise edits.EditError(Message("key.cell_confidence", cell=text))
    return value


def _boxes(text: str) -> list[Box]:
    boxes: list[Box] = []
    for part in filter(str.strip, text.split("|")):
        edges = [_number(edge) for edge in re.split(r"[,;]?\s+|;", part.strip(" []()"))]
        if len(edges) != 4 or not (0 <= edges[0] <= edges[2] <= 1 and 0 <= edges[1] <= edges[3] <= 1):
            raise edits.EditError(Message("key.cell_box", cell=part.strip()[:60]))
        boxes.append((edges[0], edges[1], edges[2], edges[3]))
    return boxes


def _number(text: str) -> float:
    try:
        return round(float(text.rstrip("% ").replace(",", ".")) / (100 if text.endswith("%") else 1), 6)
    except ValueError:
        return math.nan
