"""The short language that the drawings are written in, turned into SVG. tools/art/README.md describes it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from trainer.boards.art import packs
from trainer.boards.art.shading import SOFT, WHOLE, gradient, tinted

COLOURS = {
    "white": "#f4f0fa", "cream": "#fff1d6", "ink": "#43355a", "black": "#3b3247", "grey": "#9b95a8",
    "silver": "#cfcbdc", "stone": "#bdb5c6", "iron": "#5d5878", "red": "#ea4f56", "orange": "#ff9548",
    "yellow": "#ffd04d", "gold": "#f2b234", "lime": "#a8d94f", "green": "#5cc26b", "forest": "#2f9160",
    "teal": "#35bdb2", "glass": "#a9e2fa", "blue": "#4aa3f0", "navy": "#3d5599", "purple": "#9468d4",
    "pink": "#ff8db5", "wine": "#a83258", "brick": "#cf6a52", "wood": "#c48a57", "brown": "#8a5a44",
    "pine": "#ecc48c", "sand": "#f6dca0", "straw": "#f5cb5c", "skin": "#f7c3a0", "tan": "#c58f6d",
}  # fmt: skip
_COLOUR = re.compile(r"(#[0-9a-f]{6}|[a-z]+)([+-]*)(!?)")
_STATEMENT = re.compile(r"[^;{}\n]*\{|\}|[^;{}\n]+")
_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


class SketchError(ValueError):
    """A drawing's source has a mistake."""


@dataclass
class Sketch:
    """Turns one drawing into SVG, and notes the packs that it takes pieces from."""

    sources: Mapping[str, str]
    packs_used: set[str] = field(default_factory=set)
    has_shapes: bool = False
    _clips: int = 0

    def svg(self, source: str) -> str:
        """The body of an SVG whose view is a square of 100 units."""
        body = self._block(_statements(source), {})
        if self.has_shapes:
            body = f'{SOFT}<g filter="url(#rims)">{body}</g>'
        fills = sorted(set(re.findall(r"url\(#((ball|lit)-(\w+))\)", body)))
        return "".join(gradient(id_, f"#{rgb}", ball=kind == "ball") for id_, kind, rgb in fills) + body

    def _block(self, statements: Iterator[list[str]], swaps: Mapping[str, str]) -> str:
        drawn: list[str] = []
        for words in statements:
            if words == ["}"]:
                break
            try:
                if words[-1] == "{":
                    inner = self._block(statements, swaps)
                    drawn.append(self._group(words[:-1], inner, drawn[-1] if drawn else ""))
                elif words[0] == "use" or words[0] in packs.CREDITS:
                    drawn.append(self._borrowed(words, swaps))
                else:
                    drawn.append(_shape(words, swaps))
                    self.has_shapes = True
            except SketchError:
                raise
            except (ValueError, LookupError) as error:
                raise SketchError(f"{' '.join(words)}: {error}") from None
        return "".join(drawn)

    def _group(self, words: list[str], inner: str, before: str) -> str:
        match words[0], [float(word) for word in words[1:]]:
            case "at", [x, y, *scale] if len(scale) <= 2:
                return _moved(f"translate({x} {y}) scale({' '.join(map(str, scale or [1]))})", inner)
            case "turn", [degrees, *centre] if len(centre) in (0, 2):
                return _moved(f"rotate({degrees} {' '.join(map(str, centre or [50, 50]))})", inner)
            case "mirror", [*axis] if len(axis) <= 1:
                return inner + _moved(f"matrix(-1 0 0 1 {2 * (axis or [50])[0]} 0)", inner)
            case "repeat", [times, dx, dy]:
                return "".join(_moved(f"translate({n * dx} {n * dy})", inner) for n in range(int(times)))
            case "ring", [times, x, y]:
                return "".join(_moved(f"rotate({n * 360 / times} {x} {y})", inner) for n in range(int(times)))
            case "fade", [opacity]:
                return f'<g opacity="{opacity}">{inner}</g>'
            case "inside", []:
                self._clips += 1
                region = f'maskUnits="userSpaceOnUse" {WHOLE}'
                mask = f'<mask id="in{self._clips}" {region} mask-type="alpha">{before}</mask>'
                return f'{mask}<g mask="url(#in{self._clips})">{inner}</g>'
            case "group", []:
                return f"<g>{inner}</g>"
        raise ValueError("no such group")

    def _borrowed(self, words: list[str], swaps: Mapping[str, str]) -> str:
        kind, name, *options = words
        if kind == "use":
            asked = (option.split("=") for option in options if "=" in option)
            own = {old: _colour(new, swaps)[0] for old, new in asked}
            inner = self._block(_statements(self.sources[name]), {**swaps, **own})
        else:
            self.packs_used.add(kind)
            inner = packs.piece(kind, name)
        x, y, side = [float(word) for word in options if "=" not in word and word != "flip"] or (50, 50, 100)
        across = -side if "flip" in options else side
        return _moved(f"translate({x} {y}) scale({across / 100} {side / 100}) translate(-50 -50)", inner)


def _statements(source: str) -> Iterator[list[str]]:
    if source.count("{") != source.count("}"):
        raise SketchError("the braces do not match")
    return filter(None, (text.replace("{", " {").split() for text in _STATEMENT.findall(source)))


def _moved(transform: str, inner: str) -> str:
    return f'<g transform="{transform}">{inner}</g>'


def _shape(words: list[str], swaps: Mapping[str, str]) -> str:
    kind, paint, *values = words
    colour, flat = _colour(paint, swaps)
    fill = colour if flat else f"url(#{'ball' if kind == 'disc' else 'lit'}-{colour[1:]})"
    match kind, values:
        case "rect", [x, y, width, height, *radius] if len(radius) <= 1:
            corner = float(radius[0]) if radius else 1.5
            return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{fill}"/>'
        case "disc", [x, y, r]:
            return f'<circle cx="{x}" cy="{y}" r="{r}" fill="{fill}"/>'
        case "oval", [x, y, rx, ry]:
            return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{fill}"/>'
        case "hoop", [width, x, y, rx, *other] if len(other) <= 1:
            oval = f'cx="{x}" cy="{y}" rx="{rx}" ry="{(other or [rx])[0]}"'
            return f'<ellipse {oval} fill="none" stroke="{colour}" stroke-width="{width}"/>'
        case "path", [_, *_]:
            return f'<path d="{" ".join(values)}" fill="{fill}" fill-rule="evenodd"/>'
        case "poly", [_, *_] if len(values) % 2 == 0:
            edge = f'stroke="{fill}" stroke-width="2" {_ROUND}'
            return f'<polygon points="{" ".join(values)}" fill="{fill}" {edge}/>'
        case "line", [width, _, *_]:
            pen = f'stroke="{colour}" stroke-width="{float(width)}" {_ROUND}'
            return f'<path d="{" ".join(values[1:])}" fill="none" {pen}/>'
    raise ValueError("no such shape")


def _colour(word: str, swaps: Mapping[str, str]) -> tuple[str, bool]:
    """A colour, and whether it is laid flat."""
    match = _COLOUR.fullmatch(word)
    if not match:
        raise ValueError("a colour comes first")
    name, steps, flat = match.groups()
    colour = swaps.get(name) or (name if name[0] == "#" else COLOURS[name])
    return tinted(colour, steps.count("+") - steps.count("-")), bool(flat)
