"""python -m tools.lexicon [--strict] [--corpora FOLDER]"""

import argparse
import json
import sys
from pathlib import Path

from tools.lexicon.compiler import compile_concepts
from trainer.files import write_atomically
from trainer.words.tables import DATA

CURATED = Path(__file__).parent / "curated"
SHOWN = 10


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon", description="Compile the lexicon.")
    parser.add_argument("--strict", action="store_true", help="list every problem, and fail if there is one")
    parser.add_argument("--corpora", type=Path, help="an nltk_data folder: rebuild the reference tables too")
    options = parser.parse_args()
    if options.corpora:
        from tools.lexicon.reference import rebuild_reference

        rebuild_reference(options.corpora)
    text, problems = compile_concepts(CURATED)
    for problem in problems if options.strict else problems[:SHOWN]:
        print(problem, file=sys.stderr)
    if problems and options.strict:
        return 1
    write_atomically(DATA / "concepts.json", text.encode())
    print(f"{len(json.loads(text))} concepts, {len(problems)} problems")
    return 0


if __name__ == "__main__":
    sys.exit(main())
