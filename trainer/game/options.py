"""Who plays, and by which options (K6, K11)."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import Self

from pydantic import model_validator

from trainer.game.cards.card import Card
from trainer.game.value import GameError, Value
from trainer.i18n import Message
from trainer.words import Language

MOST_PEOPLE = 12
MOST_GROUPS = 8
MOST_AIS = 4
MOST_TURNS = 100
LONGEST_TURN = 3600


class Level(StrEnum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    SKILLED = "skilled"
    EXPERT = "expert"


class Letters(StrEnum):
    """Which letters are dealt. All but `ALL` pass over those with fewer than five answers."""

    PLAYABLE = "playable"
    NO_HARD = "no_hard"
    ALL = "all"


class Round(StrEnum):
    """What a turn asks for."""

    LETTER = "letter"
    LETTERS = "letters"
    THEME = "theme"
    LIST = "list"


class Player(Value):
    """The holder of one sheet: a person, the AI, or a `group` of any size that writes together."""

    name: str
    team: str | None = None
    ai: Level | None = None
    group: bool = False

    @property
    def side(self) -> str:
        """Whom this sheet scores for."""
        return self.team or self.name


class TaughtWord(Value):
    """A row of a lesson, as the teacher wrote it."""

    concept: str
    text: str
    article: str = ""
    # The feminine, say, that she wrote beside a word: it counts, but is not asked for.
    other_form: bool = False


class Options(Value):
    language: Language = "en"
    turns: int = 10
    seconds: int = 60
    letters: Letters = Letters.PLAYABLE
    strict_spelling: bool = False
    # Lists are written on paper, and copied in once time is up.
    on_paper: bool = False
    round: Round = Round.LETTER
    letters_per_round: int = 3
    # Concept ids. When there are any, no other word counts.
    word_list: tuple[str, ...] = ()
    # A lesson's words. They are the answers for their concepts, in place of the lexicon's names.
    taught: tuple[TaughtWord, ...] = ()
    # The tag of the taught words' language, if the lexicon lacks it. Then no other word counts.
    foreign_language: str | None = None
    # The surprise cards. None turns them off.
    deck: tuple[Card, ...] | None = None

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        if not 1 <= self.turns <= MOST_TURNS:
            raise GameError(Message("game.turns", most=MOST_TURNS, n=self.turns))
        if not 1 <= self.seconds <= LONGEST_TURN:
            raise GameError(Message("game.seconds", most=LONGEST_TURN, n=self.seconds))
        if not 2 <= self.letters_per_round <= 26:
            raise GameError(Message("game.letters", n=self.letters_per_round))
        return self


def check_players(players: Sequence[Player]) -> None:
    people = [player for player in players if player.ai is None]
    if not players:
        raise GameError(Message("game.no_players"))
    if len(people) > MOST_PEOPLE or len(players) - len(people) > MOST_AIS:
        raise GameError(Message("game.many_players", people=MOST_PEOPLE, ais=MOST_AIS))
    if sum(player.group for player in players) > MOST_GROUPS:
        raise GameError(Message("game.many_groups", most=MOST_GROUPS))
    if any(player.group and (player.team or player.ai) for player in players):
        raise GameError(Message("game.group"))
    teams = Counter(player.team for player in players if player.team)
    _check_names([player.name for player in players] + list(teams))
    if not teams:
        return
    if not 2 <= len(teams) <= 4 or not all(2 <= size <= 3 for size in teams.values()):
        raise GameError(Message("game.teams"))
    if alone := next((player for player in people if not player.team), None):
        raise GameError(Message("game.no_team", name=alone.name))


def _check_names(names: Sequence[str]) -> None:
    taken = set()
    for name in names:
        plain = " ".join(name.casefold().split())
        if not plain:
            raise GameError(Message("game.no_name"))
        if plain in taken:
            raise GameError(Message("game.name_twice", name=name))
        taken.add(plain)
