import errno
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.store.lesson_samples import concept, kept_lesson, model_key, own_picture
from trainer.errors import WordspotError
from trainer.game import Game, Level, Options, Player, Round
from trainer.key import Status, edits
from trainer.lessons import Lesson
from trainer.store import games, lesson_pictures, lesson_results, lessons, library
from trainer.store.lessons import Selection


def edit(lesson, change, *arguments):
    return lessons.update(lesson.id, lambda now: now.with_key(0, change(now.pictures[0].key, *arguments)))


def library_key(lesson):
    return library.load_key(lesson_pictures.twin(lesson.pictures[0]).id)


def on_disk(home):
    """Zipped, a lesson's folder is its file."""
    (folder,) = home.glob("lessons/*")
    return Lesson.load(shutil.make_archive(home / "zipped", "zip", folder))


def texts(lesson):
    return [word.text for word in lesson.words]


def test_a_change_is_on_disk_at_once(home):
    changed = edit(kept_lesson(), edits.accept, concept("cat"))
    assert on_disk(home) == changed
    assert "cat" in texts(changed)


def test_a_full_disk_leaves_the_earlier_version_whole(home, monkeypatch):
    lesson = kept_lesson()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WordspotError, match="No space left"):
        edit(lesson, edits.reject, concept("bus"))
    assert on_disk(home) == lessons.load(lesson.id) == lesson
    assert library_key(lesson).thing(concept("bus")).status is Status.SURE


def test_filters_and_ticks_choose_the_words_and_lose_none():
    lesson = kept_lesson(["banana", "bus", "cat"])
    lessons.select(lesson.id, Selection(letters=("B",), left_out=(concept("bus"),)))
    assert texts(lessons.taught(lesson.id)) == ["banana"]
    assert lessons.shelf()[0].card.words == 1
    lessons.select(lesson.id, Selection())
    assert lessons.taught(lesson.id) == lesson


def test_a_card_of_format_1_still_opens(home):
    lesson = kept_lesson()
    (card,) = home.glob("lessons/*/card.json")
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "lesson-card-format-1.json", card)
    assert texts(lessons.taught(lesson.id)) == ["banana"]


def test_corrections_from_two_lessons_meet_in_the_library_and_not_in_each_other():
    first, second = kept_lesson(), kept_lesson()
    edit(first, edits.reject, concept("bus"))
    edit(second, edits.add, "zorb", (0.1, 0.1, 0.2, 0.2))
    key = library_key(first)
    assert key.thing(concept("bus")).status is Status.REJECTED
    assert edits.find(key, "zorb").status is Status.SURE
    assert set(map(repr, key.model_things)) == set(map(repr, model_key().things))
    assert "bus" in texts(lessons.load(second.id))


def test_taking_a_correction_back_takes_it_out_of_the_library():
    lesson = kept_lesson()
    edit(lesson, edits.add, "zorb", (0.1, 0.1, 0.2, 0.2))
    edit(lesson, edits.remove_inscription, 0)
    lessons.update(lesson.id, lambda _: lesson)
    assert edits.find(library_key(lesson), "zorb") is None
    assert library_key(lesson).inscriptions == model_key().inscriptions


def test_a_rebuild_in_one_lesson_spares_what_was_corrected_in_another():
    first, second = kept_lesson(), kept_lesson()
    edit(first, edits.accept, concept("cat"))
    edit(second, lambda key: key.refreshed(model_key(["bus", "dog"], "other")))
    key = library_key(first)
    assert ({thing.word for thing in key.sure_things}, key.model) == ({"bus", "dog", "cat"}, "other")


def test_a_picture_becomes_playable_with_its_first_box():
    picture = own_picture()
    lesson = kept_lesson(picture=picture)
    assert picture not in library.playable()
    edit(lesson, edits.add, "cat", (0.1, 0.1, 0.2, 0.2))
    assert picture in library.playable()


def test_a_lesson_file_opens_on_another_computer_with_its_picture_playable(tmp_path, monkeypatch):
    lesson = kept_lesson(["la banane", "le livre"], "fr")
    monkeypatch.setenv("WORDSPOT_HOME", str(tmp_path))
    for _ in range(2):
        assert lessons.add(Lesson.from_bytes(lesson.to_bytes())) == lesson
    assert len(lessons.shelf()) == 1
    assert [picture.title() for picture in library.playable() if not picture.bundled] == ["skyblue"]


def test_another_version_of_a_lesson_goes_beside_it():
    lesson = kept_lesson()
    other = lessons.add(replace(lesson, title="From a colleague"))
    assert [lessons.load(id_).title for id_ in (lesson.id, other.id)] == ["Sample", "From a colleague"]


def test_a_lesson_outlives_its_picture_in_the_library():
    lesson = kept_lesson()
    library.remove(lesson_pictures.twin(lesson.pictures[0]).id)
    changed = edit(lesson, edits.accept, concept("cat"))
    assert lesson_pictures.in_library(changed.pictures[0]) in library.playable()


def test_the_shelf_remakes_a_lost_card_and_lists_a_damaged_lesson(home):
    whole, damaged = kept_lesson(), kept_lesson()
    for card in home.glob("lessons/*/card.json"):
        card.write_text("{")
    next(home.glob(f"lessons/*{damaged.id}/lesson.json")).write_bytes(b"PK")
    titles = {shelved.id: shelved.card and shelved.card.title for shelved in lessons.shelf()}
    assert titles == {whole.id: "Sample", damaged.id: None}
    lessons.remove(damaged.id)
    assert len(lessons.shelf()) == 1


@pytest.mark.parametrize("lesson_id", ["", "nothing", "../pictures", "a\0"])
def test_an_address_that_names_no_lesson_gets_a_message(lesson_id):
    with pytest.raises(WordspotError, match="no longer exists"):
        lessons.load(lesson_id)


def test_missed_words_are_those_that_a_turn_asked_for_and_a_team_did_not_write():
    lesson = edit(kept_lesson(["banana", "bus", "book", "cat"]), edits.accept, concept("cat"))
    picture, key = lesson_pictures.twin(lesson.pictures[0]).id, lesson.playing_key()
    players = [
        Player(name="Reds", group=True),
        Player(name="Blues", group=True),
        Player(name="AI", ai=Level.EXPERT),
    ]
    game = Game.new(
        players, [picture], 1, Options(round=Round.LETTER, letters="all", word_list=lesson.concepts)
    )
    saved = games.create(game, "table", notes={"lesson": lesson.id}, keys={picture: key})
    assert lesson_results.games_of(lesson.id) == []
    game = game.but(undealt=("B",)).choose_picture().start_turn(key, 0)
    game = game.write("Reds", ["bananas", "bus"], 1).write("Blues", ["banana"], 1).stop(2).read_lists(key)
    games.update(saved.id, lambda latest: latest.changed(game))
    (played,) = lesson_results.games_of(lesson.id)
    missed = lesson_results.missed_in(played, lesson)
    assert [(miss.word.text, miss.missed_by, miss.out_of) for miss in missed] == [
        ("book", 2, 2),
        ("bus", 1, 2),
    ]


def test_a_board_given_back_its_shipped_key_no_longer_counts_as_edited():
    lesson = kept_lesson(picture=library.get("farm"))
    shipped = lesson_pictures.twin_key(lesson.pictures[0])
    edit(lesson, edits.add, "zorb", (0.1, 0.1, 0.2, 0.2))
    assert library.get("farm").edited
    lesson_pictures.restore(lesson.pictures[0], shipped)
    assert not library.get("farm").edited
