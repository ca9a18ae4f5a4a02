"""From evidence to the things of a key."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import torch
from torchvision.ops import box_iou

from trainer.key import Status
from trainer.vision.calibration import Calibration
from trainer.vision.crops import Region
from trainer.vision.detector import Detection
from trainer.vision.evidence import Clue, Evidence
from trainer.vision.scenery import scenery_concepts
from trainer.vision.signs import signs_of
from trainer.vision.tact import PERSON, is_monkey
from trainer.words import load_lexicon

# Chances, once calibrated: what is worth a teacher's glance, and what is called found when asked for.
WORTH_A_GLANCE = 0.12
_ASKED_UNSURE, _ASKED_FOUND = 0.35, 0.5
_MOST_PLACES = 12


@dataclass(frozen=True)
class Finding:
    concept: str
    confidence: float
    status: Status
    regions: tuple[Region, ...]


def findings_in(evidence: Evidence, calibration: Calibration) -> list[Finding]:
    """One finding per word, best first."""
    objects = [_finding(clue, calibration.objects(clue), calibration.sure) for clue in evidence.objects()]
    scenery = [_finding(clue, calibration.scenery(clue), calibration.sure) for clue in evidence.scenery()]
    objects = [found for found in objects if found.status is Status.SURE or not is_monkey(found.concept)]
    return merged([*_one_word_a_place(objects), *scenery])


def with_second_opinion(
    findings: Sequence[Finding], detections: Sequence[Detection], detectable: frozenset[str], sure: float
) -> list[Finding]:
    """For a photograph. The detector has the last word on what it knows, and on the places it is sure of."""
    detected = [_rated(found.concept, found.score**5, sure, (found.region,)) for found in detections]
    certain = [finding for finding in detected if finding.status is Status.SURE]
    people = [found.region for found in detections if found.concept == PERSON]
    weighed = []
    for finding in findings:
        if is_monkey(finding.concept) and _touches(finding, people):
            continue
        lineage = _lineage(finding.concept)
        agreed = any(other.concept in lineage and _overlap(finding, other) > 0.3 for other in certain)
        contested = lineage & detectable or any(_overlap(finding, other) > 0.5 for other in certain)
        is_scenery = finding.concept in scenery_concepts()
        doubted = contested and not agreed and (not is_scenery or finding.concept in detectable)
        # The model's confidence was calibrated on drawings, and runs high here.
        confidence = finding.confidence ** (1 if is_scenery else 2) * (0.3 if doubted else 1)
        level = sure ** (0.5 if is_scenery else 1) if finding.status is Status.SURE else math.inf
        weighed.append(_rated(finding.concept, confidence, level, finding.regions))
    return merged([*detected, *weighed])


def answer(
    concept: str, evidence: Evidence, findings: Sequence[Finding], calibration: Calibration
) -> Finding | None:
    """What there is to say for a word that the user asked about; None if it is not seen."""
    family = [finding for finding in findings if concept in _lineage(finding.concept)]
    options = [replace(finding, concept=concept) for finding in family]
    clue = evidence.asked(concept)
    if clue and (chance := calibration.asked(clue)) >= _ASKED_UNSURE and calibration.sure <= 1:
        options.append(_finding(clue, chance, _ASKED_FOUND))
    if concept in scenery_concepts():
        if clue := evidence.spread(concept):
            options.append(_finding(clue, calibration.scenery(clue), _ASKED_FOUND))
        options = [_rated(concept, option.confidence, _ASKED_FOUND, option.regions) for option in options]
    if not options:  # a sign is a reason to look, and no more
        signs = (
            answer(sign, evidence, findings, calibration) for sign in signs_of(concept, evidence.vocabulary)
        )
        options = [
            Finding(concept, max(_ASKED_UNSURE, sign.confidence / 2), Status.MAYBE, sign.regions)
            for sign in signs
            if sign and sign.status is Status.SURE
        ]
    if not options:  # a part may be out of sight, so its whole is only a hint
        lexicon = load_lexicon()
        wholes = [
            f
            for f in findings
            if f.status is Status.SURE and (c := lexicon.get(f.concept)) and concept in c.parts
        ]
        options = [Finding(concept, whole.confidence / 2, Status.MAYBE, whole.regions) for whole in wholes]
    best = next(iter(merged(options)), None)
    return best if best and best.confidence >= _ASKED_UNSURE else None


def without_rivals(answers: Sequence[Finding]) -> list[Finding]:
    """Of several asked words that claim the same place, only the likeliest is sure."""
    kept = _one_word_a_place(answers)
    return [found if found in kept else replace(found, status=Status.MAYBE) for found in answers]


def merged(findings: Iterable[Finding]) -> list[Finding]:
    words: dict[str, Finding] = {}
    for finding in sorted(findings, key=lambda found: (found.status is not Status.SURE, -found.confidence)):
        best = words.get(finding.concept)
        if not best:
            if finding.confidence >= WORTH_A_GLANCE:
                words[finding.concept] = finding
        elif finding.confidence >= 0.7 * best.confidence and _overlap(finding, best, every=True) < 0.2:
            words[finding.concept] = replace(best, regions=(*best.regions, *finding.regions)[:_MOST_PLACES])
    return list(words.values())


def _one_word_a_place(findings: Sequence[Finding]) -> list[Finding]:
    ranked = sorted(findings, key=lambda finding: -finding.confidence)
    boxes = torch.tensor([finding.regions[0] for finding in ranked]).reshape(-1, 4)
    rivals = (box_iou(boxes, boxes) > 0.4).tril(-1).nonzero().tolist()
    beaten: set[int] = set()
    for weaker, stronger in rivals:
        one, other = ranked[weaker].concept, ranked[stronger].concept
        if stronger not in beaten and one not in _lineage(other) and other not in _lineage(one):
            beaten.add(weaker)
    return [finding for index, finding in enumerate(ranked) if index not in beaten]


def _finding(clue: Clue, confidence: float, sure: float) -> Finding:
    return _rated(clue.concept, confidence, sure, tuple(map(tuple, clue.boxes.tolist())))


def _rated(concept: str, confidence: float, sure: float, regions: tuple[Region, ...]) -> Finding:
    return Finding(concept, confidence, Status.SURE if confidence >= sure else Status.MAYBE, regions)


def _lineage(concept: str) -> set[str]:
    known = load_lexicon().get(concept)
    return {concept, *(known.kinds if known else ())}


def _touches(finding: Finding, regions: Sequence[Region]) -> bool:
    return bool(regions) and bool(box_iou(torch.tensor(finding.regions), torch.tensor(regions)).any())


def _overlap(finding: Finding, other: Finding, every: bool = False) -> float:
    theirs = other.regions if every else other.regions[:1]
    return float(box_iou(torch.tensor(finding.regions[:1]), torch.tensor(theirs)).max())
