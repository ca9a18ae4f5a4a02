"""What effects and costumes are called, on screen and on paper."""

from trainer.game.cards.card import Effect, Piece
from trainer.game.cards.pieces import Costume
from trainer.i18n import Language, text
from trainer.words import theme_name


def piece_name(piece: Piece, count: int, language: Language) -> str:
    return text(f"cards.piece_{piece}", language, n=count)


def uses(language: Language) -> dict[Piece, tuple[str, str]]:
    """The name of each piece that a side can hold, and what it is for."""
    return {
        piece: (text(f"cards.name_{piece}", language), text(f"cards.use_{piece}", language))
        for piece in (Piece.MOVE, Piece.TREAT, Piece.TRICK, Piece.MASK, Piece.COSTUME)
    }


def caption(effect: Effect, language: Language) -> str:
    if effect.is_special:
        verb = "draw"
    elif effect.piece is Piece.MOVE:
        verb = "back" if effect.is_loss else "forward"
    else:
        verb = "lose" if effect.is_loss else "gain"
    count = abs(effect.amount)
    return f"{text(f'cards.verb_{verb}', language)} {count} {piece_name(effect.piece, count, language)}"


def costume_label(costume: Costume, language: Language) -> str:
    return f"{text(f'cards.costume_{costume}', language)} ({theme_name(costume.theme, language).lower()})"
