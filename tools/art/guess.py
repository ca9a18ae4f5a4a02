"""Has SigLIP 2 name the drawings: keeps its guesses, mistakes included, and lists what it cannot name."""

from collections.abc import Iterable, Sequence

import torch
from PIL import Image
from safetensors.torch import load, save

from trainer.boards.art import Drawing, Guess, all_drawings, library
from trainer.files import write_atomically
from trainer.vision.cache import digest, recall, remember
from trainer.vision.hub import SIGLIP
from trainer.vision.models.base import shipped_vectors
from trainer.vision.models.devices import choose_hardware
from trainer.vision.models.siglip import Siglip
from trainer.vision.regions import Kind, Regions
from trainer.vision.safety import APE, PERSON, insults
from trainer.vision.vocabulary import lexicon_words
from trainer.words import Concept, load_lexicon

_CELL, _INK, _BATCH = 112, 100, 16
_EVERYWHERE = 0.7  # the part of its mean score that a word loses: "six" and "logo" suit any drawing
_PLAINNESS = 0.5  # what a step of difficulty costs a word, as SigLIP 2 is fond of rare ones
_NEAR = 5  # a drawing is named if a true word is among so many


def vectors_of(drawings: Sequence[Drawing]) -> torch.Tensor:
    """Only new or changed drawings go through the model: the rest are in the cache."""
    names = {one.id: digest(SIGLIP, _CELL, _INK, one.svg) for one in drawings}
    stored = {id_: recall("art", name) for id_, name in names.items()}
    new, model = [one for one in drawings if stored[one.id] is None], Siglip(choose_hardware())
    for batch in (new[start : start + _BATCH] for start in range(0, len(new), _BATCH)):
        for one, vector in zip(batch, _encoded(model, batch), strict=True):
            remember("art", names[one.id], data := save({"vector": vector.clone()}))
            stored[one.id] = data
    return torch.stack([load(data)["vector"] for data in stored.values() if data])


def _encoded(model: Siglip, drawings: Sequence[Drawing]) -> torch.Tensor:
    """Each is seen alone on white, at the size of a thing on a crowded board."""
    strip = Image.new("RGB", (_CELL * len(drawings), _CELL), "white")
    for n, one in enumerate(drawings):
        image = one.render(_INK)
        strip.paste(image, (n * _CELL + (_CELL - image.width) // 2, (_CELL - image.height) // 2), image)
    boxes = [(n * _CELL, 0, (n + 1) * _CELL, _CELL) for n in range(len(drawings))]
    return model.encode_regions(strip, Regions.of(Kind.FOUND, boxes))


def logits_of(vectors: torch.Tensor) -> tuple[list[Concept], torch.Tensor]:
    """A column for each concept whose vector ships, so that the text tower is never read."""
    lexicon, shipped = load_lexicon(), shipped_vectors("siglip2")
    words = [word for word in lexicon_words(lexicon) if word.phrases in shipped]
    concepts = [lexicon[word.id] for word in words]
    logits = vectors @ torch.stack([shipped[word.phrases] for word in words]).T
    difficulties = torch.tensor([concept.difficulty for concept in concepts])
    return concepts, logits - _EVERYWHERE * logits.mean(dim=0) - _PLAINNESS * difficulties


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


def write_guesses(drawings: Sequence[Drawing], guesses: Sequence[Guess]) -> None:
    pairs = zip(drawings, guesses, strict=True)
    rows = sorted(f"{one.id}\t{guess.concept}\t{guess.confidence:.2f}\n" for one, guess in pairs)
    heading = "# Written by tools.art.guess: drawing, the concept that SigLIP 2 took it for, confidence.\n"
    write_atomically(library.GUESSES, "".join([heading, *rows]).encode())


def main() -> None:
    drawings = all_drawings()
    concepts, logits = logits_of(vectors_of(drawings))
    write_guesses(drawings, best_guesses(concepts, logits))
    likeliest = ([concepts[column] for column in row] for row in logits.topk(_NEAR).indices.tolist())
    answers = list(zip(drawings, likeliest, strict=True))
    for one, words in answers:
        if not is_named(one, words):
            print(f"{one.id}\t{', '.join(concept.word() for concept in words)}")
    first, near = (sum(is_named(one, words[:most]) for one, words in answers) for most in (1, _NEAR))
    print(f"Of {len(drawings)} drawings, {first} are named at once, and {near} within {_NEAR} words.")


if __name__ == "__main__":
    main()
