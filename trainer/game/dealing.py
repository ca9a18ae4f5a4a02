"""Dealing a turn's letter, letters or theme (K1, K2, K6)."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from string import ascii_uppercase

from trainer.game.in_play import KeyInPlay
from trainer.game.options import Letters, Options, Round
from trainer.game.turn import Prompt
from trainer.game.value import shuffled
from trainer.words import THEMES

ENOUGH_ANSWERS = 5
FEWEST_ANSWERS = 3
HARD_LETTERS = {"en": "JQUXYZ", "fr": "KQUWXYZ", "es": "KQUWXYZ"}


def full_deck(options: Options) -> tuple[str, ...]:
    """Every letter or theme that this game can deal."""
    if options.round is Round.LIST:
        return ()
    if options.round is Round.THEME:
        return tuple(theme for theme in THEMES if theme != "other")
    removed = HARD_LETTERS[options.language] if options.letters is Letters.NO_HARD else ""
    return tuple(letter for letter in ascii_uppercase if letter not in removed)


def deal(
    deck: Sequence[str], in_play: KeyInPlay, options: Options, played_here: Collection[str], random: Random
) -> tuple[Prompt, tuple[str, ...]]:
    """The prompt, and what is left of the deck. `played_here` is what this picture has had before."""
    if options.round is Round.LIST:
        return Prompt(), ()
    by_theme = options.round is Round.THEME
    answers = in_play.answers_per_theme if by_theme else in_play.answers_per_letter
    wanted = options.letters_per_round if options.round is Round.LETTERS else 1
    # Several letters share the five answers between them.
    enough = 0 if options.letters is Letters.ALL and not by_theme else -(-ENOUGH_ANSWERS // wanted)
    left = list(deck)
    dealt: list[str] = []
    for _ in range(wanted):
        card = next((card for card in left if card not in dealt and answers[card] >= enough), None)
        if card is None:
            # The stock of playable cards has run out: the used ones go back under the deck.
            used = shuffled((card for card in full_deck(options) if card not in left), random)
            choices = [card for card in (*left, *used) if card not in dealt]
            card = _best_available(choices, answers, enough, played_here)
            if dealt and (card is None or answers[card] < min(enough, 1)):
                break
            if card in used:
                left += [card for card in used if card not in dealt]
        if card is not None:
            dealt.append(card)
            left.remove(card)
    return (Prompt(theme=dealt[0]) if by_theme else Prompt(letters=tuple(sorted(dealt)))), tuple(left)


def _best_available(
    cards: Sequence[str], answers: Mapping[str, int], enough: int, played_here: Collection[str]
) -> str | None:
    """On a sparse picture, a new letter with three answers makes a better turn than an old one."""

    def merit(card: str) -> tuple[bool, bool, int]:
        count = min(answers[card], enough)
        return count > 0, card not in played_here, count

    return max(cards, key=merit, default=None)
