"""Lines for the user, which go to stderr so that stdout holds only results."""

import typer


def tell(line: str) -> None:
    typer.echo(line, err=True)


def report(problem: object) -> None:
    tell(f"wordspot: {' '.join(str(problem).splitlines())}")
