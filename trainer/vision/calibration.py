"""Each model finds its own levels, once, on boards whose contents are known."""

import math
from collections.abc import Sequence
from itertools import product
from random import Random

import torch
from pydantic import BaseModel

from trainer.vision.evidence import Clue, Evidence, Lens
from trainer.vision.places import fraction_box, places_at
from trainer.vision.scenery import scenery_concepts
from trainer.vision.survey import Survey
from trainer.vision.truth import Truth
from trainer.vision.vocabulary import Vocabulary, everyday_concepts

CALIBRATION_BOARDS = ("farm", "harbour")
# Aims, not scores: the levels that meet them differ from model to model.
_SURE_PRECISION = 0.88
_TRUE_CLAIMS_ACCEPTED, _FALSE_CLAIMS_ACCEPTED = 0.88, 0.04
_UNREACHABLE = 2.0


class Curve(BaseModel, frozen=True):
    """A logistic curve from a clue's measures to the chance that it is right."""

    weights: tuple[float, ...]
    bias: float

    def __call__(self, clue: Clue) -> float:
        total = self.bias + sum(w * measure for w, measure in zip(self.weights, clue.measures, strict=True))
        return (1 + math.tanh(total / 2)) / 2


class Calibration(BaseModel, frozen=True):
    lens: Lens
    objects: Curve
    scenery: Curve
    # For a word that someone asks about, taken to be as likely there as not.
    asked: Curve
    pointed: Curve
    # The confidence from which a thing is sure, and that from which a pointed claim is accepted.
    sure: float
    claim: float


def calibrate(
    boards: Sequence[tuple[Survey, Truth]],
    vocabulary: Vocabulary,
    logit_scale: float,
    searches: Sequence[tuple[Survey, Truth]] = (),
) -> Calibration:
    """`searches` are the same boards as they are seen when words are asked, if that differs."""
    styles = ((0, 0), (0.5, 0), (1, 0), (1, 150))
    lenses = [Lens(logit_scale * sharp, *style) for sharp, style in product((1, 0.6), styles)]
    _, lens, objects, sure = max(
        (_for_objects(boards, vocabulary, lens) for lens in lenses), key=lambda tried: tried[0]
    )
    looks, closer = (
        [(Evidence(survey, vocabulary, lens), truth) for survey, truth in seen]
        for seen in (boards, searches or boards)
    )
    claims = [claim for look in looks for claim in _claims(*look)]
    pointed = _fit(claims, 2)
    return Calibration(
        lens=lens,
        objects=objects,
        scenery=_fit([example for look in looks for example in _scenery_examples(*look)], 1),
        asked=_at_even_odds([example for look in closer for example in _asked_examples(*look)], 3),
        pointed=pointed,
        sure=sure,
        claim=_claim_level([(pointed(clue), is_true) for clue, is_true in claims]),
    )


def _for_objects(
    boards: Sequence[tuple[Survey, Truth]], vocabulary: Vocabulary, lens: Lens
) -> tuple[float, Lens, Curve, float]:
    """The confidence that right words get in all through the lens; the lens, its curve and its sure level."""
    looks = [(Evidence(survey, vocabulary, lens), truth) for survey, truth in boards]
    objects = [
        [(clue, _is_right(clue, evidence, truth)) for clue in evidence.objects()] for evidence, truth in looks
    ]
    curve = _fit([example for board in objects for example in _best_per_word(board, None)], 4)
    for _ in range(2):  # a key has one entry per word, at its best place, and that depends on the curve
        words = [example for board in objects for example in _best_per_word(board, curve)]
        curve = _fit(words, 4)
    rated = [(curve(clue), is_right) for clue, is_right in words]
    return sum(confidence for confidence, is_right in rated if is_right), lens, curve, _sure_level(rated)


def _is_right(clue: Clue, evidence: Evidence, truth: Truth) -> bool:
    return bool(truth.hits(clue.concept, fraction_box(clue.boxes[0].tolist(), evidence.survey.size)))


def _best_per_word(examples: list[tuple[Clue, bool]], curve: Curve | None) -> list[tuple[Clue, bool]]:
    ranked = sorted(examples, key=lambda example: curve(example[0]) if curve else example[0].measures[0])
    return list({clue.concept: (clue, is_right) for clue, is_right in ranked}.values())


