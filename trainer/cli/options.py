"""Options that several commands share."""

from typing import Annotated

import typer

Model = Annotated[
    str,
    typer.Option(help="auto, standard, large, pocket, an open_clip NAME/TAG, hf-hub:OWNER/NAME or a folder."),
]
Device = Annotated[str, typer.Option(help="auto, cpu, cuda or mps.")]
