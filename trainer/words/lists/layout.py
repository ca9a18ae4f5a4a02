"""Tells a word list's title, header and columns apart."""

import re
from collections.abc import Iterable
from typing import Literal

from trainer.i18n import LANGUAGES, Language
from trainer.words.concepts import Concept
from trainer.words.lexicon import Lexicon
from trainer.words.lists.cells import CellRow
from trainer.words.spelling import unaccented, words_of

Role = Literal["word", "translation", "definition", "note", "number", "article", "en", "fr", "es"]

TITLE_ROWS = 10
SAMPLE_ROWS = 200
NUMBERING = re.compile(
    r"(?:(?:#|n[o°º]\.? ?)?\(?\d+(?:\.\d+)*(?: ?[.):/°º–—-]+ ?| (?=\D)|$)|\(?[a-zA-Z]\) ?|[a-z]\. "
    r"|(?:[-*] )?\[[ xX]?\] ?|[-–—*•·▪◦●○■□>\uf0b7\u2600-\u27bf\U0001f300-\U0001faff\u200d\ufe0f]+ ?)(?!\d)"
)
_LETTERING = re.compile(r"([A-Za-z]|[IVXL]+|[ivxl]+)(?:[.)] ?|$)")
_FORM_FIELD = re.compile(
    r"(?:name|nom|pr[ée]nom|nombre|date|fecha|class?e?) ?:? ?(?:__|\.{4})", re.IGNORECASE
)
_UNNAMED_COLUMN = re.compile(r"(?:column|colonne|columna) ?\d+", re.IGNORECASE)
# Checked in this order, so that "English translation" is a translation.
_HEADINGS: dict[Role, str] = {
    "translation": "translation traduction traduccion meaning significado sens signification equivalent back",
    "definition": "definition definicion",
    "note": "note nota comment commentaire comentario remarque remark observacione observation"
    " description descripcion example exemple ejemplo hint indice pista",
    "en": "english anglais ingles",
    "fr": "french francais frances",
    "es": "spanish espagnol espanol castellano",
    "word": "word mot palabra term terme termino vocabulary vocab vocabulaire vocabulario noun nom sustantivo"
    " name nombre item expression expresion front wordlist",
    "number": "n no nr num number numero id index",
    "article": "article articulo",
}
_TITLE_WORDS = re.compile(
    r"\b(list[ae]?|vocab\w*|words|mots|palabras|unite?|unidad|week|semaine|semana|lessons?|lecon|leccion|chapter"
    r"|chapitre|capitulo|theme|topic|tema|class|classe|clase|year|grade|report|export\w*|generated|total)\b"
)


def unnumbered(text: str) -> str:
    match = NUMBERING.match(text)
    return text[match.end() :] if match else text


def unlettered(rows: list[CellRow]) -> list[CellRow]:
    """Turns "A." and "IV." into bullets where they count the rows. Alone, "T. rex" is a word."""
    marks = [_LETTERING.match(row.cells[0]) for row in rows]
    marks = [
        m if m and (row.cells[1:] or m[0] != row.cells[0]) else None
        for m, row in zip(marks, rows, strict=True)
    ]
    if len({mark[1].lower() for mark in marks if mark}) < 2 or not most(map(bool, marks)):
        return rows
    return [
        CellRow(
            row.number,
            [f"- {row.cells[0][mark.end() :]}".strip(), *row.cells[1:]],
            row.line.strip()[mark.end() :],
        )
        if mark
        else row
        for row, mark in zip(rows, marks, strict=True)
    ]


def role_of(cell: str) -> Role | None:
    if cell == "#":
        return "number"
    words = [unaccented(word, "en").replace("º", "") for word in words_of(cell)]
    for language in LANGUAGES:
        if words == [language]:
            return language
    for role, headings in _HEADINGS.items():
        known = headings.split()
        fits = [word in known or word.removesuffix("s") in known for word in words]
        if len(words) <= 3 and (all(fits) and fits if role in ("number", "article") else any(fits)):
            return role
    return None


def find_header(rows: list[CellRow], lexicon: Lexicon) -> int | None:
    """Which of the first rows names the columns. "Word" and "French" may be words of the list too."""
    titles = count_titles(rows, lexicon)
    likely = None
    for at, row in enumerate(rows[:TITLE_ROWS]):
        cells = [cell for cell in row.cells if cell]
        roles = [role for role in map(role_of, cells) if role]
        if (
            at <= titles
            and cells[1:]
            and words_of(cells[1]) in (["translation"], ["traduction"], ["traducción"])
        ):
            return at
        if not {"word", *LANGUAGES} & set(roles) or _is_dated_title(cells) or _FORM_FIELD.match(cells[0]):
            continue
        if len(roles) > 1:
            above = (other.cells for other in rows[titles:at])
            return None if any(cells[1:] and is_known(cells[0], lexicon) for cells in above) else at
        heading = next(filter(role_of, cells))
        length = len(words_of(heading))
        plain = length == 1 or (length == 2 and not is_known(heading, lexicon))  # not "French horn"
        first = heading == cells[0] or not any(is_known(cell, lexicon) for cell in cells if cell != heading)
        if titles - 1 <= at <= titles and plain and first and (heading[0].isupper() or length == 1):
            likely = at
    return likely


