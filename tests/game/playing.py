"""Small pictures and short cuts through a game, for the tests."""

from functools import cache

from trainer.game import Game, Options, Phase, Player
from trainer.key import AnswerKey, Source, Thing
from trainer.words import load_lexicon

NAMES = (
    "bear, bee, bat, baseball bat, bus, banana, book, bicycle, butterfly, cat, car, cow, camel, carrot, crab,"
    " dog, duck, dolphin, drum, deer, fox, frog, fish, fork, horse, hammer, hat, house, lion, lemon,"
    " ladder, monkey, mushroom, pig, penguin, piano, pear, parrot, rabbit, rocket, sheep, snake, snail,"
    " spider, tiger, tractor, train"
)
PICTURES = [f"picture {number}" for number in range(10)]


def box(number):
    x, y = number % 10 / 10, number // 10 / 10
    return round(x, 2), round(y, 2), round(x + 0.06, 2), round(y + 0.06, 2)


def things(names, source=Source.DRAWN, first_box=0, **fields):
    return tuple(
        Thing.of(load_lexicon().resolve(name), source=source, boxes=(box(number),), **fields)
        for number, name in enumerate(names.split(", "), first_box)
    )


@cache
def key_of(drawn=NAMES, seen=None):
    return AnswerKey(things=things(drawn), seen=() if seen == "" else things(seen or drawn, Source.MODEL))


def new_game(*players, seed=1, pictures=PICTURES, **options):
    seats = [Player(name=seat) if isinstance(seat, str) else seat for seat in players or ("Ana", "Ben")]
    return Game.new(seats, pictures, seed, Options(**options))


def started(game, letter="B", key=None):
    """The next turn, at time 0, with this letter put on top of the deck."""
    stacked = game.but(undealt=(letter, *(other for other in game.undealt if other != letter)))
    return stacked.choose_picture().start_turn(key or key_of(), now=0)


def read(game, key=None, **lists):
    for player, words in lists.items():
        game = game.write(player, words.split(", "), now=1)
    return game.stop(now=60).read_lists(key or key_of())


def played(game, letter="B", key=None, **lists):
    return read(started(game, letter, key), key, **lists)


def points(game, player):
    return [entry.points for entry in game.entries(player)]


def every_state(game, key=None):
    """Plays on to the end, each person writing a few answers, and yields the game after each move."""
    key = key or key_of()
    while game.phase is not Phase.OVER:
        yield (game := next_move(game, key))


def next_move(game, key):
    if game.phase is Phase.CHOOSING:
        return game.choose_picture()
    if game.phase is Phase.LOOKING:
        return game.start_turn(key, now=0)
    if game.phase is Phase.WRITING:
        fitting = [name for name in NAMES.split(", ") if name[0].upper() in game.turn.prompt.letters]
        for seat, player in enumerate(game.players):
            if not player.ai:
                game = game.write(player.name, fitting[seat : seat + 3], now=1)
        return game.stop(now=60)
    if game.phase is Phase.COLLECTING:
        return game.read_lists(key)
    if game.phase is Phase.REVIEW:
        return game.finish_turn()
    if game.costume_choice:
        return game.keep_costume(game.costume_choice[1])
    return game.draw_card() if game.next_to_draw else game.next_turn()


def finished(game, key=None):
    return list(every_state(game, key))[-1]
