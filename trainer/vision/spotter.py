"""A loaded model with all that it needs to turn pictures into keys."""

from collections.abc import Callable, Sequence
from functools import cached_property

from PIL import Image

from trainer.key import AnswerKey, Inscription, Outcome, PictureInfo, Request, Source, Status, Thing
from trainer.key.boards import bundled_boards
from trainer.picture import Picture, decode_picture, read_picture_file
from trainer.vision.building import LONGEST_SIDE
from trainer.vision.caching import digest, file_digest, recall, remember
from trainer.vision.calibration import CALIBRATION_BOARDS, Calibration, calibrate
from trainer.vision.detector import Detector
from trainer.vision.encoder import Encoder
from trainer.vision.evidence import Evidence
from trainer.vision.findings import Finding, answer, findings_in, merged, with_second_opinion, without_rivals
from trainer.vision.places import fraction_box
from trainer.vision.regions import Finder
from trainer.vision.signs import signs_of
from trainer.vision.survey import Progress, Survey, survey
from trainer.vision.truth import Truth
from trainer.vision.vocabulary import Vocabulary, load_vocabulary, phrase_for
from trainer.words import Language, load_lexicon


def unreported(stage: str, fraction: float) -> None:
    """For a caller that shows no progress."""


class Spotter:
    def __init__(
        self,
        encoder: Encoder,
        finder: Finder,
        detector: Callable[[], Detector | None] = lambda: None,
        progress: Progress = unreported,
        calibration: Calibration | None = None,
    ) -> None:
        self.encoder, self.finder, self._load_detector = encoder, finder, detector
        progress("vocabulary", 0)
        self.vocabulary = load_vocabulary(encoder)
        self.calibration = calibration or self._calibrated(progress)
        # A teacher tries several word lists on one picture.
        self._latest: tuple[str, Survey] | None = None

    @cached_property
    def detector(self) -> Detector | None:
        return self._load_detector()

    def key(
        self,
        picture: Picture,
        words: Sequence[str] = (),
        language: Language = "en",
        progress: Progress = unreported,
    ) -> AnswerKey:
        if not self._latest or self._latest[0] != picture.sha256:
            self._latest = picture.sha256, survey(picture.image, self.encoder, self.finder, progress)
        seen = self._latest[1]
        senses = {word: self.senses(word, language) for word in words}
        evidence = Evidence(seen, self.vocabulary_with(senses, language), self.calibration.lens)
        findings = self._checked(picture.image, seen, findings_in(evidence, self.calibration))
        answers = {word: self._best_sense(meanings, evidence, findings) for word, meanings in senses.items()}
        asked = {found.concept: found for found in without_rivals(merged(filter(None, answers.values())))}
        requests = [
            self._request(
                word, meanings, asked[found.concept] if (found := answers[word]) else None, evidence
            )
            for word, meanings in senses.items()
        ]
        settled = {request.concept for request in requests}
        blanks = {thing.concept: thing for meanings in senses.values() for thing in meanings}
        lexicon = load_lexicon()
        things = [
            _placed(blanks.get(found.concept) or Thing.of(lexicon[found.concept], language), found, seen.size)
            for found in (*asked.values(), *(found for found in findings if found.concept not in settled))
            if found.concept in asked or not lexicon[found.concept].adult
        ]
        progress("look", 1)
        return AnswerKey(
            model=self.encoder.name,
            language=language,
            picture=PictureInfo(sha256=picture.sha256, width=picture.width, height=picture.height),
            things=tuple(things),
            inscriptions=tuple(
                Inscription(text=line.text, box=fraction_box(line.region, seen.size))
                for line in seen.lettering
            ),
            requests=tuple(requests),
        )

    @staticmethod
    def senses(word: str, language: Language) -> list[Thing]:
        """What the word may mean, everyday sense first, as things with no place yet."""
        concepts = load_lexicon().lookup(word, language)
        return [Thing.of(concept, language) for concept in concepts] or [Thing.own(word, language)]

    def vocabulary_with(self, senses: dict[str, list[Thing]], language: Language) -> Vocabulary:
        lexicon, phrases = load_lexicon(), {}
        for thing in (thing for meanings in senses.values() for thing in meanings):
            concept = lexicon.get(thing.concept)
            if concept and concept.names.get("en"):
                phrases[concept.id] = phrase_for(concept, ambiguous=len(lexicon.lookup(concept.word())) > 1)
            elif language == "en":  # the text tower reads English only
                phrases[thing.concept] = thing.word
        return self.vocabulary.plus(self.encoder, phrases)

    def _checked(self, image: Image.Image, seen: Survey, findings: list[Finding]) -> list[Finding]:
        if not len(seen.tiles) or not self.finder.is_photograph(image) or not self.detector:
            return findings
        detectable = frozenset(self.detector.concepts.values())
        detections = self.detector.detect(image, len(seen.vectors))
        return with_second_opinion(findings, detections, detectable, min(self.calibration.sure, 0.9))

    def _best_sense(
        self, meanings: list[Thing], evidence: Evidence, findings: list[Finding]
    ) -> Finding | None:
        answers = [answer(thing.concept, evidence, findings, self.calibration) for thing in meanings]
        return next(iter(merged(filter(None, answers))), None)

    def _request(
        self, word: str, meanings: list[Thing], found: Finding | None, evidence: Evidence
    ) -> Request:
        if found:
            outcome = Outcome.FOUND if found.status is Status.SURE else Outcome.UNSURE
            return Request(word=word, concept=found.concept, outcome=outcome)
        concept, vocabulary = meanings[0].concept, evidence.vocabulary
        known = vocabulary.rows_of(concept) or signs_of(concept, vocabulary)
        return Request(word=word, concept=concept, outcome=Outcome.NOT_FOUND if known else Outcome.UNKNOWN)

    def _calibrated(self, progress: Progress) -> Calibration:
        boards = [board for board in bundled_boards() if board.name in CALIBRATION_BOARDS]
        pictures = [file_digest(board.picture) for board in boards]
        name = digest(self.encoder.fingerprint, self.finder.fingerprint, self.vocabulary.concepts, pictures)
        if stored := recall("calibration", name):
            return Calibration.model_validate_json(stored)
        known = []
        for done, board in enumerate(boards):

            def report(stage: str, fraction: float, done: int = done) -> None:
                progress("calibrate", (done + fraction) / len(boards))

            image = decode_picture(read_picture_file(board.picture), longest_side=LONGEST_SIDE).image
            known.append((survey(image, self.encoder, self.finder, report), Truth(board.load_key())))
        calibration = calibrate(known, self.vocabulary, self.encoder.logit_scale)
        remember("calibration", name, calibration.model_dump_json().encode())
        return calibration


def _placed(thing: Thing, finding: Finding, size: tuple[int, int]) -> Thing:
    boxes = [fraction_box(region, size) for region in finding.regions]
    return thing.replace(
        source=Source.MODEL, status=finding.status, confidence=round(finding.confidence, 3), boxes=boxes
    )
