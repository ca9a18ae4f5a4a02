"""Models do call people monkeys, dark-skinned people most. That is far worse than missing a monkey."""

import torch

from trainer.vision.vocabulary import Vocabulary
from trainer.words import load_lexicon

PERSON, _MONKEY = "person.n.01", "primate.n.02"
_LIKELIEST = 10


def is_monkey(concept: str) -> bool:
    known = load_lexicon().get(concept)
    return _MONKEY in (concept, *(known.kinds if known else ()))


def insults(scores: torch.Tensor, vocabulary: Vocabulary) -> torch.Tensor:
    """Marks the monkeys and apes at each place where a person is among the likeliest other words."""
    people, monkeys = (torch.zeros(scores.shape[1], dtype=torch.bool) for _ in range(2))
    people[vocabulary.rows_of(PERSON)] = monkeys[vocabulary.rows_of(_MONKEY)] = True
    likeliest = scores.masked_fill(monkeys, -torch.inf).topk(min(_LIKELIEST, len(people)), dim=1).indices
    return people[likeliest].any(dim=1, keepdim=True) & monkeys
