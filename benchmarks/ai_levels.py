"""Are the AI's levels in order, and can an ordinary player beat the lowest?

Ten-turn games on the bundled boards, with the default options. A tie counts as half a win.
"""

from itertools import pairwise
from statistics import mean

from benchmarks.simulation import Keys, Person, arguments, board_keys, finder, percent, play
from trainer.game import Level, Options


def win_count(first: Person | Level, second: Level, keys: Keys, games: int, options: Options) -> float:
    results = (play({"first": first, "second": second}, keys, seed, options).winners for seed in range(games))
    return sum(("first" in winners) / len(winners) for winners in results)


def describe(level: Level, keys: Keys, games: int, options: Options) -> str:
    played = [play({"ai": level}, keys, seed, options) for seed in range(games)]
    lists = [turn.entries()["ai"] for game in played for turn in game.turns]
    written = mean(map(len, lists))
    right = mean(sum(entry.accepted for entry in entries) for entries in lists)
    return f"| {level} | {written:.1f} | {max(map(len, lists))} | {right / written:.0%} |"


def main(keys: Keys, games: int, options: Options) -> None:
    print("| Level | Words a turn | Longest list | Accepted |\n|---|---|---|---|")
    for level in Level:
        print(describe(level, keys, games, options))
    print(f"\n| Match ({games} games) | Won by the first |\n|---|---|")
    matches: list[tuple[str, Person | Level, Level]] = [(high, high, low) for low, high in pairwise(Level)]
    matches += [("finds half of all answers", finder(0.5), level) for level in Level]
    matches += [
        ("finds half of the everyday names", finder(0.5, everyday_only=True), level) for level in Level
    ]
    for name, first, second in matches:
        print(
            f"| {name} against {second} | {percent(win_count(first, second, keys, games, options), games)} |"
        )


if __name__ == "__main__":
    chosen = arguments(__doc__, games=200)
    main(board_keys(), chosen.games, Options(language=chosen.lang))
