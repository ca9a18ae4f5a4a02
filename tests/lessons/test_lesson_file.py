import errno
import io
import json
import os
import subprocess
import sys
import zipfile
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.lessons.samples import SECRET, colour_at, id_of, photo_with_metadata, room_key, room_lesson
from trainer import WordspotError
from trainer.lessons import Lesson, LessonError, LessonPicture, bundled_lessons
from trainer.lessons.file import MAX_MEGABYTES

FIXTURE = Path(__file__).parents[1] / "fixtures" / "lesson-format-1.wordspot"


@cache
def members():
    with zipfile.ZipFile(FIXTURE) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            if data is not None:
                archive.writestr(name, data)
    return file.getvalue()


def with_manifest(**changes):
    return zipped(members() | {"lesson.json": json.dumps(json.loads(members()["lesson.json"]) | changes)})


def test_a_lesson_comes_back_as_it_was_saved(tmp_path):
    lesson = room_lesson("fr", entries=["œuf", "zorblette"], translation_language="es")
    lesson = lesson.edit_word(id_of("egg"), definition='<b>Œuf</b> "frais" 猫')
    lesson = replace(lesson, pictures=(*lesson.pictures, LessonPicture.of(photo_with_metadata(), room_key())))
    lesson.save(path := tmp_path / "leçon.wordspot")
    assert Lesson.load(path) == lesson
    assert Lesson.load(path).to_bytes() == path.read_bytes()


def test_a_lesson_of_format_1_still_opens():
    lesson = Lesson.load(FIXTURE)
    assert (lesson.title, lesson.language, lesson.translation_language) == ("The room", "fr", "en")
    assert [(w.label, w.translation) for w in lesson.words[:2]] == [("le chat", "cat"), ("la pomme", "apple")]
    assert colour_at(lesson.pictures[0].thumbnail("cat.n.01")) == "cat"


def test_a_lesson_of_format_2_still_opens():
    lesson = Lesson.load(FIXTURE.with_name("lesson-format-2.wordspot"))
    assert (lesson.taught_language, lesson.language) == ("de", "en")
    assert [place.label for place in lesson.places()] == ["die Katze", "das Sofa / die Couch"]
    assert [word.swatch for word in lesson.words] == ["", "", "", "#e02424"]


def test_the_sample_lesson_has_a_place_an_article_and_a_translation_for_every_word():
    [lesson] = map(Lesson.load, bundled_lessons())
    assert len(lesson.places()) == len(lesson.words) >= 15
    assert all(word.article and word.translation and word.definition for word in lesson.words)


def test_opening_and_exporting_need_no_model():
    script = (
        "import sys; from trainer.lessons import *; lesson = Lesson.load(sys.argv[1]);"
        "[export_lesson(lesson, format) for format in EXPORT_FORMATS];"
        "sys.exit(bool({'torch', 'trainer.vision', 'streamlit'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script, FIXTURE], cwd=FIXTURE.parents[2]).returncode == 0


def test_a_lesson_unzipped_and_zipped_again_in_its_folder_opens():
    files = {f"lesson/{name}": data for name, data in members().items()} | {
        "__MACOSX/lesson/._lesson.json": b"x"
    }
    assert Lesson.from_bytes(zipped(files)) == Lesson.load(FIXTURE)


def test_metadata_put_into_a_lesson_by_hand_is_not_passed_on():
    bare = members()["pictures/1.jpg"]
    for image in (photo_with_metadata(), bare + SECRET.encode() + b"\xff\xd9"):
        assert (
            SECRET.encode() not in Lesson.from_bytes(zipped(members() | {"pictures/1.jpg": image})).to_bytes()
        )


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"cat\ndog\n", "not a Wordspot lesson"),
        (lambda: zipped({"word/document.xml": "x"}), "not a Wordspot lesson"),
        (lambda: FIXTURE.read_bytes()[:3000], "cut off"),
        (lambda: with_manifest(format=3, pictures="changed"), "newer Wordspot"),
        (lambda: with_manifest(format="1"), "no format number"),
        (lambda: with_manifest(language="de"), "language"),
        (lambda: with_manifest(title="\ud800"), "damaged"),
        (lambda: with_manifest(id="../../outside"), "damaged lesson: id"),
        (lambda: with_manifest(pictures=[]), "pictures"),
        (lambda: with_manifest(words=[{"concept": "a", "text": "a"}] * 2), "twice"),
        (lambda: zipped(members() | {"lesson.json": "{"}), "breaks at line 1"),
        (lambda: zipped(members() | {"lesson.json": "[" * 100_000}), "damaged"),
        (lambda: zipped(members() | {"pictures/1.jpg": None}), "missing"),
        (lambda: zipped(members() | {"pictures/1.jpg": members()["pictures/1.jpg"][:900]}), "cut off"),
        (lambda: zipped(members() | {"keys/1.json": '{"format": 2}'}), "newer Wordspot"),
        (lambda: zipped(members() | {"keys/1.json": bytes(51 * 1024 * 1024)}), "too large once unpacked"),
        (lambda: zipped(members() | {str(n): "" for n in range(2001)}), "limit of 2,000 files"),
    ],
)
def test_a_bad_file_gets_one_line_with_its_name_and_the_cause(make, message):
    with pytest.raises(LessonError, match=message) as caught:
        Lesson.from_bytes(make(), "farm.wordspot")
    assert "farm.wordspot" in str(caught.value) and "\n" not in str(caught.value)


@pytest.mark.parametrize(
    "name", ["../outside", "pictures/../../outside", "..\\outside", "{tmp}/outside", "C:outside"]
)
def test_a_path_that_leads_outside_is_refused_and_nothing_is_written(name, tmp_path, monkeypatch, home):
    (tmp_path / "inside").mkdir()
    monkeypatch.chdir(tmp_path / "inside")
    with pytest.raises(LessonError, match="not safe"):
        Lesson.from_bytes(zipped(members() | {name.format(tmp=tmp_path): "x"}))
    assert [*tmp_path.rglob("*"), *home.rglob("*")] == [tmp_path / "inside"]


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (path := tmp_path / "huge.wordspot").open("wb") as file:
        file.truncate(MAX_MEGABYTES * 1024 * 1024 + 1)
    with pytest.raises(WordspotError, match="limit of 500 MB"):
        Lesson.load(path)


@given(st.integers(-400, 400), st.integers(1, 255))
def test_a_changed_byte_is_noticed_or_harmless(at, flip):
    data = bytearray(FIXTURE.read_bytes())
    data[at] ^= flip
    with suppress(LessonError):
        assert Lesson.from_bytes(bytes(data)) == Lesson.load(FIXTURE)


def test_a_full_disk_leaves_the_earlier_version_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    earlier = room_lesson()
    earlier.save(path := tmp_path / "room.wordspot")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WordspotError, match="No space left"):
        room_lesson("fr").save(path)
    assert (Lesson.load(path), list(tmp_path.iterdir())) == (earlier, [path])


def test_being_killed_while_saving_leaves_the_earlier_version_whole(tmp_path):
    (path := tmp_path / "room.wordspot").write_bytes(FIXTURE.read_bytes())
    script = (
        "import os, sys; from trainer.lessons import Lesson; os.fsync = lambda _: os._exit(9);"
        "Lesson.load(sys.argv[1]).in_language('es').save(sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", script, path], cwd=FIXTURE.parents[2]).returncode == 9
    assert path.read_bytes() == FIXTURE.read_bytes()
