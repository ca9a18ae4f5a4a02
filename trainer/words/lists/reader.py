"""Turns the rows of a word list into entries, however it was typed or saved."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from trainer.files import MEGABYTE
from trainer.i18n import LANGUAGES, Language, Message
from trainer.words.lexicon import LONGEST_NAME, Lexicon
from trainer.words.lists.cells import read_sheets
from trainer.words.lists.columns import has_unknown_header, headed_columns, unheaded_columns
from trainer.words.lists.entries import Column, Entry, Layout, Skipped, WordList, WordListError
from trainer.words.lists.forms import FormReader, marked
from trainer.words.lists.languages import alternating_sides, likeliest_language, paired
from trainer.words.lists.layout import (
    count_titles,
    find_header,
    in_pairs,
    is_heading,
    is_known,
    runs_across,
    unlettered,
    unnumbered,
)
from trainer.words.lists.rows import TITLE_ROWS, CellRow, CellSheet, cell_row, most
from trainer.words.lists.typed_lines import enumerated, run_on_lines, split_typed
from trainer.words.loading import load_lexicon

MAX_ROWS = 5000
MAX_MEGABYTES = 10
# Room for a whole list on one line; each of its words has to be looked up.
LONGEST_ROW = 100_000


def read_entries(
    data: bytes | str, name: str, language: Language | None = None, layout: Layout | None = None
) -> WordList:
    """From an upload's bytes, or from pasted text."""
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        raise WordListError(Message("files.too_large", name=name, most=MAX_MEGABYTES))
    sheets = read_sheets(data, name, MAX_ROWS, layout)
    if not sheets:
        raise WordListError(Message("lists.empty", name=name))
    reader = _ListReader(name, language, layout or Layout(), load_lexicon())
    words = reader.read(sheets)
    if not words:
        why = str(words.skipped[-1]) if words.skipped else ""
        raise WordListError(Message("lists.wordless", name=name, why=why))
    return words


