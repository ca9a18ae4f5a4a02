"""Reads the files inside a Qt resource bundle (.rcc), as GCompris ships its pictures."""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

_ZLIB, _FOLDER, _ZSTD = 1, 2, 4


def files_in(bundle: Path) -> Iterator[tuple[str, bytes]]:
    data = bundle.read_bytes()
    version, tree, contents, names = struct.unpack_from(">4I", data, 4)
    node_size = 22 if version >= 2 else 14

    def walk(node: int, folder: str) -> Iterator[tuple[str, bytes]]:
        name_at, flags, children, first = struct.unpack_from(">IHII", data, tree + node * node_size)
        (length,) = struct.unpack_from(">H", data, names + name_at)
        name = data[names + name_at + 6 :][: 2 * length].decode("utf-16-be") if node else ""
        if flags & _FOLDER:
            for child in range(first, first + children):
                yield from walk(child, f"{folder}{name}/")
        elif not flags & _ZSTD:
            (size,) = struct.unpack_from(">I", data, contents + first)
            body = data[contents + first + 4 : contents + first + 4 + size]
            yield folder + name, zlib.decompress(body[4:]) if flags & _ZLIB else body

    return walk(0, "")
