"""The list that a player is typing, as it travels between the browser and the store."""

import re
from typing import Any

from pydantic import model_validator

from trainer.game.clock import GRACE_SECONDS
from trainer.game.match import Game
from trainer.game.state import Phase
from trainer.game.value import Value

MOST_WORDS = 300
RECONNECT_SECONDS = 30


class Line(Value):
    id: str
    text: str


class TypedSheet(Value):
    """Lines are only ever added or struck out, so copies merge in any order and lose no word.

    So are drafts: what a tab has in its box is a draft, which each keystroke strikes out for a new one.
    """

    turn: str
    lines: tuple[Line, ...] = ()
    struck: tuple[str, ...] = ()
    drafts: tuple[Line, ...] = ()
    done: bool = False
    # Whether it was the clock, and not the player, that handed the list in.
    time_up: bool = False
    # Sent back as it came, so that the browser knows what has been saved.
    stamp: str = ""

    @model_validator(mode="before")
    @classmethod
    def _one_box(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Games saved in mid-turn may hold a single `half_typed` text."""
        fields = dict(fields)
        if text := fields.pop("half_typed", ""):
            fields["drafts"] = [Line(id="half_typed", text=text)]
        return fields

    def merged(self, newer: "TypedSheet") -> "TypedSheet":
        struck = dict.fromkeys((*self.struck, *newer.struck))

        def left(*lines: Line) -> tuple[Line, ...]:
            return tuple({line.id: line for line in lines if line.id not in struck}.values())[:MOST_WORDS]

        lines, drafts = left(*self.lines, *newer.lines), left(*self.drafts, *newer.drafts)
        return newer.but(lines=lines, drafts=drafts, struck=tuple(struck))

    @property
    def words(self) -> list[str]:
        """With the half-typed word, which is handed in too (K4)."""
        half_typed = [word for draft in self.drafts for word in re.split("[,;]", draft.text) if word.strip()]
        return [*(line.text for line in self.lines), *half_typed][:MOST_WORDS]


class Collector:
    """Takes lists in until the deadline, and for a moment longer if the server was away."""

    def __init__(self, running_since: float) -> None:
        self._running_since = running_since
        self._back_at: dict[str, float] = {}

    def cutoff(self, game: Game, sheet: TypedSheet, now: float) -> float:
        """When the turn closes, whatever the browser does."""
        clock = game.turn.clock
        on_time = clock.ends + GRACE_SECONDS
        if clock.ends - clock.seconds >= self._running_since:
            return on_time
        # The browser locked its box at the deadline, but had nobody to hand the list to.
        return max(on_time, self._back_at.setdefault(sheet.turn, now) + RECONNECT_SECONDS)

    def receive(self, game: Game, sheet: TypedSheet, sent: Any, now: float) -> tuple[Game, TypedSheet]:
        """With what the browser sent (or None) written in, and stopped if the turn is over."""
        if game.phase is not Phase.WRITING:
            return game, sheet
        if now > self.cutoff(game, sheet, now):
            return game.stop(now), sheet
        if not sent or sent["turn"] != sheet.turn:
            return game, sheet
        copy = TypedSheet.model_validate(sent)
        sheet = sheet.merged(copy)
        game = game.write(game.players[0].name, sheet.words, min(now, game.turn.clock.ends))
        # A tab that is behind is not the one being typed in, whose last letters are still on their way.
        idle = copy.time_up and {*sheet.lines, *sheet.drafts} != {*copy.lines, *copy.drafts}
        return game.stop(now) if sheet.done and not idle else game, sheet
