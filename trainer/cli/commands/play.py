"""`wordspot` with no command: open the app."""

from typing import Annotated

import typer

from trainer.cli.reporting import tell

_THIS_COMPUTER = "127.0.0.1"


def play(
    context: typer.Context,
    port: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=65535, help="Port of the app. Default: 8501, or the next free one."
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    host: Annotated[
        str, typer.Option(metavar="H", help="Address to listen on; 0.0.0.0 opens the app to your network.")
    ] = _THIS_COMPUTER,
) -> None:
    """Find words in pictures. With no command, opens the app in your browser."""
    if context.invoked_subcommand:
        if port or no_browser or host != _THIS_COMPUTER:
            context.fail("--port, --host and --no-browser are for opening the app, not for a command.")
        return
    from trainer.ui import server

    host = host.strip().strip("[]")
    if not host:
        raise typer.BadParameter("it needs an address, such as 0.0.0.0.", param_hint="--host")
    port = server.choose_port(host, port)
    if not server.is_private(host):
        tell(
            "Warning: there is no login. Anyone who can reach this computer can play, "
            "and can see, change and delete its pictures, lessons and profiles."
        )
    server.serve(
        host,
        port,
        browser=not no_browser,
        announce=lambda address: tell(f"Wordspot is open at {address} (Ctrl+C closes it)."),
    )
