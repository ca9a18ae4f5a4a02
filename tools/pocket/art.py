"""Reads the openly licensed training art out of its unpacked packages (see fetch_art.sh)."""

import io
import json
import pickle
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import resvg_py
from PIL import Image, ImageDraw

from tools.pocket.qt_resources import files_in

SPRITE_SIDE = 120
PHOTO_SIDE = 900
EMOJI_SETS = (
    *("noto", "noto-v1", "twemoji", "openmoji", "emojione", "emojione-v1", "streamline-emojis"),
    "xero-emoji",
)
# In one colour, or in shades of one. They are coloured in for training.
PLAIN_ICON_SETS = (
    *("game-icons", "healthicons", "hugeicons", "icon-park", "lucide-lab", "marketeq", "pinhead"),
    *("streamline-plump-color", "energy-icons", "fa7-solid", "iconmind", "iconoven", "mdi", "mingcute"),
    *("tabler", "temaki", "uix"),
)
ICON_SETS = (*PLAIN_ICON_SETS, "flat-color-icons", "streamline-ultimate-color")
# Drawn as fully as an emoji, but named as icons are.
_SHADED_SET = "withicons-soft3d"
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
_SKIN_TONES = {
    "noto": ("light", "medium-dark"),
    "twemoji": ("medium-light", "dark"),
    "openmoji": ("medium",),
    "xero-emoji": ("light", "dark"),
}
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
            *(*_emoji(folder / "npm", toned=True), *_costumes(shared)),
        )
        cache.write_bytes(pickle.dumps([(s, n, cut) for s, n, image in found if (cut := _cut_out(image))]))
    return [Art(*entry) for entry in pickle.loads(cache.read_bytes())]


def load_icons(folder: Path, ids: Iterable[str]) -> list[Art]:
    """Those of the ids that are icons. Most of an icon set is symbols, so only labelled ones are drawn."""
    sets = {
        s: json.loads((folder / "npm" / s / "icons.json").read_bytes()) for s in (*ICON_SETS, _SHADED_SET)
    }
    names = (id_.partition("/")[::2] for id_ in ids)
    drawn = ((s, n, _rendered(sets[s], n, 0.6 if s in ICON_SETS else 1)) for s, n in names if s in sets)
    return [Art(source, name, cut) for source, name, image in drawn if (cut := _cut_out(image))]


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
            if icon and not _NOT_A_THING.search(name) and not icon.get("hidden"):
                yield source, name, _rendered(icons, name + ending)


def _rendered(icons: dict[str, Any], name: str, pen: float = 1) -> Image.Image:
    """`pen` scales the lines: those of an icon are thicker than an illustrator's."""
    icon = icons["icons"][name]
    width, height = (icon.get(side, icons.get(side, 16)) for side in ("width", "height"))
    body = re.sub(r'(?<=stroke-width=")[\d.]+', lambda found: f"{float(found[0]) * pen:g}", icon["body"])
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {width} {height}">{body}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, width=200, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png)))


def _costumes(shared: Path) -> Iterator[tuple[str, str, Image.Image]]:
    root = shared / "scratch/Media/Costumes"
    for file in sorted(root.rglob("*")):
        if file.suffix in (".png", ".gif") and "Letters" not in file.parts:
            yield "scratch", file.relative_to(root).with_suffix("").as_posix(), Image.open(file)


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
