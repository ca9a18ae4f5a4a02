"""Training crops, cut as the pipeline cuts them: one thing among others, a patch of scenery, or nothing."""

import math
import string
from collections import Counter
from collections.abc import Sequence
from itertools import product
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.pocket.art import Art
from tools.pocket.backdrops import LABELS, SIDE, Rectangle
from tools.pocket.labelling import concept_named
from tools.pocket.restyle import paste_with_shadow, restyled
from tools.pocket.scenes import TrainingScene, crowded_scene, share_of, worn
from trainer.vision.models.crops import square_crop
from trainer.vision.models.pocket import SIDE as CROP_SIDE

BLANK, LETTERING, JUMBLE = BACKGROUND = ("an empty background", "written text", "bits of several things")
_ROUND = 200  # views cut from each set of fresh scenes

# A crop, and the share of it that each concept or background prompt has.
View = tuple[Image.Image, dict[str, float]]


class Studio:
    def __init__(self, sprites: Sequence[Image.Image], photos: Sequence[Art], random: Random) -> None:
        self.sprites, self.photos, self.random = sprites, photos, random
        self._scenes: list[TrainingScene] = []
        self._concepts = {
            label: concept.id for label in LABELS if label and (concept := concept_named(label))
        }
        self._concepts |= {"": JUMBLE, "lettering": LETTERING}

    def thing(self, sprite: Image.Image, concept: str) -> View:
        random = self.random
        sprite = restyled(sprite, random)
        scale = math.exp(random.uniform(math.log(56), math.log(135))) / max(sprite.size)
        width, height = max(4, round(sprite.width * scale)), max(4, round(sprite.height * scale))
        x, y = random.randint(0, SIDE - 180), random.randint(0, SIDE - 180)
        canvas = self._scene().image.crop((x, y, x + 180, y + 180))
        left, top = (180 - width) // 2, (180 - height) // 2
        paste_with_shadow(
            canvas, sprite.resize((width, height), Image.Resampling.LANCZOS), (left, top), random
        )
        if random.random() < 0.25:
            self._hide_a_corner(canvas, (left, top, left + width, top + height))
        bottom = top + height * (random.uniform(0.7, 0.95) if random.random() < 0.08 else 1)
        jitter = random.choice((0.04, 0.05, 0.1))  # the finder's boxes are sometimes well out
        return self._cut(worn(canvas, random), (left, top, left + width, bottom), jitter), {concept: 1.0}

    def heap(self, sprite: Image.Image, concept: str) -> View:
        """Several of one thing, as on a stall."""
        random = self.random
        sprite, columns, rows = restyled(sprite, random), random.randint(2, 4), random.randint(1, 3)
        sprite.thumbnail((side := 170 // columns, side))
        x, y = random.randint(0, SIDE - 180), random.randint(0, SIDE - 180)
        canvas = self._scene().image.crop((x, y, x + 180, y + 180))
        across, down = sprite.width * random.uniform(0.55, 0.9), sprite.height * random.uniform(0.35, 0.6)
        for row, column in product(range(rows), range(columns)):
            left, top = (
                10 + (column + random.gauss(0, 0.2)) * across,
                10 + (row + random.gauss(0, 0.1)) * down,
            )
            turned = sprite.rotate(random.gauss(0, 15), Image.Resampling.BILINEAR)
            paste_with_shadow(canvas, turned, (round(left), round(top)), random)
        box = (10, 10, 10 + (columns - 1) * across + sprite.width, 10 + (rows - 1) * down + sprite.height)
        return self._cut(worn(canvas, random), box, 0.08), {concept: 1.0}

    def photographed(self, photo: Art, place: Rectangle, concept: str, is_area: bool) -> View:
        random = self.random
        if is_area:  # any patch of it will do
            width, height = place[2] - place[0], place[3] - place[1]
            side = min(width, height) * random.uniform(0.5, 1)
            x, y = place[0] + random.uniform(0, width - side), place[1] + random.uniform(0, height - side)
            place = (x, y, x + side, y + side)
        crop = self._cut(photo.image, place, 0.08)
        if random.random() < 0.5:
            crop = crop.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return worn(crop, random), {concept: 1.0}

    def fixture(self) -> View:
        while True:
            scene = self._scene(fresh=0.08)
            shown = [
                (label, box) for label, box in scene.fixtures if share_of(label, scene.labels, box) > 0.25
            ]
            if shown:  # by kind first, or windows would swamp the rest
                label = self.random.choice(sorted({label for label, _ in shown}))
                box = self.random.choice([box for other, box in shown if other == label])
                return self._cut(scene.image, box, 0.05), {self._concepts[label]: 1.0}

    def tile(self) -> View:
        random, scene = self.random, self._scene(fresh=0.08, drawn=True)
        side = round(math.exp(random.uniform(math.log(70), math.log(SIDE))))
        x, y = random.randint(0, SIDE - side), random.randint(0, SIDE - side)
        pixels = Counter(scene.labels[y : y + side : 4, x : x + side : 4].ravel().tolist())
        shares = {self._concepts[LABELS[index]]: count / pixels.total() for index, count in pixels.items()}
        return square_crop(scene.image, (x, y, x + side, y + side), CROP_SIDE, 0), shares

    def fragment(self) -> View:
        """A box that sits between things, or takes in several."""
        random = self.random
        while True:
            scene = self._scene(drawn=True)
            width, height = (random.uniform(30, 150) for _ in range(2))
            x, y = random.uniform(0, SIDE - width), random.uniform(0, SIDE - height)
            box = (x, y, x + width, y + height)
            if share_of("", scene.labels, box) > 0.25 and all(
                _overlap(box, other) < 0.3 for other in scene.boxes
            ):
                return self._cut(scene.image, box, 0), {JUMBLE: 1.0}

    def nothing(self) -> View:
        random, numbers = self.random, np.random.default_rng(self.random.getrandbits(32))
        if random.random() < 0.5:
            grain = random.choice((1, 1, 2, 40, 112))
            noise = numbers.integers(0, 256, (grain, grain, 3), dtype=np.uint8)
            return Image.fromarray(noise).resize((CROP_SIDE, CROP_SIDE)), {BLANK: 1.0}
        dark = random.random() < 0.25
        page = Image.new("RGB", (224, 224), tuple(random.randint(0, 70) + 185 * (not dark) for _ in range(3)))
        size, count = random.randint(10, 110), random.choice((1, 2, 5, 30))
        capitals = string.ascii_uppercase + string.digits * (count > 1)  # a lone numeral is a concept
        letters = random.choice((capitals, string.ascii_lowercase + "    "))
        lines = "\n".join("".join(random.choices(letters, k=count)) for _ in range(random.choice((1, 1, 12))))
        pen, font = ImageDraw.Draw(page), ImageFont.load_default(size)
        pen.text(
            (10, 10), lines, "white" if dark else "black", font, stroke_width=random.choice((0, size / 30))
        )
        return self._cut(page, pen.textbbox((10, 10), lines, font), 0.05), {LETTERING: 1.0}

    def _scene(self, fresh: float = 0.012, drawn: bool = False) -> TrainingScene:
        if len(self._scenes) < 30 or self.random.random() < fresh:
            crowding = self.random.choice((0.08, 0.2, 0.5))
            self._scenes = [
                *self._scenes[-_ROUND:],
                crowded_scene(self.sprites, self.photos, self.random, crowding),
            ]
        # Photographs behind the cut-outs have no labels, so no scenery is cut from them.
        return self.random.choice([scene for scene in self._scenes if scene.fixtures or not drawn])

    def _hide_a_corner(self, canvas: Image.Image, box: Rectangle) -> None:
        random, other = self.random, self.random.choice(self.sprites).copy()
        reach = max(12, round(max(box[2] - box[0], box[3] - box[1]) * random.uniform(0.3, 0.65)))
        other.thumbnail((reach, reach))
        x, y = random.choice((box[0], box[2])), random.uniform((box[1] + box[3]) / 2, box[3])
        canvas.paste(other, (round(x - other.width / 2), round(y - other.height / 2)), other)

    def _cut(self, image: Image.Image, box: Rectangle, jitter: float) -> Image.Image:
        width, height, shake = box[2] - box[0], box[3] - box[1], self.random.gauss
        left, right = box[0] + width * shake(0, jitter), box[2] + width * shake(0, jitter)
        top, bottom = box[1] + height * shake(0, jitter), box[3] + height * shake(0, jitter)
        return square_crop(image, (left, top, right, bottom), CROP_SIDE)


def _overlap(one: Rectangle, other: Rectangle) -> float:
    width, height = (
        min(one[2], other[2]) - max(one[0], other[0]),
        min(one[3], other[3]) - max(one[1], other[1]),
    )
    shared = max(0, width) * max(0, height)
    return shared / (sum((box[2] - box[0]) * (box[3] - box[1]) for box in (one, other)) - shared)
