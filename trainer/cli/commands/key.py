"""`wordspot key`: the answer key of each picture."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from trainer.cli.options import LIST_FORMATS, Columns, Device, Header, Model, Semicolons, Separator
from trainer.errors import WordspotError
from trainer.i18n import Language

Format = Literal["table", "json", "csv", "xlsx", "png", "pdf"]


def key(
    pictures: Annotated[
        list[Path],
        typer.Argument(
            metavar="PICTURE|FOLDER...",
            help="Pictures, or folders of them. Each page of a PDF or a TIFF is one.",
        ),
    ],
    model: Model = "auto",
    device: Device = "auto",
    lang: Annotated[Language, typer.Option(case_sensitive=False, help="The language of the words.")] = "en",
    letter: Annotated[
        str | None,
        typer.Option(help="Keep only words that start with this letter. A JSON key at -o keeps its others."),
    ] = None,
    words: Annotated[Path | None, typer.Option(help=f"Your own words to look for: {LIST_FORMATS}.")] = None,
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
    semicolons: Semicolons = False,
    separator: Separator = None,
    columns: Columns = None,
    header: Header = None,
) -> None:
    """List the things in a picture, best first, each with a confidence and a place."""
    from trainer.cli.inputs import pictures_in, words_in
    from trainer.cli.key_output import Destination
    from trainer.cli.progress import Bar
    from trainer.cli.reporting import report, tell
    from trainer.key.by_letter import refreshed_at, starting_with
    from trainer.vision import ModelError, build_key
    from trainer.words import initial

    if letter is not None and (sum(map(str.isalnum, letter)) != 1 or not initial(letter, lang).isalpha()):
        raise typer.BadParameter("give one letter, such as B.", param_hint="--letter")
    pages = list(dict.fromkeys(pictures_in(pictures)))
    several = len(pages) > 1 or any(path.is_dir() for path in pictures)
    destination = Destination(output, format, pages, several, also_read=words, semicolons=semicolons)
    asked, failures = [entry.word for entry in words_in(words, lang, separator, columns, header)], 0
    letter = letter and initial(letter, lang)
    with Bar(len(pages)) as bar:
        for page in pages:
            bar.start(page.called(page.file.name))
            try:
                earlier = destination.earlier_key(page, in_part=bool(letter))
                found = build_key(
                    page.file,
                    model,
                    device=device,
                    words=asked,
                    language=lang,
                    progress=bar.stage,
                    **page.choice,
                )
                if letter:
                    found = refreshed_at(letter, earlier, found) if earlier else starting_with(found, letter)
                elif earlier:
                    found = earlier.refreshed(found)
                destination.write(page, found, bar.print)
            except WordspotError as error:
                if not several or isinstance(error, ModelError):
                    raise
                failures += 1
                report(error)
        destination.close(bar.print)
    if several:
        files = [*destination.files.values()]
        where = f": {files[0]} to {files[-1].name}" if output in files else ""
        tell(f"{len(pages) - failures} of {len(pages)} pictures done{where}.")
    if failures:
        raise typer.Exit(1)
