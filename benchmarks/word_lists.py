"""What becomes of a teacher's words on the held-out boards: python -m benchmarks.word_lists"""

import argparse
from collections import Counter, defaultdict
from random import Random

from trainer.boards.bundled import bundled_boards
from trainer.key import Outcome
from trainer.picture import decode_picture, read_picture_file
from trainer.vision.bench import use_of
from trainer.vision.building import spotter_named
from trainer.vision.scoring import absent_words
from trainer.vision.signs import signs_of
from trainer.vision.spotter import unreported
from trainer.vision.truth import Truth
from trainer.vision.vocabulary import Vocabulary

_LIST = 20


def grasp(concept: str, vocabulary: Vocabulary) -> str:
    if vocabulary.rows_of(concept):
        return "known" if vocabulary.knows_well(concept) else "sketchy"
    return "signs" if signs_of(concept, vocabulary) else "neither"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="auto")
    spotter = spotter_named(parser.parse_args().model, "auto", unreported)
    counts = defaultdict[tuple[str, str], Counter[Outcome]](Counter)
    for board in (board for board in bundled_boards() if use_of(board.name) == "held out"):
        picture, truth = decode_picture(read_picture_file(board.picture)), Truth(board.load_key())
        groups = dict.fromkeys(absent_words(truth), "absent")
        groups |= {thing.word: "scenery or detail" for thing in truth.things if truth.named(thing.concept)}
        groups |= {thing.word: "object" for thing in truth.objects}
        words = Random(board.name).sample(sorted(groups), len(groups))
        for start in range(0, len(words), _LIST):
            for request in spotter.key(picture, words[start : start + _LIST]).requests:
                counts[groups[request.word], grasp(request.concept, spotter.vocabulary)][request.outcome] += 1
    for (group, kind), outcomes in sorted(counts.items()):
        shares = ", ".join(f"{outcome} {outcomes[outcome] / outcomes.total():.2f}" for outcome in Outcome)
        print(f"{group}, {kind} ({outcomes.total()}): {shares}")


if __name__ == "__main__":
    main()
