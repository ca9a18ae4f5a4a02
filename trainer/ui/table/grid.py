"""The word-by-player grid, and what a click in it asks of the game."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from trainer.game import Dispute, Entry, Game, Ruling
from trainer.game.in_play import Spot, key_in_play
from trainer.game.match import MOST_WORDS
from trainer.game.turn import Sheet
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
    cells: dict[str, Cell] = field(default_factory=dict)

    @property
    def accepted(self) -> bool:
        if not self.cells:
            return self.ruling.accepted
        return any(cell.entry.accepted for cell in self.cells.values())


def rows_of(game: Game, key: AnswerKey, added: Iterable[str] = ()) -> dict[str, WordRow]:
    """Every answer, every word on a list, and every word added by hand, by id."""
    answers = game.answers(key)
    rows = dict(zip(_ids(answers), map(WordRow, answers), strict=True))
    for player, entries in game.turn.entries().items():
        for index, row_id in enumerate(_ids(entry.ruling for entry in entries)):
            row = rows.setdefault(row_id, WordRow(entries[index].ruling))
            row.cells[player] = Cell(player, index, entries[index])
    for word in added:
        rows.setdefault(*row_for(game, key, word))
    return rows


def in_play(rows: dict[str, WordRow]) -> list[str]:
    """The ids of the rows to show. A further meaning waits until someone has the word once."""

    def is_reached(row_id: str) -> bool:
        lemma, _, nth = row_id.rpartition("#")
        before = rows.get(f"{lemma}#{int(nth) - 1}")
        return before is None or bool(before.cells or rows[row_id].cells)

    return list(filter(is_reached, rows))


def is_further_meaning(row_id: str, row: WordRow) -> bool:
    return row.accepted and not row_id.endswith("#1")


def row_for(game: Game, key: AnswerKey, word: str) -> tuple[str, WordRow]:
    rulings = key_in_play(key, game.options).judge(game.turn.prompt, [word])
    return _ids(rulings)[0], WordRow(rulings[0])


def ticked(game: Game, key: AnswerKey, row: WordRow, player: str, *, written: bool) -> Game:
    words, cell = list(game.words(player)), row.cells.get(player)
    if written == bool(cell):
        return game
    if cell:
        del words[cell.index]
    return game.copy_list(player, words if cell else [*words, row.ruling.word], key)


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
    cell = min(cells, key=lambda cell: _failed_to_show(cell.entry))
    places = [pointed, *(other.entry.place for other in cells), *row.ruling.boxes]
    place = next((place for place in places if place), None)
    in_favour = hands + ai_votes(game, key, cell.entry.word, place)
    return game.vote(cell.player, cell.index, in_favour, place)


def ai_votes(game: Game, key: AnswerKey, word: str, place: Spot | None) -> int:
    voters = sum(player.ai is not None for player in game.players)
    return voters if voters and place and game.ai_sees(key, word, place) else 0


def overruled(game: Game, row: WordRow, *, accepted: bool) -> Game:
    for cell in row.cells.values():
        if game.entries(cell.player)[cell.index].accepted != accepted:
            game = game.overrule(cell.player, cell.index, accepted)
    return game


def _failed_to_show(entry: Entry) -> bool:
    return bool(entry.decision and entry.decision.kind is Dispute.CHALLENGE and not entry.accepted)


def _ids(rulings: Iterable[Ruling]) -> list[str]:
    return [f"{lemma}#{nth}" for lemma, nth in Sheet(rulings=tuple(rulings)).claims]
