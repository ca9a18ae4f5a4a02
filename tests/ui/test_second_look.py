import pytest
from streamlit.testing.v1 import AppTest

from tests.game.fake_model import FakeModel, unchecked_key
from tests.store.samples import picture_bytes, solo_game
from tests.ui.test_solo_pages import labelled
from trainer import vision
from trainer.files import bundled
from trainer.game import Round
from trainer.key import edits
from trainer.store import games, library
from trainer.ui.model_run import ModelRun


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(vision, "build_key", fake := FakeModel("apple"))
    monkeypatch.setattr(vision, "available_models", lambda: [vision.ModelInfo("pocket", "", 1, True, True)])
    return fake


def opened(**query):
    app = AppTest.from_file(str(bundled("app.py")), default_timeout=90)
    app.query_params.update(query)
    return app.run()


def at_results(key, of_lesson=False):
    saved = solo_game()
    (picture,) = saved.game.pictures
    library.save_key(picture, key)
    game = saved.game.choose_picture().start_turn(key, 0).write("You", ["bison"], 1).stop(2)
    app = opened(game=games.create(game, "solo", keys={picture: key} if of_lesson else None).id)
    return app, games.recent()[0].game


def test_a_library_picture_with_no_key_and_one_thing_makes_a_short_game(model, monkeypatch):
    monkeypatch.setattr(ModelRun, "start", ModelRun.run)
    picture = library.add(picture_bytes(), "apple.png")
    app = opened()
    labelled(app.multiselect, "Pictures").set_value([picture.id])
    labelled(app.button, "Play").click().run()
    options = games.recent()[0].game.options
    assert (options.turns, options.round, picture.has_key) == (1, Round.LIST, True)


@pytest.mark.parametrize(("made_by", "asked"), [("pocket", "pocket"), ("a folder", "auto")])
def test_the_model_that_made_the_key_is_asked_once_k23(model, made_by, asked):
    app, game = at_results(unchecked_key(model=made_by))
    app.run()
    assert (game.turn_points()["You"], model.models) == (3, [asked])


def test_a_lesson_that_was_corrected_is_judged_by_its_key_k23(model):
    app, game = at_results(edits.reject(unchecked_key(), "bee.n.01"), of_lesson=True)
    assert (game.turn_points()["You"], model.asked, list(app.warning)) == (0, [], [])


def test_a_model_that_crashes_leaves_the_key_to_judge_k23(model, monkeypatch):
    def build_key(*_, **__):
        raise MemoryError

    monkeypatch.setattr(vision, "build_key", build_key)
    app, game = at_results(unchecked_key())
    assert game.turn_points()["You"] == 0
    assert "key alone" in app.warning[0].value
