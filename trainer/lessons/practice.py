"""Close-ups to name: what counts as an answer, and when each comes back (FSRS)."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum

from fsrs import Card, Rating, Scheduler, State

from trainer.game import Reason, Referee, Ruling
from trainer.key import AnswerKey, Box, Thing
from trainer.key.naming import listed_name
from trainer.words import Language, load_lexicon, with_article
from trainer.words.spelling import fold

# One short step: most missed words were overlooked, not unknown, so a right answer ends the day's work.
_STEP = (timedelta(minutes=1),)
_SCHEDULER = Scheduler(learning_steps=_STEP, relearning_steps=_STEP, enable_fuzzing=False)
# A thing that spans more of the picture than this is sky, sea or ground.
_SCENERY = 0.4
# Two boxes frame the same place when they share this much of the larger.
_SAME_PLACE = 0.5


class Recall(StrEnum):
    RIGHT = "right"
    HINTED = "hinted"
    MISSPELT = "misspelt"
    WRONG = "wrong"
    # True of the thing, but not its name: "animal" for a cat. It is not marked.
    INEXACT = "inexact"


_RATINGS = {
    Recall.RIGHT: Rating.Good,
    Recall.HINTED: Rating.Hard,
    Recall.MISSPELT: Rating.Hard,
    Recall.WRONG: Rating.Again,
}


@dataclass(frozen=True)
class Flashcard:
    """`label` is the word with its article; `picture` is a name of the caller's choice."""

    language: Language
    concept: str
    word: str
    label: str
    meaning: str
    picture: str
    box: Box

    @property
    def hint(self) -> str:
        return self.word[0] + "".join("·" if letter.isalpha() else letter for letter in self.word[1:])

    def check(self, answer: str, *, hinted: bool = False, key: AnswerKey | None = None) -> Recall:
        """Any name of the thing is right, with or without its article, in either number.

        With the picture's `key`, naming something else that fills the frame is not wrong.
        """
        right = Recall.HINTED if hinted else Recall.RIGHT
        typed = fold(answer, self.language)
        if typed and typed in (fold(self.word, self.language), fold(self.label, self.language)):
            return right
        thing = Thing(concept=self.concept, word=self.word, names={self.language: (self.word,)})
        ruling = self._judged(answer, AnswerKey(things=(thing,), language=self.language))
        if not ruling.accepted:
            return Recall.INEXACT if key and self._is_in_frame(answer, key) else Recall.WRONG
        if ruling.concept != self.concept:
            return Recall.INEXACT
        return Recall.MISSPELT if ruling.reason is Reason.SLIP else right

    def _is_in_frame(self, answer: str, key: AnswerKey) -> bool:
        there = [thing for thing in key.things if any(_same_place(box, self.box) for box in thing.boxes)]
        return self._judged(answer, AnswerKey(things=tuple(there), language=key.language)).accepted

    def _judged(self, answer: str, key: AnswerKey) -> Ruling:
        return Referee(key, self.language).judge(None, [answer])[0]


@dataclass(frozen=True)
class Memory:
    """How well one learner knows one word. Times are in seconds since 1970."""

    state: str

    @classmethod
    def after(cls, before: "Memory | None", recall: Recall, now: float) -> "Memory":
        moment = datetime.fromtimestamp(now, UTC)
        card = Card.from_json(before.state) if before else Card(card_id=0, due=moment)
        return cls(_SCHEDULER.review_card(card, _RATINGS[recall], moment)[0].to_json())

    @property
    def due(self) -> float:
        return Card.from_json(self.state).due.timestamp()

    @property
    def learning(self) -> bool:
        """Whether it must still be named unaided before it is put off for days."""
        return Card.from_json(self.state).state is not State.Review


def waiting(memories: dict[int, Memory | None], now: float) -> list[int]:
    """What to ask now, in order: words that are due, new ones, then those just got wrong."""
    known = sorted((memory.due, memory.learning, word) for word, memory in memories.items() if memory)
    return [
        *(word for due, _, word in known if due <= now),
        *(word for word, memory in memories.items() if memory is None),
        *(word for due, learning, word in known if learning and due > now),
    ]


def flashcards_of(
    missed: Iterable[Ruling], key: AnswerKey, picture: str, language: Language
) -> list[Flashcard]:
    """The missed answers that a close-up can ask for, the most everyday first.

    Kinds, parts, details (an hourglass's sand) and scenery are left out: nobody could tell from the
    close-up which word is wanted.
    """
    details = {thing.concept for thing in key.things if thing.role == "detail"}
    ranked: dict[str, tuple[int, Flashcard]] = {}
    for answer in missed:
        if answer.reason is not Reason.PICTURED or not answer.thing or not answer.boxes:
            continue
        left, top, right, bottom = box = answer.boxes[0]
        if answer.thing in details or max(right - left, bottom - top) > _SCENERY:
            continue
        concept = load_lexicon().get(answer.thing)
        name = listed_name(concept, answer.word, language) if concept else None
        label = with_article(name, language) if name else answer.word
        meaning = concept.definition if concept and language == "en" else ""
        card = Flashcard(language, answer.thing, answer.word, label, meaning, picture, box)
        ranked.setdefault(answer.thing, (name.difficulty if name else 0, card))
    return [card for _, card in sorted(ranked.values(), key=lambda pair: pair[0])]


def _same_place(one: Box, other: Box) -> bool:
    width = min(one[2], other[2]) - max(one[0], other[0])
    height = min(one[3], other[3]) - max(one[1], other[1])
    larger = max((right - left) * (bottom - top) for left, top, right, bottom in (one, other))
    return width > 0 and width * height >= _SAME_PLACE * larger
