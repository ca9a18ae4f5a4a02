"""What browsers are not told when the app is open to a network: tracebacks, and where files are."""

import re
from pathlib import Path

from streamlit import config

from trainer.files import bundled, home
from trainer.ui.server import is_private

_FOLDERS = re.compile(r"(?<![^\s(\"'“«])(?:[A-Za-z]:|\\)?[/\\](?:[^\s/\\]+[/\\])+")


def is_shared() -> bool:
    """With no address at all, Streamlit listens on every one."""
    return not is_private(config.get_option("server.address") or "")


def without_paths(text: str) -> str:
    """The folders that are known go first, as their names may have spaces."""
    for folder in (home(), home().resolve(), bundled("app.py").parent, Path.home()):
        if folder.is_absolute() and folder.name:
            text = re.sub(rf"(?<!\w){re.escape(str(folder))}(?!\w)", "…", text)
    return _FOLDERS.sub("…/", text)