def count_titles(rows: list[CellRow], lexicon: Lexicon) -> int:
    """How many of the first rows are a title, not words."""
    count = 0
    while count < min(TITLE_ROWS, len(rows) - 1) and _is_title(rows[count], rows[count + 1 :], lexicon):
        count += 1
    return count


def _is_title(row: CellRow, below: list[CellRow], lexicon: Lexicon) -> bool:
    cells = [cell for cell in row.cells if cell]
    text = cells[0]
    if NUMBERING.match(text):
        return False
    meanings = [concept for language in LANGUAGES for concept in lexicon.lookup(text, language)]
    plain = unaccented(" ".join(words_of(text)), "en")
    if (
        is_heading(text)
        or _is_dated_title(cells)
        or all(map(_UNNAMED_COLUMN.fullmatch, cells))
        or (not meanings and text[0].isupper() and _TITLE_WORDS.search(plain))
    ):
        return True
    if len(cells) > 1:
        return False
    firsts = [next(filter(None, other.cells)) for other in below]
    if most(bool(NUMBERING.match(first)) for first in firsts):
        return True
    gaps = [after.number - before.number > 1 for before, after in zip([row, *below], below, strict=False)]
    signs = [
        gaps[0] and not most(gaps[1:]),
        text[0].isupper() and most(first[0].islower() for first in firsts),
        most(len(other.cells) > 1 for other in below),
        (not meanings and len(words_of(text)) > 1)
        or (text[0].isupper() and any(concept.general for concept in meanings[:1])),
        not meanings and len(words_of(text)) > 3 and not text[0].islower(),
        text[0].isupper() and _names_kind_of(text, firsts[:SAMPLE_ROWS], lexicon),
    ]
    return sum(signs) >= 2


def _names_kind_of(title: str, words: list[str], lexicon: Lexicon) -> bool:
    """As "Farm Animals" does above "Cow" and "Pig"."""
    named = {concept.id for word in words_of(title)[:TITLE_ROWS] for concept in _meanings(word, lexicon)}
    return len(words) > 1 and most(
        any(named.intersection(concept.kinds) for concept in _meanings(word, lexicon)) for word in words
    )


def _is_dated_title(cells: list[str]) -> bool:
    """As in "Vocabulary, week 3"."""
    plain = unaccented(" ".join(words_of(" ".join(cells[:2]))), "en")
    return bool(_TITLE_WORDS.match(plain) and re.search(rf"{_TITLE_WORDS.pattern} \d", plain))


def is_heading(text: str) -> bool:
    """Such as "Animals:", "# Animals" or "Name: ____", anywhere in a list."""
    marked = text.startswith(("#", "//")) and not NUMBERING.match(text)
    return text.endswith(":") or marked or bool(_FORM_FIELD.match(text))


def is_known(text: str, lexicon: Lexicon) -> bool:
    return any(lexicon.lookup(text, language) for language in LANGUAGES)


def are_related(word: str, other: str, lexicon: Lexicon) -> bool:
    """Whether `other` means the same, or says what kind of thing the word is."""
    theirs = {concept.id for concept in _meanings(other, lexicon)}
    return any(theirs.intersection((concept.id, *concept.kinds)) for concept in _meanings(word, lexicon))


def is_translation(word: str, other: str, lexicon: Lexicon) -> bool:
    shared = _meanings(word, lexicon) & _meanings(other, lexicon)
    return bool(shared) and not any(
        shared.intersection(lexicon.lookup(word, language), lexicon.lookup(other, language))
        for language in LANGUAGES
    )


def _meanings(text: str, lexicon: Lexicon) -> set[Concept]:
    return {concept for language in LANGUAGES for concept in lexicon.lookup(text, language)}


def likeliest_language(words: Iterable[str], lexicon: Lexicon) -> Language | None:
    sample = list(words)[:SAMPLE_ROWS]
    known = {language: sum(bool(lexicon.lookup(word, language)) for word in sample) for language in LANGUAGES}
    best, second = sorted(known.values(), reverse=True)[:2]
    return max(known, key=known.__getitem__) if best > second else None


def runs_across(rows: list[CellRow], lexicon: Lexicon) -> bool:
    """Whether every cell is a word of its own ("cat, dog"), not a translation or a note ("chat, cat")."""
    votes = 0
    for row in rows[:SAMPLE_ROWS]:
        cells = [unnumbered(cell) for cell in row.cells[:2]]
        if len(cells) < 2:
            continue
        if are_related(cells[0], cells[1], lexicon):
            votes -= 1
        elif any(all(lexicon.lookup(cell, language) for cell in cells) for language in LANGUAGES):
            votes += 1
    if len(rows) == 1 and len(rows[0].cells) > 2:
        return votes >= 0 or len(rows[0].cells) > 3
    return votes * 2 > sum(len(row.cells) > 1 for row in rows[:SAMPLE_ROWS])


def in_pairs(rows: list[CellRow], lexicon: Lexicon) -> bool:
    """Whether two lists stand side by side: "chat, cat, vache, cow"."""
    wide = [cells for row in rows[:SAMPLE_ROWS] if len(cells := [*filter(None, row.cells)]) > 2]
    return most(
        len(cells) % 2 == 0
        and is_translation(cells[2], cells[3], lexicon)
        and not are_related(cells[0], cells[2], lexicon)
        for cells in wide
    )


def most(facts: Iterable[bool]) -> bool:
    listed = list(facts)
    return sum(listed) * 2 > len(listed)
