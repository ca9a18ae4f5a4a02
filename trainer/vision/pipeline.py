"""A preset's models, vocabulary and calibration, which together turn a picture's features into its key."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from trainer.key import AnswerKey, Inscription, Outcome, Request, Source, Status, Thing
from trainer.vision import things
from trainer.vision.calibration import Calibration, StyleCalibration
from trainer.vision.features import Features
from trainer.vision.lettering import IN_EVERY_LINE, LEAST_SCORE
from trainer.vision.measures import Measures, measure
from trainer.vision.models.base import Model, Word
from trainer.vision.regions import fraction_box
from trainer.vision.scores import Scores, is_photograph
from trainer.vision.things import MOST_PLACES, Finding
from trainer.vision.vocabulary import Vocabulary
from trainer.words import Language, load_lexicon


@dataclass
class _Scored:
    features: Features
    vocabulary: Vocabulary
    calibration: StyleCalibration

    @cached_property
    def scores(self) -> Scores:
        return Scores(self.features, self.vocabulary, self.calibration.mix)

    @cached_property
    def measures(self) -> Measures:
        return measure(self.scores)

    @cached_property
    def suggested(self) -> list[Finding]:
        if not len(self.features.regions):
            return []
        return things.suggested(self.scores, self.measures, self.calibration.suggested)


class Pipeline:
    def __init__(self, name: str, models: Sequence[Model], calibration: Calibration) -> None:
        self.name, self.models, self.calibration = name, models, calibration
        self._vocabulary: Vocabulary | None = None
        # A game asks about one picture again and again.
        self._latest: _Scored | None = None

    @property
    def vocabulary(self) -> Vocabulary:
        """It follows the user's additions to the lexicon."""
        lexicon = load_lexicon()
        if not self._vocabulary or self._vocabulary.lexicon is not lexicon:
            self._vocabulary = Vocabulary(lexicon, self.models)
        return self._vocabulary

    def key(self, features: Features, words: Sequence[str] = (), language: Language = "en") -> AnswerKey:
        scored, lexicon = self._scored(features), self.vocabulary.lexicon
        senses = {word: _senses(word, language) for word in words}
        blanks = {thing.concept: thing for meanings in senses.values() for thing in meanings}
        answers, known = self._answers(scored, list(blanks.values()), language)
        requests, listed = [], {}
        for word, meanings in senses.items():
            seen = [answers[thing.concept] for thing in meanings if thing.concept in answers]
            if best := max(
                seen, key=lambda found: (found.status is Status.SURE, found.confidence), default=None
            ):
                outcome = Outcome.FOUND if best.status is Status.SURE else Outcome.UNSURE
                listed[best.concept] = best
            else:
                outcome = Outcome.NOT_FOUND if any(t.concept in known for t in meanings) else Outcome.UNKNOWN
            requests.append(Request(word=word, concept=(best or meanings[0]).concept, outcome=outcome))
        settled = {request.concept for request in requests}
        findings = [*listed.values(), *(found for found in scored.suggested if found.concept not in settled)]
        return AnswerKey(
            model=self.name,
            language=language,
            picture=features.picture,
            things=tuple(
                (blanks.get(found.concept) or Thing.of(lexicon[found.concept], language)).replace(
                    source=Source.MODEL,
                    status=found.status,
                    confidence=round(found.confidence, 3),
                    boxes=found.boxes,
                )
                for found in findings
            ),
            inscriptions=tuple(
                Inscription(text=line.text, box=fraction_box(line.region, features.size))
                for line in features.lettering
            ),
            requests=tuple(requests),
        )

    def at(self, features: Features, word: str, place: Sequence[float], language: Language) -> Finding | None:
        """What the models make of the word at a place; None if they cannot know it."""
        meanings = _senses(word, language)
        if not len(features.regions):
            return Finding(meanings[0].concept, 0, Status.MAYBE, ())
        scored = self._widened(self._scored(features), meanings, language)
        return things.pointed(scored.scores, scored.calibration.pointed, [t.concept for t in meanings], place)

    def _answers(
        self, scored: _Scored, asked: Sequence[Thing], language: Language
    ) -> tuple[dict[str, Finding], set[str]]:
        """The findings for those that are seen, by concept, and the concepts that could be looked for."""
        features, wider = scored.features, self._widened(scored, asked, language)
        sure, answers = [found for found in scored.suggested if found.status is Status.SURE], {}
        for concept in (thing.concept for thing in asked):
            if lines := [line for line in features.lettering if line.holds(concept)][:MOST_PLACES]:
                boxes = tuple(fraction_box(line.region, features.size) for line in lines)
                answers[concept] = Finding(concept, LEAST_SCORE, Status.SURE, boxes)
            elif len(features.regions) and concept not in IN_EVERY_LINE:
                # Words from outside the lexicon change no answer but their own.
                basis = scored if concept in scored.vocabulary.columns else wider
                if found := things.asked(
                    basis.scores, basis.measures, scored.calibration.asked, concept, sure
                ):
                    answers[concept] = found
        known = {thing.concept for thing in asked if wider.vocabulary.can_look_for(thing.concept)}
        return answers, known | IN_EVERY_LINE

    def _scored(self, features: Features) -> _Scored:
        latest, vocabulary = self._latest, self.vocabulary
        if not latest or latest.features is not features or latest.vocabulary is not vocabulary:
            style = (
                self.calibration.photograph
                if is_photograph(features, vocabulary)
                else self.calibration.drawing
            )
            latest = self._latest = _Scored(features, vocabulary, style)
        return latest

    @staticmethod
    def _widened(scored: _Scored, asked: Sequence[Thing], language: Language) -> _Scored:
        vocabulary = scored.vocabulary
        outside = {t.concept: t.word for t in asked if t.concept not in vocabulary.lexicon}
        words = [Word(concept, (word, word), language) for concept, word in outside.items()]
        return replace(scored, vocabulary=vocabulary.plus(words)) if words else scored


def _senses(word: str, language: Language) -> list[Thing]:
    """What the word may mean, everyday sense first, as things with no place yet."""
    concepts = load_lexicon().lookup(word, language)
    return [Thing.of(concept, language) for concept in concepts] or [Thing.own(word, language)]
