"""From a picture's scores to its things: those that are suggested, asked about or pointed at."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torchvision.ops import box_iou, nms

from trainer.key import Box, Status
from trainer.vision.calibration import Curve
from trainer.vision.measures import Measures, measure
from trainer.vision.regions import Kind, fraction_box
from trainer.vision.safety import APE
from trainer.vision.scores import Scores
from trainer.vision.vocabulary import Vocabulary

MOST_PLACES = 12
_WORTH_A_GLANCE, _MOST_THINGS = 0.2, 400
# An asked word is unsure from this share of the level at which it is found.
_UNSURE = 0.7
_SAME_PLACE, _SECOND_WORD = 0.45, 0.6


@dataclass(frozen=True)
class Finding:
    concept: str
    confidence: float
    status: Status
    boxes: tuple[Box, ...]


def candidates(scores: Scores) -> torch.Tensor:
    """Marks the words that may be suggested at all."""
    glimpsed = (scores.shares.amax(dim=0) > 0.01) | (scores.scenery_shares.amax(dim=0) > 0.05)
    return glimpsed & (scores.vocabulary.traits["suggested"] > 0)


def suggested(scores: Scores, measures: Measures, curve: Curve) -> list[Finding]:
    """Best first, with one sure word for a place. Where the exact kind is in doubt, the broader one wins."""
    vocabulary, confidences = scores.vocabulary, curve(measures) * candidates(scores)
    columns = confidences.argsort(descending=True, stable=True)[:_MOST_THINGS]
    # A lone drawing is of something, so the best guess is shown however weak.
    is_subject = (measures.values["subject_lead"] == 1) & (confidences > 0)
    columns = columns[((confidences >= _WORTH_A_GLANCE) | is_subject)[columns]]
    ids, chances = [vocabulary.ids[column] for column in columns.tolist()], confidences[columns].tolist()
    regions = scores.regions[measures.places[columns]]
    spread = (regions.kinds >= Kind.TILE) & (vocabulary.traits["scenery"][columns] > 0)
    rivals = ((box_iou(regions.boxes, regions.boxes) > _SAME_PLACE) & ~spread[:, None]).tolist()
    implied = {
        k
        for id_, chance in zip(ids, chances, strict=True)
        if chance >= curve.level
        for k in vocabulary.kinds_of(id_)
    }
    stands_alone = (measures.values["exactness"] > -0.5) & (measures.values["share"] > 0)
    kept: dict[int, Finding] = {}
    for index, (id_, column, chance) in enumerate(zip(ids, columns.tolist(), chances, strict=True)):
        here = [found for other, found in kept.items() if rivals[index][other]]
        if (id_ in implied and not stands_alone[column]) or any(
            id_ in vocabulary.kinds_of(f.concept) for f in here
        ):
            continue  # a narrower word says it already
        beaten = any(f.status is Status.SURE and f.concept not in vocabulary.kinds_of(id_) for f in here)
        # A place that has a better word is less likely to be this too.
        chance *= _SECOND_WORD if beaten else 1
        found = _finding(scores, measures, column, chance, chance >= curve.level and not beaten)
        if found.status is Status.SURE or not _is_ape(scores, id_):
            kept[index] = found
    # The baker of a lone drawing comes before his hat, though the hat be the surer.
    subjects = {vocabulary.ids[column] for column in columns[is_subject[columns]].tolist()}
    return sorted(
        _with_ordinary_words(list(kept.values()), vocabulary),
        key=lambda found: (found.status is not Status.SURE, found.concept not in subjects, -found.confidence),
    )


def _with_ordinary_words(findings: Sequence[Finding], vocabulary: Vocabulary) -> list[Finding]:
    sure = {found.concept: found for found in findings if found.status is Status.SURE}
    for found in list(sure.values()):
        if ordinary := vocabulary.ordinary_word(found.concept):
            sure.setdefault(ordinary, replace(found, concept=ordinary))
    return [*sure.values(), *(found for found in findings if found.concept not in sure)]


def asked(
    scores: Scores, measures: Measures, curve: Curve, concept: str, sure: Sequence[Finding]
) -> Finding | None:
    """None if the concept is not seen. `sure` is what the key holds unasked."""
    vocabulary = scores.vocabulary
    for found in sure:
        if concept in (found.concept, *vocabulary.kinds_of(found.concept)):
            return Finding(concept, found.confidence, Status.SURE, found.boxes)
    if vocabulary.can_look_for(concept) and not _is_ape(scores, concept):
        column = vocabulary.columns[concept]
        chance = float(curve(measures)[column]) * bool(scores.allowed[measures.places[column], column])
        if chance >= _UNSURE * curve.level:
            return _finding(scores, measures, column, chance, chance >= curve.level)
    for found in sure:  # a part may be out of sight, so its whole is only a hint
        if concept in vocabulary.lexicon[found.concept].parts:
            return Finding(concept, found.confidence / 2, Status.MAYBE, found.boxes)
    return None


def pointed(scores: Scores, curve: Curve, concepts: Sequence[str], place: Sequence[float]) -> Finding | None:
    """The likeliest of the concepts at a point or in a box, given in fractions. None if none can be known."""
    vocabulary, measures = scores.vocabulary, measure_at(scores, place)
    chances = curve(measures) * scores.allowed.gather(0, measures.places[None])[0]
    wholes = (concept.id for concept in vocabulary.lexicon if not set(concepts).isdisjoint(concept.parts))
    # A part counts where its whole is seen (K15).
    columns = [vocabulary.columns[id_] for id_ in (*concepts, *wholes) if vocabulary.can_look_for(id_)]
    if not columns:
        return None
    column = columns[int(chances[columns].argmax())]
    return _finding(scores, measures, column, float(chances[column]), bool(chances[column] >= curve.level))


def measure_at(scores: Scores, place: Sequence[float]) -> Measures:
    x, y = (place[0] + place[-2]) / 2 * scores.size[0], (place[1] + place[-1]) / 2 * scores.size[1]
    return measure(scores, scores.regions.holding(x, y))


def _is_ape(scores: Scores, concept: str) -> bool:
    """An ape is named only where the models are sure of it unasked."""
    return APE in (concept, *scores.vocabulary.kinds_of(concept))


def _finding(scores: Scores, measures: Measures, column: int, confidence: float, sure: bool) -> Finding:
    first, shares = int(measures.places[column]), measures.shares[:, column].clone()
    rows = (shares >= max(0.5, 0.8 * float(shares[first]))) & (
        scores.regions.kinds <= scores.regions.kinds[first].clamp(min=Kind.DETECTED)
    )
    rows[first], shares[first] = True, 2
    boxes = scores.regions.boxes[rows]
    places = boxes[nms(boxes, shares[rows], 0.1)][:MOST_PLACES]
    status = Status.SURE if sure else Status.MAYBE
    return Finding(
        scores.vocabulary.ids[column],
        confidence,
        status,
        tuple(fraction_box(box, scores.size) for box in places.tolist()),
    )
