"""`wordspot boards`"""

import json
from typing import Annotated

import typer


def boards(
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each name, picture and key as JSON.")
    ] = False,
) -> None:
    """List the bundled picture boards."""
    from trainer.boards.bundled import bundled_boards
    from trainer.cli.columns import columns

    found = bundled_boards()
    if as_json:
        entries = [{"name": b.name, "picture": str(b.picture), "key": str(b.key)} for b in found]
        print(json.dumps(entries, indent=2, ensure_ascii=False))
        return
    rows = [("Name", "Title", "Things", "Picture")]
    rows += [(b.name, b.title(), str(len(b.load_key().sure_things)), str(b.picture)) for b in found]
    print(columns(rows, right=2))