class _ListReader:
    def __init__(self, name: str, language: Language | None, layout: Layout, lexicon: Lexicon) -> None:
        self._name, self._language, self._layout, self._lexicon = name, language, layout, lexicon
        self._words = WordList()
        self._continued: dict[int, str] = {}

    def read(self, sheets: list[CellSheet]) -> WordList:
        sheet = self._chosen(sheets)
        self._check_length(sheet.rows[-1].number - TITLE_ROWS)
        if endless := next((row for row in sheet.rows if sum(map(len, row.cells)) > LONGEST_ROW), None):
            raise WordListError(
                Message("lists.long_row", name=self._name, row=endless.number, most=LONGEST_ROW)
            )
        self._words.tabular = bool(sheet.title) and sheet.settled
        self._continued.update(sheet.continued)
        header, rows = self._below_header(sheet, self._split(sheet))
        headings = header.cells if header else sheet.headings
        columns: Sequence[Column]
        if self._layout.columns:
            columns = self._layout.columns
        elif headings[1:]:
            columns = headed_columns(headings, rows, sheet.unused, self._language, self._words)
        else:
            rows, columns = self._unheaded(rows, sheet)
        self._describe(columns, headings, rows, headed=header is not None)
        if sheet.separator and not self._layout.row_separator and [*columns[:2]] == ["word", "translation"]:
            rows = self._less_run_on_lines(rows)
        self._add_all(rows, columns, headings)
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

    def _split(self, sheet: CellSheet) -> list[CellRow]:
        """The rows with the cells that were typed into one line, or on alternate lines."""
        rows, lexicon = unlettered(sheet.rows, self._lexicon), self._lexicon
        lines = [cell_row(row.number, [row.line or " ".join(row.cells)]) for row in rows]
        if self._layout.separator == "\n" and not self._words.tabular:
            return paired(lines, alternating_sides(lines, lexicon) or [0] * len(lines), lexicon)
        if sheet.settled or self._layout.separator is not None:
            return rows
        rows = unlettered(split_typed(rows, lexicon), lexicon)
        if not most(bool(row.cells[1:]) for row in rows) and (sides := alternating_sides(lines, lexicon)):
            rows = paired(lines, sides, lexicon)
            self._words.doubt(Message("lists.alternating"))
            titles = count_titles(rows, lexicon)
            if lone := [
                row.number for row in rows[titles:] if not (row.cells[1:] or is_heading(row.cells[0]))
            ]:
                self._words.doubt(Message("lists.unpaired", rows=lone[:TITLE_ROWS]))
        return rows

    def _below_header(self, sheet: CellSheet, rows: list[CellRow]) -> tuple[CellRow | None, list[CellRow]]:
        told = self._layout.header
        if (sheet.headings or sheet.unused) and not told:
            return None, rows
        at = find_header(rows, self._lexicon)
        titles = count_titles(rows, self._lexicon) if at is None else at
        if told is None:
            told = at is not None or has_unknown_header(rows[titles:], self._lexicon, self._words)
        for row in rows[:titles]:
            self._skip(row, Message("lists.why_title"))
        if not told:
            return None, rows[titles:]
        self._skip(rows[titles], Message("lists.why_header"))
        return rows[titles], rows[titles + 1 :]

    def _unheaded(self, rows: list[CellRow], sheet: CellSheet) -> tuple[list[CellRow], list[Column]]:
        if sheet.unused:
            return rows, unheaded_columns(rows, sheet.unused, self._lexicon, self._words)
        filled = [CellRow(row.number, [*filter(None, _less_number_cell(row).cells)]) for row in rows]
        if all(len(row.cells) == 1 for row in filled):  # one column, some of it after stray tabs
            if len({len(row.cells) for row in rows}) > 1:
                rows = [row._replace(cells=row.cells[-1:]) for row in rows]
        elif in_pairs(filled, self._lexicon):
            return filled, ["word", "translation"] * max((len(row.cells) + 1) // 2 for row in filled)
        elif runs_across(listed := [enumerated(row, self._lexicon) for row in filled], self._lexicon):
            self._check_length(sum(len(row.cells) for row in listed))
            if rows[1:]:
                self._words.doubt(Message("lists.every_cell"))
            return listed, ["word"] * max(len(row.cells) for row in listed)
        elif not all(not unnumbered(row.cells[0]) for row in rows):
            rows = [*map(_less_number_cell, rows)]
        return rows, unheaded_columns(rows, sheet.unused, self._lexicon, self._words)

    def _describe(
        self, columns: Sequence[Column], headings: list[str], rows: list[CellRow], *, headed: bool
    ) -> None:
        filled = [row.cells for row in rows if row.cells[1:] or not is_heading(row.cells[0])]
        samples = [next(filter(None, cells), "")[:LONGEST_NAME] for cells in zip_longest(headings, *filled)]
        notes: list[Column] = ["note"] * len(samples)
        self._words.samples = samples
        self._words.layout = replace(self._layout, columns=(*columns, *notes)[: len(samples)], header=headed)

    def _less_run_on_lines(self, rows: list[CellRow]) -> list[CellRow]:
        """Quizlet writes a line break inside a definition as it is."""
        kept, running = rows[:1], run_on_lines(rows, self._lexicon)
        for above, row in pairwise(rows):
            if kept[-1].cells[1:] and row.number == above.number + 1 and row.number in running:
                card = kept[-1].number
                self._continued[card] = f"{self._continued.get(card, '')} {row.cells[0]}".strip()
                self._words.doubt(Message("lists.run_on", row=row.number, text=row.cells[0][:LONGEST_NAME]))
            else:
                kept.append(row)
        return kept

    def _add_all(self, rows: list[CellRow], columns: Sequence[Column], headings: list[str]) -> None:
        starts = [at for at, column in enumerate(columns) if column == "word"]
        if not starts:
            raise WordListError(Message("lists.no_word_column"))
        texts = [cell for row in rows for cell in row.cells[starts[0] :][:1]]
        self._forms = FormReader(texts, self._lexicon)
        self._numbered = sum(unnumbered(text) != text for text in texts) * 3 > len(texts)
        for row in rows:
            if row.cells == headings:
                self._skip(row, Message("lists.why_header"))
            elif is_heading(next(filter(None, row.cells))) and sum(map(bool, row.cells)) == 1:
                self._skip(row, Message("lists.why_heading"))
            else:
                for start, end in pairwise([0, *starts[1:], None]):
                    if any(cells := row.cells[start:end]):
                        self._add(row._replace(cells=cells), columns[start:end])
            self._check_length(len(self._words))

    def _add(self, row: CellRow, columns: Sequence[Column]) -> None:
        cells: dict[Column, list[str]] = {}
        for at, cell in enumerate(row.cells):
            if cell:
                cells.setdefault(columns[at] if at < len(columns) else "note", []).append(cell)
        written = "".join(cells.get("word", ()))
        counted = not self._numbered and re.match(r"\d+ [^\W\d]", written)  # "100 mètres"
        (form, *others), aside = self._forms.read(written if counted else unnumbered(written))
        if not any(character.isalpha() for character in form.word):
            missing = row.cells[1:] and not written
            self._skip(row, Message("lists.why_word_missing" if missing else "lists.why_no_word"))
            return
        if len(form.word) > LONGEST_NAME:
            self._skip(row, Message("lists.why_too_long", most=LONGEST_NAME))
            return
        notes = [aside, *cells.get("note", ()), self._continued.get(row.number)]
        for cell in cells.get("article", ()):
            if found := marked(form, cell):
                form = found
            else:
                notes.append(cell)
        others += [other for cell in cells.get("alternative", ()) for other in self._forms.others(form, cell)]
        self._words.append(
            Entry(
                form.word,
                ", ".join(cells.get("translation", ())),
                ", ".join(filter(None, notes)),
                form.article,
                row.number,
                " ".join(cells.get("definition", ())),
                form.gender,
                form.plural,
                tuple(other for other in others if 0 < len(other.word) <= LONGEST_NAME),
            )
        )

    def _skip(self, row: CellRow, why: Message) -> None:
        text = ", ".join(filter(None, row.cells)).removeprefix("// ")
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
        if self._language in LANGUAGES and words.language not in (None, self._language):
            found, chosen = (Message(f"lists.language_{code}") for code in (words.language, self._language))
            words.warnings.append(Message("lists.other_language", found=found, chosen=chosen))
            words.ambiguous |= words.translation_language == self._language


def _less_number_cell(row: CellRow) -> CellRow:
    at = next(at for at, cell in enumerate(row.cells) if cell)
    numbered = row.cells[at + 1 :] and not unnumbered(row.cells[at])
    return row._replace(cells=row.cells[:at] + row.cells[at + 1 :]) if numbered else row
