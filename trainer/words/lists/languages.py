"""Which language some words are in, and lists that give a word and its translation on alternate lines."""

from collections.abc import Iterable
from itertools import pairwise, permutations

from trainer.i18n import LANGUAGES, Language
from trainer.words.lexicon import LONGEST_NAME, Lexicon
from trainer.words.lists.layout import is_heading, is_translation, unnumbered
from trainer.words.lists.rows import SAMPLE_ROWS, CellRow
from trainer.words.spelling import unaccented, without_article, words_of
from trainer.words.tables import in_dictionary

# Stands for any language that has no dictionary here.
_OTHER = "other"
_FEWEST_CHANGES = 3
# A few misspelt words look like another language too.
_FEWEST_CHANGES_TO_OTHER = 5


def is_in(text: str, language: Language, lexicon: Lexicon) -> bool:
    text = unnumbered(text)[:LONGEST_NAME]
    words = [word for word in without_article(words_of(text), language) if word[1:] and word.isalpha()]
    real = bool(words) and all(in_dictionary(unaccented(word, language), language) for word in words)
    return real or bool(lexicon.lookup(text, language))


def likeliest_language(words: Iterable[str], lexicon: Lexicon) -> Language | None:
    """None if two are as likely, or if most of the words are in none of ours."""
    sample = list(words)[:SAMPLE_ROWS]
    real = {language: sum(is_in(word, language, lexicon) for word in sample) for language in LANGUAGES}
    fits = {
        language: real[language] + sum(bool(lexicon.lookup(word, language)) for word in sample)
        for language in LANGUAGES
    }
    best, second, _ = sorted(LANGUAGES, key=fits.__getitem__, reverse=True)
    return best if fits[best] > fits[second] and real[best] * 2 >= len(sample) else None


def alternating_sides(rows: list[CellRow], lexicon: Lexicon) -> list[int] | None:
    """If two languages take turns, each row's: 1 or -1, and 0 where it could be either."""
    sample = [_languages(row.cells[0], lexicon) for row in rows[:SAMPLE_ROWS]]

    def changes(pair: tuple[str, ...]) -> int:
        sides = [(pair[0] in spoken) - (pair[1] in spoken) for spoken in sample]
        changed = sum(side * after < 0 for side, after in pairwise(sides))
        kept = sum(side * after > 0 for side, after in pairwise(sides))
        fewest = _FEWEST_CHANGES_TO_OTHER if _OTHER in pair else _FEWEST_CHANGES
        return changed if changed >= max(fewest, kept * 4, len(sample) // 4) else 0

    pair = max(permutations((*LANGUAGES, _OTHER), 2), key=changes)
    if changes(pair):
        spoken = (_languages(row.cells[0], lexicon) for row in rows)
        return [(pair[0] in each) - (pair[1] in each) for each in spoken]
    texts = [row.cells[0] for row in rows[:SAMPLE_ROWS]]
    couples = list(zip(texts[::2], texts[1::2], strict=False))
    translated = sum(is_translation(*couple, lexicon) for couple in couples)
    return [0] * len(rows) if translated > 1 and translated * 2 > len(couples) else None


def paired(rows: list[CellRow], sides: list[int], lexicon: Lexicon) -> list[CellRow]:
    """Joins each word to the line under it. A title or a missing line does not shift the pairs below."""
    gaps = [after.number - row.number for row, after in pairwise(rows)]
    texts = [row.cells[0] for row in rows]
    closest = min((gap for gap in set(gaps) if gaps.count(gap) * 4 > len(gaps)), default=1)
    fits = [
        -len(rows) if gap > closest or is_heading(text) or is_heading(after)
        else 1 + 2 * is_translation(text, after, lexicon)
        for gap, (text, after) in zip(gaps, pairwise(texts), strict=True)
    ]  # fmt: skip
    _, starts = max(_best_pairs(fits, sides, first) for first in (1, -1))
    return [
        CellRow(row.number, texts[at : at + 1 + (at in starts)])
        for at, row in enumerate(rows)
        if at - 1 not in starts
    ]


def _best_pairs(fits: list[int], sides: list[int], first: int) -> tuple[tuple[int, int], set[int]]:
    """The rows that start a pair, when the words are on the side `first`, and how well that fits."""
    gains = [fit + first * (sides[at] - sides[at + 1]) for at, fit in enumerate(fits)]
    best = [0] * (len(gains) + 2)
    for at in reversed(range(len(gains))):
        best[at] = max(best[at + 1], gains[at] + best[at + 2])
    starts: set[int] = set()
    for at, gain in enumerate(gains):
        if at - 1 not in starts and best[at] == gain + best[at + 2]:
            starts.add(at)
    # A line left over is more likely a title than a last word with no translation.
    return (best[0], max(starts, default=0)), starts


def _languages(text: str, lexicon: Lexicon) -> set[str]:
    head = text.split("(")[0] or text
    return {language for language in LANGUAGES if is_in(head, language, lexicon)} or {_OTHER}
