"""Which words each activity can fairly ask, and which other answers are near the truth."""

from collections.abc import Container

from trainer.game import Reason, Referee
from trainer.i18n import Message
from trainer.key import AnswerKey, Box, Thing
from trainer.lessons.errors import first_of
from trainer.lessons.homework.options import ACTIVITIES, MOST_WORDS, HomeworkOptions
from trainer.lessons.lesson import Lesson
from trainer.lessons.teachable import area, same_place
from trainer.lessons.vocabulary import LessonWord
from trainer.words import load_lexicon
from trainer.words.grammar import plural_of

_MOST_RIVALS = 6
_QUIZZES = ("find", "choose", "type")
# Two things are in each other's close-up when this much of the smaller lies in the larger.
_OVERLAP = 0.3
_NAMING = (Reason.PICTURED, Reason.SYNONYM, Reason.KIND)


class Questions:
    """Words go by their place in the lesson. `drawn` has the concepts with any kind of close-up."""

    def __init__(self, lesson: Lesson, options: HomeworkOptions, drawn: Container[str]) -> None:
        self._lesson, self._options = lesson, options
        # Too long a list is refused, so none of it is looked at.
        words = lesson.words if len(lesson.words) <= MOST_WORDS else ()
        self.places = {at: place for at, word in enumerate(words) if (place := lesson.locate(word.id))}
        self.pictures = sorted({picture for picture, _ in self.places.values()})
        self.clues = [word.translation for word in words]
        clued = []
        for at, word in enumerate(words):
            if word.translation or word.concept in drawn:
                clued.append(at)
            elif word.definition:
                self.clues[at] = word.definition
                clued.append(at)
        possible = {
            "explore": list(range(len(words))),
            "find": list(self.places),
            "choose": [at for at in clued if any(not self.alike(at, other) for other in range(len(words)))],
            "type": clued,
            "hunt": list(self.places),
        }
        self.asked = {
            name: possible[name] for name in ACTIVITIES if name in options.activities and possible[name]
        }
        # Running out of time is not the same as not knowing, so the hunt is marked only if nothing else is.
        self.marked = [name for name in _QUIZZES if name in self.asked] or ["hunt"] * ("hunt" in self.asked)

    @property
    def obstacle(self) -> Message | None:
        """Why this homework cannot be set."""
        if (count := len(self._lesson.words)) > MOST_WORDS:
            return Message("homework_errors.too_many_words", most=MOST_WORDS, count=count)
        return None if self.asked else Message("homework_errors.nothing_to_ask")

    def alike(self, one: int, other: int) -> bool:
        """Whether either word could be a fair answer to the other's close-up or clue."""
        first, second = self._lesson.words[one], self._lesson.words[other]
        if _is_a(first.concept, second.concept) or _is_a(second.concept, first.concept):
            return True
        if first.text == second.text:
            return True
        if self.clues[one] and self.clues[one].casefold() == self.clues[other].casefold():
            return True
        return self._shows(one, second) or self._shows(other, first)

    def boxes(self, at: int) -> list[Box]:
        """Its place, then everywhere else in that picture that a pupil may rightly point to."""
        if at not in self.places:
            return []
        picture, box = self.places[at]
        shown, concept = self._lesson.pictures[picture], self._lesson.words[at].concept
        kinds = (
            one for thing in shown.key.sure_things if _is_a(thing.concept, concept) for one in thing.boxes
        )
        return list(dict.fromkeys([box, *shown.boxes(concept), *kinds]))

    def rivals(self, at: int) -> list[int]:
        """Wrong answers to choose among: the next words of its class and theme, if there are any."""
        words = self._lesson.words
        others = [other % len(words) for other in range(at + 1, at + len(words))]
        others.sort(
            key=lambda o: (words[o].word_class != words[at].word_class, words[o].theme != words[at].theme)
        )
        rivals: dict[str, int] = {}
        for other in others:
            if len(rivals) < _MOST_RIVALS and not self.alike(at, other):
                rivals.setdefault(words[other].label, other)
        return list(rivals.values())

    def also_true(self, at: int) -> list[str]:
        """Other names for what is shown: "animal" for a cat, "dalmatian" where one stands for "dog"."""
        lesson = self._lesson
        names = [
            word.text for other, word in enumerate(lesson.words) if other != at and self.alike(at, other)
        ]
        if lesson.foreign:
            return names
        shown: list[Thing] = []
        if at in self.places:
            picture, box = self.places[at]
            things = lesson.pictures[picture].key.sure_things
            shown = [one for one in things if any(same_place(box, other) for other in one.boxes)]
        elif concept := load_lexicon().get(lesson.words[at].concept):
            shown = [Thing.of(concept)]
        rulings = Referee(AnswerKey(things=tuple(shown)), lesson.language).answers()
        names += [ruling.word for ruling in rulings if ruling.reason in _NAMING]
        return [*names, *(plural_of(name, lesson.language) for name in names)]

    def warnings(self) -> list[Message]:
        if self.obstacle:
            return [self.obstacle]
        lesson, warnings = self._lesson, []
        if left_out := [name for name in self._options.activities if name not in self.asked]:
            names = [Message(f"homework_class.activity_{name}") for name in left_out]
            warnings.append(Message("homework_errors.left_out", activities=names))
        asked = {at for name in self.marked for at in self.asked[name]}
        if self.marked and (
            unasked := [word.text for at, word in enumerate(lesson.words) if at not in asked]
        ):
            warnings.append(Message("homework_errors.never_asked", words=first_of(unasked)))
        for picture in self.pictures if "hunt" in self.asked else ():
            if not lesson.pictures[picture].key.model_things:
                warnings.append(Message("homework_errors.blind_ai", title=lesson.pictures[picture].title))
        return warnings

    def _shows(self, at: int, word: LessonWord) -> bool:
        if at not in self.places:
            return False
        picture, box = self.places[at]
        return any(_overlap(box, other) for other in self._lesson.pictures[picture].boxes(word.concept))


def _is_a(concept: str, kind: str) -> bool:
    known = load_lexicon().get(concept)
    return concept == kind or bool(known and kind in known.kinds)


def _overlap(one: Box, other: Box) -> bool:
    width = max(0.0, min(one[2], other[2]) - max(one[0], other[0]))
    height = max(0.0, min(one[3], other[3]) - max(one[1], other[1]))
    return width * height > _OVERLAP * min(area(one), area(other))
