"""The words that a model is asked about, as vectors."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
from safetensors.torch import load, save
from torch.nn.functional import normalize

from trainer.vision.caching import digest, recall, remember
from trainer.vision.encoder import Encoder
from trainer.words import Concept, load_lexicon

TEMPLATES = ("a photo of {}.", "a drawing of {}.")
# These take the places where there is nothing to name.
_BACKGROUND = (
    *("a plain background", "a blurry patch of colour", "random noise", "an abstract pattern", "a texture"),
    *("written text", "letters and numbers", "a jumble of many small things", "the edge of something"),
)


@dataclass(frozen=True)
class Vocabulary:
    """`vectors` has a row for each concept, then rows for the background."""

    concepts: tuple[str, ...]
    vectors: torch.Tensor
    sketchy: frozenset[str] = frozenset()

    def rows_of(self, concept: str) -> list[int]:
        """The concept's own row and those of its kinds: a poodle is evidence of a dog."""
        return self._families.get(concept, [])

    def knows_well(self, concept: str) -> bool:
        return any(self.concepts[row] not in self.sketchy for row in self.rows_of(concept))

    def rows_having(self, part: str) -> list[int]:
        lexicon = load_lexicon()
        wholes = (lexicon.get(concept) for concept in self.concepts)
        return [row for row, whole in enumerate(wholes) if whole and part in whole.parts]

    def plus(self, encoder: Encoder, phrases: Mapping[str, str]) -> "Vocabulary":
        """With further concepts, each given by an English phrase, if the model can take new words."""
        new = {concept: phrase for concept, phrase in phrases.items() if not self.rows_of(concept)}
        if encoder.trained or not new:
            return self
        vectors = _encoded(encoder, list(new.values()), TEMPLATES)
        known = len(self.concepts)
        return Vocabulary(
            (*self.concepts, *new), torch.cat([self.vectors[:known], vectors, self.vectors[known:]])
        )

    @cached_property
    def _families(self) -> dict[str, list[int]]:
        lexicon, families = load_lexicon(), dict[str, list[int]]()
        for row, id_ in enumerate(self.concepts):
            concept = lexicon.get(id_)
            for member in (id_, *(concept.kinds if concept else ())):
                families.setdefault(member, []).append(row)
        return families


def load_vocabulary(encoder: Encoder) -> Vocabulary:
    if trained := encoder.trained:
        lexicon = load_lexicon()
        phrases = {id_: prompt for id_, prompt in trained.concepts.items() if id_ in lexicon}
        vectors = _encoded(encoder, [*phrases.values(), *trained.background], ("{}",))
        return Vocabulary(tuple(phrases), vectors, trained.sketchy)
    phrases = lexicon_phrases()
    return Vocabulary(tuple(phrases), _encoded(encoder, [*phrases.values(), *_BACKGROUND], TEMPLATES))


def lexicon_phrases() -> dict[str, str]:
    """A phrase for every concept that has a look of its own and may be offered to a child."""
    lexicon = load_lexicon()
    uses = Counter(name.text for concept in lexicon for name in concept.names.get("en", ()))
    return {
        concept.id: phrase_for(concept, ambiguous=uses[concept.word()] > 1)
        for concept in lexicon
        if not (concept.general or concept.part_only or concept.adult)
    }


def everyday_concepts() -> list[Concept]:
    """What a beginners' word list is made of."""
    return [c for c in load_lexicon() if c.difficulty <= 2 and not (c.general or c.part_only or c.adult)]


def phrase_for(concept: Concept, ambiguous: bool = False) -> str:
    """ "a crane (bird)": a word with several meanings says which."""
    name = concept.name()
    article = "" if name.plural is None or name.plural_only else "an " if name.text[0] in "aeiou" else "a "
    if not ambiguous:
        return article + name.text
    longer = [other.text for other in concept.names.get("en", ()) if name.text in other.text.split()[1:]]
    kinds = [load_lexicon()[kind].word() for kind in concept.kinds]
    return f"{article}{name.text} ({[*longer, *kinds, concept.theme][0]})"


def _encoded(encoder: Encoder, phrases: Sequence[str], templates: Sequence[str]) -> torch.Tensor:
    prompts = [template.format(phrase) for phrase in phrases for template in templates]
    name = digest(encoder.fingerprint, prompts)
    if (stored := recall("vocabulary", name)) is None:
        vectors = normalize(encoder.encode_texts(prompts).unflatten(0, (len(phrases), -1)).mean(dim=1), dim=1)
        remember("vocabulary", name, stored := save({"vectors": vectors}))
    return load(stored)["vectors"]
