import csv
import io
import json

import pytest
from PIL import Image

from tests.vision.fakes import painting
from trainer import AnswerKey, build_key
from trainer.key import edits


@pytest.fixture(autouse=True)
def model(use_model):
    return use_model()


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "pictures"
    folder.mkdir()
    painting(frog=(10, 10)).save(folder / "a.png")
    painting(sofa=(10, 10)).save(folder / "a.bmp")
    (folder / "broken.jpg").write_text("oops")
    painting(tomato=(10, 10)).save(folder / "scan", "PNG")
    (folder / "notes.txt").write_text("not for Wordspot")
    return folder


def test_the_table_gives_word_status_confidence_and_place(wordspot, picture):
    status, out, _ = wordspot("key", picture)
    assert status == 0
    assert out.splitlines()[0].split() == ["word", "status", "confidence", "place"]
    assert "tomato  sure    1.00        top left (x 17%, y 20%)" in out


def test_json_on_stdout_is_the_key_file(wordspot, picture):
    key = AnswerKey.from_json(wordspot("key", picture, "--format", "json", "--lang", "fr")[1])
    assert {thing.word for thing in key.things} == {"tomate", "banane", "caniche"}


@pytest.mark.parametrize(
    ("name", "start"), [("k.csv", b"\xef\xbb\xbf"), ("k.xlsx", b"PK"), ("k.pdf", b"%PDF")]
)
def test_the_format_follows_the_ending_of_the_output(wordspot, picture, tmp_path, name, start):
    assert wordspot("key", picture, "-o", tmp_path / name)[:2] == (0, "")
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_png_is_the_picture_with_marks(wordspot, picture, tmp_path):
    wordspot("key", picture, "--format", "png", "-o", tmp_path / "marked.png")
    with Image.open(tmp_path / "marked.png") as marked, Image.open(picture) as plain:
        assert marked.width / marked.height == plain.width / plain.height
        assert len(marked.getcolors(1 << 24)) > 10 * len(plain.getcolors())


def test_a_letter_keeps_the_things_with_such_a_name(wordspot, tmp_path):
    painting(sofa=(10, 10), frog=(200, 10)).save(tmp_path / "room.png")
    key = AnswerKey.from_json(wordspot("key", tmp_path / "room.png", "--letter", "c", "--format", "json")[1])
    assert [thing.word for thing in key.things] == ["couch"]
    assert wordspot("key", tmp_path / "room.png", "--letter", "7")[0] == 2


def test_the_users_words_come_first_each_with_its_result(wordspot, picture, tmp_path):
    (tmp_path / "list.txt").write_text("harp\nfrog\nbanana\n")
    lines = wordspot("key", picture, "--words", tmp_path / "list.txt")[1].splitlines()
    assert [line.split()[:2] for line in lines[1:4]] == [
        ["banana", "found"],
        ["frog", "not"],
        ["harp", "unknown"],
    ]


def test_one_bad_file_does_not_stop_a_folder(wordspot, folder, tmp_path):
    status, _, err = wordspot("key", folder, "-o", tmp_path / "keys")
    found = {file.name: AnswerKey.load(file).things[0].word for file in (tmp_path / "keys").iterdir()}
    assert found == {"a.bmp.json": "sofa", "a.png.json": "frog", "scan.json": "tomato"}
    assert status == 1
    assert "broken.jpg is not a picture" in err
    assert "3 of 4 pictures done" in err


def test_several_keys_on_stdout_are_one_document(wordspot, folder):
    keys = json.loads(wordspot("key", folder, "--format", "json")[1])
    table = wordspot("key", folder, "--format", "csv")[1]
    assert table.rfind("\ufeff") == 0
    rows = csv.DictReader(io.StringIO(table[1:]))
    assert [(key["file"], key["things"][0]["word"]) for key in keys] == [(r["file"], r["word"]) for r in rows]
    assert len(keys) == 3


@pytest.mark.parametrize(("flags", "start"), [((), "word,status"), (("--semicolons",), "word;status")])
def test_redirected_csv_is_the_file_with_its_byte_order_mark(wordspot, picture, tmp_path, flags, start):
    wordspot("key", picture, "-o", tmp_path / "k.csv", *flags)
    out = wordspot("key", picture, "--format", "csv", *flags)[1]
    assert out.startswith(f"\ufeff{start}") and out.encode() == (tmp_path / "k.csv").read_bytes()


