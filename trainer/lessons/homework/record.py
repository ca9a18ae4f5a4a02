"""Who knows which word: a class's results, put together."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from trainer import i18n
from trainer.i18n import Language
from trainer.key.naming import alphabetical
from trainer.key.tables.spreadsheet import Cell, xlsx_bytes
from trainer.lessons.homework.codes import Outcome, Result
from trainer.lessons.homework.edition import Edition, SetWord, set_words
from trainer.lessons.lesson import Lesson
from trainer.lessons.review import review_lesson

# A pupil who scores less than this, out of 100, needs help.
PASS_MARK = 60
_CREDIT = {Outcome.KNOWN: 100, Outcome.NEARLY: 50, Outcome.MISSED: 0}


@dataclass(frozen=True)
class Pupil:
    """`outcomes` has the latest for each word that was asked. `name` is numbered if another pupil has it."""

    name: str
    results: tuple[Result, ...]
    outcomes: Mapping[SetWord, Outcome]

    @property
    def score(self) -> int | None:
        return _score(list(self.outcomes.values()))

    @property
    def activities(self) -> str:
        """How many were finished, in the latest result: "3/5"."""
        return f"{self.results[-1].done}/{self.results[-1].given}"


@dataclass(frozen=True)
class Difficulty:
    word: SetWord
    # The pupils who missed it or nearly had it, of those who were asked.
    missed_by: int
    out_of: int
    score: int


@dataclass(frozen=True)
class ClassRecord:
    words: tuple[SetWord, ...]
    pupils: tuple[Pupil, ...]

    @property
    def needing_help(self) -> list[Pupil]:
        """The lowest score first."""
        low = [pupil for pupil in self.pupils if pupil.score is not None and pupil.score < PASS_MARK]
        return sorted(low, key=lambda pupil: pupil.score or 0)

    def score_of(self, word: SetWord) -> int | None:
        return _score(self._outcomes(word))

    def hardest(self) -> list[Difficulty]:
        """Every word that someone did not know, the most missed first."""
        tally = []
        for word in self.words:
            outcomes = self._outcomes(word)
            if missed_by := len(outcomes) - outcomes.count(Outcome.KNOWN):
                tally.append(Difficulty(word, missed_by, len(outcomes), _score(outcomes) or 0))
        return sorted(tally, key=lambda hard: (-hard.missed_by / hard.out_of, hard.score))

    def to_review(self, lesson: Lesson, pupil: Pupil | None = None) -> list[str]:
        """The ids of the words that the class, or one pupil, did not know, and that the lesson still has."""
        record = ClassRecord(self.words, (pupil,)) if pupil else self
        kept = {word.id for word in lesson.words}
        return list(dict.fromkeys(hard.word.id for hard in record.hardest() if hard.word.id in kept))

    def review(self, lesson: Lesson, pupil: Pupil | None = None) -> Lesson:
        """It does not carry the pupil's name, since a lesson travels."""
        return review_lesson(lesson, self.to_review(lesson, pupil))

    def to_xlsx(self, language: Language) -> bytes:
        def said(outcome: Outcome | None) -> str:
            return i18n.text(f"homework.outcome_{outcome.name.lower()}", language) if outcome else ""

        headings = [
            i18n.text(f"homework_class.column_{name}", language) for name in ("pupil", "score", "done")
        ]
        rows: list[Sequence[Cell]] = [[*headings, *(word.label for word in self.words)]]
        for pupil in self.pupils:
            outcomes = (said(pupil.outcomes.get(word)) for word in self.words)
            rows.append([pupil.name, pupil.score, pupil.activities, *outcomes])
        whole_class = i18n.text("homework_class.whole_class", language)
        rows.append([whole_class, None, None, *map(self.score_of, self.words)])
        return xlsx_bytes(whole_class, rows)

    def _outcomes(self, word: SetWord) -> list[Outcome]:
        return [pupil.outcomes[word] for pupil in self.pupils if word in pupil.outcomes]


def class_record(lesson: Lesson, results: Iterable[Result], editions: Mapping[str, Edition]) -> ClassRecord:
    """The words are in the lesson's order; those that it no longer has come last. `results` oldest first."""
    by_pupil: dict[tuple[str, int], list[Result]] = {}
    for result in results:
        name = unicodedata.normalize("NFC", result.name).casefold()
        by_pupil.setdefault((name, result.tag), []).append(result)
    pupils = []
    namesakes: Counter[str] = Counter()
    for (name, _), own in by_pupil.items():
        own.sort(key=lambda result: result.time)
        namesakes[name] += 1
        outcomes = {
            word: outcome
            for result in own
            for word, outcome in zip(editions[result.edition].words, result.outcomes, strict=False)
            if outcome is not Outcome.UNASKED
        }
        number = f" ({namesakes[name]})" if namesakes[name] > 1 else ""
        pupils.append(Pupil(own[0].name + number, tuple(own), outcomes))
    asked = dict.fromkeys(word for pupil in pupils for word in pupil.outcomes)
    words = dict.fromkeys([*(word for word in set_words(lesson) if word in asked), *asked])
    return ClassRecord(tuple(words), tuple(sorted(pupils, key=lambda pupil: alphabetical(pupil.name))))


def _score(outcomes: Sequence[Outcome]) -> int | None:
    return round(sum(_CREDIT[outcome] for outcome in outcomes) / len(outcomes)) if outcomes else None
