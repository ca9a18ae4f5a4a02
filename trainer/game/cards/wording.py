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
    "fr": {
        "gain": "Gagnez",
        "lose": "Perdez",
        "forward": "Avancez de",
        "back": "Reculez de",
        "draw": "Piochez",
    },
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

# The name of each piece, and what it is for.
USES = {
    "en": {
        Piece.MOVE: (
            "Pawn",
            "One square per accepted word. The pawn furthest ahead at the end gains 5 points.",
        ),
        Piece.TREAT: ("Treat ticket", "1 point at the end of the game."),
        Piece.TRICK: (
            "Trick ticket",
            "Spend it during a turn to be shown the place of a word you have not found.",
        ),
        Piece.MASK: ("Mask", "Put it on one word before the lists are read: it scores 3 even if shared."),
        Piece.COSTUME: ("Costume", "1 point more for each accepted word of its theme. You keep one at most."),
    },
    "fr": {
        Piece.MOVE: ("Pion", "Une case par mot accepté. À la fin, le pion le plus avancé gagne 5 points."),
        Piece.TREAT: ("Ticket bonbon", "1 point à la fin de la partie."),
        Piece.TRICK: (
            "Ticket farce",
            "Dépensez-le pendant un tour pour voir où se cache un mot qui vous manque.",
        ),
        Piece.MASK: ("Masque", "Posez-le sur un mot avant la lecture des listes : il vaut 3, même partagé."),
        Piece.COSTUME: ("Costume", "1 point de plus par mot accepté de son thème. On n’en garde qu’un."),
    },
    "es": {
        Piece.MOVE: ("Peón", "Una casilla por palabra aceptada. Al final, el más adelantado gana 5 puntos."),
        Piece.TREAT: ("Vale de dulce", "1 punto al final de la partida."),
        Piece.TRICK: (
            "Vale de truco",
            "Gástalo durante un turno para ver dónde está una palabra que te falta.",
        ),
        Piece.MASK: (
            "Máscara",
            "Ponla en una palabra antes de leer las listas: vale 3 aunque otros la tengan.",
        ),
        Piece.COSTUME: (
            "Disfraz",
            "1 punto más por cada palabra aceptada de su tema. Solo puedes tener uno.",
        ),
    },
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
