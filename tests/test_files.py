import os
import threading
from pathlib import Path

import pytest

from trainer import files
from trainer.files import FileError, remove_drafts, write_atomically


@pytest.fixture
def refusals(monkeypatch):
    """As on Windows while a file is held open: each of the first replacements is refused."""
    left, replace = [], Path.replace

    def held_open(draft, file):
        if left:
            raise left.pop()
        return replace(draft, file)

    monkeypatch.setattr(Path, "replace", held_open)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    return lambda times: left.extend([PermissionError(13, "Access is denied")] * times)


def test_a_replacement_that_is_blocked_for_a_moment_is_tried_again(tmp_path, refusals):
    refusals(3)
    write_atomically(tmp_path / "a", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"new"]


def test_one_that_stays_blocked_is_named_and_leaves_the_earlier_file(tmp_path, refusals):
    (tmp_path / "a").write_bytes(b"old")
    refusals(100)
    with pytest.raises(FileError, match="Access is denied"):
        write_atomically(tmp_path / "a", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_an_abandoned_draft_goes_at_the_next_write_to_its_folder(tmp_path):
    for name, is_old in ((".wordspot-1.part", True), (".wordspot-2.part", False), ("film.part", True)):
        (tmp_path / name).touch()
        if is_old:
            os.utime(tmp_path / name, (0, 0))
    write_atomically(tmp_path / "a", b"")
    assert sorted(file.name for file in tmp_path.iterdir()) == [".wordspot-2.part", "a", "film.part"]


def test_tidying_the_data_folder_spares_a_draft_that_is_being_written(home, monkeypatch):
    tidying = threading.Thread(target=remove_drafts)

    def slow_disk(_):
        tidying.start()
        tidying.join(0.3)

    monkeypatch.setattr(os, "fsync", slow_disk)
    write_atomically(home / "a", b"new")
    tidying.join()
    assert (home / "a").read_bytes() == b"new"
