import shutil

import pytest

from tests.store.lesson_samples import kept_lesson
from tests.store.samples import add_picture, picture_bytes, sample_key, solo_game
from tests.store.training_samples import played
from trainer.boards.bundled import bundled_boards
from trainer.i18n import say
from trainer.key import edits
from trainer.store import damage, games, lesson_pictures, lesson_results, library, profiles, progress
from trainer.store.database import StoreError, database_path, reading, transaction
from trainer.store.recovery import recover


def cut_off(file, keep=0.5):
    data = file.read_bytes()
    file.write_bytes(data[: int(len(data) * keep)])


def spoil(game_id, column="state", text='{"format": 1, "pla'):
    with transaction() as db:
        db.execute(f"UPDATE games SET {column} = ? WHERE id = ?", (text, game_id))


def own_titles(language="en"):
    return [picture.title(language) for picture in library.pictures() if not picture.bundled]


@pytest.mark.parametrize("keep", [0, 0.5, 0.999])
def test_a_cut_off_picture_is_left_out_named_and_mended(keep):
    cut, _ = add_picture("Cut"), add_picture("Whole", "pink")
    cut_off(cut.view, keep)
    assert own_titles() == ["Whole"]
    with pytest.raises(StoreError, match="“Cut” is damaged"):
        library.get(cut.id)
    (found,) = damage.in_library("fr")
    assert "«\xa0Cut\xa0» est abîmée" in say(found.message, "fr")
    found.mend()
    assert (own_titles(), damage.in_library("en")) == (["Cut", "Whole"], [])
    assert library.load_key(cut.id) == sample_key()


def test_a_picture_past_mending_can_be_removed_or_added_again():
    first, second = add_picture("First"), add_picture("Second", "pink")
    for file in (first.view, first.path, second.view, second.path):
        cut_off(file)
    found = damage.in_library("en")
    assert [each.mend for each in found] == [None, None]
    found[1].remove()
    assert library.add(picture_bytes(), "again.png") == first
    assert (own_titles(), damage.in_library("en", thorough=True)) == (["First"], [])
    assert not second.path.parent.exists()


def test_a_cut_off_original_still_plays_and_is_named_when_a_lesson_needs_it():
    picture = add_picture("Cut")
    cut_off(picture.path)
    assert picture in library.playable()
    assert [each.id for each in damage.in_library("en", thorough=True)] == [f"picture-{picture.id}"]
    with pytest.raises(StoreError, match="“Cut” is damaged"):
        lesson_pictures.for_lesson(picture, "en")


def test_a_damaged_key_counts_as_none_and_is_never_overwritten():
    picture = add_picture()
    picture.key_path.write_text('{"format": 1, "thi')
    assert picture in library.pictures() and picture not in library.playable()
    (found,) = damage.in_library("en")
    library.save_key(picture.id, sample_key())
    found.remove()
    assert library.load_key(picture.id) == sample_key()
    assert picture.key_path.with_name("key.json.damaged").read_text() == '{"format": 1, "thi'


def test_a_board_with_damaged_corrections_plays_as_shipped():
    board = bundled_boards()[0]
    library.change_key(board.name, lambda key: edits.add(key, "snark"))
    cut_off(library.get(board.name).key_path)
    assert library.load_key(board.name) == board.load_key()
    (found,) = damage.in_library("en")
    found.remove()
    assert damage.in_library("en") == []


def test_a_picture_deleted_by_hand_is_not_complained_of():
    shutil.rmtree(add_picture().path.parent)
    assert (own_titles(), damage.in_library("en", thorough=True)) == ([], [])


def test_pictures_outlive_the_database_with_their_titles_and_keys():
    kept, renamed, removed = add_picture("Kept"), add_picture("Old", "pink"), add_picture("Removed", "teal")
    library.rename(renamed.id, "Été")
    library.remove(removed.id)
    database_path().unlink()
    assert sorted(own_titles()) == ["Kept", "Été"]
    assert library.load_key(kept.id) == sample_key()
    assert library.add(picture_bytes(), "again.png").title() == "Kept"
    library.rename(renamed.id, "Hiver")
    assert own_titles() == ["Kept", "Hiver"]


@pytest.mark.parametrize(("started_since", "title"), [(True, "Older"), (False, "Image retrouvée ")])
def test_a_picture_of_an_earlier_release_outlives_the_database(started_since, title):
    picture = add_picture("Older")
    picture.path.with_name("title.txt").unlink()
    if started_since:
        recover()
    database_path().unlink()
    (recovered,) = own_titles("fr")
    assert recovered.startswith(title) and library.get(picture.id).has_key


@pytest.mark.parametrize(
    ("column", "text"), [("state", '{"format": 1, "pla'), ("state", "{}"), ("notes", "{")]
)
def test_a_damaged_game_is_named_and_hides_no_other(column, text):
    me = profiles.create("Me").id
    broken, whole = played(me, ["bus"]), played(me, ["bus"])
    spoil(broken.id, column, text)
    progress.catch_up(me)
    assert ([saved.id for saved in games.recent()], len(progress.progress(me, "en").turns)) == ([whole.id], 1)
    (error,) = progress.damaged_games(me)
    assert str(error).startswith("The game started on 20")
    damage.of_game(error).remove()
    assert games.find(broken.id) is None


def test_a_lessons_games_are_found_by_index_however_many_came_after():
    lesson, game = kept_lesson(), played(None, ["bus"]).game
    old, broken = (games.create(game, "solo", notes={"lesson": lesson.id}) for _ in range(2))
    spoil(broken.id)
    other = solo_game()
    with transaction() as db:
        db.executemany(
            "INSERT INTO games SELECT ?, mode, NULL, 'unreadable', notes, 0, 0, 9e9 FROM games WHERE id = ?",
            [(str(number), other.id) for number in range(250)],
        )
    assert [saved.id for saved in lesson_results.games_of(lesson.id)] == [old.id]
    assert [error.game_id for error in lesson_results.damaged_games_of(lesson.id)] == [broken.id]
    with reading() as db:
        plan = db.execute(f"EXPLAIN QUERY PLAN SELECT * FROM games WHERE {games._LESSON} = 'x'").fetchone()
    assert "games_by_lesson" in plan["detail"]
