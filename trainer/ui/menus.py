"""Entries for select boxes."""

from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def distinct(titles: Iterable[tuple[Item, str]]) -> dict[Item, str]:
    """A menu tells its entries apart by their text, so a repeated title gets a number."""
    named: dict[Item, str] = {}
    taken: set[str] = set()
    for item, title in titles:
        name, copies = title, 1
        while name in taken:
            copies += 1
            name = f"{title} ({copies})"
        named[item] = name
        taken.add(name)
    return named
