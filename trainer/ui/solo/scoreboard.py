"""The end of a game: who won, the score sheet, and a rematch."""

from html import escape as html

import streamlit as st

from trainer.game import Entry, Game, Reason
from trainer.store import library
from trainer.store.games import SavedGame
from trainer.ui import launch, surprise
from trainer.ui.media import thumbnail_url
from trainer.ui.solo.results import status
from trainer.ui.solo.setup import STYLE
from trainer.ui.translations import Texts, language

t = Texts("solo")
common = Texts("common")


def show(saved: SavedGame) -> None:
    game = saved.game
    st.html(STYLE)
    st.html(_podium(game))
    with st.container(key="ws-large-again", horizontal=True, horizontal_alignment="center"):
        notes = {
            name: note for name, note in saved.notes.items() if name not in ("sheet", "remarks", "steps")
        }
        launch.again_buttons(saved, notes, width=220)
    surprise.track(game, language())
    st.html(_score_sheet(game))


def _podium(game: Game) -> str:
    you, ai = game.players
    outcome = "draw" if len(game.winners) > 1 else "you_win" if you.name in game.winners else "ai_wins"
    standings = {standing.side: standing for standing in game.standings()}
    cards = []
    for player, name in ((you, common("you")), (ai, f"{common('ai')} · {common(f'level_{ai.ai}')}")):
        standing = standings[player.name]
        accepted = sum(
            entry.accepted for turn in range(len(game.turns)) for entry in game.entries(player.name, turn)
        )
        detail = common("words", n=accepted)
        if game.options.deck is not None:
            detail = t("points_apart", words=standing.word_points, cards=standing.card_points)
        cards.append(
            f'<div class="{"ws-winner" if standing.rank == 1 else ""}"><span>{html(name)}</span>'
            f"<b>{standing.total}</b><small>{html(detail)}</small></div>"
        )
    return f'<div class="ws-podium"><h1>{html(t(outcome))}</h1><div>{"".join(cards)}</div></div>'


def _score_sheet(game: Game) -> str:
    pictures = {picture.id: picture for picture in library.pictures()}
    rows = []
    for number, turn in enumerate(game.turns):
        picture = pictures.get(turn.picture)
        image = (
            f'<img src="{thumbnail_url(picture)}" alt="{html(picture.title(language()))}">' if picture else ""
        )
        cells = "".join(
            f"<td><div><b>{game.turn_points(number)[player.name]}</b><ul>"
            + "".join(_word(entry, bool(player.ai)) for entry in game.entries(player.name, number))
            + "</ul></div></td>"
            for player in game.players
        )
        letter = html(launch.prompt_label(game, number))
        rows.append(f'<tr><th scope="row"><div>{image}<b>{letter}</b></div></th>{cells}</tr>')
    heads = "".join(f'<th scope="col">{html(head)}</th>' for head in (t("turn"), common("you"), common("ai")))
    return (
        f'<table class="ws-score-sheet" aria-label="{html(t("score_sheet"))}">'
        f"<thead><tr>{heads}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    )


def _word(entry: Entry, by_ai: bool) -> str:
    why = html(status(entry, by_ai))
    word = html(entry.word) if entry.accepted else f"<s>{html(entry.word)}</s>"
    marked = f" <em>{why}</em>" if entry.decision or entry.ruling.reason is Reason.SECOND_LOOK else ""
    if entry.card_points:
        marked += f" <em>{html(Texts('results')('card_points', n=entry.card_points))}</em>"
    return f'<li title="{why}">{word} <small>{entry.points}</small>{marked}</li>'
