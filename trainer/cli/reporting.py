"""Telling the user of a problem."""

import sys


def report(problem: object) -> None:
    """One line on stderr."""
    print("wordspot:", " ".join(str(problem).splitlines()), file=sys.stderr)
