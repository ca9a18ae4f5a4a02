import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.samples import add_picture, picture_bytes, sample_key
from tests.store.training_samples import played
from trainer.boards.art import drawing
from trainer.game import Game, Level
from trainer.lessons import LessonPicture, make_lesson
from trainer.lessons.practice import Recall
from trainer.store import database, games, library, practice, profiles, progress
from trainer.store.database import StoreError, database_path, reading

NOW = 1_800_000_000
ALL_BUT_TWO = ["banana", "bicycle", "book", "bus"]


@pytest.fixture
def me():
    return profiles.create("Me").id


def record(profile_id, language="en"):
    progress.catch_up(profile_id)
    return progress.progress(profile_id, language)


def words(profile_id, set_id=None):
    progress.catch_up(profile_id)
    return {card.word: word_id for word_id, card in practice.deck(profile_id, set_id).cards.items()}


def lesson(*entries, language="en"):
    return make_lesson("Week 1", [LessonPicture.of(picture_bytes(), sample_key())], language, entries=entries)


def test_there_is_always_a_guest_and_naming_it_keeps_its_games():
    (guest,) = profiles.everyone()
    played(guest.id, ["bus"])
    profiles.rename(guest.id, "  Team   B ")
    new_guest, named = profiles.everyone()
    assert (new_guest.name, named.name, named.id) == ("", "Team B", guest.id)
    assert (len(record(named.id).turns), record(new_guest.id).turns) == (1, [])


@pytest.mark.parametrize("name", ["", "  ", "x" * 31, "CAFÉ", "cafe\u0301"])
def test_an_empty_long_or_taken_name_is_refused(name):
    profiles.create("Café")
    with pytest.raises(StoreError):
        profiles.create(name)


def test_deleting_a_profile_takes_what_is_its_own_and_nothing_else(me):
    other = profiles.create("'); DROP TABLE games; --").id
    for profile_id in (me, other):
        played(profile_id, ALL_BUT_TWO)
        practice.review(profile_id, words(profile_id)["balloon"], Recall.RIGHT, NOW)
    profiles.delete(me)
    with reading() as db:
        tables = ("games", "turn_results", "practice_words", "practice_memory")
        assert [db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables] == [1, 1, 2, 1]
    assert len(record(other).turns) == 1


def test_a_turn_gives_its_points_and_its_share_by_letter_and_theme(me):
    game = played(me, ["bus", "book", "zebra"], []).game
    first, second = record(me).turns
    answers = game.turns[0].answer_count
    assert (first.points, first.words, first.letters) == (6, (2, answers), {"B": (2, answers)})
    assert sum(tally.found for tally in first.themes.values()) == 2
    assert (second.points, second.words.found, list(second.letters)) == (0, 0, ["C"])


def test_the_weakest_letter_comes_first(me):
    for _ in range(3):
        played(me, ALL_BUT_TWO, [])
    assert list(record(me).weak_letters) == ["C", "B"]


def test_finished_games_count_by_level_and_each_language_apart_k7(me):
    played(me, ALL_BUT_TWO, level=Level.BEGINNER)
    played(me, [], level=Level.EXPERT, seconds=600)
    played(me, ALL_BUT_TWO, level=Level.CASUAL, finish=False, turns=2)
    played(me, ["banane", "bus"], language="fr")
    outcomes = {level: dict(counts) for level, counts in record(me).outcomes.items() if counts}
    assert outcomes == {Level.BEGINNER: {"won": 1}, Level.EXPERT: {"lost": 1}}
    assert (sorted(progress.languages(me)), len(record(me, "fr").turns)) == (["en", "fr"], 1)


def test_the_last_turn_and_the_result_count_without_going_on_to_the_final_score(me):
    played(me, ALL_BUT_TWO, ["cat"], finish=False)
    assert [turn.words.found for turn in record(me).turns] == [4, 1]
    assert record(me).outcomes[Level.BEGINNER] == {"won": 1}
    assert set(words(me)) == {"balloon", "butterfly", "cup"}


