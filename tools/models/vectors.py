"""Brings the shipped word vectors up to date with the lexicon: python -m tools.models.vectors [--all]

Only new phrases are encoded, unless --all, which takes about twenty minutes on two cores.
"""

import argparse

import torch

from trainer.vision.models.base import pack_vectors, shipped_file, shipped_vectors
from trainer.vision.models.devices import choose_hardware
from trainer.vision.models.owlvit import OwlVit
from trainer.vision.models.siglip import Siglip
from trainer.vision.vocabulary import BACKGROUND, STYLES, lexicon_words
from trainer.words import load_lexicon


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="after a change of weights or of templates")
    afresh, hardware = parser.parse_args().all, choose_hardware()
    words = [*lexicon_words(load_lexicon()), *BACKGROUND]
    for name, model, wanted in (
        ("siglip2", Siglip(hardware), [*words, *STYLES]),
        ("owlvit", OwlVit(hardware), words),
    ):
        vectors = {} if afresh else shipped_vectors(name)
        if new := [word for word in wanted if word.phrases not in vectors]:
            vectors |= zip((word.phrases for word in new), model.run_text_tower(new), strict=True)
        phrases = list(dict.fromkeys(word.phrases for word in wanted))
        shipped_file(name).write_bytes(
            pack_vectors(phrases, torch.stack([vectors[each] for each in phrases]))
        )
        print(f"{name}: {len(new)} of {len(phrases)} encoded")


if __name__ == "__main__":
    main()
