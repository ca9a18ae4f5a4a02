"""The light that makes flat shapes sit well beside Fluent Emoji: warm from above, violet below."""

from PIL import ImageColor

# The default region of a filter or a mask leaves out thick strokes.
WHOLE = 'x="-10" y="-10" width="120" height="120"'
# A shaded rim, which also keeps a white thing apart from white paper.
SOFT = (
    f'<filter id="rims" filterUnits="userSpaceOnUse" {WHOLE} color-interpolation-filters="sRGB">'
    '<feGaussianBlur in="SourceAlpha" stdDeviation="1.1" result="blur"/>'
    '<feOffset dx=".8" dy="-1.2" result="up"/><feFlood flood-color="#2c1a4d" flood-opacity=".3"/>'
    '<feComposite in2="up" operator="out"/><feComposite in2="SourceGraphic" operator="atop"/></filter>'
)


def tinted(colour: str, steps: float) -> str:
    """Lighter by so many steps, or darker if they are negative."""
    towards, kept = ((255, 251, 232), 0.7**steps) if steps > 0 else ((63, 33, 96), 0.82**-steps)
    channels = zip(ImageColor.getrgb(colour), towards, strict=True)
    return "#" + bytes(round(own * kept + other * (1 - kept)) for own, other in channels).hex()


def gradient(id_: str, colour: str, *, ball: bool) -> str:
    tints = (tinted(colour, 0.6), colour, tinted(colour, -1.3 if ball else -0.7))
    stops = "".join(f'<stop offset="{n / 2}" stop-color="{tint}"/>' for n, tint in enumerate(tints))
    if ball:
        return f'<radialGradient id="{id_}" cx=".64" cy=".26" r=".85">{stops}</radialGradient>'
    return f'<linearGradient id="{id_}" x2="0" y2="1">{stops}</linearGradient>'
