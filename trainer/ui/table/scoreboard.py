"""The end of a game at the table: the podium, the points turn by turn, and every word."""

from html import escape as html

import streamlit as st

from trainer.game import Entry, Game
from trainer.store.games import SavedGame
from trainer.store.lesson_results import NOTE
from trainer.ui import launch, surprise
from trainer.ui.pages import go
from trainer.ui.table import history
from trainer.ui.table.scoring import decided
from trainer.ui.translations import Texts, language

t = Texts("table")
results = Texts("results")
common = Texts("common")
_STEPS = 3


def show(saved: SavedGame) -> None:
    game = saved.game
    st.html(_podium(game))
    with st.container(key="ws-large-again", horizontal=True, horizontal_alignment="center"):
        launch.again_buttons(saved, {**saved.notes, **history.FORGOTTEN}, width=200)
        if NOTE in saved.notes and st.button(t("review")):
            go("studio", lesson=saved.notes[NOTE], step="play")
    st.html(_table(game))
    surprise.track(game, language())
    with st.container(horizontal_alignment="center"):
        st.expander(t("every_word"), width=860).html(_sheets(game))
        if history.can_reopen(saved) and st.button(t("back"), type="tertiary", icon=":material/undo:"):
            history.reopen(saved)
            st.rerun()


def _podium(game: Game) -> str:
    everyone = len(game.winners) == len(game.sides) > 1
    title = t("all_level") if everyone else t("wins", names=" & ".join(game.winners))
    steps = "".join(
        f'<li class="ws-rank-{standing.rank}"><span>{html(standing.side)}</span>'
        f"<div><b>{standing.total}</b></div></li>"
        for standing in game.standings()
        if standing.rank <= _STEPS
    )
    return f'<div class="ws-table-podium"><h1>{html(title)}</h1><ol>{steps}</ol></div>'


def _table(game: Game) -> str:
    turns = range(len(game.turns))
    points = [game.turn_points(turn) for turn in turns]
    with_cards = game.options.deck is not None
    heads = [
        html(t("place")),
        html(t("name")),
        *(f"<b>{html(launch.prompt_label(game, turn))}</b>" for turn in turns),
        *([html(t("cards"))] if with_cards else []),
        html(results("total")),
    ]
    rows = []
    for standing in game.standings():
        members = ", ".join(player.name for player in game.players if player.team == standing.side)
        figures = [turn[standing.side] for turn in points] + [standing.card_points] * with_cards
        cells = "".join(f"<td>{figure}</td>" for figure in (*figures, standing.total))
        name = f'<th scope="row">{html(standing.side)} <small>{html(members)}</small></th>'
        rows.append(f"<tr><td>{standing.rank}</td>{name}{cells}</tr>")
    head = "".join(f'<th scope="col">{text}</th>' for text in heads)
    return (
        f'<div class="ws-table-scores"><table aria-label="{html(t("scoreboard"))}">'
        f"<thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table></div>"
    )


def _sheets(game: Game) -> str:
    turns = []
    for index, turn in enumerate(game.turns):
        title = (
            f"{common('turn_of', turn=index + 1, turns=len(game.turns))} · {launch.prompt_label(game, index)}"
        )
        lists = "".join(
            f"<dt>{html(name)}</dt><dd>{' '.join(_word(game, entry) for entry in entries) or '—'}</dd>"
            for name, entries in turn.entries().items()
        )
        turns.append(f"<h3>{html(title)}</h3><dl>{lists}</dl>")
    return f'<div class="ws-table-sheets">{"".join(turns)}</div>'


def _word(game: Game, entry: Entry) -> str:
    word = html(entry.word) if entry.accepted else f"<s>{html(entry.word)}</s>"
    notes = [
        decided(entry, len(game.players)),
        results("masked") if entry.masked else "",
        results("card_points", n=entry.card_points) if entry.card_points else "",
    ]
    note = html(" · ".join(filter(None, notes)))
    return f"<span>{word} <b>{entry.points}</b>{f' <em>{note}</em>' if note else ''}</span>"