def test_a_game_that_version_2_left_under_review_is_read_again(me):
    saved = played(me, ALL_BUT_TWO, finish=False)
    with reading() as db:
        db.execute(
            "INSERT INTO game_results VALUES (?, ?, 'en', 'beginner', NULL)", (saved.id, saved.updated)
        )
        db.execute("DROP INDEX games_by_lesson")
        db.executescript(database._migrations()[2])
    assert (len(record(me).turns), record(me).outcomes[Level.BEGINNER]) == (1, {"won": 1})


def test_a_turn_counts_once_and_follows_its_disputes(me):
    saved = played(me, ["bed"], finish=False)
    assert [turn.points for turn in record(me).turns] == [0]
    games.update(
        saved.id, lambda latest: latest.changed(Game.finish_turn(latest.game.count_anyway("You", 0)))
    )
    assert [turn.points for turn in record(me).turns] == [3]
    games.update(saved.id, lambda latest: latest.changed(note=1))
    assert (len(record(me).turns), len(words(me))) == (1, progress.PRACTISED_PER_TURN)


def test_missed_words_come_back_but_not_one_found_by_another_name(me):
    played(me, ["banana", "bike", "book", "bus"])
    assert set(words(me)) == {"balloon", "butterfly"}


def test_a_removed_picture_keeps_its_points_and_takes_its_close_ups(me):
    picture = add_picture()
    played(me, ["bus"], picture=picture.id)
    assert words(me)
    played(me, ["bus", "book"], picture=picture.id)
    library.remove(picture.id)
    assert [turn.words.found for turn in record(me).turns] == [1, 2]
    assert words(me) == {}


def test_a_word_put_away_stays_away_when_it_is_missed_again(me):
    played(me, ALL_BUT_TWO)
    practice.put_away(me, words(me)["balloon"])
    played(me, ALL_BUT_TWO)
    assert set(words(me)) == {"butterfly"}


def test_a_set_is_shared_but_each_profile_has_its_own_schedule(me):
    other = profiles.create("Other").id
    set_id = practice.add_set(lesson("chat", "banane", "zorblette", language="fr"))
    ids = words(me, set_id)
    practice.review(me, ids["chat"], Recall.RIGHT, NOW)
    assert practice.add_set(lesson("banane", "chat", language="fr")) == set_id
    assert practice.deck(me, set_id).waiting(NOW) == [ids["banane"]]
    assert len(practice.deck(other, set_id).waiting(NOW)) == 2
    assert practice.deck(me, set_id).cards[ids["chat"]].label == "le chat"
    practice.delete_set(set_id)
    assert (practice.sets(), words(me, set_id)) == ({}, {})


def test_a_set_with_nothing_pictured_is_refused():
    with pytest.raises(StoreError, match="has a place in a picture"):
        practice.add_set(lesson("zorblet"))


def test_a_word_that_no_picture_shows_is_practised_on_its_drawing(me):
    [card] = practice.deck(me, practice.add_set(lesson("giraffe"))).cards.values()
    assert card.picture == f"drawing:{drawing('giraffe.n.01').id}"


def test_the_second_version_of_the_database_opens_with_its_progress_and_schedule():
    script = (Path(__file__).parents[1] / "fixtures" / "database-2.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(database_path())) as db:
        db.executescript(script)
    add_picture()  # its files lie beside the database, not in it
    assert [turn.points for turn in record(1).turns] == [6]
    (set_id,) = practice.sets()
    deck = practice.deck(1, set_id)
    assert {card.word for card in deck.cards.values()} == {"bus", "cat"}
    (known,) = [word_id for word_id, memory in deck.memories.items() if memory]
    assert known not in deck.waiting(NOW)
    assert practice.review(1, known, Recall.RIGHT, deck.next_due).due > deck.next_due
