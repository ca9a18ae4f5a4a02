import json

import pytest
from streamlit.testing.v1 import AppTest

from tests.store.samples import add_picture
from tests.store.training_samples import played, table_game
from trainer.game import Level, Options, Round
from trainer.store import games, library, profiles
from trainer.ui import launch
from trainer.ui.component import Component
from trainer.ui.launch import Material


def _script(page):
    from trainer.ui.pages import PAGES

    next(known for known in PAGES if known.path == page).show()


@pytest.fixture
def shown(monkeypatch):
    """What the page's components were last given. Leaving for another page is not followed."""
    data = {}
    monkeypatch.setattr(Component, "show", lambda self, key, **sent: data.update({key: sent}))
    monkeypatch.setattr(launch, "go", lambda *_, **__: None)
    return data


def opened(page="table", material=None, **query):
    app = AppTest.from_function(_script, args=(page,), default_timeout=90)
    app.query_params.update({**query, "material": "ticket"} if material else query)
    app.session_state["material"] = ("ticket", material)
    app.run()
    assert not app.exception
    return app


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def start(app):
    labelled(app.button, "Start the game").click().run()
    assert not app.exception
    (saved,) = games.recent()
    return saved


def test_the_defaults_start_a_game_on_paper(shown):
    game = start(opened()).game
    assert game.options == Options(on_paper=True)
    assert game.sides == ("Player 1", "Player 2", "Player 3", "Player 4")


@pytest.mark.parametrize(("kind", "count", "sheets"), [("players", 12, 12), ("teams", 4, 8), ("class", 8, 8)])
def test_the_largest_tables_start_with_the_ai_k11(shown, kind, count, sheets):
    app = opened()
    labelled(app.segmented_control, "Who plays").set_value(kind).run()
    labelled(app.number_input, "How many").set_value(count)
    labelled(app.toggle, "The AI plays too").set_value(True).run()
    game = start(app).game
    assert (len(game.sides), len(game.players), game.players[-1].ai) == (count + 1, sheets + 1, Level.CASUAL)


def test_a_name_used_twice_is_named_and_holds_the_game_back(shown):
    app = opened()
    labelled(app.text_input, "Player 2").set_value(" player  1").run()
    assert "player 1 is used twice" in app.warning[0].value
    assert labelled(app.button, "Start the game").disabled


def test_a_lesson_brings_its_rounds_keys_and_notes(shown):
    picture = add_picture().id
    options = Options(language="fr", round=Round.LIST, turns=1, seconds=120, word_list=("cat.n.01",))
    material = Material("Week 1", (picture,), options, {picture: library.load_key(picture)}, {"lesson": "a"})
    saved = start(opened(material=material))
    assert saved.game.options == options.but(on_paper=True)
    assert (saved.notes, list(saved.own_keys())) == ({"lesson": "a"}, [picture])
    assert all(player.group for player in saved.game.players)


@pytest.mark.parametrize("started", [9e9, 0], ids=["running", "time is up"])
def test_no_answer_is_sent_before_the_lists_are_read_k5(shown, started):
    saved = table_game()
    game = saved.game.choose_picture().start_turn(saved.key(saved.game.pictures[0]), started)
    games.update(saved.id, lambda latest: latest.changed(game))
    opened(game=saved.id)
    assert list(shown) == ["projector"]
    assert (shown["projector"]["prompt"], shown["projector"]["phase"]) == (
        "B",
        "writing" if started else "collecting",
    )
    assert "banana" not in json.dumps(shown)


def test_a_game_whose_picture_was_removed_says_so(shown):
    saved = table_game()
    library.remove(saved.game.pictures[0])
    assert "no longer in the library" in opened(game=saved.id).warning[0].value


def test_progress_draws_its_charts_once_a_game_is_played(shown):
    assert not opened("progress").get("vega_lite_chart")
    for _ in range(3):
        played(profiles.everyone()[0].id, ["bus"], [])
    points, share, letters, themes, levels = opened("progress").get("vega_lite_chart")
    assert all(chart.proto.spec for chart in (points, share, letters, themes, levels))


def test_practice_sends_a_close_up_but_not_its_name(shown):
    played(profiles.everyone()[0].id, ["banana", "bicycle", "book", "bus", "balloon"])
    opened("practice")
    assert shown["flashcard"]["left"] == 1
    assert "butterfly" not in json.dumps(shown)
