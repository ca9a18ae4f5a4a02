"""What there is to say for the words that someone asks about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from trainer.key import Outcome, Request, Status, Thing
from trainer.vision.calibration import Calibration
from trainer.vision.detector import Opinion
from trainer.vision.evidence import Evidence
from trainer.vision.findings import (
    MOST_PLACES,
    Finding,
    finding_at,
    lineage_of,
    merged,
    one_word_a_place,
    rated,
)
from trainer.vision.lettering import LEAST_SCORE, Line
from trainer.vision.scenery import scenery_concepts
from trainer.vision.signs import signs_needed, signs_of
from trainer.vision.writing import IN_EVERY_LINE, written_places
from trainer.words import load_lexicon

# Chances, once calibrated, for a word that is as likely there as not.
_UNSURE, _FOUND = 0.4, 0.5
# Nobody asked for a sign, so it needs more evidence than the word itself would.
_SIGN = 0.8


@dataclass(frozen=True)
class Enquiry:
    evidence: Evidence
    # What the key holds unasked.
    findings: Sequence[Finding]
    calibration: Calibration
    opinion: Opinion | None = None

    def about(self, senses: Mapping[str, Sequence[Thing]]) -> tuple[list[Request], dict[str, Finding]]:
        """The outcome for each word, and the findings for those that are seen, by concept."""
        answers = {
            word: _best([found for thing in meanings if (found := self.answer(thing.concept))])
            for word, meanings in senses.items()
        }
        settled = _without_rivals(merged(filter(None, answers.values())), self.evidence.survey.lettering)
        seen = {found.concept: found for found in settled}
        requests = []
        for word, meanings in senses.items():
            if found := answers[word]:
                concept = found.concept
                outcome = Outcome.FOUND if seen[concept].status is Status.SURE else Outcome.UNSURE
            else:
                concept = meanings[0].concept
                outcome = Outcome.NOT_FOUND if self._can_look_for(concept) else Outcome.UNKNOWN
            requests.append(Request(word=word, concept=concept, outcome=outcome))
        return requests, seen

    def answer(self, concept: str) -> Finding | None:
        """None if the concept is not seen."""
        return self._itself(concept) or self._by_signs(concept) or self._by_wholes(concept)

    def _itself(self, concept: str) -> Finding | None:
        evidence, calibration = self.evidence, self.calibration
        if places := written_places(concept, evidence.survey.lettering):
            return Finding(concept, LEAST_SCORE, Status.SURE, places[:MOST_PLACES])
        family = [finding for finding in self.findings if concept in lineage_of(finding.concept)]
        options = [replace(finding, concept=concept) for finding in family]
        if (clue := evidence.asked(concept)) and calibration.sure <= 1:
            options.append(finding_at(clue, calibration.asked(clue), _FOUND))
        if concept in scenery_concepts():
            if clue := evidence.spread(concept):
                options.append(finding_at(clue, calibration.scenery(clue), _FOUND))
            options = [rated(concept, option.confidence, _FOUND, option.regions) for option in options]
        return _best(options)

    def _by_signs(self, concept: str) -> Finding | None:
        """A sign is a reason to look, and no more."""
        signs = filter(None, map(self._itself, signs_of(concept, self.evidence.vocabulary)))
        plain = [sign for sign in signs if sign.status is Status.SURE and sign.confidence >= _SIGN]
        if len(one_word_a_place(plain)) < signs_needed(concept):
            return None
        return _best([_hint(concept, sign) for sign in plain])

    def _by_wholes(self, concept: str) -> Finding | None:
        """A part may be out of sight, so its whole is only a hint."""
        lexicon = load_lexicon()
        sure = (
            finding
            for finding in self.findings
            if finding.status is Status.SURE and finding.confidence >= _SIGN
        )
        wholes = [whole for whole in sure if (known := lexicon.get(whole.concept)) and concept in known.parts]
        return _best([_hint(concept, whole) for whole in wholes])

    def _can_look_for(self, concept: str) -> bool:
        vocabulary = self.evidence.vocabulary
        by_helpers = IN_EVERY_LINE | (self.opinion.detectable if self.opinion else set())
        return bool(vocabulary.rows_of(concept) or signs_of(concept, vocabulary) or concept in by_helpers)


def _hint(concept: str, reason: Finding) -> Finding:
    return Finding(concept, max(_UNSURE, reason.confidence / 2), Status.MAYBE, reason.regions)


def _best(options: Sequence[Finding]) -> Finding | None:
    best = next(iter(merged(options)), None)
    return best if best and best.confidence >= _UNSURE else None


def _without_rivals(answers: Sequence[Finding], lettering: Sequence[Line]) -> list[Finding]:
    """Of several asked words that claim the same place, only the likeliest is sure."""
    written = [found for found in answers if written_places(found.concept, lettering)]
    kept = [*written, *one_word_a_place([found for found in answers if found not in written])]
    return [found if found in kept else replace(found, status=Status.MAYBE) for found in answers]
