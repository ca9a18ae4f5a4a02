"""The list that a player is typing, as it travels between the browser and the store."""

from typing import Any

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
    """Lines are only ever added or struck out, so copies merge in any order and lose no word."""

    turn: str
    lines: tuple[Line, ...] = ()
    struck: tuple[str, ...] = ()
    half_typed: str = ""
    done: bool = False
    # Sent back as it came, so that the browser knows what has been saved.
    stamp: str = ""

    def merged(self, newer: "TypedSheet") -> "TypedSheet":
        struck = dict.fromkeys((*self.struck, *newer.struck))
        lines = {line.id: line for line in (*self.lines, *newer.lines) if line.id not in struck}
        return newer.but(lines=tuple(lines.values())[:MOST_WORDS], struck=tuple(struck))

    @property
    def words(self) -> list[str]:
        """With the half-typed word, which is handed in too (K4)."""
        return [*(line.text for line in self.lines), self.half_typed]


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
        sheet = sheet.merged(TypedSheet.model_validate(sent))
        game = game.write(game.players[0].name, sheet.words, min(now, game.turn.clock.ends))
        return game.stop(now) if sheet.done else game, sheet
