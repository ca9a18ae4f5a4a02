"""A model that knows things by their colour, behind the real interfaces."""

import numpy as np
import torch
from PIL import Image, ImageDraw

from trainer.vision.calibration import Calibration, Curve
from trainer.vision.devices import Hardware
from trainer.vision.encoder import TrainedVocabulary
from trainer.vision.evidence import Lens
from trainer.vision.regions import Proposals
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
LEVELS = Calibration(
    lens=Lens(30),
    objects=Curve(weights=(1, 0, 0, 0), bias=-3),
    scenery=Curve(weights=(1,), bias=-3),
    asked=Curve(weights=(1, 0, 0), bias=0),
    pointed=Curve(weights=(1, 0), bias=0),
    sure=0.7,
    claim=0.6,
)


def painting(**corners):
    """A 600x400 picture with an 80-pixel square for each thing."""
    image = Image.new("RGB", (600, 400), "white")
    for word, (x, y) in corners.items():
        ImageDraw.Draw(image).rectangle((x, y, x + 79, y + 79), COLOURS[word])
    return image


def where(image, colour):
    return np.abs(np.asarray(image, dtype=int) - colour).max(axis=2) < 30


class ColourEncoder:
    hardware = Hardware(torch.device("cpu"), torch.float32)
    side = 32
    logit_scale = 30.0

    def __init__(self, limited=True, sketchy=()):
        self.name = self.fingerprint = "colours" if limited else "open-colours"
        concepts = {load_lexicon().resolve(word).id: f"a {word}" for word in KNOWN}
        from_icons = frozenset(load_lexicon().resolve(word).id for word in sketchy)
        self.trained = TrainedVocabulary(concepts, ("a plain background",), from_icons) if limited else None
        self.crops_seen = self.texts_seen = 0

    def encode_crops(self, crops):
        self.crops_seen += len(crops)
        shares = [[*(where(crop, colour).mean() for colour in COLOURS.values()), 0.45, 0] for crop in crops]
        return torch.nn.functional.normalize(torch.tensor(shares, dtype=torch.float32), dim=1)

    def encode_texts(self, texts):
        self.texts_seen += len(texts)
        subjects = [*(f"a {word}" for word in KNOWN), "zorb", "a plain background"]
        phrases = [text.rstrip(".").partition(" of ")[2] or text for text in texts]
        return torch.eye(8)[[subjects.index(phrase) if phrase in subjects else 7 for phrase in phrases]]


class ColourFinder:
    fingerprint = "colours"

    def __init__(self, photograph=False):
        self.photograph = photograph

    def propose(self, image, least=20):
        found = (Image.fromarray(where(image, colour)).getbbox() for colour in COLOURS.values())
        boxes = torch.tensor([box for box in found if box], dtype=torch.float32).reshape(-1, 4)
        boxes = boxes[boxes[:, 2] - boxes[:, 0] >= least]
        return Proposals(boxes, torch.full((len(boxes),), 0.9))

    def propose_closer(self, image):
        return self.propose(image, least=0)

    def is_photograph(self, image):
        return self.photograph
