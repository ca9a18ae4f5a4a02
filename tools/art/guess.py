"""Has SigLIP 2 name the drawings: keeps its guesses, mistakes included, and lists what it cannot name."""

import argparse
from collections.abc import Iterable, Sequence

import torch
from PIL import Image

from trainer.boards.art import Drawing, Guess, all_drawings, library
from trainer.files import write_atomically
from trainer.vision.models.base import shipped_vectors
from trainer.vision.models.clip import Siglip
from trainer.vision.models.devices import choose_hardware
from trainer.vision.regions import Kind, Regions
from trainer.vision.safety import APE, PERSON, insults
from trainer.vision.vocabulary import lexicon_words
from trainer.words import Concept, load_lexicon

_CELL, _INK, _BATCH = 112, 100, 64
_PLAINNESS = 0.5  # what a step of difficulty costs a word, as SigLIP 2 is fond of rare ones
_NEAR = 5  # a drawing is named if a true word is among so many


class Namer:
    """Knows the concepts whose vectors ship, so the text tower is never read."""

    def __init__(self) -> None:
        lexicon, shipped = load_lexicon(), shipped_vectors("siglip2")
        words = [word for word in lexicon_words(lexicon) if word.phrases in shipped]
        self.concepts = [lexicon[word.id] for word in words]
        self._vectors = torch.stack([shipped[word.phrases] for word in words])
        self._costs = _PLAINNESS * torch.tensor([concept.difficulty for concept in self.concepts])
        self._model = Siglip(choose_hardware())

    def logits(self, drawings: Sequence[Drawing]) -> torch.Tensor:
        """Each is seen alone on white, at the size of a thing on a crowded board."""
        strip = Image.new("RGB", (_CELL * len(drawings), _CELL), "white")
        for n, one in enumerate(drawings):
            image = one.render(_INK)
            strip.paste(image, (n * _CELL + (_CELL - image.width) // 2, (_CELL - image.height) // 2), image)
        boxes = [(n * _CELL, 0, (n + 1) * _CELL, _CELL) for n in range(len(drawings))]
        return (
            self._model.encode_regions(strip, Regions.of(Kind.FOUND, boxes)) @ self._vectors.T - self._costs
        )


def best_guesses(concepts: Sequence[Concept], logits: torch.Tensor) -> list[Guess]:
    """From the model's scores alone: what a drawing really shows plays no part."""
    people, apes = (
        torch.tensor([kind in (one.id, *one.kinds) for one in concepts]) for kind in (PERSON, APE)
    )
    unfit = torch.tensor([concept.general or concept.adult for concept in concepts])
    best = logits.masked_fill(unfit | insults(logits, people, apes), -torch.inf).softmax(dim=1).max(dim=1)
    return [Guess(concepts[n].id, float(share)) for n, share in zip(best.indices, best.values, strict=True)]


def is_named(one: Drawing, likeliest: Iterable[Concept]) -> bool:
    """By its own word, or by a kind of it: "poodle" will do for a dog."""
    return any({one.concept, *one.stands_for} & {concept.id, *concept.kinds} for concept in likeliest)


def write_guesses(new: dict[str, Guess]) -> None:
    guesses = ((one.id, new.get(one.id, one.guess)) for one in all_drawings())
    rows = sorted(f"{id_}\t{guess.concept}\t{guess.confidence:.2f}\n" for id_, guess in guesses if guess)
    heading = "# Written by tools.art.guess: drawing, the concept that SigLIP 2 took it for, confidence.\n"
    write_atomically(library.GUESSES, "".join([heading, *rows]).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="files of drawings, or single drawings; all by default")
    names = set(parser.parse_args().names)
    drawings = [one for one in all_drawings() if not names or names & {one.topic, one.id}]
    if not drawings:
        parser.error("No file or drawing has that name.")
    namer, guesses, first, near = Namer(), dict[str, Guess](), 0, 0
    for batch in (drawings[start : start + _BATCH] for start in range(0, len(drawings), _BATCH)):
        logits = namer.logits(batch)
        guesses.update(zip((one.id for one in batch), best_guesses(namer.concepts, logits), strict=True))
        write_guesses(guesses)
        for one, columns in zip(batch, logits.topk(_NEAR).indices.tolist(), strict=True):
            likeliest = [namer.concepts[column] for column in columns]
            first += is_named(one, likeliest[:1])
            if is_named(one, likeliest):
                near += 1
            else:
                print(f"{one.id}\t{', '.join(concept.word() for concept in likeliest)}", flush=True)
    print(f"Of {len(drawings)} drawings, {first} are named at once, and {near} within {_NEAR} words.")


if __name__ == "__main__":
    main()
