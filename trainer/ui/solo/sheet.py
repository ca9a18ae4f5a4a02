"""The list that a player is typing, as it travels between the browser and the store."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from trainer.game import GRACE_SECONDS, Phase
from trainer.store.games import SavedGame

MOST_WORDS = 300
RECONNECT_SECONDS = 30


class Line(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    text: str


class TypedSheet(BaseModel):
    """Lines are only ever added or struck out, so copies merge in any order and lose no word."""

    model_config = ConfigDict(frozen=True)

    turn: str
    lines: tuple[Line, ...] = ()
    struck: tuple[str, ...] = ()
    half_typed: str = ""
    done: bool = False
    # Sent back as it came, so that the browser knows what has been saved.
    stamp: str = ""

    @classmethod
    def of(cls, saved: SavedGame) -> Self:
        turn = f"{saved.id}/{saved.game.turn_number}"
        kept = saved.notes.get("sheet")
        return cls.model_validate(kept) if kept and kept["turn"] == turn else cls(turn=turn)

    def merged(self, newer: "TypedSheet") -> "TypedSheet":
        struck = dict.fromkeys((*self.struck, *newer.struck))
        lines = {line.id: line for line in (*self.lines, *newer.lines) if line.id not in struck}
        return newer.model_copy(update={"lines": tuple(lines.values())[:MOST_WORDS], "struck": tuple(struck)})

    @property
    def words(self) -> list[str]:
        """With the half-typed word, which is handed in too (K4)."""
        return [*(line.text for line in self.lines), self.half_typed]


class Collector:
    """Takes lists in until the deadline, and for a moment longer if the server was away."""

    def __init__(self, running_since: float) -> None:
        self._running_since = running_since
        self._back_at: dict[str, float] = {}

    def cutoff(self, saved: SavedGame, now: float) -> float:
        """When the turn closes, whatever the browser does."""
        clock = saved.game.turn.clock
        on_time = clock.ends + GRACE_SECONDS
        if clock.ends - clock.seconds >= self._running_since:
            return on_time
        # The browser locked its box at the deadline, but had nobody to hand the list to.
        return max(on_time, self._back_at.setdefault(TypedSheet.of(saved).turn, now) + RECONNECT_SECONDS)

    def receive(self, saved: SavedGame, sent: Any, now: float) -> SavedGame:
        """The game with what the browser sent (or None) written in, stopped if the turn is over."""
        game, sheet = saved.game, TypedSheet.of(saved)
        if game.phase is not Phase.WRITING:
            return saved
        if now > self.cutoff(saved, now):
            return saved.changed(game.stop(now))
        if not sent or sent["turn"] != sheet.turn:
            return saved
        sheet = sheet.merged(TypedSheet.model_validate(sent))
        game = game.write(game.players[0].name, sheet.words, min(now, game.turn.clock.ends))
        return saved.changed(game.stop(now) if sheet.done else game, sheet=sheet.model_dump(mode="json"))
