import subprocess
import sys

import pytest
from streamlit.testing.v1 import AppTest

from tests.store.samples import add_picture, solo_game
from trainer.files import bundled
from trainer.game import Letters, Level, Options, Round, TaughtWord
from trainer.key import AnswerKey
from trainer.store import games, library, profiles
from trainer.store.database import database_path
from trainer.ui.launch import Material


@pytest.fixture
def app():
    return AppTest.from_file(str(bundled("app.py")), default_timeout=90)


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def play(app, label="Play"):
    labelled(app.button, label).click().run()
    assert not app.exception and not app.error
    (saved,) = games.recent()
    return saved


def test_play_with_the_defaults_starts_ten_turns_of_a_minute_on_every_picture_k2_k4(app):
    game = play(app.run()).game
    assert game.options == Options(language="en", turns=10, seconds=60, letters=Letters.PLAYABLE)
    assert list(game.pictures) == [picture.id for picture in library.playable()]
    assert [player.ai for player in game.players] == [None, Level.CASUAL]


def test_a_game_belongs_to_the_chosen_profile_and_only_it_is_offered_to_resume(app):
    ana = profiles.create("Ana")
    labelled(app.run().radio, "Profile").set_value(ana.id).run()
    assert play(app).profile_id == ana.id
    app.query_params.clear()
    assert any(button.label.startswith("Resume") for button in app.run().button)
    labelled(app.radio, "Profile").set_value(profiles.everyone()[0].id).run()
    assert not any(button.label.startswith("Resume") for button in app.button)


def test_the_options_reach_the_game_k6(app):
    picture = add_picture()
    app.run()
    labelled(app.segmented_control, "AI level").set_value(Level.EXPERT)
    labelled(app.segmented_control, "Time per turn").set_value(120)
    labelled(app.segmented_control, "Language of the words").set_value("es")
    labelled(app.number_input, "Turns").set_value(3)
    labelled(app.selectbox, "Letters").set_value(Letters.NO_HARD)
    labelled(app.multiselect, "Pictures").set_value([picture.id])
    game = play(app).game
    assert game.options == Options(language="es", turns=3, seconds=120, letters=Letters.NO_HARD)
    assert (game.pictures, game.players[1].ai) == ((picture.id,), Level.EXPERT)


def test_the_options_outlast_a_change_of_the_interfaces_language(app):
    app.run()
    labelled(app.segmented_control, "Time per turn").set_value(120)
    labelled(app.segmented_control, "Language of the words").set_value("es")
    labelled(app.number_input, "Turns").set_value(3)
    labelled(app.selectbox, "Letters").set_value(Letters.NO_HARD)
    labelled(app.multiselect, "Pictures").set_value(["farm"]).run()
    app.selectbox("ws-language").set_value("fr").run()
    game = play(app, "Jouer").game
    assert game.pictures == ("farm",)
    assert game.options == Options(language="es", turns=3, seconds=120, letters=Letters.NO_HARD)


def test_new_board_starts_on_a_composed_picture_that_the_library_keeps(app):
    saved = play(app.run(), "New board")
    picture = library.pictures()[-1]
    assert (saved.game.turn.picture, picture.bundled) == (picture.id, False)
    assert len(saved.key().sure_things) >= 100
    assert not saved.key_is_open()


@pytest.mark.parametrize(("foreign", "menus"), [(None, [True]), ("de", [])])
def test_the_language_of_a_lessons_words_cannot_be_changed(app, foreign, menus):
    options = Options(taught=[TaughtWord(concept="bus.n.01", text="Bus")], foreign_language=foreign)
    app.session_state["material"] = ("a", Material("Town", (add_picture().id,), options))
    app.query_params["material"] = "a"
    shown = [menu for menu in app.run().segmented_control if menu.label == "Language of the words"]
    assert [menu.disabled for menu in shown] == menus
    assert play(app).game.options == options


def test_a_lessons_rounds_and_keys_reach_the_game(app):
    picture, key = add_picture(), AnswerKey.from_names(["cat"])
    options = Options(language="fr", turns=2, round=Round.LIST, word_list=(key.things[0].concept,))
    app.session_state["material"] = (
        "a",
        Material("Pets", (picture.id,), options, {picture.id: key}, {"x": 1}),
    )
    app.query_params["material"] = "a"
    assert "New board" not in [button.label for button in app.run().button]
    saved = play(app)
    assert (saved.game.options, saved.key(picture.id), saved.notes) == (options, key, {"x": 1})


@pytest.mark.parametrize(("language", "label"), [("fr", "Jouer"), ("es", "Jugar")])
def test_the_words_are_in_the_interfaces_language_by_default(app, language, label):
    app.query_params["lang"] = language
    assert play(app.run(), label).game.options.language == language


def test_an_address_with_no_such_game_says_so_and_offers_a_new_one(app):
    app.query_params["game"] = "no such game"
    app.run()
    assert "no game at this address" in app.warning[0].value
    assert labelled(app.button, "Play")


def test_a_game_whose_picture_was_removed_goes_on_with_another(app):
    kept, removed = add_picture("Kept"), add_picture("Removed", "pink")
    saved = solo_game([kept.id, removed.id])
    games.update(saved.id, lambda latest: latest.changed(latest.game.choose_picture(removed.id)))
    library.remove(removed.id)
    app.query_params["game"] = saved.id
    app.run()
    assert not app.exception and not app.error
    assert games.find(saved.id).game.turn.picture == kept.id


def test_a_damaged_database_is_a_message_not_a_traceback(app):
    database_path().write_text("not a database " * 100)
    app.run()
    assert not app.exception
    assert "is damaged" in app.error[0].value


def test_playing_never_imports_torch():
    script = (
        "import sys; from streamlit.testing.v1 import AppTest\n"
        f"app = AppTest.from_file({str(bundled('app.py'))!r}, default_timeout=90).run()\n"
        "next(button for button in app.button if button.label == 'Play').click().run()\n"
        "print(len(app.exception), 'game' in app.query_params, 'torch' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["0", "True", "False"]
