import pytest
from PIL import Image

from trainer.vision.detector import Detection, Detector


class SpotDetector(Detector):
    """Sees whatever is not black, if it takes up a hundredth of the width."""

    def __init__(self):
        pass

    def _look(self, image):
        box = image.getbbox()
        return [Detection("cat.n.01", box, 1)] if box and box[2] - box[0] >= image.width / 100 else []


@pytest.mark.parametrize(("regions", "expected"), [(150, [(1800, 1300, 1815, 1315)]), (20, [])])
def test_a_small_thing_in_a_crowd_is_found_in_a_quarter_and_placed_in_the_whole(regions, expected):
    image = Image.new("RGB", (2000, 1500))
    image.paste("white", (1800, 1300, 1815, 1315))
    assert [found.region for found in SpotDetector().detect(image, regions)] == expected
