"""A picture under one game's options: what counts in it, and what the model saw of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from trainer.game.options import Options
from trainer.game.referee import Referee
from trainer.game.referee.phrases import explain
from trainer.game.ruling import Reason, Ruling
from trainer.game.second_look import Findings, reconsidered
from trainer.game.turn import Prompt
from trainer.i18n import text
from trainer.key import AnswerKey, Box, Status
from trainer.words import Language, initial

Spot = tuple[float, float] | Box

# A finger is not exact: a place this near a box, as a fraction of the picture, is on it.
_SLACK = 0.01
_MOST_MEANINGS = 4
_WHAT_COUNTS = ("language", "strict_spelling", "word_list", "taught", "foreign_language")
_OF_ANY_LANGUAGE = (Reason.WRONG_LETTER, Reason.EMPTY, Reason.TOO_LONG)


class KeyInPlay:
    def __init__(self, key: AnswerKey, options: Options) -> None:
        self.key = key
        self.language: Language = options.language
        self._options = options
        self._taught = frozenset(word.concept for word in options.taught)
        self._word_list = self._taught if options.foreign_language else frozenset(options.word_list)
        self._referee = Referee(
            key, options.language, options.strict_spelling, options.taught, options.foreign_language
        )
        self._answers: dict[tuple[str, ...], list[Ruling]] = {}

    def judge(
        self, prompt: Prompt, words: Sequence[str], found: Findings | None = None
    ) -> tuple[Ruling, ...]:
        rulings = self._referee.judge(prompt.letters or None, words)
        rulings = [reconsidered(ruling, found or {}, self.language) for ruling in rulings]
        if not prompt.theme and not self._word_list:
            return tuple(rulings)
        used: set[tuple[str, str | None]] = set()
        rulings = [self._held_to_the_round(ruling, prompt, used) for ruling in rulings]
        return tuple(map(self._held_to_the_lesson, rulings) if self._options.foreign_language else rulings)

    def meanings(self, word: str) -> list[Ruling]:
        """An accepted ruling for each meaning of the word that is pictured."""
        return [meant for meant in self._referee.judge(None, [word] * _MOST_MEANINGS) if meant.accepted]

    def answers(self, prompt: Prompt) -> list[Ruling]:
        """A taught or listed word is one answer, however many synonyms would also count."""
        if prompt.letters not in self._answers:
            letters = prompt.letters or None
            others: dict[object, Ruling] = {}
            for answer in self._referee.answers(letters):
                if answer.concept not in self._taught:
                    others.setdefault(answer.concept if self._word_list else len(others), answer)
            taught = [
                answer
                for answer in self._taught_answers
                if self._referee.judge(letters, [answer.word])[0].accepted
            ]
            self._answers[prompt.letters] = [*taught, *others.values()]
        return [ruling for ruling in self._answers[prompt.letters] if not self._off_topic(ruling, prompt)]

    @cached_property
    def _taught_answers(self) -> list[Ruling]:
        answers: dict[tuple[str, str], Ruling] = {}
        for word in self._options.taught:
            for meant in self.meanings(word.text):
                if meant.concept == word.concept and not word.other_form:
                    answers.setdefault((meant.lemma, word.concept), meant)
        return list(answers.values())

    @cached_property
    def answers_per_letter(self) -> Counter[str]:
        return Counter(initial(answer.word, self.language) for answer in self.answers(Prompt()))

    @cached_property
    def answers_per_theme(self) -> Counter[str]:
        return Counter(answer.theme for answer in self.answers(Prompt()) if answer.theme)

    @cached_property
    def confidences(self) -> dict[str | None, float]:
        return {thing.concept: thing.confidence for thing in self.key.things}

    @cached_property
    def seen(self) -> "KeyInPlay":
        """The picture as the model is sure it is, with no trace of the truth or of anyone's edits."""
        return self._through_the_model(Status.SURE)

    @cached_property
    def glimpsed(self) -> "KeyInPlay":
        """The same, with the things that the model was unsure of."""
        return self._through_the_model(Status.SURE, Status.MAYBE)

    def _through_the_model(self, *statuses: Status) -> "KeyInPlay":
        things = [thing for thing in self.key.model_things if thing.status in statuses]
        key = AnswerKey(things=tuple(thing.replace(status=Status.SURE) for thing in things))
        return KeyInPlay(key, self._options.but(strict_spelling=False))

    def _off_topic(self, ruling: Ruling, prompt: Prompt) -> Reason | None:
        if self._word_list and (ruling.concept or ruling.thing) not in self._word_list:
            return Reason.NOT_ON_LIST
        return Reason.WRONG_THEME if prompt.theme and ruling.theme != prompt.theme else None

    def _held_to_the_round(self, ruling: Ruling, prompt: Prompt, used: set[tuple[str, str | None]]) -> Ruling:
        if not ruling.accepted:
            return ruling
        # In a round on sports, "bat" means the one for baseball, even if the animal is pictured too.
        unused = [meant for meant in self.meanings(ruling.word) if (meant.lemma, meant.concept) not in used]
        ruling = min(unused, key=lambda meant: bool(self._off_topic(meant, prompt)), default=ruling)
        used.add((ruling.lemma, ruling.concept))
        if not (reason := self._off_topic(ruling, prompt)):
            return ruling
        return _refused(ruling, reason, explain(reason, self.language))

    def _held_to_the_lesson(self, ruling: Ruling) -> Ruling:
        """In a language that the lexicon lacks, nothing can be said of a word that was not taught."""
        if ruling.lemma in self._taught_lemmas or ruling.reason in _OF_ANY_LANGUAGE:
            return ruling
        return _refused(ruling, Reason.NOT_ON_LIST, text("referee.not_taught", self.language))

    @cached_property
    def _taught_lemmas(self) -> set[str]:
        return {ruling.lemma for ruling in self._referee.judge(None, [w.text for w in self._options.taught])}


def _refused(ruling: Ruling, reason: Reason, explanation: str) -> Ruling:
    return ruling.model_copy(update={"verdict": reason.verdict, "reason": reason, "explanation": explanation})


class _SameKey:
    """A key as a cache can hold it: comparing two by value would cost as much as the cache saves."""

    def __init__(self, key: AnswerKey) -> None:
        self.key = key

    def __hash__(self) -> int:
        return id(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameKey) and other.key is self.key


def key_in_play(key: AnswerKey, options: Options) -> KeyInPlay:
    return _in_play(_SameKey(key), Options(**{name: getattr(options, name) for name in _WHAT_COUNTS}))


@lru_cache(maxsize=32)
def _in_play(same: _SameKey, options: Options) -> KeyInPlay:
    return KeyInPlay(same.key, options)


def as_box(place: Spot) -> Box:
    """A point or a box as a box inside the picture."""
    edges = [min(1.0, max(0.0, round(edge, 4))) for edge in place]
    across, down = edges[0::2], edges[1::2]
    return min(across), min(down), max(across), max(down)


def points_at(place: Spot, boxes: Iterable[Box]) -> bool:
    """Whether the middle of the place is on one of the boxes."""
    edges = as_box(place)
    x, y = (edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2
    return any(
        left - _SLACK <= x <= right + _SLACK and top - _SLACK <= y <= bottom + _SLACK
        for left, top, right, bottom in boxes
    )
