"""Entry point: gathers the commands, and turns a user's error into one line."""

import io
import sys

import typer

from trainer.cli.commands import boards, cards, compose, export, import_key, judge, key, lesson, models, play
from trainer.cli.reporting import report
from trainer.errors import WordspotError


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="wordspot", add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback(invoke_without_command=True)(play.play)
    app.command()(boards.boards)
    app.command()(cards.cards)
    app.command()(compose.compose)
    app.command()(export.export)
    app.command("import")(import_key.import_table)
    app.command()(judge.judge)
    app.command()(key.key)
    app.command()(lesson.lesson)
    models.register(app)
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
