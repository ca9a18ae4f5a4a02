"""How soon the lexicon is ready, and how fast the referee judges.

python -m benchmarks.referee_speed

Times are processor time, so other programs on the machine do not count.
"""

import random
import subprocess
import sys
from collections.abc import Callable
from statistics import median
from time import process_time

from trainer.game.referee import Referee
from trainer.key import AnswerKey, Thing
from trainer.words import LANGUAGES, Language, initial, load_lexicon

RUNS = 5
THINGS = 120
LISTS = 80
WORDS_PER_LIST = 25
FRESH_START = """
from time import process_time
start = process_time()
from trainer.words import load_lexicon
load_lexicon().lookup("cat", "{language}")
print(process_time() - start)
"""
PADDING: dict[Language, str] = {"en": "the big {}", "fr": "un grand {}", "es": "el {} rojo"}


def ready_after(language: Language) -> float:
    """Import, load and first look-up, in a new process."""
    command = [sys.executable, "-c", FRESH_START.format(language=language)]
    return median(float(subprocess.check_output(command)) for _ in range(RUNS))


def seconds(action: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = process_time()
        action()
        times.append(process_time() - start)
    return median(times)


def typed_lists(referee: Referee, dice: random.Random) -> list[tuple[str, list[str]]]:
    """Equal shares of right answers, absent things, slips, padded words and gibberish, by letter."""
    language = referee.language
    right = [answer.word for answer in referee.answers()]
    absent = [concept.word(language) for concept in load_lexicon()]
    kinds = [
        right,
        absent,
        [word[:2] + word[3:] for word in right],
        [PADDING[language].format(word) for word in right],
        [word[0] + "".join(dice.sample("bcdfghjklmnpqrstvwxz", 6)) for word in right],
    ]
    lists = []
    for word in dice.choices(right, k=LISTS):
        letter = initial(word, language)
        pools = [[each for each in kind if initial(each, language) == letter] or kind for kind in kinds]
        lists.append((letter, [dice.choice(pools[at % len(pools)]) for at in range(WORDS_PER_LIST)]))
    return lists


def measure(key: AnswerKey, language: Language, dice: random.Random) -> str:
    referee = Referee(key, language)
    lists = typed_lists(referee, dice)
    judging = seconds(lambda: [referee.judge(letter, words) for letter, words in lists])
    return (
        f"{language}: lexicon ready in {ready_after(language):.2f} s, "
        f"referee for {THINGS} things in {seconds(lambda: Referee(key, language)):.3f} s, "
        f"{LISTS * WORDS_PER_LIST / judging:,.0f} words judged per second"
    )


def main() -> None:
    dice = random.Random(1)
    drawable = [concept for concept in load_lexicon() if not (concept.general or concept.part_only)]
    key = AnswerKey(things=tuple(map(Thing.of, dice.sample(drawable, THINGS))))
    for language in LANGUAGES:
        print(measure(key, language, dice))


if __name__ == "__main__":
    main()
