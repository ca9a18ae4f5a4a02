from string import ascii_uppercase

import pytest

from tests.game.playing import PICTURES, finished, key_of, new_game, played, points, read, started
from trainer.game import GameError, Letters, Level, Options, Phase, Player, Reason, Referee, Round
from trainer.key import AnswerKey, Thing
from trainer.words import load_lexicon

AI = Player(name="AI", ai=Level.EXPERT)


def letters(game):
    return [turn.prompt.label for turn in game.turns]


def test_k1_the_deck_is_26_letters_shuffled_by_the_seed():
    assert sorted(new_game().undealt) == list(ascii_uppercase)
    assert new_game(seed=1).undealt != new_game(seed=2).undealt


def test_k1_the_ai_counts_as_a_player():
    game = played(new_game("Ana", AI), key=key_of("bee, bus, bear, book", seen="bee"), Ana="bee, bus")
    assert points(game, "Ana") == [1, 3]
    assert game.vote("Ana", 1, in_favour=1).entries("Ana")[1].points == 0


def test_k2_ten_turns_each_have_a_new_picture_and_a_new_letter():
    game = finished(new_game())
    assert sorted(turn.picture for turn in game.turns) == PICTURES
    assert len(set(letters(game))) == 10


def test_k2_pictures_and_letters_return_only_when_their_stock_runs_out():
    game = finished(new_game(turns=52, pictures="abcd", letters=Letters.ALL))
    assert sorted(letters(game)[:26]) == sorted(letters(game)[26:]) == list(ascii_uppercase)
    for first in range(0, 52, 4):
        assert {turn.picture for turn in game.turns[first : first + 4]} == set("abcd")


def test_k2_a_played_picture_cannot_be_chosen_again():
    game = played(new_game()).finish_turn()
    with pytest.raises(GameError, match="has been played"):
        game.choose_picture(game.turn.picture)


def test_k3_the_picture_comes_first_and_then_the_letter_with_the_clock():
    looking = new_game().choose_picture("picture 3").choose_picture("picture 4")
    assert (looking.turn_number, looking.turn.picture, looking.turn.prompt.letters) == (1, "picture 4", ())
    assert "picture 3" in looking.available_pictures
    writing = looking.start_turn(key_of(), now=1000)
    assert len(writing.turn.prompt.letters) == 1
    assert writing.turn.clock.deadline == 1060


def test_k3_asking_for_another_random_picture_gives_another():
    game = new_game().choose_picture()
    assert game.choose_picture().turn.picture != game.turn.picture


def test_k4_a_half_typed_word_is_handed_in_and_nothing_is_added_afterwards():
    game = started(new_game()).write("Ana", ["bee"], now=30).stop(now=60)
    game = game.write("Ana", ["bee", "banan"], now=61)
    assert game.write("Ana", ["bee", "banana", "bus"], now=63).words("Ana") == ("bee", "banan")
    review = game.read_lists(key_of())
    assert review.write("Ana", ["bus"], now=61) == review
    with pytest.raises(GameError, match="Time is up"):
        review.copy_list("Ana", ["bus"], key_of())


def test_k4_the_deadline_holds_even_if_nobody_stops_the_clock():
    assert started(new_game()).write("Ana", ["bee"], now=500).words("Ana") == ()


def test_k4_finishing_early_closes_the_lists():
    assert started(new_game()).stop(now=10).write("Ana", ["bee"], now=20).words("Ana") == ()


def test_k5_no_list_or_answer_shows_before_the_lists_are_read():
    game = started(new_game("Ana", AI)).stop(now=60)
    assert game.words("AI") == ()
    for peek in (lambda: game.entries("AI"), lambda: game.answers(key_of()), lambda: game.missed(key_of())):
        with pytest.raises(GameError, match="secret"):
            peek()


def test_k6_turns_and_seconds_are_options():
    game = new_game(turns=3, seconds=120)
    assert started(game).write("Ana", ["bee"], now=119).words("Ana") == ("bee",)
    assert len(finished(game).turns) == 3


@pytest.mark.parametrize("language", ["en", "fr", "es"])
def test_k6_letters_with_fewer_than_five_answers_stay_in_the_deck(language):
    game, referee = finished(new_game(language=language, turns=8)), Referee(key_of(), language)
    assert all(len(referee.answers(letter)) >= 5 for letter in letters(game))
    assert sorted([*letters(game), *game.undealt]) == list(ascii_uppercase)


def test_k6_hard_letters_can_be_removed():
    assert set(ascii_uppercase) - set(new_game(letters=Letters.NO_HARD).undealt) == set("JQUXYZ")


