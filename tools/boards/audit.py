"""How many of the words that a player sees on the boards are refused: python -m tools.boards.audit LIST..."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, cast

from trainer.boards.bundled import bundled_boards
from trainer.game import Referee
from trainer.game.ruling import Ruling
from trainer.words import Language


class AuditList(NamedTuple):
    board: str
    language: Language
    words: list[str]
    # Those of the words that, on a second look, are rightly refused.
    unfair: list[str]


def read_sheets(file: Path) -> Iterator[AuditList]:
    """Each line is "board | language | word, !unfair word"."""
    for row in file.read_text(encoding="utf-8").splitlines():
        if row and not row.startswith("#"):
            board, language, words = row.split(" | ")
            unfair = [word[1:] for word in words.split(", ") if word.startswith("!")]
            yield AuditList(board, cast(Language, language), words.replace("!", "").split(", "), unfair)


def refusals(sheet: AuditList) -> list[Ruling]:
    """Each word is judged alone, since a repeat is no fault of the key."""
    key = {board.name: board for board in bundled_boards()}[sheet.board].load_key()
    referee = Referee(key, sheet.language, strict_spelling=True)  # a slip could pass for another thing
    rulings = (referee.judge(word[0], [word])[0] for word in sheet.words)
    return [ruling for ruling in rulings if not ruling.accepted]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.boards.audit", description=__doc__)
    parser.add_argument("lists", type=Path, nargs="+", help="lines of: board | language | word, word")
    for file in parser.parse_args().lists:
        written = refused = 0
        for sheet in read_sheets(file):
            words = [ruling.word for ruling in refusals(sheet)]
            written, refused = written + len(sheet.words), refused + len(words)
            if words:
                print(f"  {sheet.board}, {sheet.language}: {', '.join(words)}")
        print(f"{file.name}: {refused} of {written} refused ({refused / max(written, 1):.1%})")


if __name__ == "__main__":
    main()
