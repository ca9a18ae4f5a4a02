import pytest

from tests.game.playing import box, every_state, finished, key_of, new_game, played, read, started, things
from trainer.game import Costume, Game, GameError, Level, Phase, Pieces, Player, default_deck, parse_cards
from trainer.key import AnswerKey, Source, Status

AI = Player(name="AI", ai=Level.EXPERT)
# The model saw none of it.
UNSEEN = ("bee, bus, bear, book, banana", "")


def with_cards(*players, deck="+1 treat", held=None, **options):
    game = new_game(*players, deck=parse_cards(deck), **options)
    return game.but(held={**game.held, **(held or {})})


def scores(game):
    return {line.side: (line.word_points, line.card_points) for line in game.standings()}


def test_the_deck_is_off_by_default_and_then_changes_nothing():
    states = list(every_state(new_game(turns=4)))
    assert Phase.CARDS not in {game.phase for game in states}
    assert [line.card_points for line in states[-1].standings()] == [0, 0]
    with_deck = finished(new_game(turns=4, deck=default_deck()))
    assert [turn.prompt for turn in with_deck.turns] == [turn.prompt for turn in states[-1].turns]
    assert all(scores(with_deck)[side][0] == words for side, (words, _) in scores(states[-1]).items())


@pytest.mark.parametrize(("words", "draws"), [("bee", 0), ("bee, bus, bear", 1), ("bee, bus, bison", 0)])
def test_s3_solo_a_card_is_drawn_on_landing_on_an_s_square(words, draws):
    game = played(with_cards("Ana", AI), key=key_of(*UNSEEN), Ana=words).finish_turn()
    assert game.to_draw == ("Ana",) * draws


def test_s3_solo_neither_a_cards_movement_nor_standing_still_draws():
    key = key_of(*UNSEEN)
    game = played(with_cards("Ana", AI, deck="+3 squares"), key=key, Ana="bee, bus, bear")
    game = game.finish_turn().draw_card()
    assert (game.pieces("Ana").square, game.next_to_draw) == (6, None)
    assert played(game.next_turn(), key=key).finish_turn().phase is Phase.CHOOSING


def test_s3_with_several_people_every_side_draws_in_seat_order():
    seats = [Player(name=name, team=team) for name, team in zip("abcd", "YXYX", strict=True)]
    game = played(with_cards(*seats, AI), a="bee", c="bee, bus").finish_turn()
    with pytest.raises(GameError, match="every card is drawn"):
        game.next_turn()
    game = game.draw_card().draw_card().draw_card()
    assert [draw.side for draw in game.turn.draws] == ["Y", "X", "AI"]
    assert game.pieces("Y") == Pieces(square=3, treats=1)
    with pytest.raises(GameError, match="has been drawn"):
        game.draw_card()


def test_s13_a_choice_of_costume_survives_saving():
    game = played(with_cards(deck="+1 costume, +1 costume, +1 mask")).finish_turn().draw_card()
    restored = Game.from_json(game.to_json())
    with pytest.raises(GameError, match="Choose a costume"):
        restored.draw_card()
    _, new = restored.costume_choice
    assert restored.keep_costume(new) == game.keep_costume(new)
    assert restored.keep_costume(new).pieces("Ana") == Pieces(costume=new, masks=1)


def test_the_furthest_pawn_and_treats_score_only_at_the_end():
    game = (
        played(with_cards(turns=1), Ana="bee, bus, bison", Ben="bear").finish_turn().draw_card().draw_card()
    )
    assert scores(game) == {"Ana": (6, 0), "Ben": (3, 0)}
    assert scores(game.next_turn()) == {"Ana": (6, 6), "Ben": (3, 1)}


def test_pawns_level_at_the_front_both_score_unless_neither_left_the_start():
    assert played(with_cards(), Ana="bee", Ben="bus").finish_turn().track_leaders == ("Ana", "Ben")
    assert played(with_cards()).finish_turn().track_leaders == ()


def test_a_trick_ticket_shows_the_place_of_a_word_not_yet_found():
    key = key_of(*UNSEEN)
    game = started(with_cards(held={"Ana": Pieces(tricks=1)}), key=key)
    game = game.write("Ana", ["bee", "bus", "bear", "banana"], now=1).spend_trick("Ana", key, now=2)
    assert (game.hints("Ana"), game.hints("Ben"), game.pieces("Ana").tricks) == ((box(3),), (), 0)
    with pytest.raises(GameError, match="no trick ticket"):
        game.spend_trick("Ana", key, now=3)


