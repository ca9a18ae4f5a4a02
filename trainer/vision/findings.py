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
from trainer.vision.tact import PERSON, is_monkey
from trainer.vision.writing import NUMERALS
from trainer.words import load_lexicon

# A chance, once calibrated.
WORTH_A_GLANCE = 0.12
MOST_PLACES = 12


@dataclass(frozen=True)
class Finding:
    concept: str
    confidence: float
    status: Status
    regions: tuple[Region, ...]


def findings_in(evidence: Evidence, calibration: Calibration) -> list[Finding]:
    """One finding per word, best first."""
    objects = [finding_at(clue, calibration.objects(clue), calibration.sure) for clue in evidence.objects()]
    scenery = [finding_at(clue, calibration.scenery(clue), calibration.sure) for clue in evidence.scenery()]
    objects = [found for found in objects if found.concept not in NUMERALS]  # lettering, unless asked for
    objects = [found for found in objects if found.status is Status.SURE or not is_monkey(found.concept)]
    return merged([*one_word_a_place(objects), *scenery])


def with_second_opinion(
    findings: Sequence[Finding], detections: Sequence[Detection], detectable: frozenset[str], sure: float
) -> list[Finding]:
    """For a photograph. The detector has the last word on what it knows, and on the places it is sure of."""
    detected = [rated(found.concept, found.score**5, sure, (found.region,)) for found in detections]
    certain = [finding for finding in detected if finding.status is Status.SURE]
    people = [found.region for found in detections if found.concept == PERSON]
    weighed = []
    for finding in findings:
        if is_monkey(finding.concept) and _touches(finding, people):
            continue
        lineage = lineage_of(finding.concept)
        agreed = any(other.concept in lineage and _overlap(finding, other) > 0.3 for other in certain)
        contested = lineage & detectable or any(_overlap(finding, other) > 0.5 for other in certain)
        is_scenery = finding.concept in scenery_concepts()
        doubted = contested and not agreed and (not is_scenery or finding.concept in detectable)
        # The model's confidence was calibrated on drawings, and runs high here.
        confidence = finding.confidence ** (1 if is_scenery else 2) * (0.3 if doubted else 1)
        level = sure ** (0.5 if is_scenery else 1) if finding.status is Status.SURE else math.inf
        weighed.append(rated(finding.concept, confidence, level, finding.regions))
    return merged([*detected, *weighed])


def merged(findings: Iterable[Finding]) -> list[Finding]:
    words: dict[str, Finding] = {}
    for finding in sorted(findings, key=lambda found: (found.status is not Status.SURE, -found.confidence)):
        best = words.get(finding.concept)
        if not best:
            if finding.confidence >= WORTH_A_GLANCE:
                words[finding.concept] = finding
        elif finding.confidence >= 0.7 * best.confidence and _overlap(finding, best, every=True) < 0.2:
            words[finding.concept] = replace(best, regions=(*best.regions, *finding.regions)[:MOST_PLACES])
    return list(words.values())


def one_word_a_place(findings: Sequence[Finding]) -> list[Finding]:
    ranked = sorted(findings, key=lambda finding: -finding.confidence)
    boxes = torch.tensor([finding.regions[0] for finding in ranked]).reshape(-1, 4)
    rivals = (box_iou(boxes, boxes) > 0.4).tril(-1).nonzero().tolist()
    beaten: set[int] = set()
    for weaker, stronger in rivals:
        one, other = ranked[weaker].concept, ranked[stronger].concept
        if stronger not in beaten and one not in lineage_of(other) and other not in lineage_of(one):
            beaten.add(weaker)
    return [finding for index, finding in enumerate(ranked) if index not in beaten]


def finding_at(clue: Clue, confidence: float, sure: float) -> Finding:
    return rated(clue.concept, confidence, sure, tuple(map(tuple, clue.boxes.tolist())))


def rated(concept: str, confidence: float, sure: float, regions: tuple[Region, ...]) -> Finding:
    return Finding(concept, confidence, Status.SURE if confidence >= sure else Status.MAYBE, regions)


def lineage_of(concept: str) -> set[str]:
    known = load_lexicon().get(concept)
    return {concept, *(known.kinds if known else ())}


def _touches(finding: Finding, regions: Sequence[Region]) -> bool:
    return bool(regions) and bool(box_iou(torch.tensor(finding.regions), torch.tensor(regions)).any())


def _overlap(finding: Finding, other: Finding, every: bool = False) -> float:
    theirs = other.regions if every else other.regions[:1]
    return float(box_iou(torch.tensor(finding.regions[:1]), torch.tensor(theirs)).max())
