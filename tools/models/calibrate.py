"""Fits a preset's calibration: python -m tools.models.calibrate DATA PAGES [--model standard|pocket]

It uses four boards and every third picture of each labelled set, and never the rest.
"""

import argparse
import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from rich.progress import track

from benchmarks.labelled import COCO_WORDS, Labelled, add_arguments, labelled, senses
from tools.models.mixing import START, Label, choices, fit_mix
from trainer.boards.bundled import bundled_boards
from trainer.picture import decode_picture
from trainer.vision.cache import digest, precision
from trainer.vision.calibration import Calibration, Curve, StyleCalibration
from trainer.vision.evaluation.bench import TUNING_BOARDS
from trainer.vision.features import Features
from trainer.vision.fitting.curves import Examples, logistic, suggestions
from trainer.vision.fitting.truth import Truth, everyday_concepts
from trainer.vision.loading import load_features, load_models
from trainer.vision.measures import Measures, measure
from trainer.vision.models.base import Model
from trainer.vision.models.devices import choose_hardware
from trainer.vision.presets import LONGEST_SIDE, Preset, choose_preset
from trainer.vision.scores import Scores
from trainer.vision.things import candidates, measure_at
from trainer.vision.vocabulary import Vocabulary
from trainer.words import load_lexicon


@dataclass(frozen=True)
class Aim:
    # How much each set counts.
    worth: dict[str, float]
    # The chances from which a suggestion is sure, an asked word is found, and a claim is accepted.
    levels: tuple[float, float, float]


# Each style sees a little of the other, for pictures in between.
DRAWINGS = Aim(
    {"boards": 3, "picture-books": 2, "clip-art": 2, "photos-wide": 0.2, "photos": 0.15},
    (0.65, 0.55, 0.7),
)
PHOTOGRAPHS = Aim(
    {"photos-wide": 1, "photos": 3, "photos-lvis": 0.3, "picture-books": 0.1, "clip-art": 0.05},
    (0.65, 0.5, 0.7),
)
# For pocket, which cannot tell the styles apart.
_CLEAN_DRAWINGS = Aim(
    {"boards": 1, "picture-books": 0.1, "clip-art": 0.15, "photos-wide": 0.04, "photos": 0.04},
    (0.6, 0.55, 0.7),
)
_POINTED = (
    "share",
    "plain_share",
    "exactness",
    "objectness",
    "detection",
    "clip",
    "pocket",
    "owlvit",
    "tile",
    "bias",
)
_CLAIMS = 12


@dataclass(frozen=True)
class Sample:
    set: str
    features: Features
    known: Truth | Labelled

    def labels(self) -> list[Label]:
        if isinstance(self.known, Truth):
            return [(box, [t.concept]) for t in self.known.things if not t.loose for box in t.boxes]
        entry = self.known.entry
        sides = [entry.get("width"), entry.get("height")] * 2
        return [
            ([edge / side for edge, side in zip(found["box"], sides, strict=True)], senses(found["word"]))
            for found in entry.get("objects", ())
            if "box" in found
        ]

    def implies(self, concept: str) -> bool:
        return self.known.shows(concept) if isinstance(self.known, Truth) else self.known.implies(concept)


def suggested_examples(sample: Sample, scores: Scores, measures: Measures) -> Examples:
    """A photograph's labels are complete for COCO's words only: `unlisted` takes up the difference."""
    known, ids = sample.known, scores.vocabulary.ids
    columns = candidates(scores).nonzero()[:, 0].tolist()
    if isinstance(known, Truth):
        examples = suggestions(scores, measures, known)
    elif known.set == "clip-art":  # its parts and kinds are neither the named thing nor wrong
        named = senses(known.words[0])
        columns = [column for column in columns if ids[column] in named or not known.implies(ids[column])]
        examples = Examples.of(measures, columns, [ids[column] in named for column in columns])
    else:
        examples = Examples.of(measures, columns, [ids[column] in known.true for column in columns])
    complete = (
        {id_ for word in COCO_WORDS for id_ in senses(word)[:1]} if getattr(known, "is_coco", False) else ()
    )
    unlisted = [sample.set.startswith("photos") and ids[column] not in complete for column in columns]
    return Examples({**examples.values, "unlisted": torch.tensor(unlisted).float()}, examples.right)


def asked_examples(sample: Sample, scores: Scores, measures: Measures) -> Examples:
    """The absent words are mostly everyday ones, as those that people ask about are."""
    vocabulary, known = scores.vocabulary, sample.known
    if isinstance(known, Truth):
        present = [[thing.concept] for thing in known.things if not thing.loose]
    else:
        present = [senses(word) for word in known.words]
    meanings = ([vocabulary.columns[id_] for id_ in ids if vocabulary.can_look_for(id_)] for ids in present)
    right = [
        max(each, key=lambda column: float(measures.values["share"][column])) for each in meanings if each
    ]
    rarer = [concept for concept in vocabulary.lexicon if concept.difficulty > 2][::6]
    others = (concept.id for concept in (*everyday_concepts(), *rarer))
    absent = (id_ for id_ in others if vocabulary.can_look_for(id_) and not sample.implies(id_))
    wrong = [vocabulary.columns[id_] for id_ in absent]
    return Examples.of(measures, right + wrong, [True] * len(right) + [False] * len(wrong))


