"""Pictures reach the browser by address: whole, and fetched once rather than on every rerun."""

import hashlib
from functools import lru_cache
from pathlib import Path
from typing import TypedDict

import streamlit as st
from PIL import Image
from streamlit import runtime

from trainer.picture import PictureError, decode_picture, read_picture_file
from trainer.picture.pixels import jpeg
from trainer.store.checks import stamp
from trainer.store.library import LibraryPicture
from trainer.ui.translations import language

_TYPES = {".png": "image/png", ".webp": "image/webp", ".avif": "image/avif", ".woff2": "font/woff2"}


class Shown(TypedDict):
    """A picture as the viewer takes it."""

    url: str
    title: str


def bytes_url(data: bytes, mimetype: str) -> str:
    """An address that stays the same for the same bytes. It lasts while each rerun asks for it again."""
    return _served(data, mimetype, hashlib.sha256(data).hexdigest())


def file_url(path: Path) -> str:
    """For a file that seldom changes: a library's picture does only when it is mended."""
    data = _file_bytes(path, stamp(path))
    return _served(data, _TYPES.get(path.suffix, "image/jpeg"), str(path))


def image_url(image: Image.Image) -> str:
    """For a crop or another picture made on the spot."""
    return bytes_url(jpeg(image), "image/jpeg")


def shown(picture: LibraryPicture) -> Shown:
    return {"url": file_url(picture.view), "title": picture.title(language())}


def thumbnail_url(picture: LibraryPicture, longest_side: int = 400) -> str:
    """A blank for a picture that turns out to be damaged, which must not stop a page of others."""
    try:
        return bytes_url(_thumbnail(picture.view, longest_side), "image/jpeg")
    except PictureError:
        return image_url(Image.new("RGB", (3, 2), "grey"))


def _served(data: bytes, mimetype: str, slot: str) -> str:
    url = runtime.get_instance().media_file_mgr.add(data, mimetype, f"wordspot:{slot}")
    base = str(st.get_option("server.baseUrlPath")).strip("/")
    return f"/{base}{url}" if base else url


@lru_cache(maxsize=8)
def _file_bytes(path: Path, _stamp: object) -> bytes:
    return read_picture_file(path)


@lru_cache(maxsize=512)
def _thumbnail(path: Path, longest_side: int) -> bytes:
    return jpeg(decode_picture(read_picture_file(path), str(path), longest_side=longest_side).image)
