import pytest
import torch

from tests.vision.fakes import painting
from trainer.picture import Picture
from trainer.vision import features
from trainer.vision.regions import Kind, Regions


class Quick:
    """Sees a row of things, of which every second is the same apple."""

    role = "pocket"

    def __init__(self, count):
        self.count = count

    def propose(self, image):
        return Regions.of(Kind.FOUND, [(n, 0, n + 9, 9) for n in range(self.count)], 0.9)

    def encode_regions(self, image, regions):
        lefts = regions.boxes[:, 0].long()
        return torch.eye(600)[lefts * (lefts % 2)]


class Slow:
    role = "clip"

    def __init__(self):
        self.seen = 0

    def propose(self, image):
        return Regions.none()

    def encode_regions(self, image, regions):
        self.seen += len(regions)
        return regions.boxes


@pytest.mark.parametrize(("count", "spared"), [(40, 0), (300, 149)])
def test_in_a_crowd_the_slow_model_sees_one_of_each_look(monkeypatch, count, spared):
    monkeypatch.setattr(features, "read_lettering", lambda image: [])
    slow, steps = Slow(), []
    picture = Picture(painting(tomato=(60, 40)), "0", 600, 400)
    found = features.extract(picture, [slow, Quick(count)], lambda stage, done: steps.append(done))
    boxes, vectors = found.regions.boxes, found.vectors["clip"]
    assert slow.seen == len(boxes) - spared
    assert torch.equal(vectors[1:count:2], boxes[1:count:2])
    assert torch.equal(vectors[count:], boxes[count:])  # the whole picture is never stood in for
    assert torch.equal(vectors[2], boxes[0 if spared else 2])
    assert steps == sorted(steps)
