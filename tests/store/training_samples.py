"""Games already played, for the tests of progress, practice and the table."""

from tests.store.samples import add_picture
from trainer.game import Game, Level, Options, Player
from trainer.store import games, library


def played(profile_id, *lists, picture=None, level=Level.BEGINNER, finish=True, **options):
    """A solo game with one turn per list. Its letters are B, then C."""
    picture = picture or add_picture().id
    key = library.load_key(picture)
    options = Options(**{"turns": len(lists), "letters": "all", **options})
    game = Game.new([Player(name="You"), Player(name="AI", ai=level)], [picture], 1, options)
    game = game.but(undealt=("B", "C"))
    for number, words in enumerate(lists, 1):
        now = 1_800_000_000 + 100 * number
        game = game.choose_picture().start_turn(key, now).write("You", words, now).stop(now).read_lists(key)
        if finish or number < len(lists):
            game = game.finish_turn()
    return games.create(game, "solo", profile_id=profile_id)


def table_game(players=None, **options):
    """A saved game on paper, by default of three classroom teams. Its letters are B, then C."""
    players = players or [Player(name=name, group=True) for name in ("Foxes", "Owls", "Otters")]
    options = Options(**{"turns": 2, "seconds": 600, "letters": "all", "on_paper": True, **options})
    game = Game.new(players, [add_picture().id], 1, options)
    return games.create(game.but(undealt=("B", "C")), "table")


def at_scoring(saved):
    key = saved.key(saved.game.pictures[0])
    game = saved.game.choose_picture().start_turn(key, 0).stop(600).read_lists(key)
    return games.update(saved.id, lambda latest: latest.changed(game))