def test_a_trick_ticket_is_kept_when_it_has_nothing_to_show_or_time_is_up():
    key = key_of(*UNSEEN)
    game = started(with_cards(held={"Ana": Pieces(tricks=9)}), key=key)
    assert game.spend_trick("Ana", key, now=61) == game
    for _ in range(9):
        game = game.spend_trick("Ana", key, now=1)
    assert (len(set(game.hints("Ana"))), game.pieces("Ana").tricks) == (5, 4)


def test_at_a_table_no_trick_ticket_buys_a_place_that_is_on_the_screen_already():
    key = key_of(*UNSEEN)
    game = started(
        with_cards(held={"Ana": Pieces(tricks=4), "Ben": Pieces(tricks=4)}, on_paper=True), key=key
    )
    for player in ("Ana", "Ben") * 4:
        game = game.spend_trick(player, key, now=1)
    assert sorted(game.hints()) == [box(number) for number in range(5)]
    assert (game.pieces("Ana").tricks, game.pieces("Ben").tricks) == (1, 2)


def test_a_masked_word_scores_three_even_if_shared_and_the_extra_stands_apart():
    game = started(with_cards(held={"Ana": Pieces(masks=3)})).write("Ana", ["bees", "bus", "bison"], now=1)
    game = read(game.put_mask("Ana", "bees").put_mask("Ana", "bus").put_mask("Ana", "bison"), Ben="bee")
    assert [(entry.points, entry.card_points) for entry in game.entries("Ana")] == [(1, 2), (3, 0), (0, 0)]
    assert (scores(game), game.pieces("Ana").masks) == ({"Ana": (4, 2), "Ben": (1, 0)}, 0)


def test_a_mask_goes_on_one_written_word_before_the_lists_are_read():
    game = started(with_cards(held={"Ana": Pieces(masks=2)})).write("Ana", ["bee"], now=1)
    masked = game.put_mask("Ana", "bee")
    assert masked.remove_mask("Ana", "bee") == game
    assert masked.write("Ana", ["bus"], now=2).masks_in_hand("Ana") == 2
    for state, word, cause in [
        (game, "bus", "not on"),
        (masked, "bee", "already"),
        (read(game), "bee", "read"),
    ]:
        with pytest.raises(GameError, match=cause):
            state.put_mask("Ana", word)


def test_on_paper_a_mask_is_announced_and_finds_its_word_when_ticked():
    game = started(with_cards(held={"Ana": Pieces(masks=1)}, on_paper=True)).stop(now=60)
    game = game.put_mask("Ana", "Bees").read_lists(key_of())
    assert scores(game.tick("Ana", "bee", key_of()).tick("Ben", "bee", key_of()))["Ana"] == (1, 2)


def test_a_costume_adds_a_point_per_word_of_its_theme_while_it_is_worn():
    game = with_cards(deck="-1 costume", held={"Ana": Pieces(costume=Costume.VET)})
    game = played(game, Ana="bee, bear, bus, bison").finish_turn().draw_card().draw_card().next_turn()
    assert scores(played(game, "C", Ana="cat"))["Ana"] == (12, 2)


def test_the_ai_spends_masks_and_chooses_a_costume_by_itself():
    game = played(with_cards("Ana", "Ben", AI, deck="+1 costume, +1 costume", held={"AI": Pieces(masks=2)}))
    assert sum(entry.masked for entry in game.entries("AI")) == 2
    game = game.finish_turn().but(to_draw=("AI",)).draw_card()
    assert game.costume_choice is None
    assert (game.pieces("AI").masks, game.pieces("AI").costume is None) == (0, False)


def test_a_trick_ticket_gives_the_ai_only_what_its_model_glimpsed_there():
    glimpse = things("boat", Source.MODEL, status=Status.MAYBE)
    key = AnswerKey(things=things(UNSEEN[0]), seen=glimpse)
    game = played(with_cards("Ana", AI, held={"AI": Pieces(tricks=5)}), key=key)
    assert (game.words("AI"), game.pieces("AI").tricks, game.hints()) == (("boat",), 0, ())
