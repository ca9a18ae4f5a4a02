"""`wordspot models` and `wordspot bench`."""

import json
import platform
from typing import Annotated

import typer

from trainer.cli.options import Device, Model


def register(app: typer.Typer) -> None:
    app.command()(models)
    app.command()(bench)


def models() -> None:
    """List the models: which are downloaded, and which is in use."""
    from trainer.vision import available_models

    listed = available_models()
    for model in listed:
        state = ("downloaded" if model.downloaded else "not downloaded") + ", in use" * model.in_use
        typer.echo(f"{model.name:<9} {model.megabytes:>5} MB  {state:<23} {model.description}")
    typer.echo("\n--model auto takes standard, or pocket if standard cannot be downloaded.")
    typer.echo("--model also takes an open_clip NAME/TAG, hf-hub:OWNER/NAME or a folder.")


def bench(
    model: Model = "auto",
    device: Device = "auto",
    board: Annotated[list[str] | None, typer.Option(help="Measure only this board; may be repeated.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON.")] = False,
) -> None:
    """Measure a model's accuracy and speed on the bundled boards."""
    from trainer.boards.bundled import bundled_boards
    from trainer.cli.progress import Bar
    from trainer.vision.building import spotter_named

    boards = [known for known in bundled_boards() if not board or known.name in board]
    if unknown := set(board or ()) - {known.name for known in boards}:
        raise typer.BadParameter(
            f"there is no board {min(unknown)!r}; see wordspot boards.", param_hint="--board"
        )
    with Bar(len(boards)) as bar:
        spotter = spotter_named(model, device, bar.stage)
        from trainer.vision.bench import BoardResult, measure, table

        results: list[BoardResult] = []
        for known in boards:
            bar.start(known.name)
            results += measure(spotter, [known])
    if as_json:
        from dataclasses import asdict

        typer.echo(
            json.dumps({"model": spotter.encoder.name, "boards": list(map(asdict, results))}, indent=1)
        )
    else:
        typer.echo(
            f"{spotter.encoder.name}, {spotter.encoder.hardware}, {platform.machine()}\n\n{table(results)}"
        )
