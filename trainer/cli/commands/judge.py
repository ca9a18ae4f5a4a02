"""wordspot judge: the referee's ruling on each word of a list."""

import hashlib
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trainer.cli.options import Device, Model
from trainer.cli.reporting import report
from trainer.errors import WordspotError
from trainer.i18n import Language, Message

if TYPE_CHECKING:
    from trainer.game import Ruling
    from trainer.game.second_look import Findings
    from trainer.key import AnswerKey


def judge(
    key: Annotated[Path, typer.Argument(metavar="KEY", help="A key file, or the name of a bundled board.")],
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="One player's list, in order.")],
    letter: Annotated[
        str | None, typer.Option(help="The turn's letter, or several (ABC). Without it, any letter counts.")
    ] = None,
    lang: Annotated[
        Language | None,
        typer.Option(case_sensitive=False, help="The language of the words. Without it, the key's."),
    ] = None,
    strict_spelling: Annotated[bool, typer.Option("--strict-spelling", help="Refuse slips.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the rulings as JSON, with places.")] = False,
    picture: Annotated[
        Path | None, typer.Option(help="The key's picture: ask the model about words that the key lacks.")
    ] = None,
    model: Model = "auto",
    device: Device = "auto",
) -> None:
    """Judge words against a picture's answer key."""
    from trainer.cli.columns import columns
    from trainer.game import Referee, Verdict, second_look
    from trainer.key import AnswerKey

    answer_key = AnswerKey.load(_key_file(key))
    language = lang or answer_key.language
    rulings = Referee(answer_key, language, strict_spelling).judge(letter, words)
    if picture:
        asked = second_look.words_to_ask(answer_key, rulings, language)
        found = _findings(answer_key, picture, asked, language, model, device)
        rulings = [second_look.reconsidered(ruling, found, language) for ruling in rulings]
    if as_json:
        print(
            json.dumps([ruling.model_dump(mode="json") for ruling in rulings], ensure_ascii=False, indent=1)
        )
        return
    rows = [(ruling.word, ruling.verdict.value, ruling.explanation + _place(ruling)) for ruling in rulings]
    print(columns(rows, widths=(None, max(map(len, Verdict)))))


def _findings(
    key: "AnswerKey", picture: Path, words: list[str], language: Language, model: str, device: str
) -> "Findings":
    from trainer import vision
    from trainer.cli.progress import Bar
    from trainer.game.second_look import findings, is_open
    from trainer.picture import read_picture_file

    digest = hashlib.sha256(read_picture_file(picture)).hexdigest()
    if key.picture and key.picture.sha256 != digest:
        raise WordspotError(Message("game.not_its_picture", name=picture))
    # A key made from names alone has never been checked against a picture.
    if not is_open(key) and (key.picture or key.model):
        report(Message("game.key_checked"))
    elif words:
        if model == "auto":
            model = next(
                (known.name for known in vision.available_models() if known.name == key.model), model
            )
        try:
            with Bar(1) as bar:
                answer = vision.build_key(
                    picture, model, device=device, words=words, language=language, progress=bar.stage
                )
            return findings(key, words, answer)
        except vision.ModelError as error:
            report(Message("results.key_alone", why=error))
    return {}


def _key_file(key: Path) -> Path:
    if key.exists() or key.suffix:
        return key
    from trainer.boards.bundled import bundled_boards

    return next((board.key for board in bundled_boards() if board.name == str(key)), key)


def _place(ruling: "Ruling") -> str:
    """An accepted word's centre, from the left and from the top."""
    if not (ruling.accepted and ruling.boxes):
        return ""
    left, top, right, bottom = ruling.boxes[0]
    return f"  [x {(left + right) / 2:.0%}, y {(top + bottom) / 2:.0%}]"