def pointed_examples(sample: Sample, scores: Scores) -> list[Examples]:
    """At some of the labelled things: its own word, and those of things elsewhere."""
    vocabulary, lexicon = scores.vocabulary, load_lexicon()
    labels = [(box, ids[0]) for box, ids in sample.labels() if ids and vocabulary.can_look_for(ids[0])]
    parts = []
    for box, concept in labels[:: max(1, len(labels) // (_CLAIMS if sample.set == "boards" else 2))]:
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        here = [lexicon[id_] for b, id_ in labels if b[0] <= x <= b[2] and b[1] <= y <= b[3]]
        others = {id_ for _, id_ in labels} - {id_ for c in here for id_ in (c.id, *c.kinds, *c.parts)}
        columns = [vocabulary.columns[id_] for id_ in (concept, *sorted(others))]
        parts.append(Examples.of(measure_at(scores, box), columns, [True] + [False] * len(others)))
    return parts


def fit_curve(
    by_set: dict[str, list[Examples]],
    worth: dict[str, float],
    level: float,
    keep: Callable[[str], bool],
    even: bool,
) -> Curve:
    """With `even`, right and wrong words count the same."""
    joined = {name: Examples.joined(parts) for name, parts in by_set.items() if parts}
    sets = {
        name: Examples({n: v for n, v in e.values.items() if keep(n)}, e.right) for name, e in joined.items()
    }
    weights = [
        worth[name] * (e.even_odds() if even else torch.ones(len(e.right)) / len(e.right))
        for name, e in sets.items()
    ]
    slopes = logistic(Examples.joined(list(sets.values())), torch.cat(weights), 1e-3 if even else 3e-4)
    slopes.pop("unlisted", None)
    return Curve(weights=slopes, level=level)


def fit_style(aim: Aim, samples: Sequence[Sample], vocabulary: Vocabulary) -> StyleCalibration:
    worth = aim.worth
    samples = [sample for sample in samples if sample.set in worth and len(sample.features.regions)]
    names, chosen = list(Scores(samples[0].features, vocabulary, START).terms), defaultdict(list)
    for sample in samples:
        if sample.set not in (
            "photos",
            "picture-books",
        ):  # COCO's words are broad, and the pages have no boxes
            chosen[sample.set].append(
                choices(Scores(sample.features, vocabulary, START), sample.labels(), names)
            )
    joined = ((map(torch.cat, zip(*parts, strict=True)), worth[name]) for name, parts in chosen.items())
    mix = fit_mix([(terms, right, weight) for (terms, right), weight in joined], names)
    suggested, asked, pointed = (defaultdict[str, list[Examples]](list) for _ in range(3))
    for sample in samples:
        scores = Scores(sample.features, vocabulary, mix)
        measures = measure(scores)
        suggested[sample.set].append(suggested_examples(sample, scores, measures))
        asked[sample.set].append(asked_examples(sample, scores, measures))
        if sample.set in ("boards", "photos-wide"):
            pointed[sample.set] += pointed_examples(sample, scores)
    sure, found, accepted = aim.levels
    return StyleCalibration(
        mix=mix,
        suggested=fit_curve(suggested, worth, sure, lambda name: True, even=False),
        asked=fit_curve(asked, worth, found, lambda name: True, even=True),
        pointed=fit_curve(pointed, worth, accepted, _POINTED.__contains__, even=True),
    )


def fit(samples: Sequence[Sample], vocabulary: Vocabulary) -> Calibration:
    if not vocabulary.styles:
        only = fit_style(_CLEAN_DRAWINGS, samples, vocabulary)
        return Calibration(drawing=only, photograph=only)
    drawing, photograph = (fit_style(aim, samples, vocabulary) for aim in (DRAWINGS, PHOTOGRAPHS))
    return Calibration(drawing=drawing, photograph=photograph)


def features_of(file: Path, preset: Preset, models: Sequence[Model]) -> Features:
    """Shares its cache with `build_key`."""
    data = file.read_bytes()
    name = digest(hashlib.sha256(data).hexdigest(), preset.revision, precision("auto"))
    return load_features(
        name, lambda: decode_picture(data, longest_side=LONGEST_SIDE), models, lambda *_: None
    )


def tuning_samples(pictures: Sequence[Labelled], features: Callable[[Path], Features]) -> list[Sample]:
    boards = [board for board in bundled_boards() if board.name in TUNING_BOARDS]
    samples = [Sample("boards", features(board.picture), Truth(board.load_key())) for board in boards]
    return samples + [Sample(p.set, features(p.file), p) for p in track(pictures) if not p.held_out]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    parser.add_argument("--model", choices=("standard", "pocket"), default="standard")
    options = parser.parse_args()
    preset = choose_preset(options.model, print, lambda done: None)
    models = load_models(preset, choose_hardware())
    pictures = labelled(options.data, options.pages)
    samples = tuning_samples(pictures, lambda file: features_of(file, preset, models))
    assert preset.calibration_file
    calibration = fit(samples, Vocabulary(load_lexicon(), models))
    preset.calibration_file.write_text(calibration.model_dump_json(indent=1) + "\n")


if __name__ == "__main__":
    main()
