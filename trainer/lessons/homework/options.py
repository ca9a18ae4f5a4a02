"""What a teacher chooses when she sets homework."""

from dataclasses import dataclass

from trainer.game import Level
from trainer.i18n import Message
from trainer.lessons.errors import LessonError

ACTIVITIES = ("explore", "find", "choose", "type", "hunt")
# A pupil's place takes six letters a word, and a SCORM platform keeps 4,096.
MOST_WORDS = 400


@dataclass(frozen=True)
class HomeworkOptions:
    """`articles` and `accents` say whether they count in a typed answer. `level` is the AI's, in the hunt."""

    activities: tuple[str, ...] = ACTIVITIES
    articles: bool = False
    accents: bool = False
    level: Level = Level.CASUAL

    def __post_init__(self) -> None:
        if not self.activities or set(self.activities) - set(ACTIVITIES):
            raise LessonError(Message("homework_errors.activities", choices=ACTIVITIES))
