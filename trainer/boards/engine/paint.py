"""Colours, and the gradients, textures and filters that give flat shapes Fluent Emoji's soft look.

A definition's id spells out what it is, so a drawing needs no state: `definitions` reads the ids back.
"""

import re
from collections.abc import Iterator
from typing import Literal

from PIL import ImageColor

Texture = Literal[
    "bricks",
    "planks",
    "boards",
    "tiles",
    "stones",
    "checks",
    "stripes",
    "bands",
    "dots",
    "straw",
    "grid",
    "net",
]
Shade = Literal["down", "round", "across", "flat"]
Paint = str | tuple[str, ...]  # one colour, or a blend of several from top to bottom

WHITE, CREAM, INK = "#fdfbff", "#fff1d6", "#43355a"
RED, ORANGE, YELLOW, GREEN = "#ea4f56", "#ff9548", "#ffd04d", "#5cc26b"
TEAL, BLUE, NAVY, PURPLE, PINK = "#35bdb2", "#4aa3f0", "#3d5599", "#9468d4", "#ff8db5"
WOOD, DARK_WOOD, PALE_WOOD = "#c48a57", "#8a5a44", "#ecc48c"
STONE, IRON, GLASS, STRAW, SAND = "#bdb5c6", "#5d5878", "#a9e2fa", "#f5cb5c", "#f6dca0"
BRIGHTS = (RED, YELLOW, BLUE, GREEN, ORANGE, PURPLE)
SHADOW = "#2c1a4d"
# What a texture is called when it is printed on cloth.
PATTERN_WORDS: dict[Texture | None, str] = {
    "bands": "stripe",
    "stripes": "stripe",
    "dots": "dot.x.01, spot.x.01",
    "checks": "check.x.01, tartan",
}

