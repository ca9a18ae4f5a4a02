"""Undo, kept in the game's notes so that it outlasts a refresh."""

from collections.abc import Callable
from typing import Any

from trainer.game import Game, Phase
from trainer.store.games import SavedGame
from trainer.ui import launch
from trainer.undo import Trail

# added: words put in the grid this turn. steps: how to take back each change. closed: the turn as it ended.
FORGOTTEN: dict[str, Any] = {"added": [], "steps": [], "closed": None}


def added_words(saved: SavedGame) -> list[str]:
    return list(saved.notes.get("added", []))


def change(saved: SavedGame, step: Callable[[SavedGame], SavedGame]) -> SavedGame:
    """Change the lists, the decisions or the added words, as one step to undo."""

    def noted(before: SavedGame) -> SavedGame:
        after = step(before)
        if after == before:
            return before
        sheets = before.game.turn.sheets
        inverse = {
            "words": {
                n: list(sheet.words) for n, sheet in sheets.items() if sheet.words != after.game.words(n)
            },
            "decisions": len(before.game.turn.decisions),
            "added": len(added_words(before)),
        }
        return after.changed(steps=Trail(before.notes.get("steps", [])).did(inverse).past)

    return launch.update(saved, noted)


def can_undo(saved: SavedGame) -> bool:
    return bool(saved.notes.get("steps"))


def undo(saved: SavedGame) -> SavedGame:
    key = saved.key()

    def undone(latest: SavedGame) -> SavedGame:
        if not can_undo(latest):
            return latest
        game, (*steps, last) = latest.game, latest.notes["steps"]
        for name, words in last["words"].items():
            game = game.copy_list(name, words, key)
        while len(game.turn.decisions) > last["decisions"]:
            game = game.undo_decision()
        return latest.changed(game, steps=steps, added=added_words(latest)[: last["added"]])

    return launch.update(saved, undone)


def close_turn(saved: SavedGame) -> SavedGame:
    def closed(latest: SavedGame) -> SavedGame:
        game = latest.game
        return latest.changed(game.finish_turn(), closed=game.but(turns=game.turns[-1:]).to_json())

    return launch.update(saved, closed)


def can_reopen(saved: SavedGame) -> bool:
    return bool(saved.notes.get("closed")) and saved.game.phase in (Phase.LOOKING, Phase.OVER)


def reopen(saved: SavedGame) -> SavedGame:
    """Back to the scoring of the last turn, which is possible until the next one starts."""

    def reopened(latest: SavedGame) -> SavedGame:
        if not can_reopen(latest):
            return latest
        then = Game.from_json(latest.notes["closed"])
        earlier = [turn for turn in latest.game.turns if turn.is_read][:-1]
        return latest.changed(then.but(turns=(*earlier, then.turn)), closed=None)

    return launch.update(saved, reopened)
