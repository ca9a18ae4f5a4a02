"""`wordspot boards`"""

import json
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(boards)


def boards(
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each name, picture and key as JSON.")
    ] = False,
) -> None:
    """List the bundled picture boards."""
    from trainer.boards.bundled import bundled_boards

    found = bundled_boards()
    if as_json:
        entries = [{"name": b.name, "picture": str(b.picture), "key": str(b.key)} for b in found]
        print(json.dumps(entries, indent=2, ensure_ascii=False))
        return
    rows = [("Name", "Title", "Things", "Picture")]
    rows += [(b.name, b.title(), str(len(b.load_key().sure_things)), str(b.picture)) for b in found]
    name_width, title_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    for name, title, things, picture in rows:
        print(f"{name:<{name_width}}  {title:<{title_width}}  {things:>6}  {picture}")
