"""What the games played on a lesson say about its words."""

from trainer.game.in_play import key_in_play
from trainer.lessons import Lesson, Missed, missed_words
from trainer.store import games
from trainer.store.games import DamagedGameError, SavedGame

NOTE = "lesson"


def games_of(lesson_id: str) -> list[SavedGame]:
    """Those with a turn that has been scored, the last played first. Damaged ones are left out."""
    readable = (saved for saved in games.of_lesson(lesson_id) if isinstance(saved, SavedGame))
    return [saved for saved in readable if any(turn.is_read for turn in saved.game.turns)]


def damaged_games_of(lesson_id: str) -> list[DamagedGameError]:
    return [error for error in games.of_lesson(lesson_id) if isinstance(error, DamagedGameError)]


def missed_in(saved: SavedGame, lesson: Lesson) -> list[Missed]:
    """Of the words that the game's turns asked for, those that someone never found. The AI is not counted."""
    game = saved.game
    asked: set[str | None] = set()
    found: dict[str, set[str]] = {name: set() for name in game.people}
    for index, turn in enumerate(game.turns):
        if not turn.is_read:
            continue
        answers = key_in_play(saved.key(turn.picture), game.options).answers(turn.prompt)
        asked.update(answer.concept or answer.thing for answer in answers)
        for name, concepts in found.items():
            rulings = (entry.ruling for entry in game.entries(name, index) if entry.accepted)
            concepts.update(ruling.concept or ruling.thing or "" for ruling in rulings)
    return missed_words((word for word in lesson.words if word.concept in asked), found.values())
