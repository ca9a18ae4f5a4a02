"""Points for accepted words (K8 to K10, K17)."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from trainer.game.ruling import Ruling

ALONE = 3
SHARED = 1


def score_turn(lists: Mapping[str, Iterable[Ruling]]) -> dict[str, int]:
    """Each player's points for one turn, from the referee's rulings on their list."""
    accepted = {
        player: [ruling.lemma or ruling.word.casefold() for ruling in rulings if ruling.accepted]
        for player, rulings in lists.items()
    }
    return {player: sum(points) for player, points in word_points(accepted).items()}


def word_points(accepted: Mapping[str, Sequence[str]]) -> dict[str, list[int]]:
    """The points of each accepted word. A second "bat" is shared only with another second "bat"."""
    words = {player: numbered(lemmas) for player, lemmas in accepted.items()}
    writers = Counter(word for written in words.values() for word in written)
    return {
        player: [ALONE if writers[word] == 1 else SHARED for word in written]
        for player, written in words.items()
    }


def numbered(lemmas: Iterable[str]) -> list[tuple[str, int]]:
    """Each word with the number of times it has come so far."""
    counts: Counter[str] = Counter()
    words = []
    for lemma in lemmas:
        counts[lemma] += 1
        words.append((lemma, counts[lemma]))
    return words
