"""How often does the default deck change the winner between equal players? The aim is 10% to 30%.

Each game is played twice from one seed, without cards and with them. The pictures, the letters and
the words found unaided are the same in both.
"""

from collections.abc import Mapping

from benchmarks.simulation import Keys, Person, arguments, as_good_as, board_keys, finder, percent, play
from trainer.game import Level, Options, default_deck

_PERSON = finder(0.5, everyday_only=True)
TABLES: dict[str, Mapping[str, Person | Level]] = {
    "solo, as good as the casual AI": {"a": as_good_as(Level.CASUAL), "b": Level.CASUAL},
    "solo, as good as the skilled AI": {"a": as_good_as(Level.SKILLED), "b": Level.SKILLED},
    "two who find half of the everyday names": dict.fromkeys("ab", _PERSON),
    "two who find a quarter of all answers": dict.fromkeys("ab", finder(0.25)),
    "four who find a quarter of all answers": dict.fromkeys("abcd", finder(0.25)),
}


def main(keys: Keys, games: int, options: Options) -> None:
    print(f"| Players ({games} games) | Winner changed | Card points in the total |\n|---|---|---|")
    for name, seats in TABLES.items():
        changed = card_points = total = 0
        for seed in range(games):
            with_cards = play(seats, keys, seed, options.but(deck=default_deck()))
            changed += with_cards.winners != play(seats, keys, seed, options).winners
            card_points += sum(standing.card_points for standing in with_cards.standings())
            total += sum(standing.total for standing in with_cards.standings())
        print(f"| {name} | {percent(changed, games)} | {card_points / total:.0%} |", flush=True)


if __name__ == "__main__":
    chosen = arguments(__doc__, games=500)
    main(board_keys(), chosen.games, Options(language=chosen.lang))
