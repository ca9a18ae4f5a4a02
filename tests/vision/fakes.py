"""A model that knows things by their colour, behind the real interface."""

import numpy as np
import torch
from PIL import Image, ImageDraw

from trainer.vision.calibration import Calibration, Curve, StyleCalibration
from trainer.vision.models.crops import squashed_crop
from trainer.vision.regions import Kind, Regions
from trainer.words import load_lexicon

COLOURS = {
    "tomato": (220, 20, 20),
    "banana": (240, 220, 20),
    "frog": (20, 180, 20),
    "poodle": (240, 20, 240),
    "sofa": (20, 20, 220),
    "zorb": (20, 220, 220),
}
KNOWN = ("tomato", "banana", "frog", "poodle", "sofa")
STYLE = StyleCalibration(
    mix={"pocket": 1},
    suggested=Curve(weights={"share": 2, "bias": -3}, level=0.7),
    asked=Curve(weights={"share": 1, "bias": 0}, level=0.5),
    pointed=Curve(weights={"share": 1, "bias": 0}, level=0.6),
)
LEVELS = Calibration(drawing=STYLE, photograph=STYLE)


def painting(**corners):
    """A 600x400 picture with an 80-pixel square for each thing."""
    image = Image.new("RGB", (600, 400), "white")
    for word, (x, y) in corners.items():
        ImageDraw.Draw(image).rectangle((x, y, x + 79, y + 79), COLOURS[word])
    return image


def where(image, colour):
    return np.abs(np.asarray(image, dtype=int) - colour).max(axis=2) < 30


class ColourModel:
    """A `limited` one knows only its five concepts; the other takes any word."""

    role = "pocket"

    def __init__(self, limited=True):
        self.name, self.limited, self.crops_seen = "colours" if limited else "open-colours", limited, 0

    def propose(self, image):
        found = (Image.fromarray(where(image, colour)).getbbox() for colour in COLOURS.values())
        return Regions.of(Kind.FOUND, [box for box in found if box], 0.9)

    def encode_regions(self, image, regions):
        self.crops_seen += len(regions)
        crops = [squashed_crop(image, box, 32) for box in regions.boxes.tolist()]
        shares = [[*(where(crop, colour).mean() for colour in COLOURS.values()), 0.45, 0] for crop in crops]
        found = (regions.kinds == Kind.FOUND)[:, None]
        vectors = torch.where(found, torch.tensor(shares, dtype=torch.float32), torch.eye(8)[6])
        return 30 * torch.nn.functional.normalize(vectors, dim=1)

    def encode_words(self, words):
        axes = {load_lexicon().resolve(word).id: axis for axis, word in enumerate(KNOWN)}
        axes |= {"a plain background": 6} | ({} if self.limited else {"own:zorb": 5})
        vectors = torch.cat([torch.eye(8), torch.zeros(1, 8)])
        return vectors[[axes.get(word.id, 8 if self.limited else 7) for word in words]]