def _scenery_examples(evidence: Evidence, truth: Truth) -> list[tuple[Clue, bool]]:
    """Tile by tile: a board has nearly every kind of scenery somewhere, so words alone teach little."""
    clues = (clue for concept in sorted(scenery_concepts()) for clue in evidence.tiles(concept))
    size = evidence.survey.size
    return [(clue, truth.fills(clue.concept, fraction_box(clue.boxes[0].tolist(), size))) for clue in clues]


def _asked_examples(evidence: Evidence, truth: Truth) -> list[tuple[Clue, bool]]:
    """Teachers ask for everyday words, and a model imagines those more readily than rare ones."""
    present = {thing.concept for thing in truth.objects}
    absent = [concept.id for concept in everyday_concepts() if not truth.shows(concept.id)]
    clues = map(evidence.asked, (*sorted(present), *absent))
    return [(clue, clue.concept in present) for clue in clues if clue]


def _at_even_odds(examples: Sequence[tuple[Clue, bool]], count: int) -> Curve:
    """The curve that the examples would give if as many were right as wrong."""
    curve, right = _fit(examples, count), sum(is_right for _, is_right in examples)
    if right in (0, len(examples)):
        return curve
    return Curve(weights=curve.weights, bias=curve.bias + math.log((len(examples) - right) / right))


def _claims(evidence: Evidence, truth: Truth) -> list[tuple[Clue, bool]]:
    """At each object: its own word, and some words of other objects."""
    vocabulary, (width, height), random = evidence.vocabulary, evidence.survey.size, Random(0)
    known = [thing for thing in truth.objects if vocabulary.rows_of(thing.concept)]
    claims = []
    for thing in known:
        left, top, right, bottom = thing.boxes[0]
        places = places_at(
            evidence.survey.proposals.boxes, ((left + right) / 2 * width, (top + bottom) / 2 * height)
        )
        others = [
            other
            for other in random.sample(known, min(4, len(known)))
            if not truth.hits(other.concept, thing.boxes[0])
        ]
        for claimed in (thing, *others):
            if clue := evidence.pointed(claimed.concept, vocabulary.rows_of(claimed.concept), places):
                claims.append((clue, claimed is thing))
    return claims


def _sure_level(words: list[tuple[float, bool]]) -> float:
    """The lowest confidence down to which the aim for precision is met."""
    level, right = _UNREACHABLE, 0
    for count, (confidence, is_right) in enumerate(sorted(words, reverse=True), 1):
        right += is_right
        if confidence >= 0.5 and right >= _SURE_PRECISION * count:
            level = confidence
    return level


def _claim_level(claims: list[tuple[float, bool]]) -> float:
    """As strict as accepting most true claims allows, and never so lax as to let many false ones in."""
    true, false = (
        torch.tensor([score for score, kind in claims if kind == wanted]) for wanted in (True, False)
    )
    if not len(true) or not len(false):
        return _UNREACHABLE
    return max(
        float(true.quantile(1 - _TRUE_CLAIMS_ACCEPTED)), float(false.quantile(1 - _FALSE_CLAIMS_ACCEPTED))
    )


def _fit(examples: Sequence[tuple[Clue, bool]], count: int) -> Curve:
    """Logistic regression by Newton's method, held back a little so that few examples give a gentle curve."""
    if len({is_right for _, is_right in examples}) < 2:
        return Curve(weights=(0.0,) * count, bias=2.0 if examples and examples[0][1] else -9.0)
    measures = torch.tensor([clue.measures for clue, _ in examples], dtype=torch.float64)
    answers = torch.tensor([float(is_right) for _, is_right in examples], dtype=torch.float64)
    mean, spread = measures.mean(dim=0), measures.std(dim=0).clamp(min=1e-3)
    inputs = torch.cat([(measures - mean) / spread, torch.ones(len(examples), 1)], dim=1)
    weights = torch.zeros(count + 1, dtype=torch.float64)
    for _ in range(12):
        chance = (inputs @ weights).sigmoid()
        curvature = inputs.T @ (inputs * (chance * (1 - chance))[:, None]) + 0.5 * torch.eye(count + 1)
        weights -= torch.linalg.solve(curvature, inputs.T @ (chance - answers) + 0.5 * weights)
    slopes = weights[:-1] / spread
    return Curve(weights=tuple(slopes.tolist()), bias=float(weights[-1] - slopes @ mean))
