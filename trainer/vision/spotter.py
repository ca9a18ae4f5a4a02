"""A loaded model with all that it needs to turn pictures into keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from trainer.boards.bundled import bundled_boards
from trainer.key import AnswerKey, Inscription, PictureInfo, Request, Source, Thing
from trainer.picture import Picture, decode_picture, read_picture_file
from trainer.vision.building import LONGEST_SIDE
from trainer.vision.caching import digest, file_digest, recall, remember
from trainer.vision.calibration import CALIBRATION_BOARDS, Calibration, calibrate
from trainer.vision.detector import Detector, Opinion
from trainer.vision.encoder import Encoder
from trainer.vision.enquiry import Enquiry
from trainer.vision.evidence import Evidence
from trainer.vision.findings import Finding, findings_in, with_second_opinion
from trainer.vision.places import fraction_box
from trainer.vision.regions import Finder
from trainer.vision.survey import Progress, Survey, between, searched, survey
from trainer.vision.truth import Truth
from trainer.vision.vocabulary import Vocabulary, load_vocabulary, phrase_for
from trainer.words import Language, load_lexicon


def unreported(stage: str, fraction: float) -> None:
    """For a caller that shows no progress."""


@dataclass
class Sighting:
    """All that the models have made of one picture."""

    sha256: str
    survey: Survey
    opinion: Opinion | None
    search: Survey | None = None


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
        self._latest: Sighting | None = None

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
        sighting = self._sighting(picture, bool(words), progress)
        seen, calibration = sighting.survey, self.calibration
        senses = {word: self.senses(word, language) for word in words}
        vocabulary = self.vocabulary_with(senses, language)
        findings = findings_in(Evidence(seen, vocabulary, calibration.lens), calibration)
        if opinion := sighting.opinion:
            findings = with_second_opinion(findings, *opinion, min(calibration.sure, 0.9))
        requests: list[Request] = []
        asked: dict[str, Finding] = {}
        if words:
            evidence = Evidence(sighting.search or seen, vocabulary, calibration.lens)
            requests, asked = Enquiry(evidence, findings, calibration, opinion).about(senses)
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

    def _sighting(self, picture: Picture, closely: bool, progress: Progress) -> Sighting:
        image, first_part = picture.image, 0.4 if closely else 1
        if not self._latest or self._latest.sha256 != picture.sha256:
            seen = survey(image, self.encoder, self.finder, between(progress, 0, first_part))
            self._latest = Sighting(picture.sha256, seen, self._second_opinion(image, seen))
        if closely and not self._latest.search:
            rest = between(progress, first_part, 1)
            self._latest.search = searched(image, self._latest.survey, self.encoder, self.finder, rest)
        return self._latest

    def _second_opinion(self, image: Image.Image, seen: Survey) -> Opinion | None:
        if not len(seen.tiles) or not self.finder.is_photograph(image) or not self.detector:
            return None
        return Opinion(
            self.detector.detect(image, len(seen.vectors)), frozenset(self.detector.concepts.values())
        )

    def _calibrated(self, progress: Progress) -> Calibration:
        boards = [board for board in bundled_boards() if board.name in CALIBRATION_BOARDS]
        pictures = [file_digest(board.picture) for board in boards]
        name = digest(self.encoder.fingerprint, self.finder.fingerprint, self.vocabulary.concepts, pictures)
        if stored := recall("calibration", name):
            return Calibration.model_validate_json(stored)
        known, searches = [], []
        for done, board in enumerate(boards):
            report = between(progress, done / len(boards), (done + 1) / len(boards), "calibrate")
            image = decode_picture(read_picture_file(board.picture), longest_side=LONGEST_SIDE).image
            truth = Truth(board.load_key())
            seen = survey(image, self.encoder, self.finder, between(report, 0, 0.4))
            known.append((seen, truth))
            searches.append(
                (searched(image, seen, self.encoder, self.finder, between(report, 0.4, 1)), truth)
            )
        calibration = calibrate(known, self.vocabulary, self.encoder.logit_scale, searches)
        remember("calibration", name, calibration.model_dump_json().encode())
        return calibration


def _placed(thing: Thing, finding: Finding, size: tuple[int, int]) -> Thing:
    boxes = [fraction_box(region, size) for region in finding.regions]
    return thing.replace(
        source=Source.MODEL, status=finding.status, confidence=round(finding.confidence, 3), boxes=boxes
    )
