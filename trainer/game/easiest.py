"""Which of the missed words to show first."""

from collections.abc import Iterable

from trainer.game.ruling import Reason, Ruling
from trainer.key import AnswerKey
from trainer.words import load_lexicon

# A thing that spans more of the picture than this is sky, sea or ground.
_SCENERY = 0.3


def easiest_first(answers: Iterable[Ruling], key: AnswerKey) -> list[Ruling]:
    """The names of whole objects lead, the everyday before the rare and the large before the small."""
    whole = {thing.concept for thing in key.things if thing.role == "object" and not thing.loose}

    def effort(answer: Ruling) -> tuple[bool, bool, int, float]:
        concept = load_lexicon().get(answer.concept or "")
        left, top, right, bottom = answer.boxes[0] if answer.boxes else (0, 0, 1, 1)
        is_object = answer.thing in whole and max(right - left, bottom - top) <= _SCENERY
        area = (right - left) * (bottom - top)
        return (
            answer.reason is not Reason.PICTURED,
            not is_object,
            concept.difficulty if concept else 0,
            -area,
        )

    return sorted(answers, key=effort)
