"""The rounds of the timed hunt, with the AI's lists written and judged beforehand."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from random import Random

from trainer.game import Level, Options, Prompt
from trainer.game.in_play import key_in_play
from trainer.game.opponent import write_list
from trainer.key import Box
from trainer.lessons.lesson import Lesson
from trainer.words import initial

_WORDS_A_ROUND = 30
_SHORT_ROUND = 8
# So that neighbours do not all meet the same list.
_LISTS = 4


@dataclass(frozen=True)
class Written:
    """A word of the AI's list, by its place in the lesson. It may have seen what is not there."""

    word: int
    accepted: bool


@dataclass(frozen=True)
class Hunt:
    picture: int
    # Empty when any word of the lesson counts.
    letters: str
    seconds: int
    # The words that count, by their place in the lesson, each with where it is.
    words: list[tuple[int, Box]]
    lists: list[list[Written]]


def hunts_of(lesson: Lesson, picture: int, level: Level) -> Iterator[Hunt]:
    """One round, or one for each run of letters if the picture shows many of the words."""
    shown = lesson.pictures[picture]
    boxes = {at: found[0] for at, word in enumerate(lesson.words) if (found := shown.boxes(word.concept))}
    initials = [initial(word.text, lesson.language) for word in lesson.words]
    runs = _runs(sorted(initials[at] for at in boxes))
    key = lesson.playing_key(picture)
    for run in runs:
        wanted = [at for at, letter in enumerate(initials) if len(runs) == 1 or letter in run]
        words = [(at, boxes[at]) for at in wanted if at in boxes]
        seconds = 60 if len(words) <= _SHORT_ROUND else 120
        places: dict[str | None, int] = {lesson.words[at].concept: at for at in reversed(wanted)}
        options = Options(language=lesson.language, word_list=tuple(filter(None, places)))
        in_play, lists = key_in_play(key, options), []
        for seed in range(_LISTS):
            finds = write_list(
                in_play.seen, Prompt(), level, seconds, Random(f"{lesson.id} {picture} {seed}")
            )
            written = [find.word for find in finds]
            rulings = zip(
                in_play.seen.judge(Prompt(), written), in_play.judge(Prompt(), written), strict=True
            )
            lists.append(
                [
                    Written(at, ruling.accepted and at in boxes)
                    for meant, ruling in rulings
                    if (at := places.get(meant.concept or meant.thing)) is not None
                ]
            )
        yield Hunt(picture, ", ".join(dict.fromkeys(run)) if runs[1:] else "", seconds, words, lists)


def _runs(initials: list[str]) -> list[list[str]]:
    """Of about the same length, and never parting a letter."""
    length = len(initials) / -(-len(initials) // _WORDS_A_ROUND)
    runs: dict[int, list[str]] = {}
    before = 0
    for _, group in groupby(initials):
        letters = list(group)
        runs.setdefault(int((before + len(letters) / 2) // length), []).extend(letters)
        before += len(letters)
    return list(runs.values())
