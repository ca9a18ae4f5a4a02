"""What the rest of a picture says of a word: a pail is likelier among spades, and sky where much is blue."""

import torch
from torch.nn.functional import normalize
from torchvision.ops import box_area

from trainer.vision.regions import Kind
from trainer.vision.scores import Scores

_GLIMPSED = 0.15
# Words that are more alike than this are rivals for one place, not company.
_SYNONYM = 0.6


def context(scores: Scores) -> dict[str, torch.Tensor]:
    """An entry for each word. Each value is scaled to span a few units."""
    return _company(scores) | (_cover(scores) if "clip" in scores.terms else {})


def _company(scores: Scores) -> dict[str, torch.Tensor]:
    vocabulary, seen = scores.vocabulary, scores.own.amax(dim=0)
    seen = seen * (seen > _GLIMPSED) * (1 - vocabulary.traits["background"] - vocabulary.traits["outside"])
    vectors = vocabulary.vectors["clip" if "clip" in scores.terms else next(iter(scores.logits))]
    meanings = normalize(vectors - vectors[vocabulary.traits["outside"] == 0].mean(dim=0))
    likeness, themes = meanings @ meanings[seen > 0].T, vocabulary.traits["theme"].long()
    same_theme = themes.bincount(seen)[themes] - seen
    return {
        "company": 10 * (likeness * (likeness < _SYNONYM)) @ seen[seen > 0] / (seen.sum() + 3),
        "theme_share": ((same_theme + 0.5) / (seen.sum() + 5)).log(),
    }


def _cover(scores: Scores) -> dict[str, torch.Tensor]:
    """How much of the picture looks like the word."""
    regions, traits = scores.regions, scores.vocabulary.traits
    shares = scores.vocabulary.families((scores.terms["clip"] + traits["commonness"]).softmax(dim=1))
    covers = {
        "clip_cover": normalize(box_area(regions.boxes).sqrt(), p=1, dim=0) @ shares,
        "clip_tiles": shares[regions.kinds >= Kind.TILE].mean(dim=0),
    }
    values = {name: (cover + 1e-3).log() / 2 + 3 for name, cover in covers.items()}
    return values | {f"{name}_backdrop": value * traits["backdrop"] for name, value in values.items()}
