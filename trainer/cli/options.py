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

LIST_FORMATS = "text, CSV, Excel, ODS or Word"
Separator = Annotated[
    str | None,
    typer.Option(
        help="What follows each word of the list: tab, comma, semicolon, dash, line (alternating lines),"
        " none, or any text. Default: worked out."
    ),
]
Columns = Annotated[
    str | None,
    typer.Option(
        help="The list's columns from the left, with commas: word, translation, article, alternative,"
        " definition, note or ignore. Default: worked out."
    ),
]
Header = Annotated[
    bool | None,
    typer.Option(
        "--header/--no-header", help="Whether the list's first row names its columns.", show_default=False
    ),
]
