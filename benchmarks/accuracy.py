"""Accuracy on labelled pictures: python -m benchmarks.accuracy DATA PAGES [--model M] [--tuning]"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from rich.progress import track

from benchmarks.labelled import COCO_WORDS, SETS, Labelled, add_arguments, labelled, named, senses
from trainer import AnswerKey, build_key
from trainer.vision.evaluation.metrics import Share, absent_words, found_apart
from trainer.vision.vocabulary import commonness

FIRST, ASKED = 20, 40


def shares(picture: Labelled, build: Callable[..., AnswerKey]) -> dict[str, Share]:
    key, random = build(), Random(picture.file.name)

    def asked(present: list[str], absent: list[str]) -> dict[str, Share]:
        found = found_apart(present, absent, lambda words: build(words=words))
        return dict(zip(("found when there", "found when absent"), found, strict=True))

    if picture.set == "picture-books":
        absent = absent_words(picture.implies)
        bluffs = [word for word in absent if commonness().get(senses(word)[0], 0) > 1]
        return {
            "precision": Share.of(thing.concept in picture.true for thing in key.sure_things),
            "recall": Share.of(named(picture.words, key.sure_things)),
            **asked(random.sample(picture.words, ASKED), random.sample(absent, ASKED)),
            "found when absent, of the commonest things": asked([], bluffs)["found when absent"],
        }
    if picture.set == "clip-art":
        return {"first thing": Share.of(named(picture.words, key.things[:1]))}
    result = {f"recall in the first {FIRST}": Share.of(named(picture.words, key.things[:FIRST]))}
    if picture.is_coco:
        claimed = zip(COCO_WORDS, named(COCO_WORDS, key.sure_things), strict=True)
        result["precision on COCO's words"] = Share.of(
            word in picture.words for word, sure in claimed if sure
        )
    if picture.set == "photos-lvis":
        result |= asked(picture.words, [entry["word"] for entry in picture.entry.get("absent", ())])
    return result


def totals(results: Iterable[tuple[Labelled, dict[str, Share]]]) -> str:
    summed: dict[str, Share] = defaultdict(Share)
    for picture, measured in results:
        for measure, share in measured.items():
            summed[f"{picture.set}: {measure}"] += share
    return "\n".join(f"{measure}: {share}" for measure, share in summed.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    parser.add_argument("--model", default="auto")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--tuning", action="store_true", help="the pictures that are not held out")
    options = parser.parse_args()
    chosen = [p for p in labelled(options.data, options.pages, options.sets) if p.held_out != options.tuning]
    print(totals((p, shares(p, partial(build_key, p.file, options.model))) for p in track(chosen)))


if __name__ == "__main__":
    main()
