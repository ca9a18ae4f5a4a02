"""`wordspot key`: the answer key of each picture."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from trainer.cli.options import Device, Model
from trainer.errors import WordspotError

Format = Literal["table", "json", "csv", "xlsx", "png", "pdf"]


def register(app: typer.Typer) -> None:
    app.command()(key)


def key(
    pictures: Annotated[
        list[Path], typer.Argument(metavar="PICTURE|FOLDER...", help="Pictures, or folders of them.")
    ],
    model: Model = "auto",
    device: Device = "auto",
    lang: Annotated[
        Literal["en", "fr", "es"], typer.Option(case_sensitive=False, help="The language of the words.")
    ] = "en",
    letter: Annotated[str | None, typer.Option(help="Keep only words that start with this letter.")] = None,
    words: Annotated[
        Path | None, typer.Option(help="Your own words to look for: .txt, .csv, .tsv or .xlsx.")
    ] = None,
    format: Annotated[
        Format | None, typer.Option(case_sensitive=False, help="Default: by the ending of -o, or table.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="A file, or a folder for several pictures. A JSON key already there keeps its corrections.",
        ),
    ] = None,
) -> None:
    """List the things in a picture, best first, each with a confidence and a place."""
    from trainer.cli.key_output import Destination, starting_with
    from trainer.cli.picture_files import pictures_in
    from trainer.cli.progress import Bar
    from trainer.cli.reporting import report
    from trainer.vision import ModelError, build_key
    from trainer.words import initial, read_word_list

    if letter is not None and (sum(map(str.isalnum, letter)) != 1 or not initial(letter, lang).isalpha()):
        raise typer.BadParameter("give one letter, such as B.", param_hint="--letter")
    files = list(dict.fromkeys(pictures_in(pictures)))
    several = len(files) > 1 or any(path.is_dir() for path in pictures)
    destination = Destination(output, format, files, several, also_read=words)
    entries = read_word_list(words, language=lang) if words else None
    for remark in (*entries.skipped, *entries.warnings) if entries is not None else ():
        print(f"{words}: {remark}", file=sys.stderr)
    asked, failures = [entry.word for entry in entries or ()], 0
    with Bar(len(files)) as bar:
        for file in files:
            bar.start(file.name)
            try:
                previous = destination.earlier_key(file)
                found = build_key(file, model, device=device, words=asked, language=lang, progress=bar.stage)
                found = starting_with(found, initial(letter, lang)) if letter else found
                destination.write(file, previous.refreshed(found) if previous else found, bar.print)
            except WordspotError as error:
                if not several or isinstance(error, ModelError):
                    raise
                failures += 1
                report(error)
        destination.close(bar.print)
    if several:
        print(f"{len(files) - failures} of {len(files)} pictures done.", file=sys.stderr)
    if failures:
        raise typer.Exit(1)
