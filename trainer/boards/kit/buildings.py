"""Parts of buildings, rooms and streets. Flat things are placed by their top left corner."""

from collections.abc import Sequence
from typing import Literal

from trainer.boards.engine.paint import (
    BRIGHTS,
    CREAM,
    DARK_WOOD,
    GLASS,
    INK,
    IRON,
    PALE_WOOD,
    RED,
    SHADOW,
    WHITE,
    WOOD,
    YELLOW,
    Paint,
    Texture,
    darker,
    lighter,
)
from trainer.boards.engine.placement import curve, on_curve
from trainer.boards.engine.shapes import Art, Point, disc, glow, group, line, oval, path, rect, shadow, text


def shade(x: float, y: float, width: float, height: float, opacity: float = 0.22) -> Art:
    """The dark under eaves, a shelf or a ceiling, fading downwards."""
    steps = 10
    return group(
        rect(x, y, width, height * (n + 1) / steps, SHADOW, 0, shade="flat").faded(opacity / steps)
        for n in range(steps)
    )


def wall(
    x: float, y: float, width: float, height: float, paint: Paint, texture: Texture | None = None
) -> Art:
    words = {
        "bricks": "wall, brick wall, brick, masonry",
        "planks": "wall, plank",
        "boards": "wall, plank",
        "stones": "wall, rock.n.02, masonry",
    }
    return rect(x, y, width, height, paint, 0, texture).named(words.get(texture or "", "wall")) + shade(
        x, y, width, 46
    )


def roof(
    x: float, y: float, width: float, height: float, colour: str = RED, texture: Texture | None = "tiles"
) -> Art:
    """Seen from its long side, resting on a wall whose top left corner is (x, y)."""
    slope = min(height * 0.42, width * 0.25)
    tiles = path(
        f"M{x - 24} {y}l{slope + 24} {-height}H{x + width - slope}L{x + width + 24} {y}Z", colour, texture
    )
    ridge = rect(x + slope - 8, y - height - 6, width - 2 * slope + 16, 14, darker(colour, 0.18), 7)
    eaves = rect(x - 30, y - 7, width + 60, 15, darker(colour, 0.25), 7)
    return (tiles + ridge + eaves).named("roof, roof tile" if texture == "tiles" else "roof")


def gable(
    x: float,
    y: float,
    width: float,
    height: float,
    paint: Paint,
    colour: str = RED,
    texture: Texture | None = None,
) -> Art:
    """A roof seen from its pointed end, resting on a wall whose top left corner is (x, y)."""
    face = path(f"M{x} {y + 2}v-2l{width / 2} {-height}l{width / 2} {height}v2Z", paint, texture)
    drop = 18 * height / (width / 2)
    edge = f"M{x - 18} {y + drop}L{x + width / 2} {y - height}L{x + width + 18} {y + drop}"
    rafters = line(edge, darker(colour, 0.2), 24) + line(edge, colour, 16).at(0, -4)
    return face + line(edge, SHADOW, 44).faded(0.14).clipped(face) + rafters.named("roof, gable")


def chimney(x: float, y: float, height: float = 90, smoke: bool = True) -> Art:
    """Standing at (x, y). Add it before its roof."""
    stack = rect(x - 24, y - height, 48, height, "#d9836a", 2, "bricks") + rect(
        x - 30, y - height - 10, 60, 16, "#a96158"
    )
    puffs = ((2, 28, 13), (16, 50, 18), (42, 70, 23), (76, 82, 20))
    fumes = group(disc(x + dx, y - height - up, r, (WHITE, "#dcdcf0")) for dx, up, r in puffs).faded(0.85)
    return (fumes.named("smoke") if smoke else Art()) + stack.named("chimney")


