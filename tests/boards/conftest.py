import json

import pytest

from tools.boards.emoji import Artwork
from tools.boards.scene import Scene
from trainer.boards.engine.keying import drawn_key


@pytest.fixture
def icons(tmp_path):
    """Stands in for Fluent Emoji: each is a red square, so that its pixels are known."""
    square = {"body": '<rect x="2" y="2" width="28" height="28" fill="red"/>'}
    names = ["cat", "dog", "pear", "bat", "girl-medium", "woman-walking-dark"]
    file = tmp_path / "icons.json"
    file.write_text(json.dumps({"icons": dict.fromkeys(names, square)}))
    return file


@pytest.fixture
def scene():
    return Scene("The test", "L'essai", "La prueba")


@pytest.fixture
def paint(icons, tmp_path):
    return lambda scene, cache="cache": scene.render(Artwork(icons), tmp_path / cache)


@pytest.fixture
def key_of(paint):
    return lambda scene: drawn_key(scene.titles, paint(scene).sightings, b"", scene.absent)
