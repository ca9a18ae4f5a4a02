"""The screen after a turn: both lists, the missed words, and disputes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from trainer.game import Dispute, Entry, Game, Phase, Reason, Ruling
from trainer.game.easiest import easiest_first
from trainer.game.remembering import outline
from trainer.store.games import SavedGame
from trainer.ui import launch
from trainer.ui.component import Component, Event
from trainer.ui.pages import go
from trainer.ui.solo import disputes, model
from trainer.ui.solo.disputes import Sight
from trainer.ui.translations import Texts
from trainer.undo import Trail

t = Texts("results")
_RESULTS = Component(Path(__file__).with_name("results.js"), Texts("solo"), t)
_KEY = "results"
# Where the verdict's name alone would mislead.
_SHORT_REASONS = {
    Reason.WRONG_THEME: "off_topic",
    Reason.NOT_ON_LIST: "off_topic",
    Reason.TOO_GENERAL: "too_general",
    Reason.MISSPELT: "misspelt",
}


def take_events(saved: SavedGame) -> SavedGame:
    for event in _RESULTS.events(_KEY):
        if event["type"] == "leave":
            go("solo")
        if event["moment"] == launch.moment(saved) and saved.game.phase is Phase.REVIEW:
            saved = _act(saved, event)
    return saved


def show(saved: SavedGame) -> None:
    game = saved.game
    totals = {standing.side: standing.total for standing in game.standings()}
    points, key = game.turn_points(), saved.key()
    missed = easiest_first(game.missed(key, game.players[0].name), key)
    lists = [
        {
            "points": points[player.name],
            "cardPoints": game.turn_card_points()[player.name],
            "total": totals[player.name],
            "rows": [
                _row(saved, seat, index, entry) for index, entry in enumerate(game.entries(player.name))
            ],
        }
        for seat, player in enumerate(game.players)
    ]
    _RESULTS.show(
        _KEY,
        moment=launch.moment(saved),
        **launch.turn_data(game),
        lists=lists,
        missed=[_missed(n, answer) for n, answer in enumerate(missed)],
        aiIsBlind=not (key.model or key.model_things),
        canUndo=bool(game.turn.decisions or saved.notes.get("steps")),
        download=model.download_megabytes() if _RESULTS.state(_KEY) == "pointing" else 0,
    )


def status(entry: Entry, by_ai: bool) -> str:
    """Why a word scored what it did, in a few words."""
    if decision := entry.decision:
        if decision.kind is Dispute.COUNT_ANYWAY:
            return t("counted_anyway")
        return t("won_vote" if entry.accepted else "lost_vote")
    if entry.accepted:
        who = t("shared" if entry.shared else "only_ai" if by_ai else "only_you")
        return f"{who} · {t('second_look')}" if entry.ruling.reason is Reason.SECOND_LOOK else who
    return t(_SHORT_REASONS.get(entry.ruling.reason, f"verdict_{entry.ruling.verdict}"))


def _act(saved: SavedGame, event: Event) -> SavedGame:
    action = event["type"]
    if action == "next":
        return launch.move(saved, Game.finish_turn, steps=[])
    if action == "undo":
        return _undo(saved)
    seat, index = event["seat"], event["index"]
    name = saved.game.players[seat].name
    entry = saved.game.entries(name)[index]
    remark = _remark(saved, seat, index)
    if action not in _actions(entry, seat, remark):
        return saved

    def decide(move: Callable[[Game], Game], remembered: object = None, **remarks: Any) -> SavedGame:
        """Make the move and note the remarks, as one step to undo."""
        word = _word_id(saved, seat, index)
        if remembered:
            remarks["remembered"] = True

        def noted(latest: SavedGame) -> SavedGame:
            decisions = len(latest.game.turn.decisions)
            way_back = {"decisions": decisions, "word": word, "remark": remark, "remembered": remembered}
            return latest.changed(
                move(latest.game),
                remarks={**latest.notes.get("remarks", {}), word: {**remark, **remarks}},
                steps=Trail(latest.notes.get("steps", [])).did(way_back).past,
            )

        return launch.update(saved, noted)

    if action == "remember":
        return decide(lambda game: game, disputes.remember(saved, entry))
    if action == "count":
        return decide(lambda game: game.count_anyway(name, index, remark.get("place")))
    if action == "point":
        opinion = disputes.ai_opinion(saved, entry.word, (event["x"], event["y"]))
        remarks: dict[str, Any] = {"sight": opinion.sight, "place": opinion.place, "cause": opinion.cause}
        if opinion.sight is Sight.NO_MODEL:
            return decide(lambda game: game, **remarks)
        seen, place = opinion.sight is Sight.SEEN, opinion.place
        return decide(lambda game: game.show_of_hands(name, index, 1, seen, place), **remarks)
    if entry.place is None:
        return decide(lambda game: game.challenge(name, index, shown=False))
    # The AI shows the place where it saw the word, so it is for it.
    return decide(lambda game: game.show_of_hands(name, index, event["agree"], True, entry.place))


def _undo(saved: SavedGame) -> SavedGame:
    if not saved.notes.get("steps"):
        return launch.move(saved, Game.undo_decision)
    *steps, last = saved.notes["steps"]
    if last["remembered"]:
        disputes.forget(saved, last["remembered"])
    return launch.move(
        saved,
        lambda game: game.undo_decision() if len(game.turn.decisions) > last["decisions"] else game,
        remarks={**saved.notes["remarks"], last["word"]: last["remark"]},
        steps=steps,
    )


def _actions(entry: Entry, seat: int, remark: dict[str, Any]) -> list[str]:
    if not entry.disputable:
        return []
    if seat:
        can_be_shown = entry.accepted or entry.place is not None
        return ["challenge"] if entry.decision is None and can_be_shown else []
    if not entry.accepted:
        return ["point", "count"]
    return [] if entry.ruling.accepted or remark.get("remembered") else ["remember"]


def _row(saved: SavedGame, seat: int, index: int, entry: Entry) -> dict[str, Any]:
    remark = _remark(saved, seat, index)
    pointed = (entry.decision and entry.decision.place) or remark.get("place")
    boxes = [outline(pointed)] if pointed else entry.ruling.places_to_show
    return {
        "id": f"{seat}-{index}",
        "seat": seat,
        "index": index,
        "word": entry.word,
        "accepted": entry.accepted,
        "points": entry.points,
        "cardPoints": entry.card_points,
        "decided": entry.decision is not None,
        "status": status(entry, by_ai=bool(seat)) + (f" · {t('masked')}" if entry.masked else ""),
        "explanation": _explanation(entry, remark),
        "boxes": boxes or ([entry.place] if entry.place else []),
        "place": entry.place,
        "actions": _actions(entry, seat, remark),
    }


def _explanation(entry: Entry, remark: dict[str, Any]) -> str:
    decision = entry.decision
    if decision and entry.accepted and remark.get("remembered"):
        return t("remembered")
    if decision and decision.kind is Dispute.COUNT_ANYWAY:
        return t("house_rule")
    if remark.get("sight"):
        return t(remark["sight"], cause=remark["cause"])
    if decision and decision.kind is Dispute.CHALLENGE:
        return t("ai_cannot_show")
    return t("both_agree" if entry.accepted else "tie") if decision else entry.ruling.explanation


def _missed(number: int, answer: Ruling) -> dict[str, Any]:
    return {
        "id": f"missed-{number}",
        "word": answer.word,
        "explanation": answer.explanation,
        "boxes": answer.places_to_show,
        "actions": [],
    }


def _remark(saved: SavedGame, seat: int, index: int) -> dict[str, Any]:
    """What happened to a word that the game itself has no need to know."""
    return dict(saved.notes.get("remarks", {}).get(_word_id(saved, seat, index), {}))


def _word_id(saved: SavedGame, seat: int, index: int) -> str:
    return f"{saved.game.turn_number}/{seat}/{index}"
