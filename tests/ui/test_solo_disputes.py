from types import SimpleNamespace

import pytest

from tests.store.samples import sample_key, solo_game
from trainer import vision
from trainer.errors import WordspotError
from trainer.key import edits
from trainer.store import games, library
from trainer.ui.solo import disputes
from trainer.ui.solo.disputes import Opinion, Sight

PLACE = (0.3, 0.9)
BOX = (0.25, 0.85, 0.35, 0.95)


@pytest.fixture
def saved():
    saved, key = solo_game(), sample_key()
    game = saved.game.choose_picture().start_turn(key, 0).write("You", ["bed"], 1).stop(2).read_lists(key)
    return games.update(saved.id, lambda latest: latest.changed(game))


@pytest.mark.parametrize(
    ("seen", "known", "expected"),
    [
        (True, True, Opinion(Sight.SEEN, BOX)),
        (False, True, Opinion(Sight.NOT_SEEN, PLACE)),
        (False, False, Opinion(Sight.UNKNOWN_WORD, PLACE)),
    ],
)
def test_the_ai_votes_on_a_second_look_at_the_place_shown_k22(saved, monkeypatch, seen, known, expected):
    asked = []

    def second_look(path, word, place, language):
        asked.append((path, word, place, language))
        return SimpleNamespace(seen=seen, known=known, box=BOX)

    monkeypatch.setattr(vision, "second_look", second_look, raising=False)
    assert disputes.ai_opinion(saved, "bed", PLACE) == expected
    assert asked == [(library.get(saved.game.turn.picture).path, "bed", PLACE, "en")]


def test_with_no_model_the_ai_votes_only_on_what_it_saw_before_k22(saved, monkeypatch):
    def second_look(*_, **__):
        raise WordspotError("No network.")

    monkeypatch.setattr(vision, "second_look", second_look, raising=False)
    assert disputes.ai_opinion(saved, "bell", (0.5, 0.5)).sight is Sight.SEEN
    assert disputes.ai_opinion(saved, "bell", PLACE) == Opinion(Sight.NO_MODEL, PLACE, "No network.")


def test_a_remembered_word_enters_the_key_at_its_place_but_teaches_the_ai_nothing_k22(saved):
    (entry,) = saved.game.count_anyway("You", 0, (0.5, 1.0)).entries("You")
    disputes.remember(saved, entry)
    key = library.load_key(saved.game.turn.picture)
    assert edits.find(key, "bed").boxes == ((0.47, 0.97, 0.53, 1.0),)
    assert key.model_things == sample_key().model_things
