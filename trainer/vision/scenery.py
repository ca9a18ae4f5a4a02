"""The concepts that spread over a picture, with no outline for a box to follow."""

from trainer.words import load_lexicon

_WORDS = (
    *("sky", "cloud", "grass", "meadow", "hill", "mountain", "forest", "tree", "bush", "soil", "sand"),
    *("beach", "snow", "water", "sea", "lake", "river", "road", "pavement", "path", "building", "roof"),
    *("fence", "wall", "brick", "floor", "ceiling", "rug", "curtain", "window", "door", "shelf", "table"),
    "cupboard",
)


def scenery_concepts() -> frozenset[str]:
    lexicon = load_lexicon()
    return frozenset(lexicon.resolve(word).id for word in _WORDS)
