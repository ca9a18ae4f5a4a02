from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.game.playing import NAMES, key_of, new_game, played, points, started, things
from trainer import score_turn
from trainer.game import GameError, Level, Player, Referee
from trainer.game.easiest import easiest_first
from trainer.key import AnswerKey

WORDS = ["bee", "bees", "bat", "bats", "bus", "bear", "banana", "bicycle", "bike", "bison", "cat", "bzzq"]
LISTS = st.dictionaries(st.sampled_from("abcde"), st.lists(st.sampled_from(WORDS), max_size=8), min_size=1)


@cache
def referee_of(names):
    return Referee(key_of(names))


def score(lists, letter="B", names=NAMES):
    referee = referee_of(names)
    return score_turn({player: referee.judge(letter, words) for player, words in lists.items()})


def team(name, size):
    return [Player(name=f"{name}{number}", team=name) for number in range(size)]


def test_k8_a_word_that_one_player_wrote_scores_three():
    assert score({"a": ["bee", "bus"], "b": ["bear"], "c": []}) == {"a": 6, "b": 3, "c": 0}


@pytest.mark.parametrize(
    ("one", "other", "each"),
    [("cat", "cats", 1), ("tyre", "tire", 1), ("sofa", "settee", 3), ("dog", "dalmatian", 3)],
)
def test_k9_the_same_word_scores_one_each(one, other, each):
    assert score({"a": [one], "b": [other]}, None, "cat, car, sofa, dalmatian") == {"a": each, "b": each}


def test_k10_a_refused_word_costs_nothing_and_shares_nothing():
    assert score({"a": ["eye"], "b": ["zebra", "bzzq"]}, "E") == {"a": 3, "b": 0}
    game = played(new_game(), Ana="bee, bison", Ben="bee").challenge("Ben", 0, shown=False)
    assert game.turn_points() == {"Ana": 3, "Ben": 0}


def test_k17_a_second_meaning_scores_by_itself():
    game = played(new_game(), Ana="bat, bat, bat", Ben="bat")
    assert (points(game, "Ana"), points(game, "Ben")) == ([1, 3, 0], [1])
    assert score({"a": ["bat", "bat"], "b": ["bat"]}) == {"a": 4, "b": 1}


def test_k11_teammates_add_up_and_share_one_plus_one():
    game = played(new_game(*team("A", 2), *team("B", 3)), A0="bee, bus", A1="bee", B2="bear")
    assert game.turn_points() == {"A": 5, "B": 3}


def test_k11_the_ai_may_join_a_team_or_play_alone_beside_them():
    people = [*team("A", 2), *team("B", 2)]
    assert new_game(*people, Player(name="AI", ai=Level.CASUAL)).sides == ("A", "B", "AI")
    assert new_game(*people, Player(name="AI", ai=Level.CASUAL, team="B")).sides == ("A", "B")


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (team("A", 3), "2 to 4 teams"),
        ([*team("A", 2), *team("B", 1)], "of 2 or 3"),
        ([*team("A", 2), *team("B", 4)], "of 2 or 3"),
        ([player for name in "ABCDE" for player in team(name, 2)], "2 to 4 teams"),
        ([*team("A", 2), *team("B", 2), "Cy"], "Cy has no team"),
        ([Player(name=name, group=True) for name in "ABCDEFGHI"], "8 classroom teams"),
        (list("ABCDEFGHIJKLM"), "12 people"),
        (["Ana", "ana "], "used twice"),
        (["Ana", " "], "needs a name"),
    ],
)
def test_k11_an_impossible_table_is_refused(players, cause):
    with pytest.raises(GameError, match=cause):
        new_game(*players)


def test_k11_eight_classroom_teams_hand_in_one_paper_sheet_each():
    game = started(new_game(*(Player(name=name, group=True) for name in "ABCDEFGH"), on_paper=True))
    game = game.stop(now=60).copy_list("A", ["bees", "", "bus"], key_of()).read_lists(key_of())
    game = game.tick("B", "bee", key_of()).tick("A", "bee", key_of()).tick("H", "bear", key_of())
    assert game.words("A") == ("bees", "bus")
    assert game.turn_points() == {**dict.fromkeys("ABCDEFGH", 0), "A": 4, "B": 1, "H": 3}
    assert game.tick("A", "bee", key_of(), written=False).turn_points()["B"] == 3


@given(LISTS, st.randoms(use_true_random=False))
def test_the_order_of_players_and_of_words_is_irrelevant(lists, random):
    seats = random.sample(list(lists), len(lists))
    assert score({seat: random.sample(lists[seat], len(lists[seat])) for seat in seats}) == score(lists)


@given(LISTS)
def test_a_repeat_never_adds_points(lists):
    # There are two kinds of bat in the picture, so a second one is no repeat.
    again = {seat: words + [word for word in words if "bat" not in word] for seat, words in lists.items()}
    assert score(again) == score(lists)


@given(LISTS)
def test_a_game_scores_as_score_turn_does(lists):
    game = played(new_game(*lists), **{seat: ", ".join(words) for seat, words in lists.items()})
    assert game.turn_points() == score(lists)


def test_missed_words_lead_with_whole_everyday_objects():
    parts = things("bench", role="scenery") + things("button", first_box=1, role="detail")
    key = AnswerKey(things=(*parts, *things("banjo, bus", first_box=2)))
    words = [answer.word for answer in easiest_first(played(new_game(), key=key).missed(key), key)]
    assert words[:2] == ["bus", "banjo"]
    assert set(words[2:4]) == {"bench", "button"}
