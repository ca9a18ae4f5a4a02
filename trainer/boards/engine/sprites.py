"""Turns a sprite into pixels: sized, turned, tinted, and with its shadow or reflection."""

from collections.abc import Callable

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from trainer.boards.engine.paint import SHADOW
from trainer.boards.engine.raster import Patch
from trainer.boards.engine.scene import Sprite

# A sprite's name and size give its RGBA drawing, trimmed to its outline and at least that large.
Artwork = Callable[[str, float], Image.Image]


def sprite_patch(sprite: Sprite, artwork: Artwork) -> Patch:
    image = _recoloured(artwork(sprite.name, sprite.size), sprite)
    scale = sprite.size / max(image.size)
    if sprite.look.get("flip"):
        image = ImageOps.mirror(image)
    if turn := sprite.look.get("turn"):
        image = ImageOps.expand(image, 2).rotate(-turn, Image.Resampling.BICUBIC, expand=True)
        image = image.crop(image.getchannel("A").point(lambda alpha: alpha > 8).getbbox())
    image = image.crop((0, 0, image.width, round(image.height * (1 - sprite.look.get("cut", 0)))))
    width, height = (max(1, round(side * scale)) for side in image.size)
    above = {"stand": height, "float": height, "hang": 0}.get(sprite.pose, height / 2)
    image = image.resize((width, height), Image.Resampling.LANCZOS)
    return Patch(image, round(sprite.x - width / 2), round(sprite.y - above))


def shown_part(sprite: Sprite, patch: Patch) -> Patch:
    if "inside" not in sprite.look:
        return patch
    left, top, right, bottom = sprite.look["inside"]
    opening = Image.new("L", patch.image.size)
    box = (left - patch.left, top - patch.top, right - patch.left - 1, bottom - patch.top - 1)
    ImageDraw.Draw(opening).rectangle(box, fill=255)
    image = patch.image.copy()
    image.putalpha(ImageChops.multiply(image.getchannel("A"), opening))
    return Patch(image, patch.left, patch.top)


def underlays(sprite: Sprite, patch: Patch) -> list[Patch]:
    """What the sprite casts on its surroundings."""
    if not sprite.look.get("shadow", sprite.pose != "fly"):
        return []
    if sprite.pose == "float":
        return [_ripples(patch), _reflection(patch)]
    if sprite.pose == "stand":
        return [_ground_shadow(patch), _wall_shadow(patch, 2, 0.2)]
    return [_wall_shadow(patch, 4, 0.34)]


def _recoloured(image: Image.Image, sprite: Sprite) -> Image.Image:
    colours = image.convert("RGB")
    if degrees := sprite.look.get("hue"):
        hue, *rest = colours.convert("HSV").split()
        hue = hue.point(lambda value: (value + round(degrees * 256 / 360)) % 256)
        colours = Image.merge("HSV", (hue, *rest)).convert("RGB")
    if "tint" in sprite.look:
        colour, share = sprite.look["tint"]
        colours = Image.blend(colours, Image.new("RGB", image.size, colour), share)
    return Image.merge("RGBA", (*colours.split(), image.getchannel("A")))


def _stain(mask: Image.Image, colour: str, opacity: float, blur: float, left: float, top: float) -> Patch:
    margin = round(blur * 3)
    mask = ImageOps.expand(mask, margin).filter(ImageFilter.GaussianBlur(blur))
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask.point(lambda alpha: round(alpha * opacity)))
    return Patch(image, round(left) - margin, round(top) - margin)


def _wall_shadow(patch: Patch, depth: int, opacity: float) -> Patch:
    return _stain(
        patch.image.getchannel("A"), SHADOW, opacity, depth, patch.left - depth / 2, patch.top + depth
    )


def _ground_shadow(patch: Patch) -> Patch:
    width, height = patch.image.size
    feet = patch.image.getchannel("A").crop((0, int(height * 0.7), width, height)).getbbox()
    left, _, right, _ = feet or (0, 0, width, 0)
    across = max(right - left, width * 0.55) * 1.1
    deep = min(across * 0.15, 26) + 3
    mask = Image.new("L", (round(across) + 1, round(deep) + 1))
    ImageDraw.Draw(mask).ellipse((0, 0, across, deep), fill=255)
    x, y = patch.left + (left + right) / 2 - across * 0.53, patch.top + height - deep * 0.62
    return _stain(mask, SHADOW, 0.34, deep * 0.22, x, y)


def _reflection(patch: Patch) -> Patch:
    width, height = patch.image.size
    image = ImageOps.flip(patch.image).resize((width, max(1, height // 3)))
    fade = ImageOps.flip(Image.linear_gradient("L")).resize(image.size).point(lambda value: value * 2 // 5)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), fade))
    return Patch(image, patch.left, patch.top + height)


def _ripples(patch: Patch) -> Patch:
    width, height = patch.image.size
    across, deep = round(width * 1.16), round(min(width * 0.17, 22)) + 2
    mask = Image.new("L", (across * 3, deep * 3))
    ImageDraw.Draw(mask).ellipse((0, 0, across * 3 - 1, deep * 3 - 1), fill=70, outline=255, width=8)
    return _stain(mask.reduce(3), "#fff", 0.65, 0.6, patch.left - width * 0.08, patch.top + height - deep / 2)