def window(
    x: float,
    y: float,
    width: float,
    height: float,
    *,
    glass: Paint = GLASS,
    frame: str = WHITE,
    shutters: str = "",
    curtains: str = "",
    bars: bool = True,
) -> Art:
    """Without bars it is open: put someone in it with `inside=(x, y, x + width, y + height)`."""
    pane = rect(x, y, width, height, glass, 3)
    art = rect(x - 8, y - 8, width + 16, height + 16, frame, 6) + pane + shade(x, y, width, 22)
    if curtains:
        drape = path(
            f"M0 0H{width * 0.36}Q{width * 0.32} {height * 0.45} "
            f"{width * 0.1} {height * 0.62}L{width * 0.16} {height}H0Z",
            curtains,
            shade="across",
        )
        art += (drape.at(x, y) + drape.at(x + width, y, flip=True)).named("curtain")
    if bars:
        gleam = (
            line(f"M{x} {y + height * 0.7}l{width} {-height * 0.8}", WHITE, width * 0.2)
            .faded(0.3)
            .clipped(pane)
        )
        art += gleam + line(f"M{x + width / 2} {y}v{height}M{x} {y + height / 2}h{width}", frame, 5)
    art = (art + rect(x - 15, y + height, width + 30, 12, darker(frame, 0.08), 4).named("windowsill")).named(
        "window"
    )
    for left in (x - 10 - width * 0.34, x + width + 10) if shutters else ():
        slats = "".join(f"M{left + 6} {y + down}h{width * 0.34 - 12}" for down in range(6, int(height), 12))
        leaf = rect(left, y - 6, width * 0.34, height + 8, shutters) + line(slats, darker(shutters), 2.5)
        art += leaf.named("shutter")
    return art.raised(3)


def door(
    x: float, y: float, width: float, height: float, colour: str = DARK_WOOD, arched: bool = False
) -> Art:
    def leaf(margin: float, paint: str, texture: Texture | None = None) -> Art:
        w, r = width + 2 * margin, (width / 2 if arched else 4) + margin
        outline = (
            f"M{x - margin} {y + height}V{y - margin + r}a{r} {r} 0 0 "
            f"1 {r} {-r}h{w - 2 * r}a{r} {r} 0 0 1 {r} {r}V{y + height}Z"
        )
        return path(outline, paint, texture)

    panels = (
        rect(x + width * 0.18, y + height * top, width * 0.56, height * 0.34, darker(colour, 0.14))
        for top in (0.1, 0.54)
    )
    knob = disc(x + width * 0.86, y + height * 0.52, max(5, width * 0.06), YELLOW).named("doorknob")
    return group(
        leaf(8, CREAM), leaf(0, colour, "planks" if arched else None), () if arched else panels, knob
    ).named("door")


def awning(
    x: float, y: float, width: float, height: float = 70, colour: str = RED, other: str = WHITE
) -> Art:
    count = round(width / 92) * 2 + 1
    top, low = width / count, (width + 40) / count
    stripes = Art()
    for n in range(count):
        cloth, left = (other if n % 2 else colour), x - 20 + n * low
        stripes += path(f"M{x + n * top} {y}h{top + 0.5}L{left + low + 0.5} {y + height}H{left}Z", cloth)
        stripes += path(f"M{left} {y + height}v8a{low / 2} {low * 0.4} 0 0 0 {low} 0v-8Z", darker(cloth, 0.1))
    return stripes.raised(7).named("awning, stripe")


def sign(
    words: str, x: float, y: float, size: float = 36, board: str = CREAM, ink: str = INK, post: float = 0
) -> Art:
    """A lettered board centred on (x, y), on a post of that length."""
    width, height = len(words) * size * 0.68 + size, size * 1.6
    plate = rect(x - width / 2 - 5, y - height / 2 - 5, width + 10, height + 10, darker(board, 0.3), 12)
    plate += rect(x - width / 2, y - height / 2, width, height, board, 8)
    stake = (
        shadow(x, y + post, 40) + rect(x - 7, y, 14, post, WOOD, shade="across").named("pole")
        if post
        else Art()
    )
    kind = "signboard.n.01, signpost" if post else "signboard.n.01"
    return stake + plate.raised(3).named(kind) + text(words, x, y, size, ink)


