"""Real kills, real processes, and what an edit writes."""

import errno
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from tests.store import teacher
from tests.store.lesson_samples import kept_lesson, model_key, own_picture
from tests.store.test_lessons import library_key, texts
from trainer import WordspotError
from trainer.key import edits
from trainer.lessons import Lesson, LessonError, make_lesson
from trainer.store import lesson_pictures, lessons, library
from trainer.store.recovery import recover

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def was_killed(step, work):
    """Forked, as a fresh interpreter for each step would take a minute in all."""
    if "fork" not in multiprocessing.get_all_start_methods():
        pytest.skip("needs fork")
    process = multiprocessing.get_context("fork").Process(target=lambda: (teacher.die_at(step), work()))
    process.start()
    process.join()
    assert process.exitcode in (0, -signal.SIGKILL)
    return bool(process.exitcode)


def files(folder):
    return {file: file.stat().st_mtime_ns for file in folder.rglob("*") if file.is_file()}


def test_a_kill_at_any_step_of_a_correction_leaves_the_lesson_and_the_library_agreeing(home):
    lesson, made, drafts = kept_lesson(), [], 0
    (folder,) = home.glob("lessons/*")
    tidy = len(files(folder))
    for step in count(1):
        word = "zorb" + "o" * step
        killed = was_killed(step, lambda word=word: teacher.add(lesson.id, word))
        drafts += len(list(home.rglob("*.part")))
        recover()
        in_library = edits.find(library_key(lesson), word) is not None
        now = lessons.load(lesson.id)
        assert in_library == (word in texts(now)), step
        assert (list(home.rglob("*.part")), len(files(folder))) == ([], tidy)
        assert lessons.shelf()[0].card.words == len(now.words)
        made.append(in_library)
        if not killed:
            break
    assert made == sorted(made) and made.count(False) > 1 and made.count(True) > 2 and drafts > 2


def test_a_kill_at_any_step_of_adding_or_removing_leaves_a_whole_lesson_or_nothing(home):
    lesson = kept_lesson()
    lessons.remove(lesson.id)
    for step in count(1):
        killed = was_killed(step, lambda: lessons.remove(lessons.add(lesson).id))
        recover()
        kept = [lessons.load(shelved.id) for shelved in lessons.shelf()]
        assert kept == [lesson] or (kept, files(home / "lessons")) == ([], {})
        lessons.remove(lesson.id)
        if not killed:
            break


def test_two_processes_on_one_lesson_and_one_on_its_twin_lose_no_edit():
    shared, other = kept_lesson(), kept_lesson()
    jobs = [
        (lesson.id, [f"zorb{who}{letter}" for letter in "abcdefgh"])
        for lesson, who in ((shared, "x"), (shared, "y"), (other, "z"))
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    teachers = [
        subprocess.Popen([sys.executable, "-m", teacher.__name__, id_, *words], **pipes)
        for id_, words in jobs
    ]
    for process in teachers:
        process.stdout.readline()
    for process in teachers:
        process.stdin.close()
    for process in teachers:
        with process:
            assert process.wait() == 0
    for lesson_id, words in jobs:
        assert set(words) <= set(texts(lessons.load(lesson_id)))
        assert set(words) <= {thing.word for thing in library_key(shared).sure_things}


def test_threads_lose_no_edit():
    lesson, words = kept_lesson(), [f"zorb{letter}" for letter in "abcdef"]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda word: teacher.add(lesson.id, word), words))
    assert set(words) <= set(texts(lessons.load(lesson.id)))


def test_a_correction_that_could_not_reach_the_library_reaches_it_later(monkeypatch):
    def full(*_):
        raise WordspotError(os.strerror(errno.ENOSPC))

    lesson = kept_lesson()
    with monkeypatch.context() as patch:
        patch.setattr(library, "save_key", full)
        for word in ("zorb", "blick"):
            with pytest.raises(WordspotError):
                teacher.add(lesson.id, word)
    assert {"zorb", "blick"} <= set(texts(lessons.load(lesson.id)))
    assert {"zorb", "blick"} <= {thing.word for thing in library_key(lesson).sure_things}


def test_an_edit_writes_no_picture_and_only_the_key_that_changed(home):
    colours = {"pink": "fake", "teal": "other", "navy": "third"}
    pictures = [own_picture(colour, model_key(model=model)) for colour, model in colours.items()]
    lesson = lessons.add(make_lesson("Three", [lesson_pictures.for_lesson(p, "en") for p in pictures]))

    def written(change):
        before = files(home / "lessons")
        change()
        changed = (file for file, time in files(home / "lessons").items() if before.get(file) != time)
        return sorted(
            file.parent.name if file.parent.name in ("keys", "pictures") else file.name for file in changed
        )

    assert written(lambda: teacher.add(lesson.id, "zorb")) == ["card.json", "keys", "lesson.json"]
    assert written(lambda: lessons.update(lesson.id, lambda now: replace(now, title="T"))) == [
        "card.json",
        "lesson.json",
    ]


def test_a_lesson_kept_as_one_file_opens_untouched_and_is_unzipped_by_its_first_edit(home):
    old = Lesson.load(fixture := ROOT / "tests" / "fixtures" / "lesson-format-1.wordspot")
    (folder := home / "lessons" / f"lesson-{old.id}").mkdir(parents=True)
    shutil.copy(fixture, folder / "lesson.wordspot")
    assert [lessons.load(shelved.id) for shelved in lessons.shelf()] == [old]
    assert (folder / "lesson.wordspot").read_bytes() == fixture.read_bytes()
    lessons.update(old.id, lambda now: replace(now, title="Edited"))
    lessons._kept_open.cache_clear()
    assert lessons.load(old.id) == replace(old, title="Edited")
    assert not (folder / "lesson.wordspot").exists()


@pytest.mark.parametrize("member", ["pictures/*", "keys/*", "lesson.json"])
def test_a_cut_off_member_is_a_damaged_lesson(home, member):
    lesson = kept_lesson()
    (file,) = home.glob(f"lessons/*/{member}")
    file.write_bytes(file.read_bytes()[:200])
    lessons._kept_open.cache_clear()
    with pytest.raises(LessonError):
        lessons.load(lesson.id)
    assert lessons.title_of(lesson.id) == "Sample"
