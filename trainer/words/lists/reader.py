"""Turns the rows of a word list into entries, however it was typed or saved."""

import re

from trainer.files import MEGABYTE
from trainer.i18n import LANGUAGES, Language, Message
from trainer.words.lexicon import LONGEST_NAME, Lexicon
from trainer.words.lists.cells import CellRow, CellSheet, read_sheets
from trainer.words.lists.entries import Entry, Layout, Skipped, WordList, WordListError
from trainer.words.lists.forms import FormReader, grammar_of, is_article
from trainer.words.lists.layout import (
    TITLE_ROWS,
    Role,
    count_titles,
    find_header,
    in_pairs,
    is_heading,
    is_known,
    likeliest_language,
    role_of,
    runs_across,
    unlettered,
    unnumbered,
)
from trainer.words.lists.typed_lines import split_typed
from trainer.words.loading import load_lexicon

MAX_ROWS = 5000
MAX_MEGABYTES = 10
# Room for a whole list on one line; each of its words has to be looked up.
LONGEST_ROW = 100_000

_KEPT = ("definition", "note", "number", "article")
_AND = re.compile(r"(?:^| )(?:and|et|y|&) ")


def read_entries(
    data: bytes | str, name: str, language: Language | None = None, layout: Layout | None = None
) -> WordList:
    """From an upload's bytes, or from pasted text."""
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        raise WordListError(Message("files.too_large", name=name, most=MAX_MEGABYTES))
    sheets = read_sheets(data, name, MAX_ROWS + TITLE_ROWS)
    if not sheets:
        raise WordListError(Message("lists.empty", name=name))
    reader = _ListReader(name, language, layout or Layout(), load_lexicon())
    words = reader.read(sheets)
    if not words:
        raise WordListError(Message("lists.wordless", name=name, why=str(words.skipped[-1])))
    return words