def fence(
    start: Point,
    end: Point,
    height: float = 70,
    colour: str = PALE_WOOD,
    style: Literal["rails", "pickets"] = "rails",
) -> Art:
    """Standing on the line from start to end."""
    count = max(1, round(abs(end[0] - start[0]) / (height * (1.15 if style == "rails" else 0.36))))
    feet = [on_curve(start, end, n / count) for n in range(count + 1)]
    w = height * 0.1
    rails = group(
        line(curve(start, end), darker(colour, 0.16), w * 1.5).at(0, -height * up)
        + line(curve(start, end), colour, w * 0.9).at(0, -height * up - w * 0.3)
        for up in (0.3, 0.68)
    )
    tip = f"q{w} {-w * 1.6} {2 * w} 0" if style == "rails" else f"l{w} {-w * 1.4}l{w} {w * 1.4}"
    posts = (path(f"M{x - w} {y}v{w - height}{tip}V{y}Z", colour, shade="across") for x, y in feet)
    return group((shadow(x, y, w * 4, 0.3) for x, y in feet), group(rails, posts).named("fence"))


def lamp_post(x: float, y: float, height: float = 280, colour: str = IRON, lit: bool = False) -> Art:
    post = rect(-5, -220, 10, 220, colour, shade="across") + rect(-13, -44, 26, 44, colour, 7, shade="across")
    lantern = path("M-14-220l-9-42h46l-9 42Z", ("#fff8d0", YELLOW)) + line(
        "M-14-220l-9-42M14-220l9-42M-15-219h30", colour, 4
    )
    cap = path("M-30-260Q-8-270 0-284Q8-270 30-260Z", colour)
    light = glow(0, -240, 110, 110, "#ffe9a0", 0.7) if lit else Art()
    return (light + shadow(0, 0, 50) + (post + lantern + cap).named("lamp post, lantern")).at(
        x, y, height / 284
    )


def bunting(start: Point, end: Point, sag: float = 40, colours: Sequence[str] = BRIGHTS) -> Art:
    count = round(abs(end[0] - start[0]) / 42)
    flags = Art()
    for n in range(count):
        (ax, ay), (bx, by) = (on_curve(start, end, (n + share) / count, sag) for share in (0.1, 0.9))
        flags += path(
            f"M{ax} {ay}L{bx} {by}L{(ax + bx) / 2} {(ay + by) / 2 + 36}Z", colours[n % len(colours)]
        )
    return (flags + line(curve(start, end, sag), "#7b6478", 2.5)).named("bunting, flag")


def room(
    x: float,
    y: float,
    width: float,
    height: float,
    paper: str,
    floor: str = WOOD,
    depth: float = 110,
    texture: Texture | None = None,
) -> Art:
    """A back wall, and `depth` pixels of floor along the bottom of the same box."""
    foot = y + height - depth
    boards = rect(x, foot, width, depth, (darker(floor, 0.12), lighter(floor, 0.15)), 0, "boards").named(
        "floor, floorboard"
    )
    skirting = rect(x, foot - 16, width, 18, lighter(paper, 0.6), 0).named("skirting board")
    paper_words = "wallpaper" if texture in ("stripes", "dots") else ""
    return (
        wall(x, y, width, height - depth, paper, texture).named(paper_words)
        + boards
        + shade(x, foot, width, 26)
        + skirting
    )


def steps(x: float, y: float, count: int, run: float = 44, rise: float = 32, colour: str = WOOD) -> Art:
    """Stairs seen from the side, climbing from (x, y): to the right, or to the left if `run` is negative."""
    side = path(f"M{x} {y}{f'v{-rise}h{run}' * count}V{y}Z", darker(colour, 0.14))
    treads = (
        rect(x + n * run + min(run, 0) - 4, y - (n + 1) * rise - 4, abs(run) + 8, 10, lighter(colour))
        for n in range(count)
    )
    return group(side, treads).named("stairway.n.01, step")


def puddle(x: float, y: float, width: float, colour: str = "#9bd8f2") -> Art:
    water = oval(x, y, width / 2, width / 8, colour, shade="flat") + oval(
        x + width / 4, y + width / 11, width / 3, width / 11, colour, shade="flat"
    )
    return (water + line(f"M{x - width / 5} {y}h{width / 4}", WHITE, 3).faded(0.7)).named("puddle, water")
