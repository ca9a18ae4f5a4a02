"""Reads the openly licensed training art out of its unpacked packages (see fetch_art.sh)."""

import io
import json
import pickle
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image, ImageDraw

from tools.pocket.qt_resources import files_in

SPRITE_SIDE = 120
PHOTO_SIDE = 900
EMOJI_SETS = ("noto", "noto-v1", "twemoji", "openmoji", "emojione", "emojione-v1", "streamline-emojis")
_CLIPART_FOLDERS = (
    *("animals", "buildings", "containers", "decorations", "education", "electronics", "food", "office"),
    *("people", "plants", "recreation", "science", "tools", "transportation", "unsorted"),
)
# Paintings are left out: some of them are test material.
_PHOTO_BUNDLES = ("categorization", "erase", "explore_monuments", "explore_world_animals")
_NOT_A_THING = re.compile(
    r"^flag-(?!in-hole)|-(skin-tone|tone\d|light|medium)$|^(family|couple|kiss|keycap)-"
)
# Most sets draw people yellow unless a tone is asked for, which no other picture does.
_SKIN_TONES = {"noto": ("light", "medium-dark"), "twemoji": ("medium-light", "dark"), "openmoji": ("medium",)}
_NOT_CLIPART = re.compile(r"/(cards|smilies|stickmen|flags|alphabets|math|chess)/|_mirror")


@dataclass(frozen=True)
class Art:
    source: str
    name: str
    image: Image.Image

    @property
    def id(self) -> str:
        return f"{self.source}/{self.name}"


def load_sprites(folder: Path) -> list[Art]:
    """Cut-outs in RGBA. Rendering them takes minutes, so they are kept beside the packages."""
    cache = folder / "sprites.pickle"
    if not cache.exists():
        shared = folder / "deb/x/usr/share"
        found = (
            *(*_emoji(folder / "npm"), *_files(shared), *_furniture(shared), *_word_cards(shared)),
            *_emoji(folder / "npm", toned=True),
        )
        cache.write_bytes(pickle.dumps([(s, n, cut) for s, n, image in found if (cut := _cut_out(image))]))
    return [Art(*entry) for entry in pickle.loads(cache.read_bytes())]


def load_photos(folder: Path) -> list[Art]:
    """Photographs and photographed textures, in RGB."""
    shared = folder / "deb/x/usr/share"
    found = [
        ("gcompris", Path(name).stem, data)
        for bundle in _PHOTO_BUNDLES
        for name, data in files_in(shared / f"gcompris-qt/rcc/{bundle}.rcc")
        if name.endswith(".webp")
    ]
    nature = sorted((shared / "backgrounds/mate/nature").glob("*.jpg"))
    found += [("mate", file.stem, file.read_bytes()) for file in nature]
    with zipfile.ZipFile(shared / "sweethome3d/sweethome3d.jar") as jar:
        names = [name for name in jar.namelist() if "/textures/" in name and name.endswith(".jpg")]
        found += [("texture", Path(name).stem, jar.read(name)) for name in names]
    photos = []
    for source, name, data in found:
        image = Image.open(io.BytesIO(data))
        image.thumbnail((PHOTO_SIDE, PHOTO_SIDE))
        photos.append(Art(source, name, image.convert("RGB")))
    return photos


def _emoji(folder: Path, toned: bool = False) -> Iterator[tuple[str, str, Image.Image]]:
    for source in EMOJI_SETS:
        icons = json.loads((folder / source / "icons.json").read_bytes())
        endings = [f"-{tone}-skin-tone" for tone in _SKIN_TONES.get(source, ())] if toned else [""]
        for name, ending in product(icons["icons"], endings):
            icon = icons["icons"].get(name + ending)
            if not icon or _NOT_A_THING.search(name) or icon.get("hidden"):
                continue
            width, height = (icon.get(side, icons.get(side, 16)) for side in ("width", "height"))
            svg = (
                '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
                f'viewBox="0 0 {width} {height}">{icon["body"]}</svg>'
            )
            png = resvg_py.svg_to_bytes(svg_string=svg, width=200, skip_system_fonts=True)
            yield source, name, Image.open(io.BytesIO(bytes(png)))


def _files(shared: Path) -> Iterator[tuple[str, str, Image.Image]]:
    stamps, clipart = shared / "tuxpaint/stamps", shared / "openclipart/png"
    folders = [
        ("tuxpaint", stamps, stamps),
        *(("openclipart", clipart, clipart / n) for n in _CLIPART_FOLDERS),
    ]
    Image.MAX_IMAGE_PIXELS = None
    for source, root, folder in folders:
        for file in sorted(folder.rglob("*.png")):
            if file.is_symlink() or _NOT_CLIPART.search(file.as_posix()):
                continue
            with Image.open(file) as image:
                if min(image.size) >= 32 and image.width * image.height < 4_000_000:
                    image.thumbnail((2 * SPRITE_SIDE, 2 * SPRITE_SIDE))
                    yield source, file.relative_to(root).with_suffix("").as_posix(), image.convert("RGBA")


def _furniture(shared: Path) -> Iterator[tuple[str, str, Image.Image]]:
    for library in sorted((shared / "sweethome3d/furniture").glob("*.sh3f")):
        with zipfile.ZipFile(library) as archive:
            catalogue = archive.read("PluginFurnitureCatalog.properties").decode("latin-1")
            fields = dict(re.findall(r"^((?:name|icon)#\d+)=(.*?)\s*$", catalogue, re.MULTILINE))
            for field, name in fields.items():
                if field.startswith("name"):
                    icon = archive.read(fields[field.replace("name", "icon")].lstrip("/"))
                    yield "sweethome3d", f"{library.stem}{field[4:]}/{name}", Image.open(io.BytesIO(icon))


def _word_cards(shared: Path) -> Iterator[tuple[str, str, Image.Image]]:
    cards = next(shared.rglob("art4apps"))
    for file in sorted(cards.rglob("*.*")):
        if file.suffix in (".jpg", ".png"):
            yield "art4apps", file.relative_to(cards).with_suffix("").as_posix(), Image.open(file)
    for name, data in files_in(shared / "gcompris-qt/rcc/lang.rcc"):
        if name.endswith(".webp"):
            yield "gcompris", Path(name).stem, Image.open(io.BytesIO(data))


def _cut_out(image: Image.Image) -> Image.Image | None:
    image = image.convert("RGBA")
    pixels = np.array(image)
    if pixels[..., 3].min() > 250:  # drawn on white paper: lift off the paper that touches the edge
        paper = Image.fromarray(np.pad(pixels[..., :3].min(axis=2) > 240, 1, constant_values=True)).convert(
            "L"
        )
        ImageDraw.floodfill(paper, (0, 0), 128)
        pixels[..., 3] = np.where(np.asarray(paper)[1:-1, 1:-1] == 128, 0, 255)
        image = Image.fromarray(pixels)
    box = image.getchannel("A").point(lambda alpha: 255 * (alpha > 60)).getbbox()
    if not box or min(box[2] - box[0], box[3] - box[1]) < 8:
        return None
    image = image.crop(box)
    image.thumbnail((SPRITE_SIDE, SPRITE_SIDE), Image.Resampling.LANCZOS)
    return image
