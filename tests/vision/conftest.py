import pytest

from tests.vision.fakes import LEVELS, ColourModel, painting
from trainer.vision import building, features, loading
from trainer.vision.pipeline import Pipeline
from trainer.vision.presets import Preset


@pytest.fixture
def use_model(monkeypatch):
    """Puts a fake model behind build_key, and returns it. Lettering is read only on request."""

    def use(limited=True, lettering=False, revision=None):
        model = ColourModel(limited)
        pipeline = Pipeline(model.name, [model], LEVELS)
        monkeypatch.setattr(
            building, "choose_preset", lambda *_: Preset(model.name, (), revision or model.name)
        )
        monkeypatch.setattr(loading, "load_pipeline", lambda *_: pipeline)
        if not lettering:
            monkeypatch.setattr(features, "read_lettering", lambda image: [])
        return model

    return use


@pytest.fixture
def picture(tmp_path):
    file = tmp_path / "table.png"
    painting(tomato=(60, 40), banana=(300, 160), poodle=(480, 280), zorb=(60, 280)).save(file)
    return file
