"""Cards, pawns and pieces as HTML. Names and titles are users' text, and are escaped here."""

from base64 import b64encode
from html import escape as html
from pathlib import Path

from trainer.game import Card, Game, Piece
from trainer.game.cards.wording import caption
from trainer.printing.cards import art
from trainer.words import Language

STYLE = Path(__file__).with_name("surprise.css")


def icon(piece: Piece) -> str:
    return _image(art.icon(piece), "sc-icon")


def card(drawn: Card, language: Language, tag: str | None = None) -> str:
    """The card as it prints. `tag` tells it from the others of the same draw."""
    rows = "".join(
        f"<li>{icon(effect.piece)}<span>{html(caption(effect, language))}</span></li>"
        for effect in drawn.effects
    )
    badge = f'<i class="sc-tag">{tag}</i>' if tag else ""
    return (
        f'<figure class="sc-card"><header><b>S!</b><span>{html(drawn.title)}</span>{badge}</header>'
        f"{_image(art.illustration(drawn), 'sc-art')}<ul>{rows}</ul></figure>"
    )


def pawn(game: Game, side: str) -> str:
    """Marked with an initial or, where two sides share one, with the seat's number."""
    seat = game.sides.index(side)
    initials = [name.strip()[:1].upper() for name in game.sides]
    mark = initials[seat] if len(set(initials)) == len(initials) else str(seat + 1)
    return f'<i class="sc-pawn" style="--seat: {seat}" aria-hidden="true">{html(mark)}</i>'


def _image(svg: bytes, kind: str) -> str:
    return f'<img class="{kind}" alt="" src="data:image/svg+xml;base64,{b64encode(svg).decode()}">'
