"""What the vectors say about each word, before any level is applied."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch.nn.functional import normalize

from trainer.vision.scenery import scenery_concepts
from trainer.vision.survey import Survey
from trainer.vision.tact import insults
from trainer.vision.vocabulary import Vocabulary

_TINY = 1e-7
# A few crops have little in common but their subject, so averages count this many neutral crops too.
_NEUTRAL_CROPS = 40


@dataclass(frozen=True)
class Lens:
    """How vectors become probabilities. Calibration picks these for each model."""

    sharpness: float
    # How much of what all the crops of a picture have in common (its style) is taken out of each.
    centring: float = 0.0
    # How far the directions in which many of them vary (backgrounds, mostly) are damped.
    damping: float = 0.0

    def focused(self, vectors: torch.Tensor) -> torch.Tensor:
        count = len(vectors) + _NEUTRAL_CROPS
        vectors = vectors - self.centring * vectors.sum(dim=0) / count
        if self.damping and len(vectors):
            variances, mixes = torch.linalg.eigh(vectors @ vectors.T)
            vectors = mixes * (1 + self.damping * variances.clamp(min=0) / count).rsqrt() @ mixes.T @ vectors
        return normalize(vectors, dim=1)


@dataclass(frozen=True)
class Clue:
    """A concept at some places, with the measures from which calibration makes a confidence."""

    concept: str
    boxes: torch.Tensor
    measures: tuple[float, ...]


class Evidence:
    def __init__(self, survey: Survey, vocabulary: Vocabulary, lens: Lens) -> None:
        self.survey, self.vocabulary = survey, vocabulary
        words = lens.sharpness * vocabulary.vectors.T
        vectors = survey.vectors.reshape(-1, len(words))
        plain, focused = vectors @ words, lens.focused(vectors) @ words
        barred = insults(plain, vocabulary) | insults(focused, vocabulary)
        self.shares = focused.masked_fill(barred, -torch.inf).softmax(dim=1)
        # A second look sees one place only, so it knows nothing of the picture's style.
        self._plain_shares = plain.masked_fill(barred, -torch.inf).softmax(dim=1)
        self._tile_shares = (survey.tile_vectors.reshape(-1, len(words)) @ words).softmax(dim=1)
        self._objectness = survey.proposals.objectness.logit(_TINY)
        self._eagerness = _eagerness(self.shares)

    def objects(self) -> list[Clue]:
        """One word for each place, and none where the background fits best."""
        concepts, boxes = self.vocabulary.concepts, self.survey.proposals.boxes
        best = self.shares.topk(2, dim=1)
        leads = (best.values[:, 0] / best.values[:, 1].clamp(min=_TINY)).log()
        clues = []
        for place, row in enumerate(best.indices[:, 0].tolist()):
            if row < len(concepts):
                share = self.shares[place, self.vocabulary.rows_of(concepts[row])].sum()
                measures = (
                    share.logit(1e-4),
                    self._objectness[place],
                    leads[place],
                    self._eagerness[row].log(),
                )
                clues.append(Clue(concepts[row], boxes[place : place + 1], tuple(map(float, measures))))
        return clues

    def scenery(self) -> list[Clue]:
        """One word for each tile, with the kinds of scenery that it belongs to: a sea is water."""
        families = {concept: self.vocabulary.rows_of(concept) for concept in sorted(scenery_concepts())}
        candidates = sorted({row for rows in families.values() for row in rows})
        if not candidates:
            return []
        clues = []
        for tile, shares in zip(self.survey.tiles, self._tile_shares, strict=True):
            best = candidates[int(shares[candidates].argmax())]
            for concept, rows in families.items():
                if best in rows:
                    clues.append(Clue(concept, tile[None], (float(shares[rows].sum().logit(1e-4)),)))
        return clues

    def spread(self, concept: str) -> Clue | None:
        """The concept at its best few tiles."""
        clues = self.tiles(concept)
        if not clues:
            return None
        near = [clue.boxes for clue in clues if clue.measures[0] > clues[0].measures[0] - 1]
        return Clue(concept, torch.cat(near), clues[0].measures)

    def tiles(self, concept: str) -> list[Clue]:
        """The few tiles that fit best, best first."""
        rows = self.vocabulary.rows_of(concept)
        if not rows or not len(self._tile_shares):
            return []
        shares = self._tile_shares[:, rows].sum(dim=1)
        return [
            Clue(concept, self.survey.tiles[tile][None], (float(shares[tile].logit(1e-4)),))
            for tile in shares.topk(min(3, len(shares))).indices
        ]

    def asked(self, concept: str) -> Clue | None:
        """The place that best fits a word, even if another word fits it better."""
        rows = self.vocabulary.rows_of(concept)
        clue = self._best_place(concept, rows, self.shares, torch.arange(len(self.shares)))
        return clue and Clue(concept, clue.boxes, (*clue.measures, float(self._eagerness[rows].sum().log())))

    def pointed(self, concept: str, rows: Sequence[int], places: torch.Tensor | None = None) -> Clue | None:
        """The same among a few places."""
        places = torch.arange(len(self.shares)) if places is None else places
        return self._best_place(concept, rows, self._plain_shares, places)

    def _best_place(
        self, concept: str, rows: Sequence[int], shares: torch.Tensor, places: torch.Tensor
    ) -> Clue | None:
        if not rows or not len(places):
            return None
        fit = shares[:, rows][places].sum(dim=1).logit(_TINY)
        best = int((fit + self._objectness[places]).argmax())
        place = int(places[best])
        boxes = self.survey.proposals.boxes[place : place + 1]
        return Clue(concept, boxes, (float(fit[best]), float(self._objectness[place])))


def _eagerness(shares: torch.Tensor) -> torch.Tensor:
    """How much each word claims of the places that it loses; 1 is usual. An eager word's wins mean less."""
    lost = shares.scatter(1, shares.argmax(dim=1, keepdim=True), 0)
    usual = lost.mean().nan_to_num().clamp(min=_TINY)
    return (lost.sum(dim=0) / usual + _NEUTRAL_CROPS) / (len(lost) + _NEUTRAL_CROPS)
