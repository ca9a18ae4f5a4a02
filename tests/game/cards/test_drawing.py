from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.game import Card, Costume, GameError, Pieces, generate_cards, parse_cards
from trainer.game.cards.draw import Event, Stock, draw_card, keep_costume

AWKWARD = parse_cards(
    "blank\ndraw 3\n+1 costume, +1 costume, draw 3\n-1 costume\n-9 squares, -5 masks, -4 treats"
)
CARDS = st.sampled_from(AWKWARD) | st.sampled_from(generate_cards(200, seed=5))


def draw(*lines, costumes=tuple(Costume), **held):
    pile = parse_cards("\n".join(lines)) if lines else ()
    return draw_card("Ana", Pieces(**held), Stock(pile=pile, costumes=costumes), Random(0))


def events(result):
    return [step.event for step in result.steps]


def amounts(result):
    return [step.after for step in result.steps if step.event is Event.APPLIED]


def test_s4_cards_come_from_the_top_and_go_shuffled_under_the_pile():
    pile = parse_cards("draw 3\n+1 treat\n+2 treats\n+3 treats\n+1 mask\n+2 masks")
    results = [draw_card("Ana", Pieces(), Stock(pile=pile), Random(seed)) for seed in range(5)]
    for result, stock in results:
        assert (result.cards, result.pieces) == (pile[:4], Pieces(treats=6))
        assert (stock.pile[:2], set(stock.pile[2:])) == (pile[4:], set(pile[:4]))
    assert len({stock.pile for _, stock in results}) > 1


def test_s5_a_blank_is_replaced_and_the_replacement_keeps_its_special():
    result, stock = draw("blank", "blank", "draw 1", "blank", "+1 treat", "+1 mask")
    assert events(result)[:4] == [Event.BLANK, Event.BLANK, Event.DREW, Event.SPECIAL]
    assert (result.pieces, len(stock.pile)) == (Pieces(treats=1), 6)


def test_s5_a_pile_of_blanks_does_not_loop():
    result, stock = draw("900 x blank")
    assert events(result) == [Event.BLANK] * 900 + [Event.EMPTY_PILE]
    assert len(stock.pile) == 900


def test_s6_an_empty_pile_is_ignored_and_a_short_one_gives_what_it_has():
    assert events(draw()[0]) == [Event.EMPTY_PILE]
    result, _ = draw("draw 3, +1 mask", "+2 treats")
    assert result.pieces == Pieces(treats=2, masks=1)
    assert events(result).count(Event.EMPTY_PILE) == 1


def test_s7_effects_run_downwards_when_the_lowest_is_a_gain():
    assert amounts(draw("+2 treats, -3 treats, +1 treat")[0]) == [2, 0, 1]


def test_s8_effects_run_upwards_when_the_lowest_is_a_loss():
    assert amounts(draw("+2 treats, -3 treats", treats=1)[0]) == [0, 2]


def test_s9_a_special_runs_first_on_a_card_with_no_loss():
    assert amounts(draw("+2 treats, draw 1", "-3 treats")[0]) == [0, 2]


def test_s9_a_special_runs_last_on_a_card_with_a_loss():
    assert amounts(draw("draw 1, -3 treats", "+2 treats")[0]) == [0, 2]


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("+1 mask, -1 treat, draw 1", (1, 0, 2)),
        ("-1 treat, draw 1, +1 mask", (0, 2, 1)),
        ("+1 mask, +1 treat, draw 1", (2, 0, 1)),
        ("-1 mask, +1 trick, -1 treat", (2, 1, 0)),
    ],
)
def test_s7_to_s9_a_special_is_neither_the_lowest_gain_nor_a_loss(line, order):
    assert parse_cards(line)[0].order == order


def test_s9_each_extra_card_resolves_fully_before_the_next():
    result, _ = draw("draw 2, +1 mask", "+1 treat, +1 trick", "-1 treat")
    assert [step.card for step in result.steps] == [0, 0, 1, 1, 1, 2, 2, 0]


def test_s10_a_further_special_is_ignored_and_the_rest_of_its_card_applies():
    result, _ = draw("draw 1", "draw 3, +1 mask", "+4 treats")
    assert result.pieces == Pieces(masks=1)
    assert Event.SPECIAL_IGNORED in events(result)


@pytest.mark.parametrize("piece", ["treats", "tricks", "masks", "square"])
def test_s11_nothing_falls_below_zero(piece):
    assert draw(f"-3 {piece}", **{piece: 2})[0].pieces == Pieces()


@pytest.mark.parametrize("costume", Costume)
def test_s12_a_costume_never_changes_a_card(costume):
    line = "+2 treats, -1 mask, +3 squares"
    assert draw(line, masks=2, costume=costume)[0].steps == draw(line, masks=2)[0].steps


@pytest.mark.parametrize(("kept", "returned"), [(Costume.VET, Costume.CHEF), (Costume.CHEF, Costume.VET)])
def test_s13_a_second_costume_waits_for_a_choice_and_the_other_returns(kept, returned):
    waiting, stock = draw("+1 costume, +1 treat", costume=Costume.VET, costumes=(Costume.CHEF, Costume.PILOT))
    assert (waiting.offered, waiting.pieces.treats, stock.pile) == (Costume.CHEF, 0, ())
    with pytest.raises(GameError):
        keep_costume(waiting, Costume.PILOT, stock, Random(0))
    done, stock = keep_costume(waiting, kept, stock, Random(0))
    assert done.pieces == Pieces(costume=kept, treats=1)
    assert (stock.costumes, len(stock.pile)) == ((Costume.PILOT, returned), 1)


def test_s13_tickets_and_masks_never_run_out():
    assert draw("+5 masks, +4 treats", masks=1000, treats=1000)[0].pieces == Pieces(masks=1005, treats=1004)


def test_s14_movement_is_forward_for_a_gain_and_back_no_further_than_the_start():
    assert amounts(draw("+4 squares, -9 squares, +2 squares", square=3)[0]) == [7, 0, 2]


@given(st.lists(CARDS, max_size=12) | st.lists(st.sampled_from([Card(), AWKWARD[1]])), st.integers())
def test_every_draw_ends_with_nothing_negative_lost_or_doubled(pile, seed):
    random, pieces, stock = Random(seed), Pieces(), Stock(pile=pile)
    for _ in range(8):
        result, stock = draw_card("Ana", pieces, stock, random)
        while result.offered:
            assert Counter([*stock.pile, *result.cards]) == Counter(pile)
            kept = random.choice([result.offered, result.pieces.costume])
            result, stock = keep_costume(result, kept, stock, random)
        pieces = result.pieces
        assert not result.tasks
        assert min(pieces.square, pieces.treats, pieces.tricks, pieces.masks) >= 0
        assert all(step.after >= 0 for step in result.steps)
        assert Counter(stock.pile) == Counter(pile)
        assert sorted(filter(None, [*stock.costumes, pieces.costume])) == sorted(Costume)
