import pytest

from tests.vision.fakes import LEVELS, ColourEncoder, ColourFinder, painting
from trainer.vision import building, survey
from trainer.vision.catalogue import ModelChoice
from trainer.vision.spotter import Spotter


@pytest.fixture
def use_model(monkeypatch):
    """Puts a fake model behind build_key, and returns it. Lettering is read only on request."""

    def use(limited=True, detector=None, lettering=False, sketchy=()):
        encoder = ColourEncoder(limited, sketchy)
        spotter = Spotter(encoder, ColourFinder(bool(detector)), lambda: detector, calibration=LEVELS)
        choice = ModelChoice(encoder.name, encoder.name, None, encoder.fingerprint)
        monkeypatch.setattr(building, "choose_model", lambda *_: choice)
        monkeypatch.setattr(building, "spotter_for", lambda *_: spotter)
        if not lettering:
            monkeypatch.setattr(survey, "read_lettering", lambda image: [])
        return encoder

    return use


@pytest.fixture
def picture(tmp_path):
    file = tmp_path / "table.png"
    painting(tomato=(60, 40), banana=(300, 160), poodle=(480, 280), zorb=(60, 280)).save(file)
    return file
