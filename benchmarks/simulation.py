"""Whole games between simulated players, through the same moves as the app's."""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from trainer.boards.bundled import bundled_boards
from trainer.game import Game, Level, Options, Phase, Player, Reason, opponent
from trainer.game.in_play import KeyInPlay, key_in_play
from trainer.game.turn import Prompt
from trainer.game.value import chance
from trainer.key import AnswerKey, Box
from trainer.words import LANGUAGES

Keys = Mapping[str, AnswerKey]


@dataclass(frozen=True)
class Person:
    """A stand-in for a human: the list they write, and the word that a hint gives them, if any."""

    writes: Callable[[KeyInPlay, Prompt, Random], list[str]]
    takes_hint: Callable[[KeyInPlay, Prompt, Box, list[str]], str | None]


def finder(share: float, *, everyday_only: bool = False) -> Person:
    """Finds each true answer with these odds, and the word behind every hint."""

    def writes(in_play: KeyInPlay, prompt: Prompt, random: Random) -> list[str]:
        answers = [a for a in in_play.answers(prompt) if not everyday_only or a.reason is Reason.PICTURED]
        return [answer.word for answer in answers if random.random() < share]

    def takes_hint(in_play: KeyInPlay, prompt: Prompt, hint: Box, written: list[str]) -> str | None:
        return next(
            (a.word for a in in_play.answers(prompt) if hint in a.boxes and a.word not in written), None
        )

    return Person(writes, takes_hint)


def as_good_as(level: Level) -> Person:
    """Plays exactly as the AI does, so that a solo game can be between equals."""

    def writes(in_play: KeyInPlay, prompt: Prompt, random: Random) -> list[str]:
        return [find.word for find in opponent.write_list(in_play.seen, prompt, level, 60, random)]

    def takes_hint(in_play: KeyInPlay, prompt: Prompt, hint: Box, written: list[str]) -> str | None:
        find = opponent.look_at(in_play.glimpsed, prompt, hint, written)
        return find.word if find else None

    return Person(writes, takes_hint)


def play(seats: Mapping[str, Person | Level], keys: Keys, seed: int, options: Options) -> Game:
    players = [
        Player(name=name, ai=seat if isinstance(seat, Level) else None) for name, seat in seats.items()
    ]
    game = Game.new(players, keys, seed, options)
    while game.phase is not Phase.OVER:
        game = game.choose_picture()
        key = keys[game.turn.picture]
        game = game.start_turn(key, now=0)
        for name, seat in seats.items():
            if isinstance(seat, Person):
                game = _take_turn(game, name, seat, key)
        game = game.stop(now=options.seconds).read_lists(key).finish_turn()
        while game.phase is Phase.CARDS:
            if choice := game.costume_choice:
                side = game.turn.draws[-1].side
                own_words = [ruling for turn in game.turns for ruling in turn.sheets[side].rulings]
                game = game.keep_costume(opponent.better_costume(choice, own_words))
            else:
                game = game.draw_card() if game.next_to_draw else game.next_turn()
    return game


def _take_turn(game: Game, name: str, person: Person, key: AnswerKey) -> Game:
    in_play, prompt = key_in_play(key, game.options), game.turn.prompt
    words = person.writes(in_play, prompt, chance(game.seed, "person", name, game.turn_number))
    game = game.write(name, words, now=1)
    for _ in range(game.pieces(name).tricks):
        shown = game.hints(name)
        game = game.spend_trick(name, key, now=1)
        if game.hints(name) != shown and (
            word := person.takes_hint(in_play, prompt, game.hints(name)[-1], words)
        ):
            words.append(word)
            game = game.write(name, words, now=1)
    if masks := game.masks_in_hand(name):
        last_turn = game.turn_number == game.options.turns
        for word in opponent.words_to_mask(in_play, prompt, words, last_turn)[:masks]:
            game = game.put_mask(name, word)
    return game


def arguments(description: str | None, games: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games, help="games per row")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    return parser.parse_args()


def board_keys() -> Keys:
    keys = {board.name: board.load_key() for board in bundled_boards()}
    if not keys or not all(key.model_things for key in keys.values()):
        raise SystemExit("The bundled keys hold no model findings, so the AI has nothing to play.")
    return keys


def percent(count: float, total: int) -> str:
    """A share, with its 95% interval (Wilson's, which holds near 0% and 100% too)."""
    z = 1.96
    middle = (count + z**2 / 2) / (total + z**2)
    spread = z * (count * (total - count) / total + z**2 / 4) ** 0.5 / (total + z**2)
    return f"{count / total:.0%} ({abs(middle - spread):.0%} to {middle + spread:.0%})"
