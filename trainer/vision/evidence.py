"""What the vectors say about each word, before any level is applied."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch.nn.functional import normalize

from trainer.vision.scenery import scenery_concepts
from trainer.vision.survey import Survey
from trainer.vision.vocabulary import Vocabulary

_TINY = 1e-7


@dataclass(frozen=True)
class Lens:
    """How vectors become probabilities. Calibration picks these for each model."""

    sharpness: float
    # How much of what all the crops of a picture have in common (its style) is taken out of each.
    centring: float = 0.0


@dataclass(frozen=True)
class Clue:
    """A concept at some places, with the measures from which calibration makes a confidence."""

    concept: str
    boxes: torch.Tensor
    measures: tuple[float, ...]


class Evidence:
    def __init__(self, survey: Survey, vocabulary: Vocabulary, lens: Lens) -> None:
        self.survey, self.vocabulary = survey, vocabulary
        width = vocabulary.vectors.shape[1]
        vectors = survey.vectors.reshape(-1, width)
        # A few crops have little in common but their subject, so they are hardly centred.
        style = vectors.sum(dim=0) / (len(vectors) + 40)
        self._likeness = normalize(vectors - lens.centring * style, dim=1) @ vocabulary.vectors.T
        self.shares = (lens.sharpness * self._likeness).softmax(dim=1)
        # A second look sees one place only, so asked words are always judged without centring.
        self._plain_shares = (lens.sharpness * vectors @ vocabulary.vectors.T).softmax(dim=1)
        self._tile_shares = (
            lens.sharpness * survey.tile_vectors.reshape(-1, width) @ vocabulary.vectors.T
        ).softmax(dim=1)
        self._objectness = survey.proposals.objectness.logit(_TINY)

    def objects(self) -> list[Clue]:
        """One word for each place, and none where the background fits best."""
        concepts, boxes = self.vocabulary.concepts, self.survey.proposals.boxes
        standing = (self._likeness.amax(dim=1) - self._likeness.mean(dim=1)) / self._likeness.std(dim=1)
        clues = []
        for place, row in enumerate(self.shares.argmax(dim=1).tolist()):
            if row < len(concepts):
                share = self.shares[place, self.vocabulary.rows_of(concepts[row])].sum()
                measures = (share.logit(1e-4), self._objectness[place], standing[place])
                clues.append(Clue(concepts[row], boxes[place : place + 1], tuple(map(float, measures))))
        return clues

    def scenery(self) -> list[Clue]:
        clues = (self.spread(concept) for concept in sorted(scenery_concepts()))
        return [clue for clue in clues if clue]

    def spread(self, concept: str) -> Clue | None:
        """The evidence of the tiles: how well the best of them fits, and how many do."""
        rows = self.vocabulary.rows_of(concept)
        if not rows or not len(self._tile_shares):
            return None
        shares = self._tile_shares[:, rows].sum(dim=1)
        best = shares.topk(min(3, len(shares)))
        measures = (float(best.values[0].logit(1e-4)), float(shares.mean().clamp(min=_TINY).log()))
        return Clue(concept, self.survey.tiles[best.indices[best.values >= best.values[0] / 2]], measures)

    def asked(self, concept: str, rows: Sequence[int], places: torch.Tensor | None = None) -> Clue | None:
        """The place that best fits a word, even if another word fits it better."""
        places = torch.arange(len(self.shares)) if places is None else places
        if not rows or not len(places):
            return None
        fit = self._plain_shares[:, rows][places].sum(dim=1).logit(_TINY)
        best = int((fit + self._objectness[places]).argmax())
        place = int(places[best])
        boxes = self.survey.proposals.boxes[place : place + 1]
        return Clue(concept, boxes, (float(fit[best]), float(self._objectness[place])))