_LINE = f'fill="none" stroke="{SHADOW}" stroke-opacity=".16" stroke-width="2.2" stroke-linecap="round"'
_LIGHT, _DARK = 'fill="#fff" fill-opacity=".13"', f'fill="{SHADOW}" fill-opacity=".07"'
_TEXTURES: dict[Texture, tuple[int, int, str]] = {
    "bricks": (
        132,
        80,
        f'<path d="M0 1H132M0 21H132M0 41H132M0 61H132M1 1v20m44 0V1m44 0v20M23 21v20m44 0V21m44 0v20'
        f'M1 41v20m44 0V41m44 0v20M23 61v20m44 0V61m44 0v20" {_LINE}/>'
        f'<path d="M2 2h42v18H2zM68 62h42v18H68z" {_LIGHT}/>'
        f'<path d="M68 22h42v18H68zM2 42h42v18H2z" {_DARK}/>',
    ),
    "planks": (
        96,
        200,
        f'<path d="M1 0V200M33 0V200M65 0V200M16 30v30M50 120v40M82 70v22" {_LINE}/>'
        f'<path d="M3 0h5v200H3zM35 0h5v200h-5zM67 0h5v200h-5z" {_LIGHT}/>'
        f'<path d="M34 0h30v200H34z" {_DARK}/>',
    ),
    "boards": (
        300,
        84,
        f'<path d="M0 1H300M0 29H300M0 57H300M60 1v28M210 29v28M130 57v27" {_LINE}/>'
        f'<path d="M0 3h300v4H0zM0 31h300v4H0zM0 59h300v4H0z" {_LIGHT}/><path d="M0 30h210v26H0z" {_DARK}/>',
    ),
    "tiles": (
        36,
        44,
        f'<path d="M0 2a18 18 0 0 0 36 0M-18 24a18 18 0 0 0 36 0a18 18 0 0 0 36 0" {_LINE}/>'
        f'<path d="M6 8a13 11 0 0 0 24 0a15 7 0 0 1-24 0z" {_LIGHT}/>',
    ),
    "stones": (
        150,
        68,
        "".join(
            f'<rect x="{x}" y="{y}" width="{w}" height="29" rx="11" {look}/>'
            for x, y, w, fill in (
                *((2, 2, 52, _LIGHT), (58, 2, 36, _DARK), (98, 2, 50, _LIGHT), (-24, 36, 48, _DARK)),
                *((28, 36, 44, _LIGHT), (76, 36, 46, _LIGHT), (126, 36, 48, _DARK)),
            )
            for look in (fill, _LINE)
        ),
    ),
    "checks": (
        48,
        48,
        '<path d="M0 0h24v48H0z" fill="#fff" opacity=".4"/>'
        '<path d="M0 0h48v24H0z" fill="#fff" opacity=".4"/>',
    ),
    "stripes": (56, 56, '<path d="M0 0h28v56H0z" fill="#fff" opacity=".22"/>'),
    "bands": (20, 20, '<path d="M0 0h20v9H0z" fill="#fff" opacity=".75"/>'),
    "dots": (
        48,
        48,
        '<g fill="#fff" opacity=".4"><circle cx="12" cy="12" r="4.5"/><circle cx="36" cy="36" r="4.5"/></g>',
    ),
    "straw": (
        54,
        46,
        f'<path d="M6 6l5 14M30 4l-4 13M44 20l5 14M20 28l-3 14" {_LINE}/>'
        '<path d="M18 6l1 13M46 3l-3 11M33 26l3 15M7 28l-2 12" stroke="#fff" opacity=".4" stroke-width="2"/>',
    ),
    "grid": (48, 48, '<path d="M1 0V48M0 1H48" stroke="#fff" opacity=".5" stroke-width="2.5"/>'),
    "net": (20, 20, '<path d="M0 0L20 20M20 0L0 20" stroke="#fff6e0" stroke-width="2"/>'),
}


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other` stirred in."""
    pairs = zip(ImageColor.getrgb(colour)[:3], ImageColor.getrgb(other)[:3], strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def lighter(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#fffbe8", share)


def darker(colour: str, share: float = 0.25) -> str:
    """Fluent's shadows lean to violet, never to grey."""
    return mix(colour, "#3f2160", share)


def fill_of(paint: Paint, shade: Shade) -> str:
    if isinstance(paint, str):
        if shade == "flat" or paint == "none":
            return paint
        light, dark = lighter(paint, 0.2), darker(paint, 0.13 if shade == "down" else 0.24)
        paint = (dark, paint, light, paint) if shade == "across" else (light, paint, dark)
    return f"url(#{shade}-{'-'.join(mix(colour, colour, 0)[1:] for colour in paint)})"


def definitions(svg: str) -> str:
    ids = sorted(set(re.findall(r"url\(#([\w.-]+)\)", svg)))
    return "".join(text for id_ in ids for text in _definition(id_))


def _definition(id_: str) -> Iterator[str]:
    kind, *values = id_.split("-")
    area = 'x="-40%" y="-40%" width="180%" height="180%" color-interpolation-filters="sRGB"'
    if kind in ("down", "flat", "across", "round"):
        stops = "".join(
            f'<stop offset="{n / (len(values) - 1):.3f}" stop-color="#{colour}"/>'
            for n, colour in enumerate(values)
        )
        if kind == "round":
            yield f'<radialGradient id="{id_}" cx=".64" cy=".26" r=".85">{stops}</radialGradient>'
        else:
            towards = 'x2="1" y2="0"' if kind == "across" else 'x2="0" y2="1"'
            yield f'<linearGradient id="{id_}" {towards}>{stops}</linearGradient>'
    elif kind == "glow":
        stop = f'<stop stop-color="#{values[0]}"'
        yield f'<radialGradient id="{id_}">{stop}/>{stop} offset="1" stop-opacity="0"/></radialGradient>'
    elif kind == "texture":
        width, height, tile = next(tile for name, tile in _TEXTURES.items() if name == values[0])
        yield (
            f'<pattern id="{id_}" width="{width}" height="{height}" '
            f'patternUnits="userSpaceOnUse">{tile}</pattern>'
        )
    elif kind == "blur":
        yield f'<filter id="{id_}" {area}><feGaussianBlur stdDeviation="{values[0]}"/></filter>'
    elif kind == "drop":
        depth = float(values[0])
        yield (
            f'<filter id="{id_}" {area}><feDropShadow dx="{-depth / 2}" dy="{depth}" '
            f'stdDeviation="{depth * 0.7}" flood-color="{SHADOW}" flood-opacity=".3"/></filter>'
        )
    elif kind == "soft":
        depth = float(values[0])
        rims = _rim("SourceGraphic", depth, SHADOW, 0.26, "shaded") + _rim(
            "shaded", -depth * 0.7, "#fff", 0.42, "lit"
        )
        yield f'<filter id="{id_}" color-interpolation-filters="sRGB">{rims}</filter>'


def _rim(source: str, shift: float, colour: str, opacity: float, result: str) -> str:
    """A blurred band just inside one side of the shape."""
    return (
        f'<feOffset in="SourceAlpha" dx="{shift * 0.7}" dy="{-shift}"/>'
        f'<feGaussianBlur stdDeviation="{abs(shift) * 0.7}" result="moved"/>'
        f'<feFlood flood-color="{colour}" flood-opacity="{opacity}"/>'
        f'<feComposite in2="moved" operator="out"/>'
        f'<feComposite in2="{source}" operator="atop" result="{result}"/>'
    )
