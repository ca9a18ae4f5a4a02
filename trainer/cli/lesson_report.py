"""What `wordspot lesson` says of the lesson that it has made: every listed word is accounted for."""

from collections.abc import Sequence
from pathlib import Path

from trainer.cli.reporting import tell
from trainer.key import Outcome, Status
from trainer.lessons import Lesson, LessonWord
from trainer.lessons.boards import boards_for
from trainer.lessons.cautions import cautions
from trainer.words import Entry
from trainer.words.word_classes import WordClass

_MOST_BOARDS = 3


def report_lesson(made: Lesson, whole: Lesson, entries: Sequence[Entry], output: Path) -> None:
    """`whole` is the lesson before its filters."""
    if made.foreign:
        tell(f"The words are in another language ({made.foreign}), so their translations find the things.")
    for caution in (each for word in made.words for each in cautions(word, made.languages)):
        tell(caution)
    groups: dict[str, list[str]] = {}
    for word in made.unpictured:
        groups.setdefault(_why_unpictured(made, word), []).append(word.text)
    for why, texts in groups.items():
        tell(f"{why}: {', '.join(texts)}.")
    if groups:
        tell("These stay on the word list, with no place in a picture. Place them in the app, or with --key.")
    if groups and (best := boards_for(entries, made.taught_language)[:_MOST_BOARDS]):
        counts = ", ".join(f"{board.name} ({count})" for board, count in best)
        tell(f"Bundled boards that show most of the list's {len(entries)}: {counts}.")
    if len(entries) > len(whole.words):
        tell(f"Rows that repeat an earlier one: {len(entries) - len(whole.words)}.")
    if len(whole.words) > len(made.words):
        tell(f"Words left out by the filters: {len(whole.words) - len(made.words)}.")
    pictures, words = len(made.pictures), len(made.words)
    tell(f"Wrote {words} word{'s' * (words != 1)} and {pictures} picture{'s' * (pictures != 1)} to {output}.")


def _why_unpictured(lesson: Lesson, word: LessonWord) -> str:
    keys = [picture.key for picture in lesson.pictures]
    statuses = {thing.status for key in keys if (thing := key.thing(word.concept))}
    if word.word_class is not WordClass.NOUN:
        return "Not nouns"
    if Status.SURE in statuses:
        return "Not plain to see"
    if Status.MAYBE in statuses:
        return "Unsure"
    outcomes = {
        request.outcome for key in keys for request in key.requests if request.concept == word.concept
    }
    return "Unknown to this model" if Outcome.UNKNOWN in outcomes else "Not found"
