"""How much everyday vocabulary the lexicon covers, measured on outside lists.

python -m benchmarks.word_coverage --names picture-names.csv --synsets lvis-categories.csv [--misses]
"""

import argparse
import csv
from pathlib import Path

from trainer.errors import WordspotError
from trainer.game.referee import Referee
from trainer.key import AnswerKey
from trainer.words import LANGUAGES, Language, initial, load_lexicon


def rows_of(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def is_accepted(english: str, word: str, language: Language) -> bool:
    try:
        key = AnswerKey.from_names([english])
    except WordspotError:
        return False
    return Referee(key, language).judge(initial(word, language), [word])[0].accepted


def report(label: str, total: int, misses: list[str], show_misses: bool) -> None:
    print(f"{label}: {total - len(misses)} of {total} ({1 - len(misses) / total:.1%})")
    if show_misses and misses:
        print("  " + ", ".join(misses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--names", type=Path, help="columns en, fr, es: what people call one drawing")
    parser.add_argument("--synsets", type=Path, help="columns synset, names: objects with WordNet ids")
    parser.add_argument("--misses", action="store_true", help="list what is not covered")
    options = parser.parse_args()
    lexicon = load_lexicon()
    print(f"Concepts: {len(lexicon)}")
    for language in LANGUAGES:
        print(f"Names in {language}: {sum(len(concept.names[language]) for concept in lexicon)}")
    if options.names:
        rows = rows_of(options.names)
        for language in LANGUAGES:
            named = [(row["en"], row[language]) for row in rows if row[language]]
            misses = [f"{en}={word}" for en, word in named if not is_accepted(en, word, language)]
            report(f"Picture names accepted in {language}", len(named), misses, options.misses)
    if options.synsets:
        rows = rows_of(options.synsets)
        absent = [row for row in rows if row["synset"] not in lexicon]
        report(
            "Objects curated under the same id", len(rows), [row["synset"] for row in absent], options.misses
        )
        unnamed = [row["names"] for row in absent if not any(map(lexicon.lookup, row["names"].split("|")))]
        report("Objects curated under the same id or name", len(rows), unnamed, options.misses)


if __name__ == "__main__":
    main()
