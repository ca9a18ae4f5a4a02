"""Scripts and style sheets that are written as several files and delivered as one."""

import re
from functools import cache
from pathlib import Path

_IMPORT = re.compile(r'^(?:import \{[^}]*\} from|@import) "(\.[^"]+)";\n', re.MULTILINE)


@cache
def bundle(entry: Path) -> str:
    """A script or style sheet with its relative imports put in place."""
    parts: dict[Path, str] = {}

    def include(file: Path) -> None:
        if file not in parts:
            source = file.read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                include((file.parent / imported).resolve())
            parts[file] = _IMPORT.sub("", source)

    include(entry.resolve())
    return "\n".join(parts.values())
