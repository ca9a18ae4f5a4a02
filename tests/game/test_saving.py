from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.game.playing import every_state, finished, key_of, new_game, started
from trainer.game import Costume, Game, GameError, Level, Player, default_deck

SEATS = ("Ana", "Ben", Player(name="AI", ai=Level.SKILLED))


def test_a_game_saved_after_any_move_comes_back_the_same():
    for game in every_state(new_game(*SEATS, turns=3, deck=default_deck())):
        assert Game.from_json(game.to_json()) == game


def test_a_restored_game_goes_on_as_the_original_does():
    states = list(every_state(new_game(*SEATS, turns=4, deck=default_deck())))
    assert finished(Game.from_json(states[len(states) // 2].to_json())) == states[-1]


def test_a_seed_replays_the_same_game_and_another_seed_does_not():
    game = finished(new_game(*SEATS, turns=4, deck=default_deck()))
    assert finished(game.restarted()) == game
    assert finished(game.restarted(seed=2)).turns != game.turns


def test_a_move_leaves_the_earlier_game_untouched():
    game = started(new_game(*SEATS, deck=default_deck()))
    before = game.to_json()
    finished(game)
    assert game.to_json() == before


@example(["b\ud83d", "b" * 100_000])
@given(st.lists(st.text(st.characters(), max_size=120), max_size=5))
def test_any_text_can_be_written_judged_and_saved(words):
    game = started(new_game()).write("Ana", words, now=1).stop(now=60).read_lists(key_of())
    assert len(game.entries("Ana")) == sum(bool(word.strip()) for word in words)
    assert Game.from_json(game.to_json()).turn_points() == game.turn_points()


def test_a_game_saved_in_format_1_opens():
    game = Game.from_json((Path(__file__).parents[1] / "fixtures" / "game-format-1.json").read_bytes())
    assert game.turn_points() == {"Ana": 4, "Ben": 1}
    assert game.keep_costume(Costume.CHEF).pieces("Ana").costume is Costume.CHEF


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        ("[]", "no format"),
        ('{"format": 2}', "newer"),
        ('{"format": 1}', "damaged, at seed"),
    ],
)
def test_a_bad_saved_game_is_refused_with_its_cause(text, cause):
    with pytest.raises(GameError, match=cause):
        Game.from_json(text)
