"""For each word: its best region, and the numbers from which a calibration makes its confidence."""

import math
from dataclasses import dataclass

import torch
from torchvision.ops import box_area

from trainer.vision.context import context
from trainer.vision.models.owlvit import NO_SIGN
from trainer.vision.regions import Kind, shared_areas
from trainer.vision.scores import Scores, weighted_sum
from trainer.vision.vocabulary import backdrop_concepts

# A word's place is where it fits, on what looks like one whole thing.
_PLACING = {"share": 0.6, "exactness": 0.5, "clip": 0.5, "pocket": 0.2, "objectness": 1.5, "detection": 0.3}
_TRAITS = ("part", "clothes", "backdrop", "scenery", "distinct", "symbol", "listed")
_BY_COMMONNESS = ("crowd", "first", "lead", "beside_subject")
# In a clean picture, where the models agree, these count for more or for less.
_BY_AGREEMENT = ("share", "clip", "pocket", "backdrop", "scenery", "objectness", "tile", "commonness", "bias")


@dataclass(frozen=True)
class Measures:
    """`places` and each of `values` have an entry for each word; `shares` has a row for each region too."""

    places: torch.Tensor
    shares: torch.Tensor
    values: dict[str, torch.Tensor]


def measure(scores: Scores, among: torch.Tensor | None = None) -> Measures:
    """With `among`, a word's place is one of those regions. Each value is scaled to span a few units."""
    regions, terms, shares, traits = scores.regions, scores.terms, scores.shares, scores.vocabulary.traits
    is_tile, scenery, tables = regions.kinds >= Kind.TILE, scores.scenery_shares, _tables(scores)
    merits = weighted_sum(tables, _PLACING)
    if among is not None:  # a tile holds many things, so pointing into it shows none of them
        wide = (is_tile & (regions.kinds != Kind.SUBJECT))[:, None] & (traits["scenery"] == 0)
        merits, scenery = merits - 2e4 * ~among[:, None] - 1e4 * wide, scenery * among[:, None]
    places = merits.argmax(dim=0)

    def at(table: torch.Tensor) -> torch.Tensor:
        return table.expand_as(shares).gather(0, places[None])[0]

    rivals = scores.own.topk(2, dim=1).values[places]
    subject = scores.own[regions.kinds == Kind.SUBJECT].sum(dim=0) * traits["suggested"]
    values = {
        **{name: at(table) for name, table in tables.items()},
        **{name: traits[name] for name in _TRAITS},
        **context(scores),
        "commonness": traits["commonness"] / 2,
        "usual": (traits["commonness"] == 3).float(),
        "plain_share": at(shares),
        "best_share": shares.amax(dim=0).logit() / 3,
        "places": (1 + (shares > 0.1).sum(dim=0)).log(),
        "first": (at(scores.own) >= rivals[:, 0]).float(),
        "lead": ((at(scores.own) + 0.01) / (rivals[:, 1] + 0.01)).log() / 2,
        "total_share": (shares.sum(dim=0) + 0.01).log(),
        "whole_share": (shares[regions.is_whole].amax(dim=0) + 0.01).log(),
        "scenery_share": (1 + scenery.amax(dim=0) / 0.003).log(),
        "subject_share": subject,
        "subject_lead": subject / subject.max().clamp(min=1e-6),
        "beside_subject": (1 - subject) * (regions.kinds == Kind.SUBJECT).any(),
        "tile": is_tile[places].float(),
        "pixels": box_area(regions.boxes).clamp(min=1).log().clamp(max=10)[places] / 2 - 4,
        "breadth": scores.vocabulary.families(torch.ones(1, len(places)))[0].log() / 2,
        "crowd": torch.tensor(math.log(len(regions)) - 5),
        "clarity": 4 * scores.own.amax(dim=1).mean() - 2,
        "bias": torch.tensor(1.0),
    }
    # The models are shy of some scenery (wall, sky), and see other (bush, building) everywhere.
    columns = torch.arange(len(places))
    values |= {
        id_: (columns == scores.vocabulary.columns[id_]).float() for id_ in sorted(backdrop_concepts())
    }
    values["fragment"] = _enclosed(scores)[places] * (1 - traits["part"]) * (1 - traits["clothes"])
    values["part_pixels"] = traits["part"] * values["pixels"]
    values["backdrop_share"] = traits["backdrop"] * values["share"] / 3
    values["person_share"] = traits["person"] * values["share"] / 3
    values |= {f"common_{name}": values["commonness"] * values[name] for name in _BY_COMMONNESS}
    # Some tile always looks a little like a bakery or a zoo.
    values["place_share"] = (traits["scenery"] - traits["backdrop"]) * values["scenery_share"] / 2
    for role in scores.logits:
        values[f"{role}_best"] = terms[role].amax(dim=0) / 4
        values[f"{role}_whole"] = terms[f"{role}_whole"] / 4
    if "pocket" in terms:
        values["pocket_everywhere"] = terms["pocket_everywhere"] / 4
    if "owlvit" in terms:
        detected = (scores.logits["owlvit"].amax(dim=0, keepdim=True) + NO_SIGN).sigmoid()
        values["owlvit_kinds"] = scores.vocabulary.families(detected)[0].clamp(min=1e-4).log() / 3
        values["owlvit_share"] = (scores.logits["owlvit"].softmax(dim=1).amax(dim=0) + 1e-4).log() / 3
    if "clip" in terms:
        alone = (terms["clip"] - terms["clip_everywhere"] / 2).log_softmax(dim=1)
        values["clip_often"] = terms["clip"].topk(min(5, len(regions)), dim=0).values.mean(dim=0) / 4
        values["clip_share"] = at(alone).clamp(min=-10) / 3
        values["clip_backdrop"] = values["clip"] * traits["backdrop"]
    if {"clip", "pocket"} <= set(terms):
        values |= {f"{name}_agreed": values[name] * scores.agreement / 2 for name in _BY_AGREEMENT}
    spreads = scenery.amax(dim=0) / 2 > at(shares)
    return Measures(
        torch.where(spreads, scenery.argmax(dim=0), places),
        torch.where(spreads, scenery, shares * (merits > merits.amax(dim=0) - 4)),
        {name: value.expand(len(places)) for name, value in values.items()},
    )


