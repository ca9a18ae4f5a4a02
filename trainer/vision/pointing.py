"""A second look: is this word at the place that a player points to? (K20, K22)"""

from collections.abc import Sequence

import torch
from PIL import Image

from trainer.vision.evidence import Evidence
from trainer.vision.lettering import read_lettering, without_lettering
from trainer.vision.look import Look
from trainer.vision.places import fraction_box, places_at
from trainer.vision.regions import Proposals
from trainer.vision.scenery import scenery_concepts
from trainer.vision.spotter import Spotter
from trainer.vision.survey import Survey, encode_regions
from trainer.words import Language

_UNFOUND_OBJECTNESS = 0.2


class Pointer:
    """Answers claims about one picture."""

    def __init__(self, spotter: Spotter, image: Image.Image) -> None:
        self.spotter = spotter
        self.image = without_lettering(image, read_lettering(image))
        self.proposals = spotter.finder.propose(self.image)
        self._latest: tuple[tuple[float, ...], Survey] | None = None

    def look(self, word: str, place: Sequence[float], language: Language) -> Look:
        spotter, calibration = self.spotter, self.spotter.calibration
        meanings = spotter.senses(word, language)
        vocabulary = spotter.vocabulary_with({word: meanings}, language)
        if not self._latest or self._latest[0] != tuple(place):
            self._latest = tuple(place), self._survey(place)
        evidence = Evidence(self._latest[1], vocabulary, calibration.lens)
        chances = []
        for concept in (thing.concept for thing in meanings):
            # A part counts where its whole is seen (K15).
            rows = sorted({*vocabulary.rows_of(concept), *vocabulary.rows_having(concept)})
            if clue := evidence.pointed(concept, rows):
                chances.append((calibration.pointed(clue), calibration.claim, clue))
            if concept in scenery_concepts() and (clue := evidence.spread(concept)):
                chances.append((calibration.scenery(clue), calibration.sure, clue))
        if not chances:
            return Look(seen=False, known=False, confidence=0.0, box=None)
        chance, level, clue = max(chances, key=lambda option: option[0] - option[1])
        box = fraction_box(clue.boxes[0].tolist(), self.image.size)
        return Look(seen=chance >= level, known=True, confidence=round(chance, 3), box=box)

    def _survey(self, place: Sequence[float]) -> Survey:
        size, encoder = self.image.size, self.spotter.encoder
        corners = torch.tensor([*place, *place][:4]) * torch.tensor(size * 2)
        centre = (corners[:2] + corners[2:]) / 2
        unit = (size[0] * size[1]) ** 0.5
        squares = torch.stack([torch.cat([centre - unit / n, centre + unit / n]) for n in (40, 20, 10)])
        squares = squares.clamp(torch.zeros(4), torch.tensor(size * 2, dtype=torch.float32))
        here = places_at(self.proposals.boxes, (float(centre[0]), float(centre[1])))[:5]
        # The finder may have missed the thing, which is often why the word was refused.
        extra = (
            torch.cat([corners[None], squares[:1]]) if len(place) == 4 else squares[: 1 if len(here) else 2]
        )
        boxes = torch.cat([self.proposals.boxes[here], extra])
        objectness = torch.cat(
            [self.proposals.objectness[here], torch.full((len(extra),), _UNFOUND_OBJECTNESS)]
        )
        vectors = encode_regions(self.image, boxes.tolist(), encoder)
        tile_vectors = encode_regions(self.image, squares[2:].tolist(), encoder, margin=0)
        return Survey(size, (), Proposals(boxes, objectness), vectors, squares[2:], tile_vectors)
