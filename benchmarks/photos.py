"""Accuracy on labelled photographs: python -m benchmarks.photos FOLDER [--model M]

The folder's labels.json maps each file to {"objects": [{"word": ...}]}. Every third photograph is reported
apart: in our own set, those were studied while tuning.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from rich.progress import track

from trainer.key import Status
from trainer.picture import load_picture
from trainer.vision.building import spotter_named
from trainer.vision.evidence import Evidence
from trainer.vision.findings import Finding, findings_in, with_second_opinion
from trainer.vision.scoring import Share
from trainer.vision.spotter import unreported
from trainer.vision.survey import survey
from trainer.words import load_lexicon

FIRST = 20


def named_by(label: str, finding: Finding) -> bool:
    """Whether the label is the finding's word, a synonym or a kind."""
    lexicon = load_lexicon()
    lineage = {finding.concept, *lexicon[finding.concept].kinds}
    return any(concept.id in lineage for concept in lexicon.lookup(label))


def recall(labels: set[str], findings: Sequence[Finding]) -> Share:
    return Share.of(any(named_by(label, finding) for finding in findings[:FIRST]) for label in labels)


def precision(labels: set[str], findings: Sequence[Finding], complete: Sequence[str]) -> Share:
    """Only for the words whose labels are complete: any other unlabelled word may well be right."""
    sure = [finding for finding in findings if finding.status is Status.SURE]
    return Share.of(word in labels for word in complete if any(named_by(word, finding) for finding in sure))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="auto")
    options = parser.parse_args()
    spotter = spotter_named(options.model, "auto", unreported)
    detector = spotter.detector
    if not detector:
        raise SystemExit("This benchmark needs DETR.")
    complete = list(detector.labels.values())
    totals: dict[str, Share] = defaultdict(Share)
    photos = sorted(json.loads((options.folder / "labels.json").read_bytes()).items())
    for number, (name, entry) in enumerate(track(photos)):
        group = "held out" if number % 3 else "tuning"
        image, labels = load_picture(options.folder / name), {found["word"] for found in entry["objects"]}
        seen = survey(image, spotter.encoder, spotter.finder, unreported)
        alone = findings_in(Evidence(seen, spotter.vocabulary, spotter.calibration.lens), spotter.calibration)
        detections = detector.detect(image, len(seen.vectors))
        is_photograph = spotter.finder.is_photograph(image)
        opinion = (detections, frozenset(detector.concepts.values()), spotter.calibration.sure)
        ways = {
            "Wordspot": with_second_opinion(alone, *opinion) if is_photograph else alone,
            "without DETR": alone,
            "DETR alone": with_second_opinion([], *opinion),
        }
        totals["taken for photographs"] += Share.of([is_photograph])
        for way, findings in ways.items():
            totals[f"{group}, {way}: recall in the first {FIRST}"] += recall(labels, findings)
            if name.startswith("coco"):
                totals[f"{group}, {way}: precision on COCO's words"] += precision(labels, findings, complete)
    for measure, share in sorted(totals.items()):
        print(f"{measure}: {share}")


if __name__ == "__main__":
    main()