def _enclosed(scores: Scores) -> torch.Tensor:
    """For each region, how plainly a larger one around it is one thing: a cow's flank is not meat."""
    regions, areas = scores.regions, box_area(scores.regions.boxes)
    plain = (scores.own * (1 - scores.vocabulary.traits["scenery"])).amax(dim=1) * (regions.kinds < Kind.TILE)
    around = (shared_areas(regions.boxes, regions.boxes) > 0.85 * areas[:, None]) & (areas > areas[:, None])
    return torch.amax(around * (areas < 12 * areas[:, None]) * plain, dim=1)


def _tables(scores: Scores) -> dict[str, torch.Tensor]:
    """The measures that differ from region to region."""
    regions, terms = scores.regions, scores.terms
    tables = {
        "share": scores.shares.logit(),
        # How much of a word's share is its own, and not that of its kinds.
        "exactness": (scores.own / scores.shares).log().clamp(-6, 0),
        "objectness": (regions.objectness * (regions.kinds == Kind.FOUND))[:, None],
    }
    if "clip" in terms:
        tables["clip"] = (terms["clip"] - terms["clip_everywhere"]) / 4
    if "pocket" in terms:
        tables["pocket"] = terms["pocket"].clamp(min=-2) / 3
    if "owlvit" in terms:
        tables["owlvit"] = scores.logits["owlvit"].clamp(min=0) / 4
        tables["detection"] = tables["owlvit"].amax(dim=1, keepdim=True)
    return tables
