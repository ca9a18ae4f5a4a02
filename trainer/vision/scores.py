"""Each model's score for every word in every region, and their combination."""

import math
from collections.abc import Mapping
from functools import cached_property

import torch
from torchvision.ops import box_area

from trainer.vision.features import Features
from trainer.vision.regions import Kind, shared_areas
from trainer.vision.safety import APE, PERSON, insults
from trainer.vision.vocabulary import Vocabulary

Weights = Mapping[str, float]
# A few regions have little in common but their subject, so averages count this many neutral ones too.
_NEUTRAL_REGIONS = 40
_CLIP_SPREAD = 2.2
_MIXED_TRAITS = ("difficulty", "listed", "commonness", "part", "general", "background")
_USUALNESS = ("difficulty", "commonness")
# What the regions of a lone drawing have in common is the thing itself, so nothing is taken out.
_SUBJECT_MIX = {"clip": 0.55, "clip_whole": 0.65, "pocket": 0.2, "difficulty": -0.1}


def weighted_sum(terms: Mapping[str, torch.Tensor], weights: Weights) -> torch.Tensor:
    chosen = [(terms[name], weight) for name, weight in weights.items() if name in terms]
    total = torch.zeros(torch.broadcast_shapes(*(term.shape for term, _ in chosen)))
    for term, weight in chosen:
        total.add_(term, alpha=weight)
    return total


def is_photograph(features: Features, vocabulary: Vocabulary) -> bool:
    """Only a CLIP can tell."""
    if "clip" not in features.vectors:
        return False
    photograph, drawing = features.vectors["clip"].mean(dim=0) @ vocabulary.styles["clip"].T
    return bool(photograph > drawing)


class Scores:
    """Tables with a row for each region and a column for each word. The models err differently, so their
    log-scores are added."""

    def __init__(self, features: Features, vocabulary: Vocabulary, weights: Weights) -> None:
        self.regions, self.size, self.vocabulary = features.regions, features.size, vocabulary
        self.logits = {
            role: vectors @ vocabulary.vectors[role].T for role, vectors in features.vectors.items()
        }
        self.terms = {name: vocabulary.traits[name] for name in _MIXED_TRAITS}
        for role, logits in self.logits.items():
            self.terms |= self._terms_of(role, logits)
        # The more the models agree, the less it matters which word is the usual one.
        self.terms |= {f"{name}_agreed": self.terms[name] * self.agreement for name in _USUALNESS}
        combined = weighted_sum(self.terms, weights)
        if "clip" in self.terms and (subject := self.regions.kinds == Kind.SUBJECT).any():
            combined[subject] = weighted_sum(self.terms, _SUBJECT_MIX)[subject]
        combined.masked_fill_(~vocabulary.known_to_any, -torch.inf)
        self.allowed = ~self._barred(combined)
        self.own = combined.masked_fill(~self.allowed, -torch.inf).softmax(dim=1)
        self.shares = vocabulary.families(self.own).clamp(1e-6, 1 - 1e-3)

    @cached_property
    def scenery_shares(self) -> torch.Tensor:
        """Of the tiles, among words for scenery alone: a field is no less a field for the cow in it."""
        traits, terms, rows = self.vocabulary.traits, self.terms, self.regions.kinds >= Kind.TILE
        weights = {"clip": 1.0, "pocket": 0.3 if "clip" in terms else 1, "owlvit": 0.5}
        logits = (
            weighted_sum({role: terms[role][rows] for role in self.logits}, weights)
            - traits["difficulty"] / 2
        )
        rivals = (
            traits["scenery"] * traits["suggested"] + traits["background"] > 0
        ) & self.vocabulary.known_to_any
        shares = torch.zeros_like(self.own)
        if rivals.any():
            shares[rows] = self.vocabulary.families(logits.masked_fill(~rivals, -torch.inf).softmax(dim=1))
        return shares

    def _terms_of(self, role: str, logits: torch.Tensor) -> dict[str, torch.Tensor]:
        known, vectors = self.vocabulary.known[role], self.vocabulary.vectors[role]
        lexicon = known & (self.vocabulary.traits["outside"] == 0)
        terms = {}
        if role == "pocket":
            logits, terms["pocket_unknown"] = _log_lift(logits, known), (~known).float()
        else:
            logits = (logits - logits[:, lexicon].mean(dim=1, keepdim=True)) * known
        if role == "clip":
            # So that one set of weights suits any CLIP.
            logits *= _CLIP_SPREAD / logits[:, lexicon].std().clamp(min=1e-6)
            centrality = vectors @ vectors[lexicon].mean(dim=0)
            terms["clip_centrality"] = 10 * (centrality - centrality[lexicon].mean()) * known
        # What fits everywhere fits the picture's style; what fits the whole picture is likelier in it.
        everywhere = logits.sum(dim=0) / (len(logits) + _NEUTRAL_REGIONS)
        whole = logits[self.regions.kinds == Kind.WHOLE][0]
        terms |= {role: logits, f"{role}_everywhere": everywhere, f"{role}_whole": whole}
        # A model's say depends on how sure it is, on the region's size, and on how clean the picture is.
        local = logits - 0.7 * everywhere
        size = (box_area(self.regions.boxes).clamp(min=1).log() / 2 - 4.3).clamp(-1.5, 1.5)
        terms[f"{role}_peak"] = (local - (4 if role == "pocket" else 3)).clamp(min=0)
        terms[f"{role}_large"] = local * size[:, None]
        terms[f"{role}_agreed"] = local * self.agreement
        return terms

    @cached_property
    def agreement(self) -> float:
        """How often pocket's word is among the CLIP's first three, with 0 for a third of the time."""
        if not {"clip", "pocket"} <= set(self.logits):
            return 0
        clip, unknown = self.logits["clip"], ~self.vocabulary.known["pocket"]
        clip = clip - clip.sum(dim=0) / (len(clip) + _NEUTRAL_REGIONS)
        best = self.logits["pocket"].masked_fill(unknown, -torch.inf).argmax(dim=1, keepdim=True)
        agreed = (clip.masked_fill(unknown, -torch.inf).topk(3, dim=1).indices == best).sum()
        return 3 * (int(agreed) + 3) / (len(clip) + 10) - 1

    def _barred(self, combined: torch.Tensor) -> torch.Tensor:
        people, apes = map(self.vocabulary.family_of, (PERSON, APE))
        outside, boxes = self.vocabulary.traits["outside"] > 0, self.regions.boxes
        personal = combined.masked_fill(outside | apes, -torch.inf).softmax(dim=1) @ people.float()
        plain_people = (combined.softmax(dim=1) @ people.float() > 0.5) & (self.regions.kinds < Kind.TILE)
        on_a_person = (shared_areas(boxes, boxes[plain_people]) > 0.5 * box_area(boxes)[:, None]).any(dim=1)
        barred = insults(combined, people, apes) | (personal > 0.1)[:, None] & outside
        return barred.logical_or(on_a_person[:, None] & apes)


def _log_lift(logits: torch.Tensor, known: torch.Tensor) -> torch.Tensor:
    """How much likelier than an even share; nothing either way for a word that the model lacks."""
    shares = logits.masked_fill(~known, -torch.inf).log_softmax(dim=1) + math.log(int(known.sum()))
    return shares.masked_fill(~known, 0)
