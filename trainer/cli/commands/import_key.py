"""`wordspot import`: an edited CSV or XLSX key, back into a key file."""

from pathlib import Path
from typing import Annotated

import typer

from trainer.cli.options import Yes
from trainer.cli.reporting import tell
from trainer.errors import WordspotError
from trainer.files import read_limited, write_atomically


def import_table(
    table: Annotated[Path, typer.Argument(help="A key exported as CSV or XLSX, and edited.")],
    onto: Annotated[
        Path | None,
        typer.Option(help="The JSON key that it was exported from. Deleted rows become rejections."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="The JSON key to write. A file already there is kept as NAME.bak."
        ),
    ] = None,
    yes: Yes = False,
) -> None:
    """Turn an edited spreadsheet back into a key."""
    from trainer.cli.key_import import agreed_import
    from trainer.key.answer_key import AnswerKey

    if output and output.exists() and table.exists() and output.samefile(table):
        raise WordspotError(f"{output} is the table itself. Choose another name for the key.")
    earlier = AnswerKey.load(onto) if onto else None
    plan = agreed_import(table, earlier, yes=yes)
    for thing in plan.changed if earlier else ():
        was = earlier and earlier.thing(thing.concept)
        change = "added" if not was else "edited" if was.status is thing.status else thing.status.value
        tell(f"{thing.word}: {change}")
    if output is None:
        typer.echo(plan.key.to_json(), nl=False)
    else:
        _replace(output, plan.key.to_json().encode())


def _replace(output: Path, data: bytes) -> None:
    from trainer.key.answer_key import MAX_MEGABYTES

    backup = output.with_name(f"{output.name}.bak") if output.is_file() else None
    # The same import twice must not wipe the way back.
    if backup and (old := read_limited(output, MAX_MEGABYTES)) not in (data, b""):
        write_atomically(backup, old)
    else:
        backup = None
    write_atomically(output, data)
    tell(f"Wrote {output}." + (f' To undo: wordspot import "{backup}" -o "{output}"' if backup else ""))
