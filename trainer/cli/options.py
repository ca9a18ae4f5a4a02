"""Options that several commands share."""

from typing import Annotated

import typer

Model = Annotated[
    str,
    typer.Option(help="auto, standard, large, pocket, an open_clip NAME/TAG, hf-hub:OWNER/NAME or a folder."),
]
Device = Annotated[str, typer.Option(help="auto, cpu, cuda or mps.")]
Semicolons = Annotated[
    bool, typer.Option("--semicolons", help="For CSV: semicolons, which Excel expects in French and Spanish.")
]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Import a doubtful key table without asking.")]
