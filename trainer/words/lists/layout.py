"""Tells a word list's title and header from its words."""

import re

from trainer.i18n import LANGUAGES
from trainer.words.concepts import Concept
from trainer.words.lexicon import Lexicon
from trainer.words.lists.headings import ONLY_IN_PAIRS, is_language, role_of
from trainer.words.lists.rows import SAMPLE_ROWS, TITLE_ROWS, CellRow, most
from trainer.words.spelling import fold, unaccented, words_of

NUMBERING = re.compile(
    r"(?:(?:#|n[o°º]\.? ?)?\(?\d+(?:\.\d+)*(?: ?[.):/°º–—-]+ ?| (?=\D)|$)|\(?[a-zA-Z]\) ?|[a-z]\. "
    r"|(?:[-*] )?\[[ xX]?\] ?"
    r"|[-–—*+•·∙⋅‣⁃§»>→⇒⇨\u25a0-\u27bf\u2b00-\u2bff\uf000-\uf0ff\U0001f300-\U0001faff\u200d\ufe0f]+ ?)(?!\d)"
)
_LETTERING = re.compile(r"([A-Za-z]|[IVXL]+|[ivxl]+)(?:[.)] ?|$)")
_FORM_FIELD = re.compile(
    r"(?:name|nom|pr[ée]nom|nombre|date|fecha|class?e?) ?:? ?(?:__|\.{4})", re.IGNORECASE
)
_UNNAMED_COLUMN = re.compile(r"(?:column|colonne|columna) ?\d+", re.IGNORECASE)
_TITLE_WORDS = re.compile(
    r"\b(list[ae]?|vocab\w*|words|mots|palabras|unite?|unidad|week|semaine|semana|lessons?|lecon|leccion|chapter"
    r"|chapitre|capitulo|theme|topic|tema|class|classe|clase|year|grade|report|export\w*|generated|total)\b"
)


def unnumbered(text: str) -> str:
    match = NUMBERING.match(text)
    return text[match.end() :] if match else text


def unlettered(rows: list[CellRow], lexicon: Lexicon) -> list[CellRow]:
    """Turns "A." and "IV." into bullets where they count the rows. Alone, "T. rex" is a word."""
    rows = _less_letter_bullets(rows, lexicon)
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


def _less_letter_bullets(rows: list[CellRow], lexicon: Lexicon) -> list[CellRow]:
    """Word's hollow bullet is the letter o, and its arrow Ø. In "o gato, a casa" they are articles."""
    marked = {row.number: row.cells[0][2:] for row in rows if row.cells[0].startswith(("o ", "Ø ", "ü "))}
    articles = any(row.cells[0].startswith(("a ", "os ")) for row in rows)
    if articles or not most(is_known(re.split(" [-–=:] ", text)[0], lexicon) for text in marked.values()):
        return rows
    return [
        CellRow(row.number, [f"- {marked[row.number]}", *row.cells[1:]], row.line.strip()[2:])
        if row.number in marked
        else row
        for row in rows
    ]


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
        naming = any(role == "word" or is_language(role) for role in roles)
        if not naming or _is_dated_title(cells) or _FORM_FIELD.match(cells[0]) or cells[0].startswith("//"):
            continue
        if cells[1:] and _is_entry(cells):
            continue
        if len(roles) > 1:
            above = (other.cells for other in rows[titles:at])
            return None if any(cells[1:] and is_known(cells[0], lexicon) for cells in above) else at
        heading = next(filter(role_of, cells))
        below = [role_of(other.cells[0]) for other in rows[at + 1 : at + 2]]
        if heading.lower() in ONLY_IN_PAIRS or (is_language(roles[0]) and any(map(is_language, below))):
            continue
        length = len(words_of(heading))
        plain = length == 1 or (length == 2 and not is_known(heading, lexicon))  # not "French horn"
        first = heading == cells[0] or not any(is_known(cell, lexicon) for cell in cells if cell != heading)
        if titles - 1 <= at <= titles and plain and first and (heading[0].isupper() or length == 1):
            likely = at
    return likely


def _is_entry(cells: list[str]) -> bool:
    """As "la question, question" and "allemand, German" are, though both cells could name a column."""
    first, second = map(role_of, cells[:2])
    if first == second and first and len(cells) == 2 and (is_language(first) or not cells[0][0].isupper()):
        return True
    return cells[0].startswith(("le ", "la ", "el ")) and not cells[1].startswith(("le ", "la ", "el "))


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


def are_synonyms(word: str, other: str, lexicon: Lexicon) -> bool:
    """Whether they are two words of one language for the same thing."""
    one, two = (fold(re.split("[ '’]", text)[-1], "en") for text in (word, other))
    return one != two and any(
        {*lexicon.lookup(word, language)} & {*lexicon.lookup(other, language)} for language in LANGUAGES
    )


def runs_across(rows: list[CellRow], lexicon: Lexicon) -> bool:
    """Whether every cell is a word of its own ("cat, dog"), not a translation or a note ("chat, cat")."""
    votes = 0
    for row in rows[:SAMPLE_ROWS]:
        cells = [unnumbered(cell) for cell in row.cells[:2]]
        if len(cells) < 2:
            continue
        translated = any(is_translation(cells[0], cell, lexicon) for cell in row.cells[2:4])
        if translated or are_related(cells[0], cells[1], lexicon):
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
