from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.store.samples import sample_key, solo_game
from trainer.key import AnswerKey
from trainer.store import games
from trainer.store.database import StoreError


def test_a_game_comes_back_as_it_was_saved():
    words = ["bœuf", "'; DROP TABLE games; --"]
    saved = solo_game()
    game = saved.game.choose_picture().start_turn(sample_key(), 0).write("You", words, 1)
    updated = games.update(saved.id, lambda latest: latest.changed(game, lesson="ñ"))
    assert games.find(saved.id) == updated
    assert (list(updated.game.words("You")), updated.notes) == (words, {"lesson": "ñ"})


def test_changes_made_at_the_same_time_are_all_kept():
    saved = solo_game()

    def count(_):
        games.update(saved.id, lambda latest: latest.changed(count=latest.notes.get("count", 0) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(20)))
    assert games.find(saved.id).notes == {"count": 20}


def test_recent_games_are_filtered_and_the_last_played_comes_first():
    first = solo_game()
    second = games.create(first.game, "table")
    games.update(first.id, lambda latest: latest.changed(touched=True))
    assert [saved.id for saved in games.recent()] == [first.id, second.id]
    assert [saved.id for saved in games.recent(mode="table", finished=False)] == [second.id]
    assert games.recent(finished=True) == []


def test_a_games_own_key_comes_before_the_librarys():
    plain = solo_game()
    (picture,) = plain.game.pictures
    own = AnswerKey.from_names(["zebra"])
    lesson = games.create(plain.game, "solo", keys={picture: own})
    assert (plain.key(picture), lesson.key(picture)) == (sample_key(), own)
    assert lesson.key(picture) is lesson.key(picture)
    assert lesson.own_keys() == {picture: own}


def test_a_deleted_game_is_gone_and_takes_no_more_moves():
    saved = solo_game()
    games.delete(saved.id)
    assert games.find(saved.id) is None
    with pytest.raises(StoreError, match="no longer exists"):
        games.update(saved.id, lambda latest: latest)
