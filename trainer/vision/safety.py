"""What a model must not say of a person."""

import torch

PERSON, APE = "person.n.01", "primate.n.02"
# Faith, character and the like cannot be seen: a model would go by its stereotypes. Nor is any word from
# outside the lexicon, which has no word for a race, ever found on a person.
NEVER_GUESSED = frozenset(
    (
        *("bishop.n.01", "monk.n.01", "nun.n.01", "pilgrim.n.01", "pope.n.01", "priest.n.01"),
        *("beggar.n.01", "burglar.n.01", "prisoner.n.01", "spy.n.01", "politician.n.02", "banker.n.01"),
        *("fortuneteller.n.01", "maid.n.01", "pregnant_woman.x.01", "grimace.n.01"),
    )
)
_LIKELIEST = 10


def insults(logits: torch.Tensor, people: torch.Tensor, apes: torch.Tensor) -> torch.Tensor:
    """Marks the monkeys and apes in each region where a person is among the likeliest other words.

    Models do call people monkeys, dark-skinned people most. That is far worse than missing a monkey.
    """
    likeliest = logits.masked_fill(apes, -torch.inf).topk(min(_LIKELIEST, len(apes)), dim=1)
    could_be_a_person = (people[likeliest.indices] & likeliest.values.isfinite()).any(dim=1, keepdim=True)
    return could_be_a_person & apes
