"""The screen on which cards are drawn. It shows only what the game holds, so a refresh changes nothing."""

from html import escape as html
from string import ascii_lowercase

import streamlit as st

from trainer.game import Costume, Game, Piece
from trainer.game.cards.draw import Draw, Event, Step
from trainer.game.cards.pieces import square_on_lap
from trainer.game.cards.wording import caption, costume_label
from trainer.ui.surprise.figures import STYLE, card, icon, pawn
from trainer.ui.surprise.standing import hands, squares
from trainer.ui.translations import Texts
from trainer.words import Language

# More would push the card off the screen, so they go beside it.
_HANDS_IN_A_ROW = 3


def draw_screen(game: Game, language: Language) -> Game:
    st.html(STYLE)
    track, held = squares(game, language), hands(game, game.sides, language)
    if len(game.sides) <= _HANDS_IN_A_ROW:
        st.html(f'<div class="sc-strip sc-large">{track}{held}</div>')
        return _stage(game, language)
    with st.container(key="ws-wide-draw"):
        st.html(f'<div class="sc-strip sc-large">{track}</div>')
        beside, stage = st.columns([1, 2])
        beside.html(f'<div class="sc-roll">{held}</div>')
        with stage:
            return _stage(game, language)


def _stage(game: Game, language: Language) -> Game:
    t, draws = Texts("surprise", language), game.turn.draws
    with st.container(key="ws-large-surprise", horizontal=True, horizontal_alignment="center"):
        moved = _buttons(game, language)
    if draws:
        st.html(_draw(game, draws[-1], language))
    else:
        why = t("why_solo" if game.solo else "why_standard")
        st.html(
            f'<section class="sc-draw"><div class="sc-card sc-back">S!</div><h2>{html(why)}</h2></section>'
        )
    if len(draws) > 1:
        with st.expander(t("earlier")):
            st.html("".join(_draw(game, draw, language) for draw in draws[:-1]))
    return moved


def _buttons(game: Game, language: Language) -> Game:
    t, draws = Texts("surprise", language), game.turn.draws
    # A new key at each step: a double click, or a click in a stale tab, must not take the next one.
    key = f"surprise-{game.turn_number}-{len(draws)}-{sum(len(draw.steps) for draw in draws)}"
    if choice := game.costume_choice:
        clicked = [
            costume
            for number, costume in enumerate(choice, 1)
            if st.button(
                t("keep", costume=costume_label(costume, language)),
                key=f"{key}-{costume}",
                type="primary",
                shortcut=str(number),
            )
        ]
        return game.keep_costume(clicked[0]) if clicked else game
    if side := game.next_to_draw:
        is_you = game.solo and not any(player.ai for player in game.players if player.side == side)
        label = t("draw") if is_you else t.md("draw_for", side=side)
        return game.draw_card() if st.button(label, key=key, type="primary", shortcut="S") else game
    return game.next_turn() if st.button(t("continue"), key=key, type="primary", shortcut="S") else game


def _draw(game: Game, draw: Draw, language: Language) -> str:
    t = Texts("surprise", language)
    faces = [position for position, drawn in enumerate(draw.cards) if not drawn.is_blank]
    tags = dict(zip(faces, ascii_lowercase, strict=False)) if len(faces) > 1 else {}
    cards = "".join(card(draw.cards[position], language, tags.get(position)) for position in faces)
    lines = [_step(draw, step, tags, language) for step in draw.steps if step.event is not Event.DREW]
    # However many blanks came, saying so once is enough.
    blank = _line("", t("blank"))
    steps = "".join(line for at, line in enumerate(lines) if line != blank or at == lines.index(blank))
    ask = f'<p class="sc-ask">{html(t("choose"))}</p>' if draw.offered else ""
    return (
        f'<section class="sc-draw"><div class="sc-cards">{cards}</div><div class="sc-steps" role="status">'
        f"<h2>{pawn(game, draw.side)}{html(draw.side)}</h2><p>{html(t('in_order'))}</p><ol>{steps}</ol>{ask}"
        "</div></section>"
    )


def _step(draw: Draw, step: Step, tags: dict[int, str], language: Language) -> str:
    t = Texts("surprise", language)
    if step.event is Event.KEPT:
        return _line(icon(Piece.COSTUME), t("kept"), _costume(step.costume, language))
    if step.card is None or step.row is None:
        return _line("", t("blank" if step.event is Event.BLANK else "empty_pile"))
    effect = draw.cards[step.card].effects[step.row]
    if step.event is Event.SPECIAL:
        outcome = ""
    elif step.event is Event.SPECIAL_IGNORED:
        outcome = t("ignored")
    elif effect.is_loss and not step.before:
        outcome = t("at_start" if effect.piece is Piece.MOVE else "none_to_lose")
    elif effect.piece is Piece.COSTUME:
        outcome = _costume(step.costume, language) or t("no_costume_left")
    elif effect.piece is Piece.MOVE:
        outcome = f"{square_on_lap(step.before)} → {square_on_lap(step.after)}"
    else:
        outcome = f"{step.before} → {step.after}"
    badge = f'<i class="sc-tag">{tags[step.card]}</i>' if tags else ""
    return _line(badge + icon(effect.piece), caption(effect, language), outcome)


def _costume(costume: Costume | None, language: Language) -> str:
    return costume_label(costume, language) if costume else ""


def _line(marks: str, what: str, outcome: str = "") -> str:
    return f"<li>{marks}<b>{html(what)}</b><span>{html(outcome)}</span></li>"
