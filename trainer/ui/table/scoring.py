"""The screen where lists are read aloud: the tick grid, typed lists, and disputes."""

from pathlib import Path
from typing import Any

import streamlit as st

from trainer.game import Dispute, Entry, Game, Phase, Reason, grid
from trainer.game.grid import Cell, WordRow
from trainer.key import AnswerKey
from trainer.key.naming import alphabetical
from trainer.store.games import SavedGame
from trainer.ui import launch
from trainer.ui.component import Component, Event
from trainer.ui.solo import model
from trainer.ui.table import history
from trainer.ui.translations import Texts

t = Texts("table_scoring")
results = Texts("results")
_SCORING = Component(Path(__file__).with_name("scoring.js"), results, t)
_KEY = "scoring"


def take_events(saved: SavedGame) -> SavedGame:
    for event in _SCORING.events(_KEY):
        if event["turn"] == launch.turn_id(saved) and saved.game.phase is Phase.REVIEW:
            saved = _act(saved, event)
    return saved


def show(saved: SavedGame) -> None:
    game, key = saved.game, saved.key()
    rows = grid.rows_of(game, key, history.added_words(saved))
    entries, points, card_points = game.turn.entries(), game.turn_points(), game.turn_card_points()
    totals = {standing.side: standing.total for standing in game.standings()}
    in_order = sorted(grid.in_play(rows), key=lambda row: (alphabetical(row.ruling.word), row.id))
    _SCORING.show(
        _KEY,
        turnId=launch.turn_id(saved),
        **launch.turn_data(game),
        players=[
            {
                "name": player.name,
                "side": player.side,
                "ai": player.ai is not None,
                "points": sum(entry.points for entry in entries[player.name]),
            }
            for player in game.players
        ],
        sides=[
            {"name": side, "points": points[side], "cardPoints": card_points[side], "total": totals[side]}
            for side in game.sides
        ],
        rows=[_row(game, key, row) for row in in_order],
        found=st.session_state.get("table-found"),
        canUndo=history.can_undo(saved),
        aiIsBlind=any(player.ai for player in game.players) and not (key.model or key.model_things),
    )


def decided(entry: Entry, voters: int) -> str:
    """How a dispute over this word ended, or else that a second look found it."""
    decision = entry.decision
    if decision is None:
        return results("second_look") if entry.ruling.reason is Reason.SECOND_LOOK else ""
    if decision.kind is Dispute.VOTE:
        return t("vote_result", n=decision.in_favour, voters=voters)
    if decision.kind is Dispute.CHALLENGE:
        return t("was_shown" if decision.accepted else "was_not_shown")
    return t("overruled")


def _act(saved: SavedGame, event: Event) -> SavedGame:
    if event["type"] == "next":
        # The last word of a list can arrive with the click.
        return history.close_turn(model.second_look(saved))
    if event["type"] == "undo":
        return history.undo(saved)
    key = saved.key()
    if event["type"] != "add":
        return history.change(saved, lambda latest: latest.changed(_moved(latest, key, event)))
    word = event["word"].encode(errors="replace").decode()
    row_id = grid.row_for(saved.game, key, word).id
    # "Cats" is the row of "cat": only the referee can tell the browser where to go.
    st.session_state["table-found"] = {"ticket": event["ticket"], "id": row_id}
    if row_id in grid.rows_of(saved.game, key, history.added_words(saved)):
        return saved
    return history.change(saved, lambda latest: latest.changed(added=[*history.added_words(latest), word]))


def _moved(saved: SavedGame, key: AnswerKey, event: Event) -> Game:
    game, action = saved.game, event["type"]
    player = game.players[event.get("seat", 0)].name
    if action == "type":
        return grid.typed(game, key, player, event["text"])
    row = grid.rows_of(game, key, history.added_words(saved)).get(event["row"])
    if row is None:
        return game
    if action == "tick":
        return game.tick(player, row.ruling.word, key, event["written"], row.claim)
    if action == "challenge":
        return grid.challenged(game, row, player, shown=event["shown"])
    if action == "give_back":
        return grid.given_back(game, row, player)
    if action == "vote":
        return grid.voted(game, key, row, event["hands"], event["place"])
    return grid.overruled(game, row, accepted=event["accepted"])


def _row(game: Game, key: AnswerKey, row: WordRow) -> dict[str, Any]:
    cells = [row.cells.get(player.name) for player in game.players]
    notes = dict.fromkeys(_note(game, key, cell) for cell in cells if cell)
    return {
        "id": row.id,
        "word": row.ruling.word,
        "accepted": row.accepted,
        "again": row.is_further_meaning,
        "explanation": row.ruling.explanation,
        "decided": " · ".join(filter(None, notes)),
        "boxes": row.ruling.places_to_show,
        "cells": [cell and _cell(cell) for cell in cells],
    }


def _note(game: Game, key: AnswerKey, cell: Cell) -> str:
    decision, note = cell.entry.decision, decided(cell.entry, len(game.players))
    if decision and decision.kind is Dispute.CHALLENGE:
        return f"{note} ({cell.player})"
    if decision and decision.kind is Dispute.VOTE and any(player.ai for player in game.players):
        ai_for = decision.place and game.ai_sees(key, cell.entry.word, decision.place)
        return f"{note} ({t('ai_for' if ai_for else 'ai_against')})"
    return note


def _cell(cell: Cell) -> dict[str, Any]:
    entry = cell.entry
    return {
        "index": cell.index,
        "word": entry.word,
        "accepted": entry.accepted,
        "points": entry.points,
        "cardPoints": entry.card_points,
        "masked": entry.masked,
        "disputable": entry.disputable,
        "failed": grid.failed_to_show(entry),
        "explanation": entry.ruling.explanation,
        "place": entry.place,
    }
