"""`wordspot compose`: draws pictures for a word list, or a new board to play."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from trainer.cli.options import Columns, Header, Separator
from trainer.cli.reporting import tell
from trainer.errors import WordspotError
from trainer.files import write_atomically
from trainer.i18n import Language, Message


def compose(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", help="The .jpg to write. Its key is the .json; more pages get -2, -3 and so on."
        ),
    ],
    words: Annotated[
        Path | None, typer.Option(help="Your word list. Default: none, for a crowded board to play.")
    ] = None,
    lang: Annotated[
        Language | None,
        typer.Option(case_sensitive=False, help="The language of the list and the key. Default: the list's."),
    ] = None,
    seed: Annotated[int, typer.Option(help="Another number gives another picture.")] = 0,
    style: Annotated[
        Literal["scene", "chart"],
        typer.Option(help="A place with things in it, or a picture-dictionary page."),
    ] = "scene",
    crowd: Annotated[
        Literal["calm", "busy", "crowded"] | None,
        typer.Option(help="How many other things a scene adds. Default: calm with a list."),
    ] = None,
    setting: Annotated[
        str | None, typer.Option(help="Such as kitchen, street or zoo. Default: whichever suits the list.")
    ] = None,
    separator: Separator = None,
    columns: Columns = None,
    header: Header = None,
) -> None:
    """Draw a picture that shows a list's words, with its exact key. It needs no model."""
    from trainer.boards.composing import ComposeError, compose_board
    from trainer.cli.inputs import words_in
    from trainer.words import load_lexicon
    from trainer.words.lists.languages import likeliest_language

    if output.suffix.lower() not in (".jpg", ".jpeg") or output.is_dir():
        raise typer.BadParameter("give a file name that ends in .jpg.", param_hint="--output")
    entries = words_in(words, lang, separator, columns, header)
    language = lang or likeliest_language((entry.word for entry in entries), load_lexicon()) or "en"
    made = compose_board(entries, seed, language=language, style=style, crowd=crowd, setting=setting)
    if not made.boards:
        raise ComposeError(Message("composing.nothing_to_draw"))
    files = [output, *(output.with_stem(f"{output.stem}-{n + 1}") for n in range(1, len(made.boards)))]
    written = [*files, *(file.with_suffix(".json") for file in files)]
    if words and any(file.exists() and file.samefile(words) for file in written):
        raise WordspotError(f"{words} would be written over. Choose another name for the picture.")
    for file, board in zip(files, made.boards, strict=True):
        write_atomically(file, board.picture)
        board.key.save(file.with_suffix(".json"))
        listed = f", {len(board.key.requests)} of them from the list" if entries else ""
        things = sum(thing.role == "object" for thing in board.key.things)
        tell(f"Wrote {file} and {file.with_suffix('.json')}: {board.title()}, {things} things{listed}.")
    if made.missing:
        tell(f"No drawing: {', '.join(made.missing)}.")
