"""The record of one turn: what was asked, written and decided, and the points that follow."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Self

from trainer.game.cards.draw import Draw
from trainer.game.cards.pieces import Costume
from trainer.game.clock import Clock
from trainer.game.ruling import Ruling, Verdict
from trainer.game.scoring import ALONE, SHARED, numbered, word_points
from trainer.game.value import GameError, Value
from trainer.i18n import Message
from trainer.key import Box, Thing

# A word as disputes know it: its lemma, and which of a list's words with that lemma it is.
Claim = tuple[str, int]


class Prompt(Value):
    """What the turn asks for. With no letters and no theme, every word counts."""

    letters: tuple[str, ...] = ()
    theme: str | None = None

    @property
    def label(self) -> str:
        return " ".join(self.letters)


class Dispute(StrEnum):
    CHALLENGE = "challenge"
    VOTE = "vote"
    OVERRULE = "overrule"
    COUNT_ANYWAY = "count_anyway"


class Decision(Value):
    """How a dispute ended. A challenge binds its writer; the others bind all who wrote the word."""

    kind: Dispute
    player: str
    claim: Claim
    accepted: bool
    in_favour: int | None = None
    place: Box | None = None


class Sheet(Value):
    words: tuple[str, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    # Where the AI saw each of its words (K20).
    places: tuple[Box | None, ...] = ()
    hints: tuple[Box, ...] = ()
    masks: tuple[str, ...] = ()
    masked_lemmas: tuple[str, ...] = ()
    costume: Costume | None = None

    @property
    def claims(self) -> list[Claim]:
        # "Yeux" for the letter O must not share the fate of another player's "œil".
        return numbered(
            f"{ruling.lemma} (wrong letter)" if ruling.verdict is Verdict.WRONG_LETTER else ruling.lemma
            for ruling in self.rulings
        )


class Entry(Value):
    """A line of the score sheet: the referee's ruling, and what disputes and cards made of it."""

    ruling: Ruling
    accepted: bool
    points: int
    disputable: bool
    decision: Decision | None
    masked: bool
    card_points: int
    place: Box | None

    @property
    def word(self) -> str:
        return self.ruling.word

    @property
    def shared(self) -> bool:
        return self.points == SHARED


class Turn(Value):
    picture: str
    prompt: Prompt = Prompt()
    # The hourglass, once it has been turned.
    timer: Clock | None = None
    answer_count: int = 0
    sheets: dict[str, Sheet] = {}  # noqa: RUF012 (pydantic copies defaults)
    is_read: bool = False
    # The second look (K23): what the model made of each lemma asked, and whether it could not run.
    found: dict[str, Thing | None] = {}  # noqa: RUF012
    no_second_look: bool = False
    decisions: tuple[Decision, ...] = ()
    draws: tuple[Draw, ...] = ()

    @property
    def clock(self) -> Clock:
        if self.timer is None:
            raise GameError(Message("game.no_clock"))
        return self.timer

    def with_sheet(self, player: str, sheet: Sheet) -> Self:
        return self.but(sheets={**self.sheets, player: sheet})

    def entries(self) -> Mapping[str, tuple[Entry, ...]]:
        """Every player's score sheet."""
        if not self.is_read:
            raise GameError(Message("game.lists_secret"))
        unscored = {player: self._unscored(player) for player in self.sheets}
        points = word_points(
            {
                player: [entry.ruling.lemma for entry in entries if entry.accepted]
                for player, entries in unscored.items()
            }
        )
        return {
            player: _scored(entries, points[player], self.sheets[player])
            for player, entries in unscored.items()
        }

    def _unscored(self, player: str) -> list[Entry]:
        sheet = self.sheets[player]
        entries = []
        for index, (ruling, claim) in enumerate(zip(sheet.rulings, sheet.claims, strict=True)):
            decision = self._decision(player, claim)
            accepted = ruling.verdict is Verdict.ACCEPTED
            doubtful = claim[1] == 1 and ruling.verdict not in (Verdict.WRONG_LETTER, Verdict.REPEAT)
            entries.append(
                Entry(
                    ruling=ruling,
                    accepted=decision.accepted if decision else accepted,
                    points=0,
                    disputable=accepted or doubtful,
                    decision=decision,
                    masked=False,
                    card_points=0,
                    place=sheet.places[index] if sheet.places else None,
                )
            )
        return entries

    def _decision(self, player: str, claim: Claim) -> Decision | None:
        last = None
        for decision in self.decisions:
            if decision.claim != claim:
                continue
            failed_to_show = last and last.kind is Dispute.CHALLENGE and not last.accepted
            if decision.player == player or not (decision.kind is Dispute.CHALLENGE or failed_to_show):
                last = decision
        return last


def _scored(entries: list[Entry], points: list[int], sheet: Sheet) -> tuple[Entry, ...]:
    masks, earned = list(sheet.masked_lemmas), iter(points)
    scored = []
    for entry in entries:
        if masked := entry.ruling.lemma in masks and entry.disputable:
            masks.remove(entry.ruling.lemma)
            entry = entry.but(masked=True)
        if entry.accepted:
            score = next(earned)
            in_theme = sheet.costume is not None and entry.ruling.theme == sheet.costume.theme
            entry = entry.but(points=score, card_points=(ALONE - score if masked else 0) + in_theme)
        scored.append(entry)
    return tuple(scored)
