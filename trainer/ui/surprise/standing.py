"""Where everyone stands: the track with its pawns, and the pieces in each hand."""

from collections.abc import Iterable
from html import escape as html

import streamlit as st

from trainer.game import Game, Phase, Piece
from trainer.game.cards.pieces import LAP, TRACK_POINTS, is_surprise_square, square_on_lap
from trainer.game.cards.wording import costume_label, piece_name, uses
from trainer.ui.surprise.figures import STYLE, icon, pawn
from trainer.ui.translations import Texts
from trainer.words import Language


def track(game: Game, language: Language) -> Game:
    """A low strip with the track and the pieces. At the end, it also says where card points came from."""
    if game.options.deck is not None:
        st.html(STYLE)
        final = _final_points(game, language) if game.phase is Phase.OVER else ""
        st.html(
            f'<div class="sc-strip">{squares(game, language)}{hands(game, game.sides, language)}{final}</div>'
        )
    return game


def squares(game: Game, language: Language) -> str:
    t = Texts("surprise", language)
    cells = []
    for square in range(LAP + 1):
        here = [side for side in game.sides if square_on_lap(game.pieces(side).square) == square]
        kind = "sc-surprise" if is_surprise_square(square) else "" if square else "sc-start"
        label = "S!" if is_surprise_square(square) else square or html(t("start"))
        pawns = "".join(pawn(game, side) for side in here)
        pawns = f'<div style="--pawns: {len(here)}">{pawns}</div>' if here else ""
        cells.append(f'<div class="{kind}"><span>{label}</span>{pawns}</div>')
    return f'<div class="sc-track" role="img" aria-label="{html(t("track"))}">{"".join(cells)}</div>'


def hands(game: Game, sides: Iterable[str], language: Language) -> str:
    return f'<ul class="sc-hands">{"".join(_hand(game, side, language) for side in sides)}</ul>'


def _hand(game: Game, side: str, language: Language) -> str:
    t, pieces = Texts("surprise", language), game.pieces(side)
    place = t("square", n=square_on_lap(pieces.square)) if pieces.square else t("start").lower()
    if pieces.square > LAP:
        place = f"{place}, {t('lap', n=(pieces.square - 1) // LAP + 1)}"
    counts = {Piece.TREAT: pieces.treats, Piece.TRICK: pieces.tricks, Piece.MASK: pieces.masks}
    held = {
        piece: f"{count} <small>{html(piece_name(piece, count, language))}</small>"
        for piece, count in counts.items()
        if count
    }
    if pieces.costume:
        held[Piece.COSTUME] = html(costume_label(pieces.costume, language))
    items = "".join(
        f'<span title="{html(": ".join(uses(language)[piece]))}">{icon(piece)}{label}</span>'
        for piece, label in held.items()
    )
    return f"<li>{pawn(game, side)}<b>{html(side)}</b><em>{html(place)}</em>{items}</li>"


def _final_points(game: Game, language: Language) -> str:
    t, at_the_end = Texts("surprise", language), game.final_card_points()
    heads = "".join(
        f'<th scope="col">{html(t(head))}</th>' for head in ("in_play", "treats", "furthest", "card_points")
    )
    rows = []
    for standing in game.standings():
        side = standing.side
        points = (
            standing.card_points - at_the_end[side],
            game.pieces(side).treats,
            TRACK_POINTS * (side in game.track_leaders),
            standing.card_points,
        )
        rows.append(f'<tr><th scope="row">{html(side)}</th>{"".join(f"<td>{n}</td>" for n in points)}</tr>')
    head = f"<thead><tr><td></td>{heads}</tr></thead>"
    return f'<table class="sc-final">{head}<tbody>{"".join(rows)}</tbody></table>'
