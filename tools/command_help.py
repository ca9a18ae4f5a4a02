"""Writes docs/commands.md from the commands' own help: python -m tools.command_help"""

from pathlib import Path

import typer

from trainer.cli.main import build_app

PAGE = Path(__file__).resolve().parents[1] / "docs/commands.md"
_OPENING = """# Commands

Results go to stdout or to `-o`; progress and warnings go to stderr. An error is one line, with exit status 1
(2 for a mistake in the command). This page is the output of `--help`.
"""


def page() -> str:
    group = typer.main.get_group(build_app())
    top = typer.Context(group, info_name="wordspot", terminal_width=100)
    contexts = [top, *(typer.Context(command, top, name) for name, command in sorted(group.commands.items()))]
    sections = (f"\n## {context.command_path}\n\n```\n{context.get_help()}\n```\n" for context in contexts)
    return _OPENING + "".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
