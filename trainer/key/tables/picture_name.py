"""How a table says which picture it is of: "Farm [3f2a9c1b7d20]"."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

_DIGITS = 12
_CELL = re.compile(r"(.*?)\[([0-9a-f ]+)\]", re.IGNORECASE)


class PictureName(NamedTuple):
    """`digests` are the starts of SHA-256s: a lesson's picture has its file's, and that of its own copy."""

    title: str
    digests: tuple[str, ...]

    @classmethod
    def of(cls, title: str, sha256s: Iterable[str]) -> Self:
        return cls(" ".join(title.split()), tuple(dict.fromkeys(sha[:_DIGITS].lower() for sha in sha256s)))

    @classmethod
    def read(cls, cell: str) -> Self | None:
        """None for any other text, as a teacher may have a column of her own under this heading."""
        match = _CELL.fullmatch(cell)
        return cls.of(match[1], match[2].split()) if match and match[2].strip() else None

    def is_of(self, sha256s: Iterable[str]) -> bool:
        return not set(self.digests).isdisjoint(self.of("", sha256s).digests)

    def __str__(self) -> str:
        return f"{self.title} [{' '.join(self.digests)}]".lstrip() if self.digests else ""
