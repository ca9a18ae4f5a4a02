"""`wordspot models` and `wordspot bench`."""

import json
import platform
from dataclasses import asdict
from functools import partial
from typing import Annotated

import typer

from trainer.cli.options import Device, Model


def register(app: typer.Typer) -> None:
    app.command()(models)
    app.command()(bench)


def models(
    download: Annotated[str | None, typer.Option(metavar="MODEL", help="Download this model now.")] = None,
) -> None:
    """List the models: which are downloaded, and which is in use."""
    from trainer.cli.columns import columns
    from trainer.cli.progress import Bar
    from trainer.vision import available_models
    from trainer.vision.building import warn_once
    from trainer.vision.presets import choose_preset

    if download:
        with Bar(1) as bar:
            choose_preset(download, warn_once, partial(bar.stage, "download"))
    listed = [
        [
            m.name,
            f"{m.megabytes} MB",
            "not " * (not m.downloaded) + "downloaded" + ", in use" * m.in_use,
            m.description,
        ]
        for m in available_models()
    ]
    typer.echo(columns(listed, right=1))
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
    from trainer.cli.columns import columns
    from trainer.cli.progress import Bar

    boards = [known for known in bundled_boards() if not board or known.name in board]
    if unknown := set(board or ()) - {known.name for known in boards}:
        raise typer.BadParameter(
            f"there is no board {min(unknown)!r}; see wordspot boards.", param_hint="--board"
        )
    from trainer.vision.evaluation.bench import measure, rows

    results = []
    with Bar(len(boards)) as bar:
        for known in boards:
            bar.start(known.name)
            results.append(measure(known, model, device, bar.stage))
    if as_json:
        typer.echo(json.dumps({"model": results[0].model, "boards": list(map(asdict, results))}, indent=1))
    else:
        from trainer.vision.models.devices import choose_hardware

        typer.echo(
            f"{results[0].model}, {choose_hardware(device)}, {platform.machine()}\n\n{columns(rows(results))}"
        )
        typer.echo("\n* Wordspot was tuned on these: go by the rest. A board in the cache takes no time.")
