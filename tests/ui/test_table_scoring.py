import pytest

from tests.store.samples import GLIMPSED, SEEN
from tests.store.training_samples import at_scoring, table_game
from trainer.game import Game, Level, Options, Phase, Player, default_deck, grid
from trainer.key import AnswerKey
from trainer.store import games
from trainer.ui.table import history


def ticked(game, key, row, player, written):
    return game.tick(player, row.ruling.word, key, written, row.claim)


class Table:
    """Scores a saved game as the page does, reading it from the store each time."""

    def __init__(self, players=None, **options):
        self.id = at_scoring(table_game(players, **options)).id
        self.key = self.saved.key()

    @property
    def saved(self):
        return games.find(self.id)

    @property
    def points(self):
        return list(self.saved.game.turn_points().values())

    def row(self, word):
        rows = grid.rows_of(self.saved.game, self.key, [word])
        return rows[grid.row_for(self.saved.game, self.key, word).id]

    def do(self, move):
        history.change(self.saved, lambda latest: latest.changed(move(latest.game)))

    def tick(self, word, *players, written=True):
        for player in players:
            self.do(lambda game, who=player: ticked(game, self.key, self.row(word), who, written=written))


def test_a_tick_scores_three_alone_and_one_when_shared_k8_k9():
    table = Table()
    table.tick("bus", "Foxes", "Owls")
    table.tick("book", "Foxes", "Foxes")
    assert table.points == [4, 1, 0]
    table.tick("bus", "Owls", written=False)
    assert table.points == [6, 0, 0]


def test_typed_words_land_in_the_rows_of_the_grid_k9_k16_k19():
    table = Table()
    table.do(lambda game: grid.typed(game, table.key, "Owls", "Buses, bananna;\r\nbus\tcat,,"))
    table.tick("bus", "Foxes")
    assert list(table.row("banana").cells) == ["Owls"]
    assert [entry.points for entry in table.saved.game.entries("Owls")] == [1, 3, 0, 0]


def test_each_meaning_of_a_word_has_a_row_k17():
    key = AnswerKey.from_names(["bat.n.01", "baseball bat"])
    options = Options(on_paper=True, letters="all")
    game = Game.new([Player(name="A"), Player(name="B")], ["picture"], 1, options).but(undealt=("B",))
    game = game.choose_picture().start_turn(key, 0).stop(60).read_lists(key)
    offered = []
    for player, nth in (("A", 0), ("A", 1), ("B", 0)):
        rows = grid.rows_of(game, key)
        bats = [row for row in grid.in_play(rows) if row.ruling.word == "bat"]
        offered.append([row.is_further_meaning for row in bats])
        game = ticked(game, key, bats[nth], player, written=True)
    assert offered == [[False], [False, True], [False, True]]
    assert game.turn_points() == {"A": 4, "B": 1}


def test_a_vote_needs_more_than_half_and_spares_a_wrong_letter_k21():
    table = Table()
    table.tick("bed", "Foxes", "Owls")
    table.tick("cat", "Otters")
    for word, hands, points in (("bed", 1, [0, 0, 0]), ("bed", 2, [1, 1, 0]), ("cat", 3, [1, 1, 0])):
        table.do(lambda game, word=word, hands=hands: grid.voted(game, table.key, table.row(word), hands))
        assert table.points == points


@pytest.mark.parametrize(("place", "points"), [((0.5, 0.5), 3), ((0.1, 0.9), 0), (None, 0)])
def test_the_ai_votes_on_what_it_saw_at_the_place_k21(place, points):
    table = Table([Player(name="A"), Player(name="B"), Player(name="AI", ai=Level.EXPERT)])
    (word,) = GLIMPSED
    table.tick(word, "A")
    table.do(lambda game: grid.voted(game, table.key, table.row(word), 1, place))
    assert table.points[0] == points


def test_a_wrong_word_of_the_ai_has_a_row_with_its_place_k20():
    table = Table([Player(name="A"), Player(name="B"), Player(name="AI", ai=Level.EXPERT)])
    row = table.row("bear")
    assert (row.accepted, row.cells["AI"].entry.place) == (False, SEEN["bear"])


def test_a_failed_challenge_binds_its_writer_through_a_vote_but_not_an_overrule_k20():
    table = Table()
    table.tick("bus", "Foxes", "Owls")
    table.do(lambda game: grid.challenged(game, table.row("bus"), "Foxes", shown=False))
    table.do(lambda game: grid.voted(game, table.key, table.row("bus"), 3))
    assert table.points == [0, 3, 0]
    table.do(lambda game: grid.overruled(game, table.row("bus"), accepted=True))
    assert table.points == [1, 1, 0]


def test_undo_takes_back_each_step_in_turn():
    table = Table()
    states = [table.saved.game]
    for move in (
        lambda game: grid.typed(game, table.key, "Owls", "bus, bed"),
        lambda game: grid.overruled(game, table.row("bed"), accepted=True),
        lambda game: ticked(game, table.key, table.row("bus"), "Owls", written=False),
    ):
        table.do(move)
        states.append(table.saved.game)
    for state in reversed(states[:-1]):
        assert history.undo(table.saved).game == state
    assert not history.can_undo(table.saved)


@pytest.mark.parametrize("options", [{}, {"turns": 1}, {"deck": default_deck()}])
def test_a_closed_turn_can_be_reopened_as_it_was(options):
    table = Table(**options)
    table.tick("bus", "Foxes")
    before = table.saved.game
    game = history.close_turn(table.saved).game
    while game.phase is Phase.CARDS:
        if choice := game.costume_choice:
            game = game.keep_costume(choice[0])
        game = game.draw_card() if game.next_to_draw else game.next_turn()
    game = game if game.phase is Phase.OVER else game.choose_picture()
    games.update(table.id, lambda latest: latest.changed(game))
    assert history.reopen(table.saved).game == before


def test_a_click_from_a_screen_that_is_gone_changes_nothing():
    table = Table()
    stale = table.saved
    closed = history.close_turn(stale)
    assert history.close_turn(stale) == history.undo(stale) == closed


def test_an_overrule_gives_one_writer_back_the_word_that_they_could_not_show_k20():
    table = Table()
    table.tick("bus", "Foxes", "Owls", "Otters")
    for team in ("Foxes", "Owls"):
        table.do(lambda game, who=team: grid.challenged(game, table.row("bus"), who, shown=False))
    assert table.points == [0, 0, 3]
    table.do(lambda game: grid.given_back(game, table.row("bus"), "Owls"))
    assert table.points == [0, 1, 1]
