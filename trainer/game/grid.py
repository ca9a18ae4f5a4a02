"""A turn played on paper as a grid of words by players, and the moves made on a whole row."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from trainer.game.in_play import Spot
from trainer.game.match import MOST_WORDS, Game
from trainer.game.ruling import Ruling
from trainer.game.turn import Claim, Dispute, Entry, Sheet
from trainer.key import AnswerKey


@dataclass(frozen=True)
class Cell:
    """A word on one player's list. `index` is its position there."""

    player: str
    index: int
    entry: Entry


@dataclass
class WordRow:
    """One word, however it was spelt (K9). Each further meaning of it is a row of its own (K17)."""

    ruling: Ruling
    claim: Claim
    cells: dict[str, Cell] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return "{}#{}".format(*self.claim)

    @property
    def is_further_meaning(self) -> bool:
        return self.accepted and self.claim[1] > 1

    @property
    def accepted(self) -> bool:
        if not self.cells:
            return self.ruling.accepted
        return any(cell.entry.accepted for cell in self.cells.values())


def rows_of(game: Game, key: AnswerKey, added: Iterable[str] = ()) -> dict[str, WordRow]:
    """Every answer, every word on a list, and every word added by hand, by id."""
    rows = {row.id: row for row in _rows(game.answers(key))}
    for player, entries in game.turn.entries().items():
        for index, row in enumerate(_rows(entry.ruling for entry in entries)):
            rows.setdefault(row.id, row).cells[player] = Cell(player, index, entries[index])
    for row in (row_for(game, key, word) for word in added):
        rows.setdefault(row.id, row)
    return rows


def in_play(rows: dict[str, WordRow]) -> list[WordRow]:
    """The rows to show. A further meaning waits until someone has the word once."""
    unwritten = {(row.claim[0], row.claim[1] + 1) for row in rows.values() if not row.cells}
    return [row for row in rows.values() if row.cells or row.claim not in unwritten]


def row_for(game: Game, key: AnswerKey, word: str) -> WordRow:
    return _rows(game.judge(key, [word]))[0]


def typed(game: Game, key: AnswerKey, player: str, text: str) -> Game:
    """Adds words that are separated by commas, semicolons, tabs or line breaks."""
    words = [word for word in re.split(r"[,;\t\r\n]", text) if word.strip()]
    return game.copy_list(player, [*game.words(player), *words][:MOST_WORDS], key)


def challenged(game: Game, row: WordRow, player: str, *, shown: bool) -> Game:
    cell = row.cells.get(player)
    return game.challenge(player, cell.index, shown) if cell and cell.entry.accepted else game


def voted(game: Game, key: AnswerKey, row: WordRow, hands: int, pointed: Spot | None = None) -> Game:
    """The AI votes too, on what it saw at the place: the one pointed at, its own, or the key's."""
    cells = [cell for cell in row.cells.values() if cell.entry.disputable]
    if not cells:
        return game
    # A vote in the name of a writer who could not show the thing would give the word back to them.
    cell = min(cells, key=lambda cell: failed_to_show(cell.entry))
    places = [pointed, *(other.entry.place for other in cells), *row.ruling.boxes]
    place = next((place for place in places if place), None)
    ai_sees = place is not None and game.ai_sees(key, cell.entry.word, place)
    return game.show_of_hands(cell.player, cell.index, hands, ai_sees, place)


def overruled(game: Game, row: WordRow, *, accepted: bool) -> Game:
    for cell in row.cells.values():
        if game.entries(cell.player)[cell.index].accepted != accepted:
            game = game.overrule(cell.player, cell.index, accepted)
    return game


def given_back(game: Game, row: WordRow, player: str) -> Game:
    """Overrules one writer's failed challenge. Others who could not show the thing still score 0."""
    cell = row.cells.get(player)
    return game.overrule(player, cell.index, True) if cell and failed_to_show(cell.entry) else game


def failed_to_show(entry: Entry) -> bool:
    return bool(entry.decision and entry.decision.kind is Dispute.CHALLENGE and not entry.accepted)


def _rows(rulings: Iterable[Ruling]) -> list[WordRow]:
    sheet = Sheet(rulings=tuple(rulings))
    return list(map(WordRow, sheet.rulings, sheet.claims))
