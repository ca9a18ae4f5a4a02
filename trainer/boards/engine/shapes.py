"""Drawings: pieces of SVG that add up, move about, and remember what each of their parts is called."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from html import escape

from trainer.boards.engine.paint import INK, SHADOW, Paint, Shade, Texture, fill_of, mix

Point = tuple[float, float]


@dataclass(frozen=True)
class Part:
    """A piece of a drawing that goes in the key: as things (`words`) or as lettering."""

    svg: str
    words: tuple[str, ...] = ()
    lettering: str = ""


@dataclass(frozen=True)
class Art:
    svg: str = ""
    parts: tuple[Part, ...] = ()

    def __add__(self, above: "Art") -> "Art":
        return Art(self.svg + above.svg, self.parts + above.parts)

    def named(self, words: str) -> "Art":
        """Say what this shows, such as "barn, building"."""
        return Art(self.svg, (Part(self.svg, split_words(words)), *self.parts)) if words else self

    def unnamed(self) -> "Art":
        """The same drawing, with nothing for the key."""
        return Art(self.svg)

    def at(self, x: float, y: float, scale: float = 1, *, flip: bool = False, turn: float = 0) -> "Art":
        """Put the drawing's (0, 0) at (x, y). `turn` is in degrees, clockwise."""
        across = -scale if flip else scale
        return self._with(f'transform="translate({x:g} {y:g}) rotate({turn:g}) scale({across:g} {scale:g})"')

    def clipped(self, outline: "Art") -> "Art":
        """Only what lies inside a shape."""
        id_ = "clip" + hashlib.sha256(outline.svg.encode()).hexdigest()[:10]
        clip = f'<clipPath id="{id_}">{outline.svg}</clipPath>'
        return self._changed(lambda svg: f'{clip}<g clip-path="url(#{id_})">{svg}</g>')

    def faded(self, opacity: float) -> "Art":
        return self._with(f'opacity="{opacity:g}"')

    def soft(self, depth: float = 6) -> "Art":
        """Round off the outline with light and shade, like a Fluent object."""
        return self._filtered(f"soft-{depth:g}")

    def raised(self, depth: float = 6) -> "Art":
        """Cast a shadow on what is behind."""
        return self._filtered(f"drop-{depth:g}")

    def blurred(self, radius: float) -> "Art":
        return self._filtered(f"blur-{radius:g}")

    def _filtered(self, id_: str) -> "Art":
        return Art(f'<g filter="url(#{id_})">{self.svg}</g>', self.parts)

    def _with(self, attribute: str) -> "Art":
        return self._changed(lambda svg: f"<g {attribute}>{svg}</g>")

    def _changed(self, change: Callable[[str], str]) -> "Art":
        return Art(change(self.svg), tuple(replace(part, svg=change(part.svg)) for part in self.parts))


def split_words(words: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in words.split(",") if word.strip())


def group(*pieces: Art | Iterable[Art]) -> Art:
    """Drawings, or runs of drawings, from back to front."""
    return sum((piece if isinstance(piece, Art) else group(*piece) for piece in pieces), Art())


def path(outline: str, paint: Paint, texture: Texture | None = None, shade: Shade = "down") -> Art:
    """A filled SVG path."""
    return _filled(f'path d="{outline}"', paint, texture, shade)


def rect(
    x: float,
    y: float,
    width: float,
    height: float,
    paint: Paint,
    radius: float = 4,
    texture: Texture | None = None,
    shade: Shade = "down",
) -> Art:
    shape = f'rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}"'
    return _filled(shape, paint, texture, shade)


def oval(
    x: float,
    y: float,
    rx: float,
    ry: float,
    paint: Paint,
    texture: Texture | None = None,
    shade: Shade = "down",
) -> Art:
    return _filled(f'ellipse cx="{x:g}" cy="{y:g}" rx="{rx:g}" ry="{ry:g}"', paint, texture, shade)


def disc(x: float, y: float, radius: float, paint: Paint, shade: Shade = "round") -> Art:
    return oval(x, y, radius, radius, paint, shade=shade)


def blob(points: Sequence[Point], paint: Paint, texture: Texture | None = None) -> Art:
    """A smooth closed shape that cuts the corners of a polygon."""
    following = [*points[1:], points[0]]
    middles = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in zip(points, following, strict=True)]
    bends = "".join(f"Q{x:g} {y:g} {mx:g} {my:g}" for (x, y), (mx, my) in zip(points, middles, strict=True))
    return path(f"M{middles[-1][0]:g} {middles[-1][1]:g}{bends}Z", paint, texture)


def line(course: str, colour: str, width: float = 4, dashes: str = "none") -> Art:
    """A stroked SVG path, with round ends."""
    return Art(
        f'<path d="{course}" fill="none" stroke="{colour}" stroke-width="{width:g}" '
        f'stroke-dasharray="{dashes}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def glow(x: float, y: float, rx: float, ry: float, colour: str, opacity: float = 0.5) -> Art:
    """A patch of colour that fades to nothing: lamplight, mist, a lighter piece of meadow."""
    return oval(x, y, rx, ry, f"url(#glow-{mix(colour, colour, 0)[1:]})", shade="flat").faded(opacity)


def shadow(x: float, y: float, width: float, opacity: float = 0.42) -> Art:
    """The shade on the ground under something `width` wide."""
    return glow(x - width * 0.04, y, width * 0.68, min(width * 0.13, 26) + 3, SHADOW, opacity)


def text(words: str, x: float, y: float, size: float, colour: str = INK) -> Art:
    """Lettering centred on (x, y). It is keyed as an inscription."""
    svg = (
        f'<text x="{x:g}" y="{y + size * 0.35:g}" font-family="Fredoka One" font-size="{size:g}" '
        f'letter-spacing="{size * 0.04:g}" text-anchor="middle" fill="{colour}">{escape(words)}</text>'
    )
    return Art(svg, (Part(svg, lettering=words),))


def _filled(shape: str, paint: Paint, texture: Texture | None, shade: Shade) -> Art:
    fills = [fill_of(paint, shade), *([f"url(#texture-{texture})"] if texture else [])]
    return Art("".join(f'<{shape} fill="{fill}"/>' for fill in fills))
