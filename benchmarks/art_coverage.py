"""How many words have a drawing of their own, in word lists and in an outside list of picture names.

python -m benchmarks.art_coverage [LIST ...] [--lang L] [--names picture-names.csv] [--misses]
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from benchmarks.word_coverage import report, rows_of
from trainer.boards.art import all_drawings, drawing, drawn_concepts
from trainer.boards.composing.wishes import wishes_of
from trainer.words import LANGUAGES, Entry, Language
from trainer.words.lists.word_list import read_word_list


def undrawn(words: Sequence[str | Entry], language: Language) -> list[str]:
    """Words get their sense as in a composed picture. Those that cannot be pictured count as misses too."""
    return [wish.word for wish in wishes_of(words, language) if not drawing(wish.concept)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path)
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="of the lists")
    parser.add_argument("--names", type=Path, help="columns en, fr, es: what people call one drawing")
    parser.add_argument("--misses", action="store_true", help="list the words with no drawing")
    options = parser.parse_args()
    own = {one.concept for one in all_drawings()}
    print(f"Drawings: {len(all_drawings())}")
    print(f"Concepts: {len(own)} with their own, {len(drawn_concepts() - own)} more that share one")
    for file in options.lists:
        entries = read_word_list(file, options.lang)
        report(file.stem, len(entries), undrawn(entries, options.lang), options.misses)
    for language in LANGUAGES if options.names else ():
        names = sorted({row[language] for row in rows_of(options.names)} - {""})
        misses = [miss for name in names for miss in undrawn([name], language)]
        report(f"Picture names in {language}", len(names), misses, options.misses)


if __name__ == "__main__":
    main()
