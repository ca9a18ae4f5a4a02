"""The words that the models are asked about: their phrases, their vectors, and what kind of word each is."""

import tomllib
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache

import torch

from trainer.files import bundled
from trainer.vision.lettering import ABOUT_WRITING
from trainer.vision.models.base import Model, Word
from trainer.vision.safety import NEVER_GUESSED
from trainer.words import THEMES, Concept, Lexicon, Name, load_lexicon

# These take the places where there is nothing to name.
BACKGROUND = tuple(
    Word(phrase, (phrase, phrase))
    for phrase in (
        *(
            "a plain background",
            "a blank white page",
            "a blurry patch of colour",
            "random noise",
            "a texture",
        ),
        *("an abstract pattern", "written text", "letters and numbers", "a jumble of many small things"),
        *("the edge of something", "an empty background", "bits of several things"),
    )
)
STYLES = (
    Word("photograph", ("a photograph.", "a real photo taken with a camera."), language=None),
    Word("drawing", ("a drawing.", "a cartoon illustration."), language=None),
)
# What most pictures have some of, with no outline for a box to follow.
_BACKDROPS = (
    *("sky", "cloud", "grass", "meadow", "hill", "mountain", "forest", "tree", "bush", "soil", "sand"),
    *("beach", "snow", "water", "sea", "lake", "river", "road", "pavement", "path", "building", "roof"),
    *("fence", "wall", "brick", "floor", "ceiling", "rug", "curtain", "window", "door", "shelf", "table"),
    "cupboard",
)
# A word with a larger family, such as "bird", says too little to stand for one of its kinds.
_HARD, _NARROW_FAMILY = 4, 11


@cache
def backdrop_concepts() -> frozenset[str]:
    return frozenset(load_lexicon().resolve(word).id for word in _BACKDROPS)


@cache
def commonness() -> dict[str, int]:
    """From 1 to 3. A word's difficulty says little: "emperor" is an easy word, "lamppost" a hard one."""
    lexicon, tiers = load_lexicon(), tomllib.loads((bundled("models") / "commonness.toml").read_text("utf-8"))
    return {
        lexicon.resolve(word).id: rank
        for rank, words in enumerate(tiers.values(), 1)
        for word in words.split(",")
    }


_TRAITS: dict[str, Callable[[Concept], float]] = {
    "difficulty": lambda concept: concept.difficulty - 3,
    "listed": lambda concept: concept.id in commonness(),
    "commonness": lambda concept: commonness().get(concept.id, 0),
    "theme": lambda concept: 1 + THEMES.index(concept.theme),
    "symbol": lambda concept: not {"shape.n.02", "symbol.x.01"}.isdisjoint(concept.kinds),
    "general": lambda concept: concept.general,
    "part": lambda concept: concept.part_only or concept.theme == "body",
    "person": lambda concept: concept.theme == "people",
    "clothes": lambda concept: concept.theme == "clothes",
    # Things with a shape of their own, which the models name more safely than people, plants or food.
    "distinct": lambda concept: concept.theme in ("home", "kitchen", "vehicles", "animals", "technology"),
    "backdrop": lambda concept: concept.id in backdrop_concepts(),
    "scenery": lambda concept: (
        concept.id in backdrop_concepts()
        or "room.n.01" in concept.kinds
        or (concept.theme in ("places", "nature") and not concept.part_only)
    ),
    # Lettering is listed apart, unless it is asked for.
    "suggested": lambda concept: not (concept.general or concept.adult or concept.id in ABOUT_WRITING),
}