def test_an_interrupted_folder_resumes_where_it_stopped(wordspot, folder, use_model, tmp_path):
    first = use_model()
    wordspot("key", folder / "a.png")
    second = use_model()
    wordspot("key", folder, "-o", tmp_path / "keys")
    assert second.crops_seen == 2 * first.crops_seen


def test_writing_over_a_corrected_key_keeps_the_corrections(wordspot, picture, folder, tmp_path):
    file = tmp_path / "key.json"
    wordspot("key", picture, "-o", file)
    edits.add(AnswerKey.load(file), "cat", (0, 0, 0.1, 0.1)).save(file)
    assert wordspot("key", picture, "-o", file)[0] == 0
    status, _, err = wordspot("key", folder / "a.png", "-o", file)
    assert (status, "another picture" in err) == (1, True)
    assert {thing.word for thing in AnswerKey.load(file).things} == {"cat", "tomato", "banana", "poodle"}


@pytest.mark.parametrize("corrected", [True, False])
def test_a_letter_takes_nothing_from_the_key_that_it_writes_over(wordspot, picture, tmp_path, corrected):
    file = tmp_path / "key.json"
    (tmp_path / "list.txt").write_text("frog\nbanana\n")
    wordspot("key", picture, "--words", tmp_path / "list.txt", "-o", file)
    if corrected:
        edits.add(AnswerKey.load(file), "cat", (0, 0, 0.1, 0.1)).save(file)
    before = AnswerKey.load(file)
    assert wordspot("key", picture, "--letter", "B", "--words", tmp_path / "list.txt", "-o", file)[0] == 0
    after = AnswerKey.load(file)
    assert (after.things, after.requests, after.seen) == (before.things, before.requests, before.model_things)


def test_letters_add_up_in_one_key_and_rename_nothing(wordspot, tmp_path):
    painting(sofa=(10, 10), frog=(200, 10), tomato=(400, 10)).save(tmp_path / "room.png")
    for letter in "sfc":
        wordspot("key", tmp_path / "room.png", "--letter", letter, "-o", tmp_path / "key.json")
    key = AnswerKey.load(tmp_path / "key.json")
    assert {thing.name() for thing in key.things} == {"sofa", "frog"}
    assert {thing.word for thing in key.seen} == {"sofa", "frog", "tomato"}


@pytest.fixture
def scan(tmp_path):
    painting(frog=(10, 10)).save(
        tmp_path / "scan.tiff", save_all=True, append_images=[painting(sofa=(10, 10))]
    )
    return tmp_path / "scan.tiff"


def test_each_page_has_a_key_of_its_own(wordspot, scan, tmp_path, caplog):
    keys = json.loads(wordspot("key", scan, "--format", "json")[1])
    assert [(key["file"], key["page"], key["things"][0]["word"]) for key in keys] == [
        (str(scan), 1, "frog"),
        (str(scan), 2, "sofa"),
    ]
    painting(tomato=(10, 10)).save(tmp_path / "scan-2.png")
    wordspot("key", scan, tmp_path / "scan-2.png", "-o", tmp_path / "keys")
    found = {file.stem: AnswerKey.load(file).things[0].word for file in (tmp_path / "keys").iterdir()}
    assert found == {"scan": "frog", "scan-2": "tomato", "scan-2-2": "sofa"}
    assert "only the first" not in caplog.text


def test_further_pages_go_beside_a_corrected_key_of_the_first(wordspot, scan, tmp_path):
    edits.add(build_key(scan), "cat").save(tmp_path / "key.json")
    for _ in range(2):
        status, _, err = wordspot("key", scan, "-o", tmp_path / "key.json")
        assert (status, "key-2.json" in err) == (0, True)
    assert {thing.word for thing in AnswerKey.load(tmp_path / "key.json").things} == {"cat", "frog"}
    assert AnswerKey.load(tmp_path / "key-2.json").things[0].word == "sofa"


def test_a_picture_is_never_overwritten_by_its_own_marks(wordspot, picture):
    before = picture.read_bytes()
    assert wordspot("key", picture, "--format", "png", "-o", picture.parent)[0] == 1
    assert picture.read_bytes() == before


def test_a_users_error_is_one_line(wordspot, tmp_path):
    status, out, err = wordspot("key", tmp_path / "gone.jpg")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "does not exist" in err
