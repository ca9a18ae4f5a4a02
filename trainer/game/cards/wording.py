"""What effects and costumes are called, on screen and on paper."""

from trainer.game.cards.card import Effect, Piece
from trainer.game.cards.pieces import Costume
from trainer.words import Language

_PIECES = {
    "en": {
        Piece.COSTUME: ("costume", "costumes"),
        Piece.MASK: ("mask", "masks"),
        Piece.MOVE: ("square", "squares"),
        Piece.TREAT: ("treat ticket", "treat tickets"),
        Piece.TRICK: ("trick ticket", "trick tickets"),
        Piece.DRAW: ("card", "cards"),
    },
    "fr": {
        Piece.COSTUME: ("costume", "costumes"),
        Piece.MASK: ("masque", "masques"),
        Piece.MOVE: ("case", "cases"),
        Piece.TREAT: ("ticket bonbon", "tickets bonbon"),
        Piece.TRICK: ("ticket farce", "tickets farce"),
        Piece.DRAW: ("carte", "cartes"),
    },
    "es": {
        Piece.COSTUME: ("disfraz", "disfraces"),
        Piece.MASK: ("máscara", "máscaras"),
        Piece.MOVE: ("casilla", "casillas"),
        Piece.TREAT: ("vale de dulce", "vales de dulce"),
        Piece.TRICK: ("vale de truco", "vales de truco"),
        Piece.DRAW: ("carta", "cartas"),
    },
}

_VERBS = {
    "en": {"gain": "Gain", "lose": "Lose", "forward": "Go forward", "back": "Go back", "draw": "Draw"},
    "fr": {"gain": "Gagne", "lose": "Perds", "forward": "Avance de", "back": "Recule de", "draw": "Pioche"},
    "es": {"gain": "Gana", "lose": "Pierde", "forward": "Avanza", "back": "Retrocede", "draw": "Roba"},
}

_COSTUMES = {
    Costume.VET: {"en": "Vet", "fr": "Vétérinaire", "es": "Veterinario"},
    Costume.CHEF: {"en": "Chef", "fr": "Chef", "es": "Chef"},
    Costume.PILOT: {"en": "Pilot", "fr": "Pilote", "es": "Piloto"},
    Costume.GARDENER: {"en": "Gardener", "fr": "Jardinier", "es": "Jardinero"},
    Costume.EXPLORER: {"en": "Explorer", "fr": "Exploratrice", "es": "Exploradora"},
    Costume.DOCTOR: {"en": "Doctor", "fr": "Médecin", "es": "Doctora"},
    Costume.TAILOR: {"en": "Tailor", "fr": "Styliste", "es": "Modista"},
    Costume.BUILDER: {"en": "Builder", "fr": "Bricoleuse", "es": "Albañil"},
    Costume.MUSICIAN: {"en": "Musician", "fr": "Musicien", "es": "Músico"},
    Costume.ATHLETE: {"en": "Athlete", "fr": "Athlète", "es": "Atleta"},
    Costume.CLOWN: {"en": "Clown", "fr": "Clown", "es": "Payaso"},
    Costume.TEACHER: {"en": "Teacher", "fr": "Professeur", "es": "Maestra"},
    Costume.ROBOT: {"en": "Robot", "fr": "Robot", "es": "Robot"},
    Costume.DECORATOR: {"en": "Decorator", "fr": "Décorateur", "es": "Decorador"},
}


def piece_name(piece: Piece, count: int, language: Language) -> str:
    one, several = _PIECES[language][piece]
    return one if count == 1 or (count == 0 and language == "fr") else several


def caption(effect: Effect, language: Language) -> str:
    if effect.is_special:
        verb = "draw"
    elif effect.piece is Piece.MOVE:
        verb = "back" if effect.is_loss else "forward"
    else:
        verb = "lose" if effect.is_loss else "gain"
    count = abs(effect.amount)
    return f"{_VERBS[language][verb]} {count} {piece_name(effect.piece, count, language)}"


def signed_amount(effect: Effect) -> str:
    return f"{'−' if effect.is_loss else '+'}{abs(effect.amount)}"


def costume_name(costume: Costume, language: Language) -> str:
    return _COSTUMES[costume][language]
