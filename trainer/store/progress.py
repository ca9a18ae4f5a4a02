"""What a profile's solo games add up to. A turn counts once its lists are read, and its figures are kept."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trainer.errors import WordspotError
from trainer.game import Game, Level, Phase, Ruling
from trainer.key import AnswerKey
from trainer.lessons.practice import Flashcard, flashcards_of
from trainer.store import games, practice
from trainer.store.database import reading, transaction
from trainer.store.games import DamagedGameError, SavedGame
from trainer.words import Language, initial

# A turn has dozens of answers. Practising them all would bury the player.
PRACTISED_PER_TURN = 3
# With fewer answers than this, a low share is chance rather than a weakness.
_ENOUGH_TO_TELL = 5
OUTCOMES = ("won", "tied", "lost")


class Tally(NamedTuple):
    found: int
    answers: int

    @property
    def share(self) -> float:
        return self.found / self.answers if self.answers else 0.0


@dataclass(frozen=True)
class TurnResult:
    played: float
    points: int
    ai_points: int
    words: Tally
    letters: dict[str, Tally]
    themes: dict[str, Tally]


@dataclass(frozen=True)
class Progress:
    """Turns, oldest first, and the outcomes of finished games by AI level."""

    turns: list[TurnResult]
    outcomes: dict[Level, Counter[str]]

    @property
    def weak_letters(self) -> dict[str, Tally]:
        return _weakest_first(turn.letters for turn in self.turns)

    @property
    def weak_themes(self) -> dict[str, Tally]:
        return _weakest_first(turn.themes for turn in self.turns)


def total(tallies: Sequence[Tally]) -> Tally:
    return Tally(sum(tally.found for tally in tallies), sum(tally.answers for tally in tallies))


def catch_up(profile_id: int) -> None:
    """Reads the turns played since the last call, and adds their missed words to the practice."""
    for row in _unread(profile_id):
        if isinstance(saved := games.found_or_damaged(row["id"]), SavedGame):
            _record(saved, profile_id, row["turns"])


def damaged_games(profile_id: int) -> list[DamagedGameError]:
    """After `catch_up`: the games that it could not count."""
    found = (games.found_or_damaged(row["id"]) for row in _unread(profile_id))
    return [error for error in found if isinstance(error, DamagedGameError)]


def languages(profile_id: int) -> list[Language]:
    """Those that the profile has finished a turn in, the latest first."""
    with reading() as db:
        rows = db.execute(
            "SELECT language FROM turn_results JOIN game_results USING (game_id) JOIN games ON id = game_id"
            " WHERE profile_id = ? GROUP BY language ORDER BY max(played) DESC",
            (profile_id,),
        ).fetchall()
    return [row["language"] for row in rows]


def progress(profile_id: int, language: Language) -> Progress:
    mine = "game_results JOIN games ON id = game_results.game_id AND profile_id = ? AND language = ?"
    with reading() as db:
        turns = db.execute(
            f"SELECT turn_results.* FROM {mine} JOIN turn_results USING (game_id) ORDER BY played, turn",
            (profile_id, language),
        ).fetchall()
        ended = db.execute(
            f"SELECT level, outcome FROM {mine} WHERE outcome IS NOT NULL", (profile_id, language)
        ).fetchall()
    results = [
        TurnResult(
            row["played"],
            row["points"],
            row["ai_points"],
            Tally(row["found"], row["answers"]),
            _loaded(row["letters"]),
            _loaded(row["themes"]),
        )
        for row in turns
    ]
    outcomes = {level: Counter(row["outcome"] for row in ended if row["level"] == level) for level in Level}
    return Progress(results, outcomes)


def _unread(profile_id: int) -> list[sqlite3.Row]:
    """The games that have changed since they were counted, each with the number of its turns that were."""
    with reading() as db:
        return db.execute(
            "SELECT id, (SELECT count(*) FROM turn_results WHERE game_id = id) AS turns"
            " FROM games LEFT JOIN game_results AS results ON results.game_id = id"
            " WHERE mode = 'solo' AND profile_id = ? AND results.updated IS NOT games.updated"
            " ORDER BY created",
            (profile_id,),
        ).fetchall()


def _record(saved: SavedGame, profile_id: int, recorded: int) -> None:
    game = saved.game
    # The last turn recorded may have been under review, and changed by a dispute since.
    changing = range(max(0, recorded - 1), sum(turn.is_read for turn in game.turns))
    read = {index: _read_turn(saved, index) for index in changing}
    level = next((player.ai for player in game.players if player.ai), None)
    with transaction() as db:
        db.execute(
            "INSERT INTO game_results VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (game_id) DO UPDATE SET updated = excluded.updated, outcome = excluded.outcome",
            (saved.id, saved.updated, game.options.language, level, _outcome(game)),
        )
        for index, (turn, cards) in read.items():
            figures = (turn.played, turn.points, turn.ai_points, *turn.words)
            is_new = db.execute(
                "INSERT OR IGNORE INTO turn_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (saved.id, index, *figures, json.dumps(turn.letters), json.dumps(turn.themes)),
            ).rowcount
            if is_new:
                most = len(cards) if game.options.word_list else PRACTISED_PER_TURN
                practice.add_missed(db, profile_id, cards, most)
            else:
                _revise(db, saved.id, index, turn)


def _revise(db: sqlite3.Connection, game_id: str, index: int, turn: TurnResult) -> None:
    this_turn = "WHERE game_id = ? AND turn = ?"
    db.execute(
        f"UPDATE turn_results SET points = ?, ai_points = ? {this_turn}",
        (turn.points, turn.ai_points, game_id, index),
    )
    if turn.letters:  # with its picture removed, what was read earlier says more
        db.execute(
            f"UPDATE turn_results SET found = ?, answers = ?, letters = ?, themes = ? {this_turn}",
            (*turn.words, json.dumps(turn.letters), json.dumps(turn.themes), game_id, index),
        )


def _read_turn(saved: SavedGame, index: int) -> tuple[TurnResult, list[Flashcard]]:
    game = saved.game.but(turns=saved.game.turns[: index + 1])
    turn, you, language = game.turn, game.people[0], game.options.language
    try:
        key = saved.key(turn.picture)
    except WordspotError:
        # The picture has been removed: the points stand, but not which words were missed.
        key, answers, missed = AnswerKey(things=()), [], []
        found = sum(entry.accepted for entry in game.entries(you))
        words = Tally(min(found, turn.answer_count), turn.answer_count)
    else:
        answers, missed = game.answers(key), game.missed(key, you)
        words = Tally(len(answers) - len(missed), len(answers))
    points = game.turn_points()
    result = TurnResult(
        turn.clock.ends,
        points.pop(you),
        max(points.values(), default=0),
        words,
        _tallies(answers, missed, lambda answer: initial(answer.word, language)),
        _tallies(answers, missed, lambda answer: answer.theme if answer.theme != "other" else None),
    )
    named = {entry.ruling.concept for entry in game.entries(you) if entry.accepted}
    unnamed = [answer for answer in missed if answer.concept not in named]
    return result, flashcards_of(unnamed, key, turn.picture, language)


def _outcome(game: Game) -> str | None:
    """Once the last lists are read: as things stand, whether or not the player goes on to the final score."""
    if game.phase is not Phase.OVER and sum(turn.is_read for turn in game.turns) < game.options.turns:
        return None
    game = (game.finish_turn() if game.phase is Phase.REVIEW else game).but(phase=Phase.OVER)
    return "lost" if game.people[0] not in game.winners else "tied" if len(game.winners) > 1 else "won"


def _tallies(
    answers: list[Ruling], missed: list[Ruling], group: Callable[[Ruling], str | None]
) -> dict[str, Tally]:
    asked, lost = Counter(map(group, answers)), Counter(map(group, missed))
    return {name: Tally(count - lost[name], count) for name, count in asked.items() if name}


def _loaded(text: str) -> dict[str, Tally]:
    return {name: Tally(*counts) for name, counts in json.loads(text).items()}


def _weakest_first(turns: Iterable[dict[str, Tally]]) -> dict[str, Tally]:
    groups: dict[str, list[Tally]] = {}
    for tallies in turns:
        for name, tally in tallies.items():
            groups.setdefault(name, []).append(tally)
    totals = {name: total(tallies) for name, tallies in groups.items()}
    ranked = sorted(totals.items(), key=lambda pair: (pair[1].share, -pair[1].answers))
    return {name: tally for name, tally in ranked if tally.answers >= _ENOUGH_TO_TELL}
