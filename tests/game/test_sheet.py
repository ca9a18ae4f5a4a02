import pytest

from tests.game.playing import key_of, new_game
from trainer.game import Phase
from trainer.game.sheet import RECONNECT_SECONDS, Collector, TypedSheet

START, DEADLINE = 1000, 1060


@pytest.fixture
def turn():
    return new_game("You").choose_picture().start_turn(key_of(), START), TypedSheet(turn="this/1")


def sent(*words, **fields):
    return {"turn": "this/1", "lines": [{"id": word, "text": word} for word in words], **fields}


def test_a_stale_copy_neither_loses_a_word_nor_brings_a_struck_one_back(turn):
    collector = Collector(running_since=0)
    turn = collector.receive(*turn, sent("bus", "book", struck=["bug"]), START + 1)
    game, _ = collector.receive(*turn, sent("bug", "bed"), START + 2)
    assert game.words("You") == ("bus", "book", "bed")


def test_the_half_typed_word_counts_even_if_the_browser_is_never_heard_again_k4(turn):
    collector = Collector(running_since=0)
    turn = collector.receive(*turn, sent("bus", half_typed="book"), START + 1)
    game, _ = collector.receive(*turn, None, DEADLINE + 60)
    assert (game.phase, game.words("You")) == (Phase.COLLECTING, ("bus", "book"))


@pytest.mark.parametrize(("late", "expected"), [(1, ("bus",)), (5, ())])
def test_a_list_may_take_a_moment_to_arrive_but_no_longer_k4(turn, late, expected):
    game, _ = Collector(running_since=0).receive(*turn, sent("bus", done=True), DEADLINE + late)
    assert (game.phase, game.words("You")) == (Phase.COLLECTING, expected)


@pytest.mark.parametrize(("wait", "expected"), [(1, ("bus",)), (RECONNECT_SECONDS + 1, ())])
def test_a_server_that_was_away_waits_a_little_for_the_list(turn, wait, expected):
    back = DEADLINE + 300
    collector = Collector(running_since=back)
    turn = collector.receive(*turn, None, back)
    game, _ = collector.receive(*turn, sent("bus", done=True), back + wait)
    assert (game.phase, game.words("You")) == (Phase.COLLECTING, expected)


def test_the_list_of_another_turn_is_ignored(turn):
    other = sent("bus", done=True, turn="another/1")
    assert Collector(running_since=0).receive(*turn, other, START + 1) == turn


def draft(text):
    return [{"id": f"draft {text}", "text": text}]


@pytest.mark.parametrize("order", [1, -1], ids=["idle tab first", "idle tab last"])
def test_an_idle_tab_does_not_take_away_the_word_being_typed_in_another_k4(turn, order):
    collector = Collector(running_since=0)
    turn = collector.receive(*turn, sent("bus", drafts=draft("bo")), DEADLINE - 1)
    idle = sent(done=True, time_up=True)
    busy = sent("bus", drafts=draft("book"), struck=["draft bo"], done=True, time_up=True)
    for copy in (idle, busy)[::order]:
        turn = collector.receive(*turn, copy, DEADLINE + 0.1)
    assert (turn[0].phase, turn[0].words("You")) == (Phase.COLLECTING, ("bus", "book"))


def test_a_list_left_in_the_box_is_handed_in_word_by_word_k4(turn):
    game, _ = Collector(running_since=0).receive(*turn, sent(drafts=draft("bus, book;"), done=True), START)
    assert game.words("You") == ("bus", "book")
