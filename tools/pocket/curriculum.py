"""What the model is shown, and how often: an endless stream of fresh training crops."""

from collections.abc import Container, Iterator
from pathlib import Path
from random import Random

import numpy as np
import torch
from PIL import Image
from torch.utils.data import IterableDataset

from tools.pocket.art import ICON_SETS, PLAIN_ICON_SETS, load_icons, load_photos, load_sprites
from tools.pocket.backdrops import LABELS
from tools.pocket.colouring import coloured_in
from tools.pocket.labelling import concept_named, labelled_ids, labelled_patches, labelled_sprites
from tools.pocket.numerals import labelled_numerals
from tools.pocket.restyle import with_any_skin
from tools.pocket.views import BACKGROUND, Studio, View
from trainer.vision.lettering import NUMERALS
from trainer.vision.vocabulary import backdrop_concepts
from trainer.words import load_lexicon

# A crop as bytes (rows, columns, colours), and the share of it that each class has.
Example = tuple[torch.Tensor, torch.Tensor]

_MIX = {"thing": 83, "photo": 5, "tile": 3.5, "fixture": 3, "fragment": 4.5, "nothing": 1}
# An icon shows a thing's outline and little more, so it counts for less than an illustration.
_ICON_WORTH = 0.4


class Curriculum(IterableDataset[Example]):
    def __init__(self, art: Path, seed: int = 0) -> None:
        self.seed = seed
        self._photos, labelled = load_photos(art), labelled_sprites(load_sprites(art))
        self._sprites = [piece.image for piece, _ in labelled]
        self._patches = labelled_patches(self._photos)
        drawings: dict[str, dict[str, list[Image.Image]]] = {}
        icons = labelled_sprites(load_icons(art, labelled_ids()))
        for piece, concept in (*labelled, *icons, *labelled_numerals()):
            drawings.setdefault(concept, {}).setdefault(piece.source, []).append(piece.image)
        # One set's icon is too little to know a thing by.
        self._drawings = {
            concept: sets for concept, sets in drawings.items() if len(sets) > 1 or set(sets) - set(ICON_SETS)
        }
        painted = {named.id for label in LABELS if label and (named := concept_named(label))}
        photographed = {concept for _, _, concept in self._patches}
        # Concept ids, then the background prompts.
        self.classes = [*sorted({*self._drawings, *photographed, *painted}), *BACKGROUND]
        self._columns = {name: column for column, name in enumerate(self.classes)}

    def __iter__(self) -> Iterator[Example]:
        random = Random(self.seed)
        studio, concepts = Studio(self._sprites, self._photos, random), sorted(self._drawings)
        weights = [self._weight(name) for name in concepts]
        while True:
            kind = random.choices(list(_MIX), list(_MIX.values()))[0]
            if kind == "thing":
                yield self._example(self._thing(studio, random.choices(concepts, weights)[0]))
            elif kind == "photo":
                yield self._example(self._photo(studio, random.randrange(len(self._patches))))
            else:
                yield self._example(getattr(studio, kind)())

    def first_lesson(self, per_concept: int, known: Container[str] = ()) -> Iterator[Example]:
        """A few views of every class, without the drawings of those that are known."""
        studio = Studio(self._sprites, self._photos, Random("first"))
        for concept in sorted(name for name in self._drawings if name not in known):
            yield from (self._example(self._thing(studio, concept)) for _ in range(per_concept))
        yield from (self._example(self._photo(studio, number)) for number in range(len(self._patches)))
        for view in (studio.tile, studio.fixture, studio.fragment, studio.nothing):
            yield from (self._example(view()) for _ in range(20 * per_concept))

    def _weight(self, concept: str) -> float:
        """A concept with many drawings is shown more, but not in proportion. People vary the most."""
        drawings = sum(len(drawn) * _worth(source) for source, drawn in self._drawings[concept].items())
        most = 60 if load_lexicon()[concept].theme == "people" else 8 if concept in NUMERALS else 20
        return float(min(most, max(2, drawings)) ** 0.75)

    def _thing(self, studio: Studio, concept: str) -> View:
        # By illustrator first: one set's many variants of a thing are nearly one drawing.
        sets, random = self._drawings[concept], studio.random
        source = random.choices(list(sets), [len(sets[name]) ** 0.3 * _worth(name) for name in sets])[0]
        drawing, known = random.choice(sets[source]), load_lexicon()[concept]
        if source in PLAIN_ICON_SETS:
            in_colour = [drawn for name in sets if name not in PLAIN_ICON_SETS for drawn in sets[name]]
            drawing = coloured_in(drawing, random.choice(in_colour or self._sprites), random)
        if known.theme == "food" and random.random() < 0.2:
            return studio.heap(drawing, concept)
        if "person.n.01" in (concept, *known.kinds) and random.random() < 0.85:
            drawing = with_any_skin(drawing, random)
        return studio.thing(drawing, concept)

    def _photo(self, studio: Studio, number: int) -> View:
        photo, place, concept = self._patches[number]
        return studio.photographed(photo, place, concept, concept in backdrop_concepts())

    def _example(self, view: View) -> Example:
        crop, shares = view
        target = torch.zeros(len(self.classes))
        target[[self._columns[name] for name in shares]] = torch.tensor(list(shares.values()))
        return torch.from_numpy(np.array(crop)), target


def _worth(source: str) -> float:
    return _ICON_WORTH if source in ICON_SETS else 1
