"""Entry point: gathers the commands, and turns a user's error into one line."""

import io
import pkgutil
import sys
from importlib import import_module

import typer

from trainer.cli import commands
from trainer.cli.reporting import report
from trainer.errors import WordspotError


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="wordspot", add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        # Windows gives a redirected stream a code page that lacks most letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        typer.main.get_group(build_app()).main(arguments, prog_name="wordspot")
    except WordspotError as error:
        report(error)
        sys.exit(1)