class _ListReader:
    def __init__(self, name: str, language: Language | None, layout: Layout, lexicon: Lexicon) -> None:
        self._layout = layout
        self._name, self._language, self._lexicon = name, language, lexicon
        self._words = WordList()

    def read(self, sheets: list[CellSheet]) -> WordList:
        sheet = self._chosen(sheets)
        self._check_length(len(sheet.rows) - TITLE_ROWS)
        if endless := next((row for row in sheet.rows if sum(map(len, row.cells)) > LONGEST_ROW), None):
            raise WordListError(
                Message("lists.long_row", name=self._name, row=endless.number, most=LONGEST_ROW)
            )
        rows = unlettered(sheet.rows if sheet.title else split_typed(unlettered(sheet.rows), self._lexicon))
        self._forms = FormReader((row.cells[0] for row in rows), self._lexicon)
        header = find_header(rows, self._lexicon)
        titles = count_titles(rows, self._lexicon) if header is None else header
        for row in rows[:titles]:
            self._skip(row, Message("lists.why_title"))
        if header is None:
            self._read_unheaded(rows[titles:])
        else:
            self._read_headed(rows[header], rows[header + 1 :])
        self._check_length(len(self._words))
        self._review()
        return self._words

    def _check_length(self, rows: int) -> None:
        if rows > MAX_ROWS:
            raise WordListError(Message("lists.too_many_rows", name=self._name, most=MAX_ROWS))

    def _chosen(self, sheets: list[CellSheet]) -> CellSheet:
        """The first sheet that is a word list; another may be a cover or hold marks."""

        def has_words(sheet: CellSheet) -> bool:
            known = sum(
                any(is_known(cell, self._lexicon) for cell in row.cells[:3]) for row in sheet.rows[:50]
            )
            return known * 2 >= len(sheet.rows[:50]) or (
                find_header(sheet.rows, self._lexicon) is not None and known > 0
            )

        chosen = next(filter(has_words, sheets), sheets[0]) if sheets[1:] else sheets[0]
        if others := [repr(sheet.title) for sheet in sheets if sheet is not chosen]:
            self._words.warnings.append(Message("lists.one_sheet", read=repr(chosen.title), others=others))
        return chosen

    def _read_headed(self, header: CellRow, rows: list[CellRow]) -> None:
        self._skip(header, Message("lists.why_header"))
        roles = [role_of(cell) for cell in header.cells]
        if len(roles) == 1:
            self._read_unheaded(rows)
            return
        spoken = [at for at, role in enumerate(roles) if role in LANGUAGES]
        asked = [at for at in spoken if roles[at] == self._language]
        plain = [at for at, role in enumerate(roles) if role == "word"]
        word = (plain or asked or spoken or [0])[0]
        if plain[1:] or roles.count(roles[word]) > 1:
            self._words.warnings.append(Message("lists.which_column", used=header.cells[word]))
        others = [at for at, role in enumerate(roles) if role == "translation"] + spoken + plain
        translation = next((at for at in others if at != word), None)
        columns: list[Role | None] = [
            "word" if at == word else "translation" if at == translation else role if role in _KEPT else None
            for at, role in enumerate(roles)
        ]
        if unused := [
            repr(cell) for cell, role in zip(header.cells, columns, strict=True) if cell and not role
        ]:
            self._words.warnings.append(Message("lists.unused_columns", names=unused))
        for row in rows:
            if row.cells == header.cells:
                self._skip(row, Message("lists.why_header"))
            else:
                self._add(row, columns)

    def _read_unheaded(self, rows: list[CellRow]) -> None:
        rows = [_less_number_cell(row) for row in rows]
        margin = min((_margin(row) for row in rows), default=0)
        rows = [CellRow(row.number, row.cells[margin:]) for row in rows]
        if all(sum(map(bool, row.cells)) == 1 for row in rows):  # one column, some of it after stray tabs
            rows = [CellRow(row.number, row.cells[_margin(row) :]) for row in rows]
        seconds = [cell for row in rows for cell in row.cells[1:2] if cell]
        if rows and all(is_article(row.cells[0]) and row.cells[1:] for row in rows):
            columns: list[Role | None] = ["article", "word", "translation"]
        elif seconds and all(map(is_article, seconds)):
            columns = ["word", "article", "translation"]
        elif seconds and all(map(grammar_of, seconds)):
            columns = ["word", "note", "translation"]
        elif in_pairs(rows, self._lexicon):
            filled = [(row.number, [*filter(None, row.cells)]) for row in rows]
            rows = [CellRow(n, cells[at : at + 2]) for n, cells in filled for at in range(0, len(cells), 2)]
            columns = ["word", "translation"]
        elif runs_across(
            listed := [CellRow(row.number, self._enumerated(row)) for row in rows], self._lexicon
        ):
            self._check_length(sum(len(row.cells) for row in rows))
            if rows[1:]:
                self._words.warnings.append(Message("lists.every_cell"))
            rows = [CellRow(row.number, [cell]) for row in listed for cell in row.cells if cell]
            columns = ["word"]
        else:
            columns = ["word", "translation"]
            split = [row.number for row in rows if row.cells[1:]]
            if 0 < len(split) * 3 < len(rows):
                self._words.warnings.append(Message("lists.second_cell", rows=split[:TITLE_ROWS]))
        for row in rows:
            self._add(row, columns)

    def _enumerated(self, row: CellRow) -> list[str]:
        """The last cell of "cat, dog and cow" is two words, but not that of "pie, fish and chips"."""
        last = row.cells[-1]
        if not (row.cells[1:] and _AND.search(last)) or is_known(last, self._lexicon):
            return row.cells
        words = [*filter(None, _AND.split(last))]
        return (
            [*row.cells[:-1], *words] if all(is_known(word, self._lexicon) for word in words) else row.cells
        )

    def _add(self, row: CellRow, columns: list[Role | None]) -> None:
        cells: dict[str | None, list[str]] = {}
        roles = self._layout.columns or columns
        for at, cell in enumerate(row.cells):
            if cell:
                cells.setdefault(roles[at] if at < len(roles) else "note", []).append(cell)
        written = "".join(cells.get("word", ()))
        (form, *others), aside = self._forms.read(unnumbered(written))
        word, article = form.word, form.article
        if not any(character.isalpha() for character in word):
            missing = row.cells[1:] and not written
            self._skip(row, Message("lists.why_word_missing" if missing else "lists.why_no_word"))
        elif is_heading(written) and sum(map(bool, row.cells)) == 1:
            self._skip(row, Message("lists.why_heading"))
        elif len(word) > LONGEST_NAME:
            self._skip(row, Message("lists.why_too_long", most=LONGEST_NAME))
        else:
            note = ", ".join(filter(None, (aside, *cells.get("note", ()))))
            translation = "".join(cells.get("translation", ()))
            article = article or "".join(cells.get("article", ()))
            definition = " ".join(cells.get("definition", ()))
            self._words.append(
                Entry(
                    word,
                    translation,
                    note,
                    article,
                    row.number,
                    definition,
                    form.gender,
                    form.plural,
                    tuple(others),
                )
            )

    def _skip(self, row: CellRow, why: Message) -> None:
        text = ", ".join(filter(None, row.cells))
        self._words.skipped.append(Skipped(row.number, text[:LONGEST_NAME], why))

    def _review(self) -> None:
        words = self._words
        first_rows: dict[tuple[str, str], Entry] = {}
        for entry in words:
            first = first_rows.setdefault((entry.word.casefold(), entry.translation.casefold()), entry)
            if first is not entry:
                words.warnings.append(
                    Message("lists.repeat", row=entry.row, word=first.word, first=first.row)
                )
        words.language = likeliest_language((entry.word for entry in words), self._lexicon)
        translations = (entry.translation for entry in words if entry.translation)
        words.translation_language = likeliest_language(translations, self._lexicon)
        if self._language and words.language not in (None, self._language):
            found, chosen = (Message(f"lists.language_{code}") for code in (words.language, self._language))
            words.warnings.append(Message("lists.other_language", found=found, chosen=chosen))


def _margin(row: CellRow) -> int:
    return next(at for at, cell in enumerate(row.cells) if cell)


def _less_number_cell(row: CellRow) -> CellRow:
    at = _margin(row)
    numbered = row.cells[at + 1 :] and not unnumbered(row.cells[at])
    return CellRow(row.number, row.cells[:at] + row.cells[at + 1 :]) if numbered else row