class Vocabulary:
    """A column for each concept of the lexicon, each word from outside it, and each kind of background."""

    def __init__(self, lexicon: Lexicon, models: Sequence[Model]) -> None:
        self.lexicon, self._models = lexicon, models
        self.ids: list[str] = []
        self.vectors: dict[str, torch.Tensor] = {}
        self.traits: dict[str, torch.Tensor] = {}
        self.styles = {model.role: model.encode_words(STYLES) for model in models if model.role == "clip"}
        self._add([*lexicon_words(lexicon), *BACKGROUND])

    def plus(self, words: Sequence[Word]) -> "Vocabulary":
        wider = copy(self)
        wider._add(words)
        return wider

    def families(self, shares: torch.Tensor) -> torch.Tensor:
        """Each word's share with those of its kinds: a poodle is evidence of a dog."""
        return shares.T.contiguous().index_add(0, self._kinds, shares.T[self._members]).T

    def family_of(self, id_: str) -> torch.Tensor:
        """Marks the word and its kinds."""
        family, column = torch.zeros(len(self.ids), dtype=torch.bool), self.columns[id_]
        family[column] = family[self._members[self._kinds == column]] = True
        return family

    def kinds_of(self, id_: str) -> tuple[str, ...]:
        return self.lexicon[id_].kinds if id_ in self.lexicon else ()

    def ordinary_word(self, id_: str) -> str | None:
        """For a hard word of a rare thing, what most people would say: "vase", for an amphora."""
        if id_ in commonness() or self.lexicon[id_].difficulty < _HARD:
            return None
        for kind in (kind for kind in self.kinds_of(id_) if kind in commonness()):
            if self.traits["suggested"][self.columns[kind]] and self.family_of(kind).sum() <= _NARROW_FAMILY:
                return kind
        return None

    def can_look_for(self, id_: str) -> bool:
        return id_ in self.columns and bool(self._reachable[self.columns[id_]])

    def _add(self, words: Sequence[Word]) -> None:
        concepts = [word.id in self.lexicon and self.lexicon[word.id] for word in words]
        traits = {
            name: torch.tensor([float(trait(concept)) if concept else 0.0 for concept in concepts])
            for name, trait in _TRAITS.items()
        }
        traits["background"] = torch.tensor([float(word in BACKGROUND) for word in words])
        traits["outside"] = torch.tensor([float(not concept) for concept in concepts]) - traits["background"]
        self.ids = [*self.ids, *(word.id for word in words)]
        self.columns = {id_: column for column, id_ in enumerate(self.ids)}
        self.traits = _joined(self.traits, traits)
        self.vectors = _joined(
            self.vectors, {model.role: model.encode_words(words) for model in self._models}
        )
        self.known = {role: vectors.any(dim=1) for role, vectors in self.vectors.items()}
        pairs = [
            (self.columns[kind], column)
            for column, id_ in enumerate(self.ids)
            for kind in self.kinds_of(id_)
            if kind in self.columns
        ]
        self._kinds, self._members = torch.tensor(pairs).T
        self.known_to_any = torch.stack(list(self.known.values())).any(dim=0)
        self._reachable = self.families(self.known_to_any[None].float())[0] > 0


def lexicon_words(lexicon: Lexicon) -> list[Word]:
    named = (concept for concept in lexicon if concept.names.get("en") and concept.id not in NEVER_GUESSED)
    return [Word(concept.id, _phrases(concept, lexicon)) for concept in named]


def _phrases(concept: Concept, lexicon: Lexicon) -> tuple[str, str]:
    """An exact one, "a crane (bird)", and the plainest one in the American English that models read most."""
    names = concept.names["en"]
    american = next((name for name in names if name.region == "US"), names[0])

    def phrase(name: Name, ambiguous: bool) -> str:
        article = (
            "" if name.plural is None or name.plural_only else "an " if name.text[0] in "aeiou" else "a "
        )
        if not ambiguous:
            return article + name.text
        longer = [other.text for other in names if name.text in other.text.split()[1:]]
        kinds = [lexicon[kind].word() for kind in concept.kinds]
        return f"{article}{name.text} ({[*longer, *kinds, concept.theme][0]})"

    return (
        phrase(names[0], ambiguous=len(lexicon.lookup(names[0].text)) > 1),
        phrase(american, ambiguous=lexicon.lookup(american.text)[:1] != (concept,)),
    )


def _joined(old: dict[str, torch.Tensor], new: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    return {name: torch.cat([old[name], values]) if old else values for name, values in new.items()}
