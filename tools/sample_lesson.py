"""Rebuild the sample lesson from the farm board: `python -m tools.sample_lesson`."""

from dataclasses import replace

from trainer.boards.bundled import bundled_boards
from trainer.files import bundled
from trainer.lessons import Lesson, LessonPicture, make_lesson

# Model-written definitions, in French for beginners.
_WORDS = {
    "vache": "Elle donne du lait et fait « meuh ».",
    "cheval": "Il galope et porte un cavalier.",
    "cochon": "Il est rose et aime la boue.",
    "mouton": "Sa laine sert à faire des pulls.",
    "chèvre": "Elle a des cornes et une petite barbe.",
    "âne": "Il a de longues oreilles et fait « hi-han ».",
    "chien": "Il aboie et garde la ferme.",
    "chat": "Il miaule et chasse les souris.",
    "lapin": "Il saute et mange des carottes.",
    "coq": "Il chante le matin : « cocorico ! »",
    "canard": "Il nage et fait « coin-coin ».",
    "abeille": "Cet insecte fait du miel.",
    "tracteur": "Il a de grosses roues et travaille dans les champs.",
    "échelle": "On y monte pour aller plus haut.",
    "seau": "Il a une anse et sert à porter de l’eau.",
    "œuf": "La poule le pond.",
    "pomme": "Ce fruit rond pousse sur le pommier.",
    "carotte": "Ce légume orange pousse dans la terre.",
    "citrouille": "Ce très gros légume est rond et orange.",
    "tournesol": "Cette grande fleur jaune aime le soleil.",
}


def sample_lesson() -> Lesson:
    board = next(board for board in bundled_boards() if board.name == "farm")
    picture = LessonPicture.of(board.picture.read_bytes(), board.load_key(), board.title("fr"))
    lesson = make_lesson("À la ferme", [picture], "fr", entries=list(_WORDS), translation_language="en")
    for word, definition in zip(lesson.words, _WORDS.values(), strict=True):
        lesson = lesson.edit_word(word.concept, definition=definition)
    return replace(lesson, id="sample-farm")


if __name__ == "__main__":
    sample_lesson().save(bundled("images") / "lessons" / "a-la-ferme.wordspot")
