"""wordspot judge: the referee's ruling on each word of a list."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class _Language(StrEnum):
    EN = "en"
    FR = "fr"
    ES = "es"


def register(app: typer.Typer) -> None:
    app.command()(judge)


def judge(
    key: Annotated[Path, typer.Argument(metavar="KEY", help="A key file, or the name of a bundled board.")],
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="One player's list, in order.")],
    letter: Annotated[
        str | None, typer.Option(help="The turn's letter, or several (ABC). Without it, any letter counts.")
    ] = None,
    lang: Annotated[
        _Language | None,
        typer.Option(case_sensitive=False, help="The language of the words. Without it, the key's."),
    ] = None,
    strict_spelling: Annotated[bool, typer.Option("--strict-spelling", help="Refuse slips.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the rulings as JSON, with places.")] = False,
) -> None:
    """Judge words against a picture's answer key."""
    from trainer.game.referee import Referee
    from trainer.key import AnswerKey

    answer_key = AnswerKey.load(_key_file(key))
    language = lang.value if lang else answer_key.language
    rulings = Referee(answer_key, language, strict_spelling).judge(letter, words)
    if as_json:
        print(
            json.dumps([ruling.model_dump(mode="json") for ruling in rulings], ensure_ascii=False, indent=1)
        )
        return
    shown = [_one_line(ruling.word) for ruling in rulings]
    width = min(24, max(map(len, shown)))
    for word, ruling in zip(shown, rulings, strict=True):
        place = f"  [{_place(*ruling.boxes[0])}]" if ruling.boxes and ruling.accepted else ""
        print(f"{word:{width}}  {ruling.verdict.value:14}  {_one_line(ruling.explanation)}{place}")


def _key_file(key: Path) -> Path:
    if key.exists() or key.suffix:
        return key
    from trainer.boards.bundled import bundled_boards

    return next((board.key for board in bundled_boards() if board.name == str(key)), key)


def _one_line(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def _place(left: float, top: float, right: float, bottom: float) -> str:
    """The centre, from the left and from the top."""
    return f"x {(left + right) / 2:.0%}, y {(top + bottom) / 2:.0%}"
