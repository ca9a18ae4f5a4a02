"""What a game holds, and what can be asked of it. The moves are in `match.py`."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from random import Random
from typing import Self

from trainer.documents import load_document
from trainer.game import opponent
from trainer.game.cards.draw import Stock
from trainer.game.cards.pieces import TRACK_POINTS, Costume, Pieces
from trainer.game.in_play import KeyInPlay, Spot, key_in_play
from trainer.game.options import Options, Player
from trainer.game.ruling import Ruling
from trainer.game.scoring import numbered
from trainer.game.turn import Entry, Sheet, Turn
from trainer.game.value import GameError, Value, chance
from trainer.i18n import Message
from trainer.key import AnswerKey, Box

FORMAT = 1


class Phase(StrEnum):
    CHOOSING = "choosing"
    LOOKING = "looking"
    WRITING = "writing"
    COLLECTING = "collecting"
    REVIEW = "review"
    CARDS = "cards"
    OVER = "over"


class Standing(Value):
    side: str
    word_points: int
    card_points: int
    rank: int

    @property
    def total(self) -> int:
        return self.word_points + self.card_points


class GameState(Value):
    format: int = FORMAT
    seed: int
    players: tuple[Player, ...]
    pictures: tuple[str, ...]
    options: Options
    phase: Phase = Phase.CHOOSING
    turns: tuple[Turn, ...] = ()
    # The letters, or themes, still to be dealt.
    undealt: tuple[str, ...] = ()
    # Surprise cards: the pile, each side's pieces, and the sides still to draw this turn.
    stock: Stock | None = None
    held: dict[str, Pieces] = {}  # noqa: RUF012 (pydantic copies defaults)
    to_draw: tuple[str, ...] = ()

    def to_json(self) -> str:
        return json.dumps(self.model_dump(mode="json"), separators=(",", ":"))

    @classmethod
    def from_json(cls, data: str | bytes) -> Self:
        return load_document(cls, data, kind="game", newest=FORMAT, error=GameError)

    @property
    def solo(self) -> bool:
        """Whether one person plays, alone or against the AI."""
        return len(self.people) == 1 and not self.player(self.people[0]).group

    @property
    def people(self) -> list[str]:
        """The names of the players that are not the AI."""
        return [player.name for player in self.players if player.ai is None]

    @property
    def sides(self) -> tuple[str, ...]:
        """Who competes, in seat order: the teams, and the players who have none."""
        return tuple(dict.fromkeys(player.side for player in self.players))

    def player(self, name: str) -> Player:
        for player in self.players:
            if player.name == name:
                return player
        raise GameError(Message("game.nobody", name=name))

    def side_of(self, player: str) -> str:
        return self.player(player).side

    @property
    def turn(self) -> Turn:
        """The latest turn: between two turns, the one just played."""
        return self._turn(-1)

    @property
    def turn_number(self) -> int:
        return len(self.turns) + (self.phase is Phase.CHOOSING)

    @property
    def available_pictures(self) -> tuple[str, ...]:
        """The pictures not yet played since the stock last ran out (K2)."""
        gone: set[str] = set()
        for picture in (turn.picture for turn in self.turns if turn.timer):
            # Pictures can be added, so only a return tells that the stock had run out.
            gone = {picture} if picture in gone else gone | {picture}
        return tuple(picture for picture in self.pictures if picture not in gone) or self.pictures

    def words(self, player: str) -> tuple[str, ...]:
        """What the player has written this turn. The AI has written nothing until the lists are read."""
        return self._sheet(player).words

    def entries(self, player: str, turn: int = -1) -> tuple[Entry, ...]:
        return self._turn(turn).entries()[self.player(player).name]

    def turn_points(self, turn: int = -1) -> dict[str, int]:
        """Each side's word points."""
        return self._summed(turn, lambda entry: entry.points)

    def turn_card_points(self, turn: int = -1) -> dict[str, int]:
        """What masks and costumes add for each side."""
        return self._summed(turn, lambda entry: entry.card_points)

    def judge(self, key: AnswerKey, words: Sequence[str]) -> tuple[Ruling, ...]:
        """The rulings that a list would get in the latest turn."""
        return self._in_play(key).judge(self.turn.prompt, words, self.turn.found)

    def answers(self, key: AnswerKey) -> list[Ruling]:
        """Every answer to the latest turn. None is given before time is up."""
        if not self.turn.is_read:
            raise GameError(Message("game.answers_secret"))
        return self._in_play(key).answers(self.turn.prompt)

    def missed(self, key: AnswerKey, player: str | None = None) -> list[Ruling]:
        """The answers that the player did not find or, with no player, that nobody did."""
        answers = self.answers(key)
        lists = self.turn.entries().values() if player is None else [self.entries(player)]
        accepted = [[entry.ruling for entry in entries if entry.accepted] for entries in lists]
        if self.options.word_list or self.options.taught:
            # A synonym stands in for the listed word, but one listed word does not for another.
            listed = {(answer.concept, answer.lemma) for answer in answers}
            written = {(ruling.concept, ruling.lemma) for rulings in accepted for ruling in rulings}
            by_synonym = {concept for concept, _ in written - listed}
            return [a for a in answers if a.concept not in by_synonym and (a.concept, a.lemma) not in written]
        found = {word for rulings in accepted for word in numbered(ruling.lemma for ruling in rulings)}
        words = numbered(answer.lemma for answer in answers)
        return [answer for answer, word in zip(answers, words, strict=True) if word not in found]

    def ai_sees(self, key: AnswerKey, word: str, place: Spot) -> bool:
        """Whether the model saw that word at that place when the key was built (K22)."""
        return opponent.sees(self._in_play(key).glimpsed, word, place)

    def standings(self) -> list[Standing]:
        """Best first. Treat tickets and the track add to the card points when the game is over."""
        words: Counter[str] = Counter()
        cards = Counter(self.final_card_points() if self.phase is Phase.OVER else {})
        for index, turn in enumerate(self.turns):
            if turn.is_read:
                words.update(self.turn_points(index))
                cards.update(self.turn_card_points(index))
        totals = {side: words[side] + cards[side] for side in self.sides}
        return [
            Standing(
                side=side,
                word_points=words[side],
                card_points=cards[side],
                rank=1 + sum(other > totals[side] for other in totals.values()),
            )
            for side in sorted(self.sides, key=lambda side: -totals[side])
        ]

    @property
    def winners(self) -> tuple[str, ...]:
        """Nobody until the game is over; then all who have the highest total (K7)."""
        if self.phase is not Phase.OVER:
            return ()
        return tuple(standing.side for standing in self.standings() if standing.rank == 1)

    def pieces(self, side: str) -> Pieces:
        return self.held.get(side, Pieces())

    @property
    def track_leaders(self) -> tuple[str, ...]:
        furthest = max((pieces.square for pieces in self.held.values()), default=0)
        return tuple(side for side, pieces in self.held.items() if pieces.square == furthest > 0)

    def final_card_points(self) -> dict[str, int]:
        """What treat tickets and the track would add if the game ended now."""
        leaders = self.track_leaders
        return {side: self.pieces(side).treats + TRACK_POINTS * (side in leaders) for side in self.sides}

    def masks_in_hand(self, player: str | None = None) -> int:
        """The masks that the player can still put on or, with no player, that people can."""
        return sum(
            self.pieces(side).masks for side in set(map(self.side_of, [player] if player else self.people))
        )

    @property
    def mask_holders(self) -> list[str]:
        """The people with a mask to put on, or to think again about, before the lists are read."""
        writers = (name for name in self.people if self.options.on_paper or self.words(name))
        return [name for name in writers if self.masks_in_hand(name) or self.masked_words(name)]

    def masked_words(self, player: str) -> tuple[str, ...]:
        return self._sheet(player).masks

    def hints(self, player: str | None = None) -> tuple[Box, ...]:
        """The places that trick tickets have shown this turn, to the player or to any person."""
        return tuple(box for name in ([player] if player else self.people) for box in self._sheet(name).hints)

    @property
    def next_to_draw(self) -> str | None:
        return self.to_draw[0] if self.to_draw else None

    @property
    def costume_choice(self) -> tuple[Costume, Costume] | None:
        """The costume held and the one gained, while the latest draw waits for a choice (S13)."""
        draw = self.turn.draws[-1] if self.turns and self.turn.draws else None
        if draw is None or draw.pieces.costume is None or draw.offered is None:
            return None
        return draw.pieces.costume, draw.offered

    def _turn(self, index: int) -> Turn:
        if not -len(self.turns) <= index < len(self.turns):
            raise GameError(Message("game.no_such_turn"))
        return self.turns[index]

    def _summed(self, turn: int, worth: Callable[[Entry], int]) -> dict[str, int]:
        sums = dict.fromkeys(self.sides, 0)
        for player, entries in self._turn(turn).entries().items():
            sums[self.side_of(player)] += sum(map(worth, entries))
        return sums

    def _sheet(self, player: str) -> Sheet:
        name = self.player(player).name
        return self.turn.sheets.get(name, Sheet()) if self.turns else Sheet()

    def _person(self, player: str) -> Player:
        if self.player(player).ai:
            raise GameError(Message("game.is_ai", player=player))
        return self.player(player)

    def _in_play(self, key: AnswerKey) -> KeyInPlay:
        return key_in_play(key, self.options)

    def _chance(self, *purpose: object) -> Random:
        return chance(self.seed, self.turn_number, *purpose)

    def _allow(self, move: str, *phases: Phase) -> None:
        if self.phase not in phases:
            raise GameError(Message("game.not_now", english=move, moment=Message(f"game.while_{self.phase}")))

    def _with_turn(self, turn: Turn) -> Self:
        return self.but(turns=(*self.turns[:-1], turn))

    def _with_sheet(self, player: str, **changes: object) -> Self:
        return self._with_turn(self.turn.with_sheet(player, self._sheet(player).but(**changes)))
