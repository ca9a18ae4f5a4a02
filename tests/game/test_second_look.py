import pytest

from tests.game.fake_model import PLACE, FakeModel, unchecked_key
from tests.game.playing import key_of, new_game, played, points, things
from trainer.boards.bundled import bundled_boards
from trainer.game import Game, Level, Player, Reason, Round, grid
from trainer.game.second_look import is_open
from trainer.key import AnswerKey, Inscription, Source, edits

KEY = unchecked_key()
AI = Player(name="AI", ai=Level.EXPERT)


def looked(game, key=KEY, read_out=()):
    words = game.words_to_ask(key, read_out)
    return game.take_second_look(key, words, FakeModel()(words=words, language=game.options.language))


def reasons(game, player="Ana"):
    return [entry.ruling.reason for entry in game.entries(player)]


def test_k23_a_found_word_counts_with_its_place_for_all_who_wrote_it():
    game = looked(played(new_game(), key=KEY, Ana="bison, bell, bucket, boat, bee", Ben="bisons"))
    assert (points(game, "Ana"), points(game, "Ben")) == ([1, 3, 0, 0, 3], [1])
    assert reasons(game) == [*[Reason.SECOND_LOOK] * 2, Reason.UNSURE, Reason.ABSENT, Reason.PICTURED]
    assert game.entries("Ben")[0].ruling.boxes == (PLACE,)


def test_k23_only_real_words_with_the_right_letter_are_asked_and_each_once():
    key = unchecked_key(inscriptions=[Inscription(text="BRIDGE")])
    words = "bee, dog, bzzq, bridge, blue, brave bison, big dog, big bison, bisons, bell, baobab"
    game = played(new_game(), key=key, Ana=words, Ben="bison")
    assert game.words_to_ask(key) == ["baobab", "bell", "bison"]
    assert looked(game, key).words_to_ask(key) == []
    assert played(new_game(letters="all"), "O", KEY, Ana="object").words_to_ask(KEY) == []


def test_k23_words_are_asked_in_the_games_language():
    game = looked(played(new_game(language="fr", letters="all"), "P", KEY, Ana="les ponts"))
    assert (list(game.turn.found), points(game, "Ana")) == (["pont"], [3])


def test_k23_a_found_word_changes_no_other_ruling():
    before = played(new_game(), key=KEY, Ana="bison, bisons, bisom, bovid", Ben="bee, beard")
    game = looked(before)
    assert reasons(game)[0] is Reason.SECOND_LOOK
    assert (game.entries("Ana")[1:], game.entries("Ben")) == (
        before.entries("Ana")[1:],
        before.entries("Ben"),
    )
    assert game.answers(KEY) == before.answers(KEY)


def test_k23_a_rejected_word_stays_refused_and_so_do_its_kinds_at_its_place():
    dog = things("dog", Source.MODEL)[0].replace(boxes=[PLACE])
    key = edits.reject(unchecked_key(things=(dog, *things("bus", Source.MODEL))), dog.concept)
    game = played(new_game(round=Round.LIST), key=key, Ana="dogs, beagle, animal, bridge")
    assert "dog" not in game.words_to_ask(key)
    assert points(looked(game, key), "Ana") == [0, 0, 0, 3]


def test_k23_a_found_word_can_be_challenged_and_the_ai_has_not_learnt_it():
    before = played(new_game("Ana", AI), key=KEY, Ana="bison")
    game = looked(before)
    assert points(game.challenge("Ana", 0, shown=False), "Ana") == [0]
    assert (game.words("AI"), game.ai_sees(KEY, "bison", PLACE)) == (before.words("AI"), False)
    assert "bison" not in played(game.finish_turn(), key=KEY).words("AI")


def test_k23_a_found_word_is_held_to_the_word_list():
    game = played(new_game(round=Round.LIST, word_list=("bee.n.01",)), key=KEY, Ana="bison")
    assert reasons(looked(game)) == [Reason.NOT_ON_LIST]


def test_k23_on_paper_a_word_is_asked_when_it_is_copied_ticked_or_read_out():
    game = played(new_game(on_paper=True), key=KEY).copy_list("Ana", ["bison"], KEY)
    game = looked(looked(game).tick("Ben", "bisons", KEY).tick("Ben", "bell", KEY), read_out=["bridge"])
    assert game.turn_points() == {"Ana": 1, "Ben": 4}
    assert grid.row_for(game, KEY, "bridge").accepted


def test_k23_a_saved_game_keeps_its_findings_without_the_model():
    game = looked(played(new_game(on_paper=True), key=KEY, Ana="bison, boat"))
    again = Game.from_json(game.to_json())
    assert (again, again.words_to_ask(KEY)) == (game, [])
    assert again.tick("Ben", "bison", KEY).turn_points() == {"Ana": 1, "Ben": 1}


def test_k23_with_no_model_the_key_alone_judges_that_turn():
    game = played(new_game(), key=KEY, Ana="bison, bee").take_second_look(KEY, ["bison"], None)
    assert (points(game, "Ana"), game.turn.no_second_look, game.words_to_ask(KEY)) == ([0, 3], True, [])
    assert played(game.finish_turn(), "C", KEY, Ana="cup").words_to_ask(KEY) == ["cup"]


def test_k23_a_models_key_is_open_until_a_person_has_been_through_it():
    one_rejected = edits.reject(KEY, "bee.n.01")
    nothing_seen = unchecked_key(things=())
    for key in (KEY, one_rejected, edits.add(KEY, "bison"), nothing_seen, edits.add(nothing_seen, "bison")):
        assert is_open(key)
    assert is_open(KEY, of_lesson=True)
    assert not is_open(one_rejected, of_lesson=True)
    assert not is_open(edits.accept_all(KEY, [thing.concept for thing in KEY.sure_things]))
    assert not is_open(AnswerKey.load(bundled_boards()[0].key))
    assert played(new_game(), Ana="bison").words_to_ask(key_of()) == []


@pytest.mark.parametrize(("sure", "kind"), [("apple", Round.LIST), ("bear, bee, bus, cat", Round.LETTER)])
def test_k6_a_game_on_one_picture_is_cut_to_the_turns_that_it_can_fill(sure, kind):
    key = unchecked_key(sure)
    game = new_game(pictures=["one"], turns=26).fitted_to(key)
    turns = game.options.turns
    assert (game.options.round, turns == 1, turns < 26) == (kind, kind is Round.LIST, True)
    assert game.fitted_to(key) == game
    for _ in range(turns):
        game = game.choose_picture().start_turn(key, 0).stop(1).read_lists(key).finish_turn()
    assert len({turn.prompt for turn in game.turns}) == turns
    assert min(turn.answer_count for turn in game.turns) >= 3
