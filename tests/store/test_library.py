import io

import pytest
from PIL import ExifTags, Image

from tests.store.samples import add_picture, picture_bytes, sample_key
from trainer.boards.bundled import bundled_boards
from trainer.key import edits
from trainer.picture import PictureError
from trainer.store import library
from trainer.store.database import StoreError


def own_pictures():
    return [picture for picture in library.pictures() if not picture.bundled]


def test_a_picture_is_playable_once_it_has_a_key():
    picture = library.add(picture_bytes(), "my_kitchen.png")
    assert picture.title("fr") == "my kitchen"
    assert picture not in library.playable()
    with pytest.raises(StoreError, match="no answer key yet"):
        library.load_key(picture.id)
    library.save_key(picture.id, sample_key())
    assert picture in library.playable()
    assert library.load_key(picture.id) == sample_key()


def test_the_same_picture_added_again_keeps_its_title_and_key():
    first = add_picture("First")
    again = library.add(picture_bytes(), "other.png")
    assert own_pictures() == [first] == [again]
    assert again.has_key


def test_browsers_get_an_upright_copy_with_no_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Someone"
    photo = io.BytesIO()
    Image.new("RGB", (3000, 2000)).save(photo, "JPEG", exif=exif)
    picture = library.add(photo.getvalue(), "photo.jpg")
    with Image.open(picture.view) as view:
        assert (view.size, dict(view.getexif())) == ((2000, 3000), {})
    assert picture.path.read_bytes() == photo.getvalue()


def test_a_file_that_is_no_picture_leaves_nothing_behind(home):
    with pytest.raises(PictureError, match=r"notes\.png is not a picture"):
        library.add(b"just text", "notes.png")
    assert own_pictures() == []
    assert not (home / "pictures").exists()


def test_a_pictures_name_never_chooses_where_it_is_kept(home):
    picture = library.add(picture_bytes(), "../../elsewhere.png")
    assert picture.path.parent.parent == home / "pictures"
    assert library.find("../pictures") is None


def test_an_own_picture_can_be_renamed_and_removed():
    picture = add_picture()
    library.rename(picture.id, "  The   zoo ")
    assert library.get(picture.id).title() == "The zoo"
    library.remove(picture.id)
    assert own_pictures() == []
    assert not picture.path.parent.exists()


def test_a_picture_whose_files_were_deleted_is_left_out_until_it_is_added_again():
    picture = add_picture()
    picture.view.unlink()
    assert own_pictures() == []
    assert library.add(picture_bytes(), "again.png") == picture


def test_a_key_is_the_same_object_until_it_changes():
    picture = add_picture()
    key = library.load_key(picture.id)
    assert library.load_key(picture.id) is key
    library.save_key(picture.id, edits.add(key, "zebra"))
    assert edits.find(library.load_key(picture.id), "zebra")


def test_a_bundled_board_is_recognised_and_cannot_be_removed():
    board = bundled_boards()[0]
    assert library.add(board.picture.read_bytes(), "copy.jpg").id == board.name
    with pytest.raises(StoreError, match="comes with Wordspot"):
        library.remove(board.name)


def test_edits_to_a_bundled_key_are_kept_apart_and_can_be_dropped():
    board = bundled_boards()[0]
    shipped = board.key.read_bytes()
    library.save_key(board.name, edits.add(library.load_key(board.name), "snark"))
    assert library.get(board.name).edited
    assert edits.find(library.load_key(board.name), "snark")
    assert board.key.read_bytes() == shipped
    library.reset_key(board.name)
    assert library.load_key(board.name) == board.load_key()


def test_a_redrawn_board_brings_its_new_truth_and_keeps_the_users_words():
    board = bundled_boards()[0]
    older = sample_key().replace(picture={"sha256": "older", "width": 3, "height": 2})
    library.save_key(board.name, edits.add(older, "snark", (0.1, 0.1, 0.2, 0.2)))
    key = library.load_key(board.name)
    assert [thing for thing in key.things if thing.word != "snark"] == list(board.load_key().things)
    assert edits.find(key, "snark").boxes == ()
