"""Reading an edited key for a command, and asking before an import that looks like a mistake."""

import sys
from collections.abc import Iterable
from pathlib import Path

import typer

from trainer.cli.reporting import tell
from trainer.errors import WordspotError
from trainer.files import read_limited
from trainer.key.answer_key import MAX_MEGABYTES, AnswerKey
from trainer.key.tables.importing import KeyImport, planned
from trainer.key.tables.reading import read_key


def agreed_import(file: Path, onto: AnswerKey | None, sha256s: Iterable[str] = (), *, yes: bool) -> KeyImport:
    """A script cannot be asked: it is warned, and stopped only if much of the key would go."""
    plan = planned(read_key(read_limited(file, MAX_MEGABYTES), str(file)), str(file), onto, sha256s)
    asking = not yes and sys.stdin is not None and sys.stdin.isatty()
    if plan.heavy_loss and not yes and not asking:
        raise WordspotError(f"{' '.join(plan.doubts)} Nothing was imported. If you mean it, add --yes.")
    for doubt in plan.doubts:
        tell(doubt)
    if plan.doubts and asking and not typer.confirm("Import anyway?", err=True):
        raise WordspotError("Nothing was imported.")
    return plan
