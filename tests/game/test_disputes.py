import pytest

from tests.game.playing import box, key_of, new_game, played, points
from trainer.game import Dispute, GameError, Level, Player

AI = Player(name="AI", ai=Level.EXPERT)
# The model took the book for a bison.
MISTAKEN = ("bee, bus, bear, book", "bee, bus, bear, bison")


def test_k20_a_writer_who_cannot_show_the_thing_scores_nothing():
    game = played(new_game(), Ana="bee", Ben="bee")
    assert game.challenge("Ana", 0, shown=True).turn_points() == {"Ana": 1, "Ben": 1}
    assert game.challenge("Ana", 0, shown=False).turn_points() == {"Ana": 0, "Ben": 3}


def test_k20_a_vote_on_anothers_word_does_not_undo_a_lost_challenge():
    game = played(new_game(), Ana="bee", Ben="bee").challenge("Ana", 0, shown=False)
    assert game.vote("Ben", 0, in_favour=2).turn_points() == {"Ana": 0, "Ben": 3}


def test_k20_the_ai_shows_where_it_saw_its_word_and_can_lose_it():
    key = key_of("bee, bus, bear, book", seen="bus, bee")
    game = played(new_game("Ana", AI), key=key)
    index = game.words("AI").index("bee")
    entry = game.entries("AI")[index]
    assert (entry.points, entry.place, entry.ruling.boxes) == (3, box(1), (box(0),))
    assert game.challenge("AI", index, shown=False).entries("AI")[index].points == 0


@pytest.mark.parametrize(("in_favour", "expected"), [(0, 0), (2, 0), (3, 3), (4, 3)])
def test_k21_a_doubtful_word_needs_more_than_half_of_the_votes(in_favour, expected):
    game = played(new_game(*"ABCD"), A="bison").vote("A", 0, in_favour)
    assert points(game, "A") == [expected]


def test_k21_a_vote_holds_for_everyone_who_wrote_the_word():
    game = played(new_game(*"ABC"), A="bee, bison", B="bisons").vote("A", 1, in_favour=2)
    assert (points(game, "A"), points(game, "B")) == ([3, 1], [1])


def test_k21_a_vote_holds_for_a_team_that_is_ticked_later():
    game = played(new_game(on_paper=True)).tick("Ana", "bison", key_of()).vote("Ana", 0, in_favour=2)
    assert game.tick("Ben", "bison", key_of()).turn_points() == {"Ana": 1, "Ben": 1}


@pytest.mark.parametrize("words", ["bee, cat", "bee, bees", "bison, bison", "bzzq, bzzq"])
def test_k21_wrong_letters_and_repeats_are_not_put_to_the_vote(words):
    game = played(new_game("Ana", AI), Ana=words)
    assert not game.entries("Ana")[1].disputable
    with pytest.raises(GameError, match="not put to the vote"):
        game.vote("Ana", 1, in_favour=2)
    with pytest.raises(GameError, match="cannot be counted"):
        game.count_anyway("Ana", 1)


def test_k21_there_are_no_more_votes_than_players():
    with pytest.raises(GameError, match="There are 2 votes"):
        played(new_game(), Ana="bison").vote("Ana", 0, in_favour=3)


def test_k22_the_ai_votes_on_what_it_sees_at_the_place_shown():
    key = key_of(*MISTAKEN)
    game = played(new_game("Ana", AI), key=key)
    assert game.ai_sees(key, "bison", (0.33, 0.03))
    assert game.ai_sees(key, "bison", box(3))
    assert not game.ai_sees(key, "bison", (0.9, 0.9))
    assert not game.ai_sees(key, "book", box(3))


def test_k22_solo_both_must_agree():
    game = played(new_game("Ana", AI), key=key_of("bee, bus, bear, book"), Ana="bison")
    assert points(game.vote("Ana", 0, in_favour=1), "Ana") == [0]
    agreed = game.vote("Ana", 0, in_favour=2, place=(0.5, 0.25))
    assert points(agreed, "Ana") == [3]
    assert agreed.entries("Ana")[0].decision.place == (0.5, 0.25, 0.5, 0.25)


def test_k22_a_word_counted_anyway_is_marked_on_the_sheet():
    game = played(new_game("Ana", AI), Ana="bison").count_anyway("Ana", 0).finish_turn()
    (entry,) = game.entries("Ana", turn=0)
    assert (entry.points, entry.decision.kind, entry.ruling.accepted) == (3, Dispute.COUNT_ANYWAY, False)


def test_k22_counting_anyway_is_for_solo_games():
    with pytest.raises(GameError, match="solo"):
        played(new_game(), Ana="bison").count_anyway("Ana", 0)


def test_an_overruling_outranks_the_referee_and_can_be_undone():
    game = played(new_game(), Ana="bee, cat")
    overruled = game.overrule("Ana", 0, accepted=False).overrule("Ana", 1, accepted=True)
    assert points(overruled, "Ana") == [0, 3]
    assert overruled.undo_decision().undo_decision() == game


def test_disputes_close_with_the_turn():
    with pytest.raises(GameError, match="cannot dispute"):
        played(new_game(), Ana="bee").finish_turn().overrule("Ana", 0, accepted=False)