def test_a_sparse_picture_deals_its_richest_letters_first_and_never_an_empty_one():
    key = AnswerKey(things=[Thing.own(word) for word in ("zib", "zab", "quib")])
    game = finished(new_game(turns=4, pictures=["one"]), key)
    assert letters(game) == ["Z", "Q", "Z", "Z"]


def test_a_picture_with_nothing_in_it_can_still_be_played():
    game = finished(new_game("Ana", AI, turns=3), AnswerKey(things=()))
    assert len(set(letters(game))) == 3
    assert game.winners == ("Ana", "AI")


def test_k7_the_highest_total_wins_and_equal_totals_share():
    game = played(new_game("Ana", "Ben", "Cy", turns=1), Ana="bee", Ben="bus", Cy="zebra")
    assert game.winners == ()
    game = game.finish_turn()
    assert game.winners == ("Ana", "Ben")
    assert [(line.rank, line.total) for line in game.standings()] == [(1, 3), (1, 3), (3, 0)]


def test_a_pause_holds_the_clock():
    game = started(new_game()).pause(now=20)
    assert (game.turn.clock.remaining(999), game.turn.clock.deadline) == (40, None)
    assert game.resume(now=1000).turn.clock.deadline == 1040


def test_a_pause_cannot_reopen_a_turn_that_has_run_out():
    assert started(new_game()).pause(now=70).write("Ana", ["bee"], now=71).words("Ana") == ()


def test_extra_time_lengthens_a_running_paused_or_finished_turn():
    game = started(new_game())
    assert game.add_time(30, now=10).turn.clock.deadline == 90
    assert game.pause(now=20).add_time(30, now=500).turn.clock.remaining(600) == 70
    reopened = game.stop(now=60).add_time(30, now=100)
    assert (reopened.phase, reopened.turn.clock.deadline) == (Phase.WRITING, 130)


def test_a_round_of_several_letters_takes_a_word_for_any_of_them():
    game = new_game(round=Round.LETTERS).but(undealt=tuple("DBCF"))
    game = read(game.choose_picture().start_turn(key_of(), now=0), Ana="bee, cat, dog, fox")
    assert (game.turn.prompt.label, game.undealt) == ("B C D", ("F",))
    assert points(game, "Ana") == [3, 3, 3, 0]


def test_a_round_by_theme_refuses_the_other_things_in_the_picture():
    game = played(new_game(round=Round.THEME), "animals", Ana="bee, cat, bus")
    assert points(game, "Ana") == [3, 3, 0]
    assert game.entries("Ana")[2].ruling.reason is Reason.WRONG_THEME
    assert {answer.theme for answer in game.answers(key_of())} == {"animals"}


def test_a_round_by_theme_takes_a_word_in_the_meaning_that_fits_and_only_once():
    key = key_of("bat, baseball bat, skateboard, tennis ball, ski, surfboard, dumbbell")
    assert points(played(new_game(round=Round.THEME), "sports", key, Ana="bat, bat, bat"), "Ana") == [3, 0, 0]


def test_a_round_by_word_list_counts_the_whole_list_and_nothing_else():
    listed = [load_lexicon().resolve(name).id for name in ("cat", "bus", "dog")]
    game = played(new_game(round=Round.LIST, word_list=listed, language="fr"), Ana="chat, bus, cheval")
    assert points(game, "Ana") == [3, 3, 0]
    assert "liste" in game.entries("Ana")[2].ruling.explanation
    assert [answer.word for answer in game.missed(key_of())] == ["chien"]
    assert game.turn.answer_count == 3


def test_missed_words_are_per_player_or_for_the_table():
    game = played(new_game(), Ana="bees", Ben="bus")
    assert "bus" in [answer.word for answer in game.missed(key_of(), "Ana")]
    assert not {"bee", "bus"} & {answer.word for answer in game.missed(key_of())}


@pytest.mark.parametrize("option", [{"turns": 0}, {"seconds": -1}, {"letters_per_round": 1}])
def test_impossible_options_are_refused(option):
    with pytest.raises(GameError):
        Options(**option)


def test_a_move_out_of_turn_says_why():
    with pytest.raises(GameError, match="cannot read the lists while the clock runs"):
        started(new_game()).read_lists(key_of())


def test_k2_a_picture_added_in_mid_game_is_shown_and_brings_no_other_back_early():
    game = new_game(pictures=["a", "b"])
    for picture in "aba":
        game = read(game.choose_picture(picture).start_turn(key_of(), 0)).finish_turn()
    game = game.choose_picture().add_picture("c")
    assert (game.turn.picture, game.available_pictures) == ("c", ("b", "c"))
    started = game.start_turn(key_of(), 0)
    assert read(started).finish_turn().available_pictures == ("b",)
    with pytest.raises(GameError):
        started.add_picture("d")
