"""`wordspot import`: an edited CSV or XLSX key, back into a key file."""

from pathlib import Path
from typing import Annotated

import typer

from trainer.cli.reporting import tell
from trainer.errors import WordspotError
from trainer.files import read_limited


def import_table(
    table: Annotated[Path, typer.Argument(help="A key exported as CSV or XLSX, and edited.")],
    onto: Annotated[
        Path | None,
        typer.Option(help="The JSON key that it was exported from. Deleted rows become rejections."),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The JSON key to write.")] = None,
) -> None:
    """Turn an edited spreadsheet back into a key."""
    from trainer.key.answer_key import MAX_MEGABYTES, AnswerKey
    from trainer.key.tables.reading import import_key

    earlier = AnswerKey.load(onto) if onto else None
    key = import_key(read_limited(table, MAX_MEGABYTES), str(table), earlier)
    for thing in key.things:
        if earlier and (was := earlier.thing(thing.concept)) != thing:
            change = (
                "added" if was is None else "edited" if was.status is thing.status else thing.status.value
            )
            tell(f"{thing.word}: {change}")
    if output is None:
        typer.echo(key.to_json(), nl=False)
    elif output.exists() and output.samefile(table):
        raise WordspotError(f"{output} is the table itself. Choose another name for the key.")
    else:
        key.save(output)
        tell(f"Wrote {output}.")
